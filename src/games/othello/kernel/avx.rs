//! The kernel with the four axes in the four lanes of an AVX2 register.
//!
//! With AVX-512 the lanes are the same, but the compiler has twice the registers and can join two
//! bitwise operations in one.
//!
//! # Safety
//!
//! An [`Avx`] value exists only once [`Avx::detect`] has seen every instruction set that it uses,
//! and each `unsafe` block is in a method of such a value. Memory is read through references alone;
//! the transmutes are between plain integers of the same size.

use std::arch::x86_64::{
    _mm256_and_si256 as and, _mm256_andnot_si256 as not_and, _mm256_or_si256 as or,
    _mm256_sllv_epi64 as shl, _mm256_srlv_epi64 as shr, *,
};
use std::mem::transmute;

use super::layers::*;
use super::{Board, INNER, Kernel, RAYS, REACH, STEPS};

/// Proof that the processor has AVX2 and the bit instructions that came with it, or also AVX-512.
#[derive(Clone, Copy)]
pub(crate) struct Avx<const HAS_512: bool>(());

pub(crate) type Avx2 = Avx<false>;
pub(crate) type Avx512 = Avx<true>;

const STEP: __m256i = vector(STEPS);
const STEP_2: __m256i = vector([STEPS[0] * 2, STEPS[1] * 2, STEPS[2] * 2, STEPS[3] * 2]);
const STEP_4: __m256i = vector([STEPS[0] * 4, STEPS[1] * 4, STEPS[2] * 4, STEPS[3] * 4]);

#[inline(always)]
const fn vector(axes: [u64; 4]) -> __m256i {
    // SAFETY: both are 32 bytes of plain integers.
    unsafe { transmute(axes) }
}

#[inline(always)]
fn words(words: [u16; 16]) -> __m256i {
    // SAFETY: both are 32 bytes of plain integers.
    unsafe { transmute(words) }
}

#[inline(always)]
fn bytes(bytes: Row) -> __m256i {
    // SAFETY: both are 32 bytes of plain integers.
    unsafe { transmute(bytes) }
}

impl<const HAS_512: bool> Avx<HAS_512> {
    pub(crate) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        let has_512 = is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512dq");
        (present && (has_512 || !HAS_512)).then_some(Self(()))
    }

    /// On each downward ray, the run of their discs that one of mine closes.
    #[inline(always)]
    fn runs_down(self, mine: __m256i, theirs: __m256i, ray: __m256i) -> __m256i {
        // SAFETY: see the module.
        unsafe {
            let stops = not_and(theirs, ray);
            if HAS_512 {
                let stop = shr(self.splat(1 << 63), _mm256_lzcnt_epi64(stops));
                let from_anchor = _mm256_sub_epi64(_mm256_setzero_si256(), and(stop, mine));
                return and(from_anchor, not_and(stop, ray));
            }
            // My nearest disc is the highest bit. It anchors a run if it is nearer than any gap,
            // which a comparison tells: no downward ray holds the sign bit.
            let (anchors, gaps) = (and(mine, ray), not_and(mine, stops));
            let mut beyond = or(anchors, shr(anchors, STEP));
            beyond = or(beyond, shr(beyond, STEP_2));
            beyond = or(beyond, shr(beyond, STEP_4));
            and(not_and(beyond, ray), _mm256_cmpgt_epi64(anchors, gaps))
        }
    }

    #[inline(always)]
    fn splat(self, squares: u64) -> __m256i {
        // SAFETY: see the module.
        unsafe { _mm256_set1_epi64x(squares as i64) }
    }

    /// Sixteen numbers of 16 bits as numbers of 32.
    #[inline(always)]
    fn widen(self, numbers: Row) -> [__m256i; 2] {
        // SAFETY: see the module.
        unsafe {
            let [low, high] = transmute::<Row, [__m128i; 2]>(numbers);
            [_mm256_cvtepi16_epi32(low), _mm256_cvtepi16_epi32(high)]
        }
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

impl<const HAS_512: bool> Kernel for Avx<HAS_512> {
    #[inline(always)]
    fn call<A, B, C, D, R>(self, a: A, b: B, c: C, d: D, body: impl FnOnce(A, B, C, D) -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[inline(never)]
        fn widened<A, B, C, D, R>(a: A, b: B, c: C, d: D, body: impl FnOnce(A, B, C, D) -> R) -> R {
            body(a, b, c, d)
        }
        #[target_feature(enable = "avx512vl,avx512bw,avx512cd,avx512dq,bmi1,bmi2,lzcnt,popcnt")]
        #[inline(never)]
        fn widest<A, B, C, D, R>(a: A, b: B, c: C, d: D, body: impl FnOnce(A, B, C, D) -> R) -> R {
            body(a, b, c, d)
        }
        // SAFETY: see the module.
        unsafe {
            if HAS_512 {
                widest(a, b, c, d, body)
            } else {
                widened(a, b, c, d, body)
            }
        }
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
            let down = self.runs_down(mine, theirs, vector(rays.down));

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
    fn lanes<const N: usize>(self, table: &LaneTable<N>, once: u64, twice: u64) -> Lanes<N> {
        let mut lanes = table.start;
        for (part, lanes) in lanes.0.iter_mut().enumerate() {
            // SAFETY: see the module.
            unsafe {
                let mut sum = _mm256_setzero_si256();
                macro_rules! add_rows {
                    ($squares:expr, $($row:literal)*) => {$(
                        let byte = 256 * $row + (($squares >> (8 * $row)) as usize & 255);
                        sum = _mm256_add_epi16(sum, words(table.bytes[byte].0[part]));
                    )*};
                }
                add_rows!(twice, 0 1 2 3 4 5 6 7);
                sum = _mm256_add_epi16(sum, sum);
                add_rows!(once, 0 1 2 3 4 5 6 7);
                *lanes = transmute::<__m256i, [u16; 16]>(_mm256_add_epi16(sum, words(*lanes)));
            }
        }
        lanes
    }

    #[inline(always)]
    fn add(self, sum: Row, row: &Row) -> Row {
        // SAFETY: see the module.
        unsafe { transmute::<__m256i, Row>(_mm256_adds_epi8(bytes(sum), bytes(*row))) }
    }

    #[inline(always)]
    fn conclude(self, views: [Row; VIEWS], head: &Head) -> i32 {
        // SAFETY: see the module.
        unsafe {
            let (zero, limit) = (_mm256_setzero_si256(), _mm256_set1_epi8(UNIT_LIMIT));
            // Unpacking works on halves: `low` gets units 0 to 7 and 16 to 23, and `high` the rest.
            let (mut low, mut high) = (zero, zero);
            macro_rules! pool {
                ($($view:literal)*) => {$(
                    let a = _mm256_min_epi8(_mm256_max_epi8(bytes(views[$view]), zero), limit);
                    let b = _mm256_min_epi8(_mm256_max_epi8(bytes(views[$view + 1]), zero), limit);
                    let (a, b) = (_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b));
                    low = _mm256_add_epi16(low, _mm256_maddubs_epi16(a, a));
                    high = _mm256_add_epi16(high, _mm256_maddubs_epi16(b, b));
                )*};
            }
            pool!(0 2 4 6);
            let pairs = transmute::<[__m256i; 2], [i32; 16]>([low, high]);
            let pairs = std::hint::black_box(&pairs);

            let [mut first, mut second] = self.widen(head[UNITS]);
            first = _mm256_slli_epi32::<POOLED_BITS>(first);
            second = _mm256_slli_epi32::<POOLED_BITS>(second);
            macro_rules! weigh {
                ($($pair:literal $place:literal)*) => {$(
                    let pair = _mm256_set1_epi32(pairs[$place]);
                    first = _mm256_add_epi32(first, _mm256_madd_epi16(pair, bytes(head[2 * $pair])));
                    second = _mm256_add_epi32(second, _mm256_madd_epi16(pair, bytes(head[2 * $pair + 1])));
                )*};
            }
            weigh!(0 0  1 1  2 2  3 3  4 8  5 9  6 10  7 11);
            weigh!(8 4  9 5  10 6  11 7  12 12  13 13  14 14  15 15);

            let [a, b] = self.widen(head[UNITS + 1]);
            first = _mm256_max_epi32(_mm256_srai_epi32::<HIDDEN_SHIFT>(first), zero);
            second = _mm256_max_epi32(_mm256_srai_epi32::<HIDDEN_SHIFT>(second), zero);
            let sums =
                _mm256_add_epi32(_mm256_mullo_epi32(first, a), _mm256_mullo_epi32(second, b));
            let sums = _mm_add_epi32(
                _mm256_castsi256_si128(sums),
                _mm256_extracti128_si256::<1>(sums),
            );
            let sums = _mm_add_epi32(sums, _mm_unpackhi_epi64(sums, sums));
            let both = _mm_cvtsi128_si64(sums);
            eighths((both as i32).wrapping_add((both >> 32) as i32))
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, item: &T) {
        // SAFETY: a prefetch changes nothing that a program can observe.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast()) }
    }
}
