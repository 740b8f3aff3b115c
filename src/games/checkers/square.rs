//! The 32 dark squares, and sets of them as bit masks.
//!
//! A mask leaves one bit unused after every two rows. A diagonal step is then a shift by 4 or 5
//! from any square, and a step off the side of the board lands on an unused bit.
//!
//! ```text
//!   squares            bits
//!    1   2   3   4      0   1   2   3     Black's side
//!  5   6   7   8      4   5   6   7  (8)
//!    9  10  11  12      9  10  11  12
//!  ...                ...
//! 29  30  31  32     31  32  33  34       White's side
//! ```

use std::fmt;

use crate::rules::Spot;

/// A set of squares.
pub(super) type Mask = u64;

pub(super) const BOARD: Mask = 0xFF | 0xFF << 9 | 0xFF << 18 | 0xFF << 27;

/// The row on which each side's men are crowned.
pub(super) const CROWNING_ROWS: [Mask; 2] = [0xF << 31, 0xF];

/// The same squares as seen from the other side of the board.
#[inline]
pub(super) const fn turned(mask: Mask) -> Mask {
    mask.reverse_bits() >> 29
}

/// The same squares with no unused bits between them, so that they fit in 32.
#[inline(always)]
pub(super) const fn packed(mask: Mask) -> u64 {
    mask & 0xFF | mask >> 1 & 0xFF00 | mask >> 2 & 0xFF_0000 | mask >> 3 & 0xFF00_0000
}

/// A dark square, held as the index of its bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Square(u8);

impl Square {
    /// The square with this number, from 1 to 32.
    pub(super) fn numbered(number: u8) -> Option<Self> {
        let index = number.checked_sub(1).filter(|&index| index < 32)?;
        Some(Self(index + index / 8))
    }

    /// The square at a place in the usual diagram, which has Black at the top, unless it is light.
    pub(super) fn at(spot: Spot) -> Option<Self> {
        let is_dark = spot.row < 8 && spot.column < 8 && (spot.row + spot.column) % 2 == 1;
        is_dark.then(|| Self::numbered(spot.row * 4 + spot.column / 2 + 1))?
    }

    /// The lowest square of a mask that is not empty.
    #[inline(always)]
    pub(super) fn first_of(mask: Mask) -> Self {
        Self(mask.trailing_zeros() as u8)
    }

    #[inline(always)]
    pub(super) fn all_in(mask: Mask) -> Squares {
        Squares(mask)
    }

    /// One less than the square's number.
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        usize::from(self.0 - self.0 / 9)
    }

    #[inline(always)]
    pub(super) fn bit(self) -> Mask {
        1 << self.0
    }

    pub(super) fn spot(self) -> Spot {
        let index = self.index() as u8;
        let row = index / 4;
        Spot::new(row, index % 4 * 2 + (row + 1) % 2)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

/// The squares of a mask, from the lowest.
pub(super) struct Squares(Mask);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square::first_of(self.0);
        self.0 &= self.0 - 1;
        Some(square)
    }
}

/// A diagonal of the usual diagram. Black's men move down it, and White's up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    DownLeft,
    DownRight,
    UpRight,
    UpLeft,
}

impl Direction {
    pub(super) const ALL: [Self; 4] =
        [Self::DownLeft, Self::DownRight, Self::UpRight, Self::UpLeft];

    /// Every square of a mask, one step on. Those that leave the board fall outside [`BOARD`].
    #[inline(always)]
    pub(super) fn step(self, mask: Mask) -> Mask {
        mask.rotate_left([4, 5, 64 - 4, 64 - 5][self as usize])
    }

    /// The squares from which a step leads into a mask.
    #[inline(always)]
    pub(super) fn back(self, mask: Mask) -> Mask {
        mask.rotate_right([4, 5, 64 - 4, 64 - 5][self as usize])
    }
}
