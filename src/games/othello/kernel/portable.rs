//! The kernel for any processor. The evaluation uses the 128-bit vectors that nearly all have.

use wide::bytemuck::cast;
use wide::{i8x16, i8x32, i16x8, i32x4, u16x16};

use super::layers::*;
use super::{Board, INNER, Kernel, RAYS, REACH, STEPS};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn call<A, B, C, D, R>(self, a: A, b: B, c: C, d: D, body: impl FnOnce(A, B, C, D) -> R) -> R {
        #[inline(never)]
        fn apart<A, B, C, D, R>(a: A, b: B, c: C, d: D, body: impl FnOnce(A, B, C, D) -> R) -> R {
            body(a, b, c, d)
        }
        apart(a, b, c, d, body)
    }

    #[inline]
    fn moves(self, board: Board) -> u64 {
        let ends =
            run_ends(board, 0) | run_ends(board, 1) | run_ends(board, 2) | run_ends(board, 3);
        ends & board.empty()
    }

    #[inline]
    fn flips(self, board: Board, square: u32) -> u64 {
        let rays = &RAYS[square as usize & 63];
        let mut flips = 0;
        for axis in 0..4 {
            let stops = rays.up[axis] & !board.theirs;
            let anchor = stops & stops.wrapping_neg() & board.mine;
            flips |= rays.up[axis] & anchor.saturating_sub(1);

            let stops = rays.down[axis] & !board.theirs;
            let anchor = 1 << (stops | 1).ilog2() & stops & board.mine;
            flips |= rays.down[axis] & (anchor << 1).wrapping_neg();
        }
        flips
    }

    #[inline]
    fn stable(self, board: Board) -> u64 {
        let mut sheltered = [0; 4];
        for axis in 0..4 {
            let mut open = board.empty();
            for (stride, reach) in REACH.iter().enumerate() {
                let step = STEPS[axis] << stride;
                open |= (open & reach[axis]) << step | open >> step & reach[axis];
            }
            sheltered[axis] = !(open & INNER[axis]);
        }
        let mut stable = 0;
        loop {
            let mut next = board.theirs;
            for axis in 0..4 {
                next &= sheltered[axis] | stable << STEPS[axis] | stable >> STEPS[axis];
            }
            if next == stable {
                return stable;
            }
            stable = next;
        }
    }

    #[inline(always)]
    fn lanes<const N: usize>(self, table: &LaneTable<N>, once: u64, twice: u64) -> Lanes<N> {
        let sums = |squares: u64| {
            let mut sums = [u16x16::ZERO; N];
            for (row, byte) in squares.to_le_bytes().into_iter().enumerate() {
                for (sum, &lanes) in sums
                    .iter_mut()
                    .zip(&table.bytes[256 * row + byte as usize].0)
                {
                    *sum += u16x16::new(lanes);
                }
            }
            sums
        };
        let (once, twice, mut lanes) = (sums(once), sums(twice), table.start);
        for (part, lanes) in lanes.0.iter_mut().enumerate() {
            *lanes = (u16x16::new(*lanes) + once[part] + twice[part] + twice[part]).to_array();
        }
        lanes
    }

    #[inline(always)]
    fn add(self, sum: Row, row: &Row) -> Row {
        cast(i8x32::saturating_add(cast(sum), cast(*row)))
    }

    #[inline(always)]
    fn conclude(self, views: [Row; VIEWS], head: &Head) -> i32 {
        // For each half of the units, the even ones and the odd ones.
        let mut pooled = [[i16x8::ZERO; 2]; 2];
        for view in views {
            for ([even, odd], half) in pooled.iter_mut().zip(cast::<_, [i8x16; 2]>(view)) {
                let both = numbers(cast(half.max(i8x16::ZERO).min(i8x16::splat(UNIT_LIMIT))));
                let (low, high): (i16x8, i16x8) = (both & i16x8::splat(0xff), both >> 8);
                *even += low * low;
                *odd += high * high;
            }
        }
        let parts = head.as_flattened().as_chunks::<16>().0;
        let (weights, rest) = parts.split_at(UNITS * HIDDEN / 8);
        let mut sums = [i32x4::ZERO; HIDDEN / 4];
        for (pair, weights) in weights.as_chunks::<{ HIDDEN / 4 }>().0.iter().enumerate() {
            let units = pooled[pair / 8]
                .each_ref()
                .map(|it| it.as_array()[pair % 8]);
            let units: i16x8 = cast(i32x4::splat(cast(units)));
            for (sum, &weights) in sums.iter_mut().zip(weights) {
                *sum += units.dot(numbers(weights));
            }
        }
        let (sums, rest) = (
            cast::<_, [i32; HIDDEN]>(sums),
            rest.as_flattened().as_chunks().0,
        );
        let number = |place: usize| i32::from(i16::from_le_bytes(rest[place]));
        let output = |unit: usize| {
            let sum = sums[unit] + (number(unit) << POOLED_BITS);
            (sum >> HIDDEN_SHIFT).max(0) * number(HIDDEN + unit)
        };
        eighths((0..HIDDEN).map(output).fold(0, i32::wrapping_add))
    }

    #[inline(always)]
    fn prefetch<T>(self, _: &T) {}
}

/// Reads little-endian numbers.
#[inline(always)]
fn numbers(bytes: [u8; 16]) -> i16x8 {
    i16x8::new(cast::<_, [i16; 8]>(bytes).map(i16::from_le))
}

/// The squares just past each run of their discs that starts beside one of mine.
#[inline(always)]
fn run_ends(board: Board, axis: usize) -> u64 {
    let step = STEPS[axis];
    let theirs = board.theirs & INNER[axis];
    let pairs = theirs & theirs << step;
    let mut up = theirs & board.mine << step;
    let mut down = theirs & board.mine >> step;
    up |= theirs & up << step;
    down |= theirs & down >> step;
    up |= pairs & up << (2 * step);
    down |= pairs >> step & down >> (2 * step);
    up |= pairs & up << (2 * step);
    down |= pairs >> step & down >> (2 * step);
    up << step | down >> step
}
