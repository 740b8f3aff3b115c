//! Exact results for up to four pieces.
//!
//! Nothing is stored. The table for one balance of men and kings is built in memory when it is
//! first needed, after the simpler ones that it leads to.

mod placement;
mod retrograde;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use placement::{Material, Placement};

use super::Checkers;
use crate::rules::Side;
use crate::search::Score;

pub(super) const MOST_PIECES: u32 = 4;

/// The plies that a game has left, when the winner hurries and the loser holds out. The side to
/// move wins if they are odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Distance(u8);

impl Distance {
    const LOST: Self = Self(0);
    const DRAWN: Self = Self(u8::MAX);

    /// `None` for a draw.
    #[inline]
    pub(super) fn plies(self) -> Option<u8> {
        (self != Self::DRAWN).then_some(self.0)
    }

    #[inline]
    pub(super) fn score(self) -> Score {
        match self.plies() {
            None => Score(0),
            Some(plies) if plies % 2 == 1 => Score::win_in(plies.into()),
            Some(plies) => -Score::win_in(plies.into()),
        }
    }
}

/// The result of a position with at most [`MOST_PIECES`], in which the waiting side has a piece.
#[inline]
pub(super) fn look_up(position: &Checkers) -> Distance {
    const SLOTS: usize = Material::SLOTS * Material::SLOTS;
    static TABLES: [OnceLock<Vec<Distance>>; SLOTS] = [const { OnceLock::new() }; SLOTS];

    if position.pieces[position.mover] == 0 {
        return Distance::LOST;
    }
    let placements = [position.mover, !position.mover].map(|side| Placement::of(position, side));
    let [mover, waiter] = placements.map(Placement::material);
    let layout = Layout::new(mover, waiter);
    let slot = layout.materials[0].slot() * Material::SLOTS + layout.materials[1].slot();
    let table = TABLES[slot].get_or_init(|| retrograde::solve(layout));
    table[layout.index(
        layout.half_of(mover),
        placements[0].rank(),
        placements[1].rank(),
    )]
}

/// The layout of the table for the material of two sides. It has a half for each of them to move,
/// unless they are alike: colour does not matter.
#[derive(Clone, Copy)]
struct Layout {
    materials: [Material; 2],
    /// How many ranks the placements of each side have.
    sizes: [usize; 2],
}

impl Layout {
    #[inline]
    fn new(one: Material, other: Material) -> Self {
        let materials = [one.max(other), one.min(other)];
        let sizes = [materials[0].size(), materials[1].size()];
        Self { materials, sizes }
    }

    /// The half in which the side with this material is to move.
    #[inline]
    fn half_of(self, mover: Material) -> Side {
        Side::BOTH[usize::from(mover != self.materials[0])]
    }

    #[inline(always)]
    fn index(&self, half: Side, mover: usize, waiter: usize) -> usize {
        (half as usize * self.sizes[!half] + waiter) * self.sizes[half] + mover
    }
}
