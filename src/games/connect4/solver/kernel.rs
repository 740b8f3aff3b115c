//! The few operations that the search wants from the processor, and their portable form.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

use super::super::bits::Bits;
use super::guide::{Row, WIDTH};
use super::node::Node;
use super::search::Search;

/// How many positions are worked on at once.
pub(super) const LANES: usize = 4;

pub(super) trait Kernel: Copy {
    type Lanes: Bits;
    /// The guide's hidden layer.
    type Sum: Copy;

    fn pack(self, sets: [u64; LANES]) -> Self::Lanes;
    fn unpack(self, lanes: Self::Lanes) -> [u64; LANES];

    fn zero(self) -> Self::Sum;
    fn add(self, sum: Self::Sum, row: &Row) -> Self::Sum;
    /// The dot product of `row` with the positive part of `sum`.
    fn output(self, sum: Self::Sum, row: &Row) -> i32;

    /// Says that `place` is about to be read.
    fn prefetch<T>(self, place: &T);

    /// [`Search::expand`], compiled for this kernel.
    fn search(self, search: &mut Search, node: &Node, need: i32) -> Option<i32>;
}

/// Plain Rust, for every processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Kernel for Portable {
    type Lanes = Quad;
    type Sum = [i16; WIDTH];

    #[inline(always)]
    fn pack(self, sets: [u64; LANES]) -> Quad {
        Quad(sets)
    }

    #[inline(always)]
    fn unpack(self, lanes: Quad) -> [u64; LANES] {
        lanes.0
    }

    #[inline(always)]
    fn zero(self) -> Self::Sum {
        [0; WIDTH]
    }

    #[inline(always)]
    fn add(self, mut sum: Self::Sum, row: &Row) -> Self::Sum {
        for unit in 0..WIDTH {
            sum[unit] = sum[unit].wrapping_add(row[unit].cast_signed().into());
        }
        sum
    }

    #[inline(always)]
    fn output(self, sum: Self::Sum, row: &Row) -> i32 {
        let mut total = 0;
        for unit in 0..WIDTH {
            total += i32::from(sum[unit].max(0)) * i32::from(row[unit].cast_signed());
        }
        total
    }

    #[inline(always)]
    fn prefetch<T>(self, _: &T) {}

    fn search(self, search: &mut Search, node: &Node, need: i32) -> Option<i32> {
        search.expand(self, node, need)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Quad([u64; LANES]);

impl Quad {
    #[inline(always)]
    fn zip(self, Self(b): Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let a = self.0;
        Self([
            op(a[0], b[0]),
            op(a[1], b[1]),
            op(a[2], b[2]),
            op(a[3], b[3]),
        ])
    }
}

macro_rules! operators {
    ($($name:ident::$method:ident($right:ty) => $lanes:expr;)*) => {$(
        impl $name<$right> for Quad {
            type Output = Self;

            #[inline(always)]
            fn $method(self, right: $right) -> Self {
                self.zip($lanes(right), $name::$method)
            }
        }
    )*};
}

operators! {
    BitAnd::bitand(Quad) => |lanes| lanes;
    BitOr::bitor(Quad) => |lanes| lanes;
    BitXor::bitxor(Quad) => |lanes| lanes;
    Shl::shl(u32) => |count| Quad([u64::from(count); LANES]);
    Shr::shr(u32) => |count| Quad([u64::from(count); LANES]);
}

impl Bits for Quad {
    #[inline(always)]
    fn splat(self, cells: u64) -> Self {
        Self([cells; LANES])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, u64::without)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, u64::plus)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.zip(other, u64::minus)
    }
}
