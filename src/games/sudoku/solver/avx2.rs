//! The solver's vector in AVX2.
//!
//! # Safety
//!
//! The intrinsics here touch no memory, and need only a processor with AVX2. [`Avx2`] is private,
//! and is named only by [`search`], which runs only once [`solve`] has detected AVX2.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor};

use super::lanes::Lanes;
use super::{Grid, Solutions};

/// The solutions, unless the processor lacks AVX2.
pub(super) fn solve(grid: &Grid) -> Option<Solutions> {
    // SAFETY: the feature that `search` is compiled for has just been detected.
    is_x86_feature_detected!("avx2").then(|| unsafe { search(grid) })
}

#[target_feature(enable = "avx2")]
fn search(grid: &Grid) -> Solutions {
    super::search::solve::<Avx2>(grid)
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Defines a method that is one instruction on two vectors.
macro_rules! binary {
    ($method:ident, $instruction:ident) => {
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: see the top of the file.
            Self(unsafe { $instruction(self.0, other.0) })
        }
    };
}

/// Selectors that turn the first three of four items by one place, and by two.
const BY_ONE: i32 = 0b11_00_10_01;
const BY_TWO: i32 = 0b11_01_00_10;

impl Lanes for Avx2 {
    #[inline(always)]
    fn from_array(lanes: [u16; 16]) -> Self {
        // SAFETY: both types are 32 bytes, of which any pattern is valid.
        Self(unsafe { transmute::<[u16; 16], __m256i>(lanes) })
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 16] {
        // SAFETY: both types are 32 bytes, of which any pattern is valid.
        unsafe { transmute::<__m256i, [u16; 16]>(self.0) }
    }

    binary!(plus, _mm256_add_epi16);
    binary!(min, _mm256_min_epu16);
    binary!(max, _mm256_max_epu16);
    binary!(equals, _mm256_cmpeq_epi16);
    binary!(where_any, _mm256_sign_epi16);

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: see the top of the file.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn across(self) -> [Self; 2] {
        // SAFETY: see the top of the file.
        unsafe {
            let by_one = _mm256_shufflelo_epi16::<BY_ONE>(self.0);
            let by_two = _mm256_shufflelo_epi16::<BY_TWO>(self.0);
            [
                Self(_mm256_shufflehi_epi16::<BY_ONE>(by_one)),
                Self(_mm256_shufflehi_epi16::<BY_TWO>(by_two)),
            ]
        }
    }

    #[inline(always)]
    fn down(self) -> [Self; 2] {
        // SAFETY: see the top of the file.
        unsafe {
            [
                Self(_mm256_permute4x64_epi64::<BY_ONE>(self.0)),
                Self(_mm256_permute4x64_epi64::<BY_TWO>(self.0)),
            ]
        }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: see the top of the file.
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }
}

impl BitAnd for Avx2 {
    type Output = Self;
    binary!(bitand, _mm256_and_si256);
}

impl BitOr for Avx2 {
    type Output = Self;
    binary!(bitor, _mm256_or_si256);
}

impl BitXor for Avx2 {
    type Output = Self;
    binary!(bitxor, _mm256_xor_si256);
}
