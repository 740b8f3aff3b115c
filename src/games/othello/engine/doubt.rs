//! How far a quick judgement must be beyond a bound to stand for a long search.
//!
//! In the engine's own games, a shallow and a deep value differ by two to three discs, and by half
//! as much again where twenty squares are left. The margins follow that.

use super::eval::DISC;
use super::table::{Draft, PROBABLE};

/// In eighths of a disc.
#[derive(Clone, Copy)]
pub(super) struct Margins {
    /// For the evaluation alone.
    glance: i32,
    /// For a search of `depth`, unless that is none.
    pub(super) search: i32,
    pub(super) depth: u32,
}

impl Margins {
    /// For a search of so many plies.
    #[inline(always)]
    pub(super) fn of_search(empties: u32, plies: u32) -> Self {
        let widened = |margin: i32| margin * (32 + (44 - empties as i32).clamp(0, 22)) / 32;
        let depth = if plies < 4 { 0 } else { plies * 7 / 16 };
        Self {
            glance: widened(2 * DISC + DISC * plies as i32),
            search: widened(2 * DISC + 5 * (plies - depth) as i32 / 4),
            depth,
        }
    }

    /// For a search to the end of the game that is short of exact.
    #[inline(always)]
    pub(super) fn of_ending(empties: u32, draft: Draft) -> Self {
        let (care, beyond) = (i32::from(draft - PROBABLE), empties.saturating_sub(12));
        Self {
            glance: (10 + 4 * care) * DISC + 2 * beyond as i32,
            search: (3 + 3 * care) * DISC,
            depth: beyond / 3,
        }
    }

    /// A bound, if an estimate is far enough outside `alpha..beta`.
    #[inline(always)]
    pub(super) fn at_a_glance(self, estimate: i32, alpha: i32, beta: i32) -> Option<i32> {
        if estimate - self.glance >= beta {
            Some(beta)
        } else {
            (estimate + self.glance <= alpha).then_some(alpha)
        }
    }
}
