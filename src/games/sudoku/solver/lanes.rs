//! The vector that the solver works on, and its portable form.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor};

/// Sixteen lanes of sixteen bits, seen as four rows of four.
///
/// The top left three by three stand for the boxes of the grid. The other lanes stay zero.
pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn from_array(lanes: [u16; 16]) -> Self;

    fn to_array(self) -> [u16; 16];

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::from_array([value; 16])
    }

    fn without(self, other: Self) -> Self;

    /// The wrapping sum.
    fn plus(self, other: Self) -> Self;

    fn min(self, other: Self) -> Self;

    fn max(self, other: Self) -> Self;

    /// All ones in each lane where the two are equal.
    fn equals(self, other: Self) -> Self;

    /// Clears the lanes where `test` is zero. No lane of `test` may have its top bit set.
    fn where_any(self, test: Self) -> Self;

    /// Gives each box the lane of the next box to the right, going round, and of the one after.
    fn across(self) -> [Self; 2];

    /// The same as [`Self::across`], downward.
    fn down(self) -> [Self; 2];

    fn is_zero(self) -> bool;
}

/// Plain arrays, which the compiler turns into the vectors that every processor of a target has.
#[derive(Clone, Copy)]
pub(super) struct Portable([u16; 16]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(u16, u16) -> u16) -> Self {
        Self(from_fn(|lane| join(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    fn pick(self, lanes: [usize; 16]) -> Self {
        Self(from_fn(|lane| self.0[lanes[lane]]))
    }
}

impl Lanes for Portable {
    #[inline(always)]
    fn from_array(lanes: [u16; 16]) -> Self {
        Self(lanes)
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 16] {
        self.0
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_add)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, u16::min)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other, u16::max)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.zip(other, |a, b| if a == b { u16::MAX } else { 0 })
    }

    #[inline(always)]
    fn where_any(self, test: Self) -> Self {
        self.zip(test, |a, b| if b == 0 { 0 } else { a })
    }

    #[inline(always)]
    fn across(self) -> [Self; 2] {
        [
            self.pick([1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8, 11, 13, 14, 12, 15]),
            self.pick([2, 0, 1, 3, 6, 4, 5, 7, 10, 8, 9, 11, 14, 12, 13, 15]),
        ]
    }

    #[inline(always)]
    fn down(self) -> [Self; 2] {
        [
            self.pick([4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15]),
            self.pick([8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 6, 7, 12, 13, 14, 15]),
        ]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.into_iter().fold(0, u16::bitor) == 0
    }
}

macro_rules! bitwise {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u16::$method)
            }
        }
    )*};
}

bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);
