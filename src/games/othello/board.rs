//! The discs, as two sets of squares. Bit 0 is a1, bit 7 is h1 and bit 63 is h8.

use super::kernel::{Kernel, Portable};

pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;

/// The discs as the side to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(crate) mine: u64,
    pub(crate) theirs: u64,
}

impl Board {
    pub(crate) const START: Self = Self {
        mine: 0x0000_0008_1000_0000,
        theirs: 0x0000_0010_0800_0000,
    };

    #[inline(always)]
    pub(crate) fn empty(self) -> u64 {
        !(self.mine | self.theirs)
    }

    /// The number of empty squares.
    #[inline(always)]
    pub(crate) fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    #[inline(always)]
    pub(crate) fn pass(self) -> Self {
        Self {
            mine: self.theirs,
            theirs: self.mine,
        }
    }

    /// The board after a disc on `square` turns `flips` over.
    #[inline(always)]
    pub(crate) fn after(self, square: u32, flips: u64) -> Self {
        Self {
            mine: self.theirs ^ flips,
            theirs: self.mine | flips | 1 << (square & 63),
        }
    }

    /// The disc difference if the game ends here, with the empty squares going to the winner.
    #[inline(always)]
    pub(crate) fn final_score(self) -> i32 {
        let lead = self.mine.count_ones() as i32 - self.theirs.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }

    /// The legal squares. A search asks its own [`Kernel`] instead.
    pub(crate) fn moves(self) -> u64 {
        Portable.moves(self)
    }

    pub(crate) fn play(self, square: u32) -> Self {
        Portable.play(self, square)
    }

    pub(crate) fn is_over(self) -> bool {
        self.moves() == 0 && self.pass().moves() == 0
    }
}

/// The members of a set of squares, lowest first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Squares(pub(crate) u64);

impl Iterator for Squares {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        if self.0 == 0 {
            return None;
        }
        let square = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(square)
    }
}

/// `squares` and everything that touches them.
#[inline(always)]
pub(crate) const fn spread(squares: u64) -> u64 {
    let wide =
        squares | (squares & 0x7f7f_7f7f_7f7f_7f7f) << 1 | (squares & 0xfefe_fefe_fefe_fefe) >> 1;
    wide | wide << 8 | wide >> 8
}
