//! The kernel in plain integer arithmetic.

use super::layers::*;
use super::{Board, INNER, Kernel, RAYS, REACH, STEPS};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn call<A, B, C, D, R>(self, a: A, b: B, c: C, d: D, body: impl FnOnce(A, B, C, D) -> R) -> R {
        // Without a browser's vector instructions, the evaluation takes ten times as long.
        #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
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
        let mut sums = table.start;
        for (part, sum) in sums.0.iter_mut().enumerate() {
            let mut total = *sum;
            for (row, lanes) in table.bytes.as_chunks::<256>().0.iter().enumerate() {
                let once = lanes[(once >> (8 * row)) as usize & 255].0[part];
                let twice = lanes[(twice >> (8 * row)) as usize & 255].0[part];
                for lane in 0..16 {
                    total[lane] += once[lane] + 2 * twice[lane];
                }
            }
            *sum = total;
        }
        sums
    }

    #[inline(always)]
    fn add(self, mut sum: Row, row: &Row) -> Row {
        for unit in 0..UNITS {
            sum[unit] = (sum[unit] as i8).saturating_add(row[unit] as i8) as u8;
        }
        sum
    }

    #[inline(always)]
    fn conclude(self, views: [Row; VIEWS], head: &Head) -> i32 {
        let mut pooled = [0_i16; UNITS];
        for view in views {
            for (sum, unit) in pooled.iter_mut().zip(view) {
                *sum += i16::from((unit as i8).clamp(0, UNIT_LIMIT)).pow(2);
            }
        }
        let numbers = head.as_flattened().as_chunks().0;
        let number = |place: usize| i32::from(i16::from_le_bytes(numbers[place]));
        let mut sums: [i32; HIDDEN] =
            std::array::from_fn(|unit| number(UNITS * HIDDEN + unit) << POOLED_BITS);
        for (pair, &[a, b]) in pooled.as_chunks().0.iter().enumerate() {
            for (unit, sum) in sums.iter_mut().enumerate() {
                let place = 2 * (pair * HIDDEN + unit);
                *sum += i32::from(a) * number(place) + i32::from(b) * number(place + 1);
            }
        }
        let output =
            |unit: usize| (sums[unit] >> HIDDEN_SHIFT).max(0) * number((UNITS + 1) * HIDDEN + unit);
        eighths((0..HIDDEN).map(output).fold(0, i32::wrapping_add))
    }

    #[inline(always)]
    fn prefetch<T>(self, _: &T) {}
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
