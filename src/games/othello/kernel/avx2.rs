//! The kernel with the four axes in the four lanes of an AVX2 register.
//!
//! # Safety
//!
//! An [`Avx2`] value exists only once [`Avx2::detect`] has seen every instruction set used here,
//! and each `unsafe` block is in a method of such a value. Memory is read through references alone;
//! the transmutes are between plain integers of the same size.

use std::arch::x86_64::{
    __m256i, _MM_HINT_T0, _mm_and_si128, _mm_cvtsi128_si64, _mm_or_si128, _mm_prefetch,
    _mm_unpackhi_epi64, _mm256_add_epi16, _mm256_add_epi64, _mm256_and_si256 as and,
    _mm256_andnot_si256 as not_and, _mm256_castsi256_si128, _mm256_cmpeq_epi64, _mm256_cmpgt_epi64,
    _mm256_extracti128_si256, _mm256_or_si256 as or, _mm256_set1_epi64x, _mm256_setzero_si256,
    _mm256_sllv_epi64 as shl, _mm256_srlv_epi64 as shr,
};
use std::mem::transmute;

use super::{Board, INNER, Kernel, Lanes, RAYS, REACH, RowLanes, STEPS};

/// Proof that the processor has AVX2 and the bit instructions that came with it.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

const STEP: __m256i = vector(STEPS);
const STEP_2: __m256i = vector([STEPS[0] * 2, STEPS[1] * 2, STEPS[2] * 2, STEPS[3] * 2]);
const STEP_4: __m256i = vector([STEPS[0] * 4, STEPS[1] * 4, STEPS[2] * 4, STEPS[3] * 4]);

#[inline(always)]
const fn vector(axes: [u64; 4]) -> __m256i {
    // SAFETY: both are 32 bytes of plain integers.
    unsafe { transmute(axes) }
}

impl Avx2 {
    pub(crate) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    #[inline(always)]
    fn splat(self, squares: u64) -> __m256i {
        // SAFETY: see the module.
        unsafe { _mm256_set1_epi64x(squares as i64) }
    }

    #[inline(always)]
    fn union(self, axes: __m256i) -> u64 {
        // SAFETY: see the module.
        unsafe {
            let half = _mm_or_si128(
                _mm256_castsi256_si128(axes),
                _mm256_extracti128_si256::<1>(axes),
            );
            _mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))) as u64
        }
    }

    #[inline(always)]
    fn intersection(self, axes: __m256i) -> u64 {
        // SAFETY: see the module.
        unsafe {
            let half = _mm_and_si128(
                _mm256_castsi256_si128(axes),
                _mm256_extracti128_si256::<1>(axes),
            );
            _mm_cvtsi128_si64(_mm_and_si128(half, _mm_unpackhi_epi64(half, half))) as u64
        }
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn call<A, B, C, D, R>(self, a: A, b: B, c: C, d: D, body: impl FnOnce(A, B, C, D) -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[inline(never)]
        fn widened<A, B, C, D, R>(a: A, b: B, c: C, d: D, body: impl FnOnce(A, B, C, D) -> R) -> R {
            body(a, b, c, d)
        }
        // SAFETY: see the module.
        unsafe { widened(a, b, c, d, body) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: see the module.
        unsafe {
            let mine = self.splat(board.mine);
            let theirs = and(self.splat(board.theirs), vector(INNER));
            let pairs_up = and(theirs, shl(theirs, STEP));
            let pairs_down = shr(pairs_up, STEP);
            let mut up = and(theirs, shl(mine, STEP));
            let mut down = and(theirs, shr(mine, STEP));
            up = or(up, and(theirs, shl(up, STEP)));
            down = or(down, and(theirs, shr(down, STEP)));
            up = or(up, and(pairs_up, shl(up, STEP_2)));
            down = or(down, and(pairs_down, shr(down, STEP_2)));
            up = or(up, and(pairs_up, shl(up, STEP_2)));
            down = or(down, and(pairs_down, shr(down, STEP_2)));
            self.union(or(shl(up, STEP), shr(down, STEP))) & board.empty()
        }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        let rays = &RAYS[square as usize & 63];
        // SAFETY: see the module.
        unsafe {
            let (mine, theirs) = (self.splat(board.mine), self.splat(board.theirs));

            // Downwards, my nearest disc is the highest bit. It anchors a run if it is nearer
            // than any gap, which a comparison tells: no downward ray holds the sign bit.
            let ray = vector(rays.down);
            let anchors = and(mine, ray);
            let gaps = not_and(mine, not_and(theirs, ray));
            let mut beyond = or(anchors, shr(anchors, STEP));
            beyond = or(beyond, shr(beyond, STEP_2));
            beyond = or(beyond, shr(beyond, STEP_4));
            let down = and(not_and(beyond, ray), _mm256_cmpgt_epi64(anchors, gaps));

            // Upwards, a borrow runs through their discs to the first square that is not theirs.
            let ray = vector(rays.up);
            let stops = not_and(theirs, ray);
            let borrowed = _mm256_add_epi64(stops, self.splat(u64::MAX));
            let anchor = not_and(borrowed, and(mine, ray));
            let run = and(borrowed, and(theirs, ray));
            let up = not_and(_mm256_cmpeq_epi64(anchor, _mm256_setzero_si256()), run);

            self.union(or(up, down))
        }
    }

    #[inline(always)]
    fn stable(self, board: Board) -> u64 {
        // SAFETY: see the module.
        unsafe {
            let mut open = self.splat(board.empty());
            let [one, two, four] = [vector(REACH[0]), vector(REACH[1]), vector(REACH[2])];
            open = or(
                open,
                or(shl(and(open, one), STEP), and(shr(open, STEP), one)),
            );
            open = or(
                open,
                or(shl(and(open, two), STEP_2), and(shr(open, STEP_2), two)),
            );
            open = or(
                open,
                or(shl(and(open, four), STEP_4), and(shr(open, STEP_4), four)),
            );
            let sheltered = not_and(and(open, vector(INNER)), self.splat(u64::MAX));
            let mut stable = self.intersection(sheltered) & board.theirs;
            loop {
                let wide = self.splat(stable);
                let held = or(sheltered, or(shl(wide, STEP), shr(wide, STEP)));
                let next = self.intersection(held) & board.theirs;
                if next == stable {
                    return stable;
                }
                stable = next;
            }
        }
    }

    #[inline(always)]
    fn lanes(self, rows: &RowLanes, board: Board) -> Lanes {
        // SAFETY: see the module.
        unsafe {
            let [mut a, mut b, mut c] = [_mm256_setzero_si256(); 3];
            macro_rules! add_rows {
                ($discs:expr, $($row:literal)*) => {$(
                    let lanes = rows[$row][($discs >> (8 * $row)) as usize & 255];
                    let [x, y, z] = transmute::<Lanes, [__m256i; 3]>(lanes);
                    [a, b, c] = [_mm256_add_epi16(a, x), _mm256_add_epi16(b, y), _mm256_add_epi16(c, z)];
                )*};
            }
            add_rows!(board.theirs, 0 1 2 3 4 5 6 7);
            [a, b, c] = [
                _mm256_add_epi16(a, a),
                _mm256_add_epi16(b, b),
                _mm256_add_epi16(c, c),
            ];
            add_rows!(board.mine, 0 1 2 3 4 5 6 7);
            transmute::<[__m256i; 3], Lanes>([a, b, c])
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, item: &T) {
        // SAFETY: a prefetch changes nothing that a program can observe.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast()) }
    }
}
