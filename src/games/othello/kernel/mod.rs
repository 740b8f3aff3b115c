//! The bit arithmetic under every search, once for any processor and once for AVX.
//!
//! Both versions treat a board as four axes: along a row, along a column and the two diagonals.

#[cfg(target_arch = "x86_64")]
mod avx;
mod layers;
mod portable;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx::{Avx2, Avx512};
pub(crate) use layers::*;
pub(crate) use portable::Portable;

use super::board::Board;

pub(crate) trait Kernel: Copy + Send + Sync {
    /// Calls `body`, compiled with this kernel's instructions. That reaches only code that is
    /// inlined into it, so each recursive function of a search enters again.
    ///
    /// The arguments travel in registers, which what a closure captures would not.
    fn call<A, B, C, D, R>(self, a: A, b: B, c: C, d: D, body: impl FnOnce(A, B, C, D) -> R) -> R;

    /// [`Self::call`] for a body that is long enough not to mind how its arguments travel.
    #[inline(always)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        self.call(
            (),
            (),
            (),
            (),
            #[inline(always)]
            |(), (), (), ()| body(),
        )
    }

    /// The squares where the side to move can play.
    fn moves(self, board: Board) -> u64;

    /// The discs that a move on the empty `square` turns over; none if it is illegal.
    fn flips(self, board: Board, square: u32) -> u64;

    /// Discs of the waiting side that can never be turned over. It may miss some.
    fn stable(self, board: Board) -> u64;

    /// The table's start, plus its lanes for the squares in `once`, and doubly for those in `twice`.
    fn lanes<const N: usize>(self, table: &LaneTable<N>, once: u64, twice: u64) -> Lanes<N>;

    /// The sum of two rows, which stops at the ends of a signed byte.
    fn add(self, sum: Row, row: &Row) -> Row;

    /// The estimate, in eighths of a disc, from the sums of all views.
    fn conclude(self, views: [Row; VIEWS], head: &Head) -> i32;

    /// Starts loading `item` into the cache.
    fn prefetch<T>(self, item: &T);

    #[inline(always)]
    fn play(self, board: Board, square: u32) -> Board {
        board.after(square, self.flips(board, square))
    }
}

/// The fastest kernel that this processor runs.
pub(crate) enum Fastest {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    Portable(Portable),
}

impl Fastest {
    pub(crate) fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = Avx512::detect() {
            return Self::Avx512(kernel);
        } else if let Some(kernel) = Avx2::detect() {
            return Self::Avx2(kernel);
        }
        Self::Portable(Portable)
    }
}

/// Evaluates `$body` with `$kernel` bound to the [`Fastest`] kernel.
macro_rules! with_kernel {
    ($kernel:ident => $body:expr) => {
        match $crate::games::othello::kernel::Fastest::detect() {
            #[cfg(target_arch = "x86_64")]
            $crate::games::othello::kernel::Fastest::Avx512($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::games::othello::kernel::Fastest::Avx2($kernel) => $body,
            $crate::games::othello::kernel::Fastest::Portable($kernel) => $body,
        }
    };
}
pub(crate) use with_kernel;

/// The distance in bits between neighbours on each axis.
const STEPS: [u64; 4] = [1, 8, 7, 9];

/// The squares that have a neighbour on both sides, on each axis.
const INNER: [u64; 4] = [
    0x7e7e_7e7e_7e7e_7e7e,
    0x00ff_ffff_ffff_ff00,
    0x007e_7e7e_7e7e_7e00,
    0x007e_7e7e_7e7e_7e00,
];

/// What a square sees on each axis, towards higher bits and towards lower ones.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Rays {
    pub(super) up: [u64; 4],
    pub(super) down: [u64; 4],
}

pub(super) static RAYS: [Rays; 64] = {
    let mut rays = [Rays {
        up: [0; 4],
        down: [0; 4],
    }; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (square, axis) = (index / 4, index % 4);
        let (across, along) = [(1, 0), (0, 1), (-1, 1), (1, 1)][axis];
        rays[square].up[axis] = ray(square, across, along);
        rays[square].down[axis] = ray(square, -across, -along);
        index += 1;
    }
    rays
};

const fn ray(square: usize, across: i32, along: i32) -> u64 {
    let (mut column, mut row) = (square as i32 % 8 + across, square as i32 / 8 + along);
    let mut seen = 0;
    while column >= 0 && column < 8 && row >= 0 && row < 8 {
        seen |= 1 << (row * 8 + column);
        column += across;
        row += along;
    }
    seen
}

/// For strides of 1, 2 and 4 squares on each axis, the squares that have one so far above them.
const REACH: [[u64; 4]; 3] = {
    let mut reach = [[0; 4]; 3];
    let mut index = 0;
    while index < 64 * 4 * 3 {
        let (square, axis, stride) = (index / 12, index % 4, index / 4 % 3);
        if RAYS[square].up[axis].count_ones() >= 1 << stride {
            reach[stride][axis] |= 1 << square;
        }
        index += 1;
    }
    reach
};
