//! Gomoku's own ideas: the threats that its books name, and the chains that are made of them.

use super::Gomoku;
use super::engine::grid::Grid;
use super::engine::pattern::Threat;
use super::engine::shape::Shape;
use super::point::{DIRECTIONS, Point};
use crate::rules::annotation::Annotation;
use crate::rules::{Idea, Side, Topic, When, messages};
use crate::search::Variation;

type Line = Variation<Gomoku>;

const OPEN_THREE: Topic = Topic::new("open_three");
const FOUR: Topic = Topic::new("four");
const OPEN_FOUR: Topic = Topic::new("open_four");
const FOUR_THREE: Topic = Topic::new("four_three");
const DOUBLE_THREE: Topic = Topic::new("double_three");
const WIN_BY_FOURS: Topic = Topic::new("win_by_fours");
const KEY_POINT: Topic = Topic::new("key_point");
const OPEN_TWO: Topic = Topic::new("open_two");

pub(super) const TOPICS: &[Topic] = &[
    Topic::WIN,
    Topic::ALLOWED_WIN,
    Topic::BLOCK,
    FOUR,
    OPEN_THREE,
    OPEN_FOUR,
    FOUR_THREE,
    DOUBLE_THREE,
    WIN_BY_FOURS,
    KEY_POINT,
    OPEN_TWO,
];

/// How far ahead the first threat can be put down to a move, in plies.
const SOON: usize = 8;

messages! {
    /// `side` makes it on `point`, with the last of `moves` moves.
    enum Telling in "gomoku-idea" {
        Threat { side: Side, shape: &'static str, point: Point, when: When, moves: usize },
        OpenTwo { side: Side, lines: usize, point: Point, when: When, moves: usize },
        WinByFours { side: Side, fours: Vec<Point> },
        /// This and the next give one side's threats, and how many it makes after the better move.
        TakesOver { side: Side, count: usize, instead: usize },
        Stalls { side: Side, count: usize, instead: usize },
        KeyPoint { side: Side, stops: &'static str },
    }
}

/// A move of a line, and what it makes along each direction for either side.
struct Turn {
    ply: usize,
    side: Side,
    point: Point,
    before: Gomoku,
    threats: [Threat; 2],
    shapes: [[Shape; 4]; 2],
}

fn turns(line: &Line) -> Vec<Turn> {
    let mut grid = Grid::new(&line.positions[0]);
    let turn = |(ply, &point): (usize, &Point)| {
        let turn = Turn {
            ply,
            side: grid.mover(),
            point,
            before: line.positions[ply],
            threats: Side::BOTH.map(|side| grid.pattern(side, point).threat()),
            shapes: Side::BOTH.map(|side| [0, 1, 2, 3].map(|it| grid.shape(side, point, it))),
        };
        grid.play(Some(point));
        turn
    };
    line.moves.iter().enumerate().map(turn).collect()
}

pub(super) fn merits(line: &Line) -> Vec<Idea> {
    let turns = turns(line);
    let (first, decisive) = (&turns[0], decisive(line, &turns, line.mover()));
    let later = initiative(&turns, line.mover()).filter(|_| first.threat().is_none());
    let small = [first.threat(), first.key_point(), first.open_two(), later];
    decisive
        .into_iter()
        .chain(small.into_iter().flatten())
        .collect()
}

pub(super) fn faults(played: &Line, better: &Line) -> Vec<Idea> {
    let rival = !played.mover();
    let (played_turns, better_turns) = (turns(played), turns(better));
    let of = |line: &Line, turns: &[Turn]| {
        let reply = turns.get(1).map(|it| [it.threat(), it.open_two()]);
        (
            decisive(line, turns, rival),
            reply.into_iter().flatten().flatten(),
        )
    };
    let (mut ideas, small) = of(played, &played_turns);
    let (anyway, small_anyway) = of(better, &better_turns);
    // In a lost position, only a much quicker end is a fault.
    if anyway
        .first()
        .is_some_and(|_| better.moves.len() <= played.moves.len() + 2)
    {
        ideas.clear();
    }
    let anyway = Vec::from_iter(anyway.into_iter().chain(small_anyway));
    ideas.extend(small);
    ideas.retain(|idea| {
        anyway
            .iter()
            .all(|it| it.topic != idea.topic || it.ply > idea.ply + 2)
    });
    if ideas.is_empty() && initiative(&better_turns, rival).is_none() {
        ideas.extend(initiative(&played_turns, rival));
    }
    if ideas.is_empty() && played.winner().or(better.winner()).is_none() {
        ideas.extend(lost_attack(&played_turns, &better_turns));
    }
    ideas
}

/// The first threat that follows the first move within [`SOON`] plies, if it is this side's.
fn initiative(turns: &[Turn], side: Side) -> Option<Idea> {
    let mut later = turns.iter().take(SOON).skip(1);
    let first = later.find(|turn| turn.threats[turn.side] != Threat::None)?;
    first
        .threat()
        .filter(|_| first.side == side)
        .map(Idea::slight)
}

/// On balance, more of the threats in the played line are the other side's than in the better one.
fn lost_attack(played: &[Turn], better: &[Turn]) -> Option<Idea> {
    let (side, plies) = (played.get(1)?.side, played.len().min(better.len()));
    let threats = |turns: &[Turn], side: Side| {
        let own = turns[..plies].iter().filter(|turn| turn.side == side);
        Vec::from_iter(own.filter_map(Turn::threat))
    };
    let (theirs, own) = (threats(played, side), threats(played, !side).len());
    let instead = [side, !side].map(|side| threats(better, side).len());
    if theirs.len() + instead[1] <= instead[0] + own {
        return None;
    }
    let idea = match (theirs.len(), instead) {
        (count, [instead, _]) if count > instead => Idea {
            text: Telling::TakesOver {
                side,
                count,
                instead,
            }
            .into(),
            ..theirs.into_iter().next()?
        },
        (_, [_, instead]) => {
            let text = Telling::Stalls {
                side,
                count: own,
                instead,
            };
            Idea::new(OPEN_THREE, 2, [played[1].point.spot()], text)
        }
    };
    Some(idea.slight().until(plies))
}

/// How a side wins a line, if it does: its chain of fours, and its first double threat that works.
fn decisive(line: &Line, turns: &[Turn], side: Side) -> Vec<Idea> {
    if line.winner() != Some(side) {
        return Vec::new();
    }
    let own = Vec::from_iter(turns.iter().filter(|turn| turn.side == side));
    let makes = |turn: &Turn| turn.threats[side];
    let is_double = |turn: &Turn| {
        matches!(
            makes(turn),
            Threat::DoubleThree | Threat::FourThree | Threat::OpenFour
        )
    };
    let lead_up = &own[..own.len() - 1];
    let is_all_fours = lead_up.len() > 2 && lead_up.iter().all(|it| makes(it) >= Threat::BareFour);
    let fours = Vec::from_iter(lead_up.iter().map(|it| it.point));
    let chain = is_all_fours.then(|| {
        let cells = Vec::from_iter(fours.iter().map(|it| it.spot()));
        let idea = Idea::new(
            WIN_BY_FOURS,
            own[0].ply,
            cells,
            Telling::WinByFours { side, fours },
        );
        idea.until(line.moves.len())
    });
    let last_two = lead_up.iter().rev().take(2).rev();
    let fork = last_two
        .filter(|it| is_double(it))
        .find_map(|it| it.threat());
    chain
        .into_iter()
        .chain(fork.map(|it| it.until(line.moves.len())))
        .collect()
}

impl Turn {
    /// What the move threatens.
    fn threat(&self) -> Option<Idea> {
        let (topic, shape) = match self.threats[self.side] {
            Threat::None | Threat::Five => return None,
            Threat::OpenThree => (OPEN_THREE, "open-three"),
            Threat::DoubleThree => (DOUBLE_THREE, "double-three"),
            Threat::BareFour | Threat::Four => (FOUR, "four"),
            Threat::FourThree => (FOUR_THREE, "four-three"),
            Threat::OpenFour => (OPEN_FOUR, "open-four"),
        };
        let text = Telling::Threat {
            side: self.side,
            shape,
            point: self.point,
            when: When::after(self.ply + 1),
            moves: self.ply / 2 + 1,
        };
        let is_threat = |shape| shape >= Shape::OpenThree;
        Some(self.drawn(topic, self.ply + 1, self.side, is_threat, text))
    }

    /// The move takes a point where the other side would have made an open three or more.
    fn key_point(&self) -> Option<Idea> {
        let stops = match self.threats[!self.side] {
            Threat::None | Threat::BareFour | Threat::Five => return None,
            Threat::OpenThree => "three",
            Threat::Four => "four",
            Threat::DoubleThree | Threat::FourThree => "fork",
            Threat::OpenFour => "open-four",
        };
        let side = self.side;
        let text = Telling::KeyPoint { side, stops };
        Some(self.drawn(KEY_POINT, 0, !side, |shape| shape >= Shape::OpenThree, text))
    }

    fn open_two(&self) -> Option<Idea> {
        let is_two = |shape| (Shape::OpenTwo..=Shape::WidestOpenTwo).contains(&shape);
        let (side, point) = (self.side, self.point);
        let lines = self.shapes[side]
            .into_iter()
            .filter(|&it| is_two(it))
            .count();
        let text = Telling::OpenTwo {
            side,
            lines,
            point,
            when: When::after(self.ply + 1),
            moves: self.ply / 2 + 1,
        };
        (lines > 0).then(|| self.drawn(OPEN_TWO, self.ply + 1, side, is_two, text))
    }

    /// An idea about the move's point, with a line through a side's stones in each such shape.
    fn drawn(
        &self,
        topic: Topic,
        ply: usize,
        side: Side,
        is_meant: impl Fn(Shape) -> bool,
        text: Telling,
    ) -> Idea {
        let end = |rows: i8, columns: i8| {
            let along = (1..=4).map_while(|steps| self.point.moved(steps * rows, steps * columns));
            let open = along.take_while(|&it| self.before.owner(it) != Some(!side));
            let stones = open.filter(|&it| self.before.owner(it) == Some(side));
            stones.last().unwrap_or(self.point).spot()
        };
        let ways = DIRECTIONS.into_iter().zip(self.shapes[side]);
        let lines = ways
            .filter(|way| is_meant(way.1))
            .map(|((rows, columns), _)| Annotation::Line {
                from: end(-rows, -columns),
                to: end(rows, columns),
            });
        Idea::new(topic, ply, [self.point.spot()], text).drawn(lines)
    }
}
