//! The kernel in plain integer arithmetic.

use super::{Board, INNER, Kernel, Lanes, RAYS, REACH, RowLanes, STEPS};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {
    #[inline(never)]
    fn call<A, B, C, D, R>(self, a: A, b: B, c: C, d: D, body: impl FnOnce(A, B, C, D) -> R) -> R {
        body(a, b, c, d)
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

    #[inline]
    fn lanes(self, rows: &RowLanes, board: Board) -> Lanes {
        let mut sum = [0_u16; 48];
        for (row, lanes) in rows.iter().enumerate() {
            let mine = &lanes[(board.mine >> (8 * row)) as usize & 255].0;
            let theirs = &lanes[(board.theirs >> (8 * row)) as usize & 255].0;
            for lane in 0..48 {
                sum[lane] += mine[lane] + 2 * theirs[lane];
            }
        }
        Lanes(sum)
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
