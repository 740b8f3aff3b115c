//! The position and its moves.

use std::fmt;

use super::bits::{self, CELLS, COLUMNS, ROWS};

/// A column, which is also a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Column(u8);

impl Column {
    /// From the centre outwards, which is roughly from best to worst.
    pub(crate) const CENTRE_FIRST: [Self; COLUMNS as usize] = [
        Self(3),
        Self(2),
        Self(4),
        Self(1),
        Self(5),
        Self(0),
        Self(6),
    ];

    /// From left to right.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..COLUMNS).map(Self)
    }

    /// The column of the first of `cells`, of which there must be one.
    pub(crate) fn of(cells: u64) -> Self {
        debug_assert!(cells & CELLS != 0);
        Self(cells.trailing_zeros() as u8 / 8)
    }

    /// Counted from 0 at the left.
    pub(crate) fn index(self) -> u8 {
        self.0
    }

    pub(crate) fn distance_from_centre(self) -> u8 {
        self.0.abs_diff(COLUMNS / 2)
    }

    pub(crate) fn cells(self) -> u64 {
        CELLS & (0xff << (8 * self.0))
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// The discs on the board, seen from the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    /// The discs of the side to move.
    pub(crate) mover: u64,
    /// The discs of the side that has just moved.
    pub(crate) waiter: u64,
}

impl Board {
    pub(crate) const SIZE: i32 = (COLUMNS * ROWS) as i32;

    #[inline(always)]
    pub(crate) fn filled(self) -> u64 {
        self.mover | self.waiter
    }

    /// The number of discs played.
    #[inline(always)]
    pub(crate) fn ply(self) -> i32 {
        self.filled().count_ones() as i32
    }

    /// The cell of each column where a disc would land.
    #[inline(always)]
    pub(crate) fn playable(self) -> u64 {
        bits::heads(self.filled()) & CELLS
    }

    /// The cell where a disc would land in `column`; nothing if it is full.
    pub(crate) fn landing(self, column: Column) -> u64 {
        self.playable() & column.cells()
    }

    /// The columns that have room, centre first.
    pub(crate) fn free_columns(self) -> impl Iterator<Item = Column> {
        let has_room = move |&column: &Column| self.landing(column) != 0;
        Column::CENTRE_FIRST.into_iter().filter(has_room)
    }

    /// The position after a disc is dropped into `column`, which must have room.
    pub(crate) fn after(self, column: Column) -> Self {
        self.with_disc(self.landing(column))
    }

    #[inline(always)]
    pub(crate) fn with_disc(self, cell: u64) -> Self {
        Self {
            mover: self.waiter,
            waiter: self.mover | cell,
        }
    }

    /// Whether the last move made four in a row.
    pub(crate) fn is_lost(self) -> bool {
        bits::any_line(self.waiter) != 0
    }

    pub(crate) fn is_over(self) -> bool {
        self.is_lost() || self.filled() == CELLS
    }

    /// The free cells, playable or not, that would win for the side to move.
    pub(crate) fn mover_threats(self) -> u64 {
        bits::threats(self.mover, self.filled())
    }

    /// The free cells, playable or not, that would win for the other side.
    pub(crate) fn waiter_threats(self) -> u64 {
        bits::threats(self.waiter, self.filled())
    }

    /// The cells where the side to move wins at once.
    pub(crate) fn winning_moves(self) -> u64 {
        self.mover_threats() & self.playable()
    }

    pub(crate) fn mirrored(self) -> Self {
        Self {
            mover: bits::mirror(self.mover),
            waiter: bits::mirror(self.waiter),
        }
    }

    /// A number that no other position has: the mover's discs, and a mark on top of each column.
    pub(crate) fn code(self) -> u64 {
        self.mover | bits::heads(self.filled())
    }

    /// The same for a position and its mirror image.
    pub(crate) fn symmetric_code(self) -> u64 {
        self.code().min(self.mirrored().code())
    }
}
