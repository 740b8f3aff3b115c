//! The stones on the board, and the lines that win.

use super::point::{DIRECTIONS, Point, Points};
use crate::rules::Side;

/// Which unbroken lines win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    #[default]
    FiveOrMore,
    ExactlyFive,
}

impl Goal {
    pub(super) fn is_met_by(self, length: usize) -> bool {
        length == 5 || length > 5 && self == Self::FiveOrMore
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Gomoku {
    stones: [Points; 2],
    goal: Goal,
    /// The last stone, if it won the game.
    winning_stone: Option<Point>,
}

impl Gomoku {
    pub(crate) fn empty(goal: Goal) -> Self {
        Self {
            stones: [Points::NONE; 2],
            goal,
            winning_stone: None,
        }
    }

    pub(super) fn goal(&self) -> Goal {
        self.goal
    }

    pub(super) fn stones(&self, side: Side) -> Points {
        self.stones[side]
    }

    pub(crate) fn free(&self) -> Points {
        Points::ALL - self.stones[0] - self.stones[1]
    }

    pub(super) fn mover(&self) -> Side {
        Side::BOTH[(self.stones[0] | self.stones[1]).len() % 2]
    }

    pub(super) fn owner(&self, point: Point) -> Option<Side> {
        (Side::BOTH.into_iter()).find(|&side| self.stones[side].contains(point))
    }

    pub(super) fn is_won(&self) -> bool {
        self.winning_stone.is_some()
    }

    /// The position after the side to move has put a stone on a free point.
    pub(crate) fn with_stone(mut self, point: Point) -> Self {
        let side = self.mover();
        self.stones[side].toggle(point);
        let has_won = self.fives_through(point, side).next().is_some();
        self.winning_stone = has_won.then_some(point);
        self
    }

    /// Each line that won the game, from one end to the other.
    pub(super) fn winning_lines(&self) -> impl Iterator<Item = impl Iterator<Item = Point>> {
        (self.winning_stone.into_iter()).flat_map(|point| self.fives_through(point, !self.mover()))
    }

    fn fives_through(
        &self,
        point: Point,
        side: Side,
    ) -> impl Iterator<Item = impl Iterator<Item = Point>> {
        let stones = self.stones[side];
        let run = move |from: Point, rows: i8, columns: i8| {
            std::iter::successors(Some(from), move |at| at.moved(rows, columns))
                .take_while(move |&at| stones.contains(at))
        };
        let whole_run = move |(rows, columns): (i8, i8)| {
            let end = run(point, -rows, -columns).last().unwrap_or(point);
            run(end, rows, columns)
        };
        (DIRECTIONS.into_iter().map(whole_run))
            .filter(|line| self.goal.is_met_by(line.clone().count()))
    }
}
