//! What the shared search is told about checkers.

use super::endings::{self, MOST_PIECES};
use super::evaluation::Weights;
use super::{Checkers, Move};
use crate::search::{Heuristics, Score, Tension};

#[derive(Clone, Copy)]
pub(crate) struct Tactics<'a> {
    pub(crate) weights: Weights<'a>,
    pub(crate) uses_tables: bool,
}

impl Heuristics<Checkers> for Tactics<'_> {
    const MARGIN: Option<i32> = Some(10);
    const MOVE_SLOTS: usize = 2 * 32 * 32;

    #[inline(always)]
    fn evaluate(&self, at: &Checkers) -> i32 {
        self.weights.evaluate(at)
    }

    #[inline(always)]
    fn tension(&self, at: &Checkers) -> Tension {
        if at.must_capture() {
            Tension::Forced
        } else if at.jumpers(!at.mover) != 0 {
            Tension::Threatened
        } else {
            Tension::Quiet
        }
    }

    #[inline(always)]
    fn look_up(&self, at: &Checkers) -> Option<Score> {
        (self.uses_tables && at.count() <= MOST_PIECES).then(|| endings::look_up(at).score())
    }

    #[inline(always)]
    fn move_slot(at: &Checkers, mv: Move) -> usize {
        (at.mover as usize * 32 + mv.from.index()) * 32 + mv.to.index()
    }
}
