//! Exact results for up to five pieces.
//!
//! Each balance of men and kings has a table, which is built after the simpler ones that it leads
//! to. The whole set is kept in the cache. Without it, each table of up to four pieces is built in
//! memory when it is first needed.

mod layout;
mod placement;
mod retrograde;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use layout::Layout;

use super::Checkers;
use crate::search::{Cached, Score};

/// The most pieces in the tables that take only a moment to build.
const FEW_PIECES: u32 = 4;
pub(super) const MOST_PIECES: u32 = 5;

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

/// Every table, in the order of [`Layout::all`].
static WHOLE_SET: Cached = Cached::new("checkers-endings-1", || build(&Layout::all()));

fn build(layouts: &[Layout]) -> Vec<u8> {
    let mut tables = Vec::with_capacity(layouts.iter().map(Layout::size).sum());
    for &layout in layouts {
        tables.extend(retrograde::solve(layout, Endings::Whole(&tables)));
    }
    tables
}

/// The tables that one piece of work relies on. They stay the same while it runs.
#[derive(Clone, Copy)]
pub(crate) enum Endings<'a> {
    Small,
    Whole(&'a [u8]),
}

impl Endings<'_> {
    /// The whole set, however long it takes.
    pub(crate) fn whole() -> Self {
        Self::Whole(WHOLE_SET.wait())
    }

    pub(super) fn whole_if_ready() -> Option<Self> {
        WHOLE_SET.ready().map(Self::Whole)
    }

    /// The result of a position in which the waiting side has a piece, if these tables hold it.
    #[inline(always)]
    pub(super) fn look_up(self, position: &Checkers) -> Option<Distance> {
        self.hold(position).then(|| self.distance(position))
    }

    #[inline(always)]
    pub(super) fn hold(self, position: &Checkers) -> bool {
        match self {
            Self::Small => position.count() <= FEW_PIECES,
            Self::Whole(_) => position.count() <= MOST_PIECES,
        }
    }

    /// The result of a position that these tables hold.
    #[inline]
    pub(super) fn distance(self, position: &Checkers) -> Distance {
        static SMALL: [OnceLock<Vec<u8>>; Layout::SLOTS] =
            [const { OnceLock::new() }; Layout::SLOTS];

        if position.pieces[position.mover] == 0 {
            return Distance::LOST;
        }
        let (layout, index) = Layout::locate(position);
        Distance(match self {
            Self::Small => {
                SMALL[layout.slot()].get_or_init(|| retrograde::solve(layout, self))[index]
            }
            Self::Whole(tables) => tables[layout.offset() + index],
        })
    }
}
