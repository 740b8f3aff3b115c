//! The kernel for x86-64 processors with AVX2.
//!
//! # Safety
//!
//! An [`Avx2`] comes only from [`Avx2::detect`], and a [`Vector`] only from an `Avx2` or another
//! `Vector`. So whoever holds either runs on a processor that has every instruction used here.
//! The only memory read is a [`Row`] behind a reference, and a prefetch cannot fault.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

use super::super::bits::Bits;
use super::guide::Row;
use super::kernel::{Kernel, LANES};
use super::node::Node;
use super::search::Search;

#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn expand(self, search: &mut Search, node: &Node, need: i32) -> Option<i32> {
        search.expand(self, node, need)
    }

    /// Sixteen bits for each weight.
    #[inline(always)]
    fn widen(self, row: &Row) -> [__m256i; 4] {
        unsafe {
            let [a, b, c, d] = transmute::<Row, [__m128i; 4]>(*row);
            [
                _mm256_cvtepi8_epi16(a),
                _mm256_cvtepi8_epi16(b),
                _mm256_cvtepi8_epi16(c),
                _mm256_cvtepi8_epi16(d),
            ]
        }
    }
}

impl Kernel for Avx2 {
    type Lanes = Vector;
    type Sum = [__m256i; 4];

    #[inline(always)]
    fn pack(self, sets: [u64; LANES]) -> Vector {
        Vector(unsafe { transmute::<[u64; LANES], __m256i>(sets) })
    }

    #[inline(always)]
    fn unpack(self, lanes: Vector) -> [u64; LANES] {
        unsafe { transmute::<__m256i, [u64; LANES]>(lanes.0) }
    }

    #[inline(always)]
    fn zero(self) -> Self::Sum {
        [unsafe { _mm256_setzero_si256() }; 4]
    }

    #[inline(always)]
    fn add(self, sum: Self::Sum, row: &Row) -> Self::Sum {
        let row = self.widen(row);
        unsafe {
            [
                _mm256_add_epi16(sum[0], row[0]),
                _mm256_add_epi16(sum[1], row[1]),
                _mm256_add_epi16(sum[2], row[2]),
                _mm256_add_epi16(sum[3], row[3]),
            ]
        }
    }

    #[inline(always)]
    fn output(self, sum: Self::Sum, row: &Row) -> i32 {
        let row = self.widen(row);
        unsafe {
            let zero = _mm256_setzero_si256();
            let a = _mm256_madd_epi16(_mm256_max_epi16(sum[0], zero), row[0]);
            let b = _mm256_madd_epi16(_mm256_max_epi16(sum[1], zero), row[1]);
            let c = _mm256_madd_epi16(_mm256_max_epi16(sum[2], zero), row[2]);
            let d = _mm256_madd_epi16(_mm256_max_epi16(sum[3], zero), row[3]);
            let eight = _mm256_add_epi32(_mm256_add_epi32(a, b), _mm256_add_epi32(c, d));
            let upper = _mm256_extracti128_si256::<1>(eight);
            let four = _mm_add_epi32(_mm256_castsi256_si128(eight), upper);
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast()) }
    }

    #[inline(always)]
    fn search(self, search: &mut Search, node: &Node, need: i32) -> Option<i32> {
        unsafe { self.expand(search, node, need) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Vector(__m256i);

macro_rules! operators {
    ($($name:ident::$method:ident($right:ident: $type:ty) => $op:ident($operand:expr);)*) => {$(
        impl $name<$type> for Vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $right: $type) -> Self {
                Self(unsafe { $op(self.0, $operand) })
            }
        }
    )*};
}

operators! {
    BitAnd::bitand(other: Vector) => _mm256_and_si256(other.0);
    BitOr::bitor(other: Vector) => _mm256_or_si256(other.0);
    BitXor::bitxor(other: Vector) => _mm256_xor_si256(other.0);
    Shl::shl(count: u32) => _mm256_sllv_epi64(_mm256_set1_epi64x(count as i64));
    Shr::shr(count: u32) => _mm256_srlv_epi64(_mm256_set1_epi64x(count as i64));
}

impl Bits for Vector {
    #[inline(always)]
    fn splat(self, cells: u64) -> Self {
        Self(unsafe { _mm256_set1_epi64x(cells.cast_signed()) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi64(self.0, other.0) })
    }
}
