//! What the shared search is told about a larger board.

use std::cell;

use super::candidates::{self, Threats, has_several};
use crate::games::tictactoe::{Cell, TicTacToe};
use crate::rules::{Duel, Side};
use crate::search::{Heuristics, Score, Tension, Value};

/// What an open line is worth, by the cells that it lacks.
const WORTH: [i32; 11] = [0, 60, 24, 7, 2, 1, 1, 1, 1, 1, 1];

/// A lead of this much makes a win three times as likely as a loss.
const CLEAR_LEAD: f32 = 150.0;

pub(super) fn estimate(score: Score) -> Value {
    let chance = 1.0 / (1.0 + 3_f32.powf(-score.0 as f32 / CLEAR_LEAD));
    Value::Estimate { chance, lead: None }
}

/// All that one pass over the lines tells.
#[derive(Clone, Copy, Default)]
struct Survey {
    threats: [Threats; 2],
    /// To the side to move.
    worth: i32,
}

impl Survey {
    fn of(at: &TicTacToe) -> Self {
        let (mut threats, mut worth) = ([Threats::default(); 2], [0; 2]);
        let (free, marks) = (at.free(), Side::BOTH.map(|side| at.marks(side)));
        for &line in at.shape.lines() {
            // A line with no mark is worth the same to both sides.
            let side = match marks.map(|marks| marks & line != 0) {
                [true, false] => Side::First,
                [false, true] => Side::Second,
                _ => continue,
            };
            threats[side].add(line & free);
            worth[side] += WORTH[(line & free).count_ones() as usize];
        }
        let (own, other) = (worth[at.turn()], worth[!at.turn()]);
        let worth = match at.is_misere {
            // The side to move is the first to make something of its lines.
            false => own + own / 4 - other,
            true => other - own,
        };
        let worth = worth.clamp(-20_000, 20_000);
        Self { threats, worth }
    }
}

impl TicTacToe {
    /// A guess at the worth of a position to the side to move.
    pub(super) fn worth(&self) -> i32 {
        Survey::of(self).worth
    }
}

/// Sees nothing beyond the depth that it is given.
pub(super) struct Naive;

impl Heuristics<TicTacToe> for Naive {
    fn evaluate(&self, at: &TicTacToe) -> i32 {
        at.worth()
    }
}

/// Follows threats to their end, and tries only the candidates.
#[derive(Default)]
pub(super) struct Sharp {
    /// The search asks several things about one position in a row.
    last: cell::Cell<Option<(TicTacToe, Survey)>>,
}

impl Sharp {
    fn survey(&self, at: &TicTacToe) -> Survey {
        let known = self.last.get().filter(|(last, _)| last == at);
        let survey = known.map_or_else(|| Survey::of(at), |(_, survey)| survey);
        self.last.set(Some((*at, survey)));
        survey
    }
}

impl Heuristics<TicTacToe> for Sharp {
    const MARGIN: Option<i32> = Some(40);

    fn evaluate(&self, at: &TicTacToe) -> i32 {
        self.survey(at).worth
    }

    fn tension(&self, at: &TicTacToe) -> Tension {
        match self.survey(at).threats[!at.turn()].last_cells {
            1.. if !at.is_misere => Tension::Forced,
            _ => Tension::Quiet,
        }
    }

    fn look_up(&self, at: &TicTacToe) -> Option<Score> {
        let threats = self.survey(at).threats;
        let [own, other] = [at.turn(), !at.turn()].map(|side| threats[side].last_cells);
        match at.is_misere {
            true => (own == at.free()).then(|| -Score::win_in(1)),
            false if own != 0 => Some(Score::win_in(1)),
            false => has_several(other).then(|| -Score::win_in(2)),
        }
    }

    fn push_moves(at: &TicTacToe, moves: &mut Vec<Cell>) {
        candidates::push(at, Survey::of(at).threats, moves);
    }
}
