//! Numbers of layouts, which on a large field are beyond the range of `f64`.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

/// 2 to the power of 256.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

/// `value * STEP.powi(scale)`, where `value` is below `STEP`, and at least 1 if `scale` is not 0.
///
/// It rounds as `f64` does, but never overflows, and is zero only when it truly is.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Count {
    scale: i32,
    value: f64,
}

impl Count {
    pub(super) const ZERO: Self = Self::new(0.0);
    pub(super) const ONE: Self = Self::new(1.0);

    pub(super) const fn new(value: f64) -> Self {
        Self { scale: 0, value }
    }

    #[inline]
    fn scaled(value: f64, scale: i32) -> Self {
        let (value, scale) = match () {
            () if value >= STEP => (value / STEP, scale + 1),
            () if scale == 0 || value >= 1.0 => (value, scale),
            () if value == 0.0 => (0.0, 0),
            () => (value * STEP, scale - 1),
        };
        Self { scale, value }
    }

    pub(crate) fn is_zero(self) -> bool {
        self.value == 0.0
    }

    /// This as a share of a count that is not zero.
    pub(super) fn share_of(self, whole: Self) -> f64 {
        let shift = (self.scale..whole.scale).map(|_| STEP);
        shift.fold(self.value / whole.value, |share, step| share / step)
            * if self.scale > whole.scale { STEP } else { 1.0 }
    }

    /// The ways to choose 0, 1, 2 and so on out of `n`.
    pub(super) fn binomials(n: i32) -> impl Iterator<Item = Self> {
        (0..=n).scan(Self::ONE, move |ways, k| {
            let next = *ways * f64::from(n - k) * (1.0 / f64::from(k + 1));
            Some(std::mem::replace(ways, next))
        })
    }
}

impl Add for Count {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        match self.scale - other.scale {
            0 => Self::scaled(self.value + other.value, self.scale),
            1 => Self::scaled(self.value + other.value / STEP, self.scale),
            -1 => Self::scaled(other.value + self.value / STEP, other.scale),
            2.. => self,
            ..=-2 => other,
        }
    }
}

impl AddAssign for Count {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Count {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::scaled(self.value * other.value, self.scale + other.scale)
    }
}

impl Mul<f64> for Count {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::scaled(self.value * factor, self.scale)
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_of_binomials_beyond_the_range_of_floats_adds_up_to_a_power_of_two() {
        let power = (0..2_500).fold(Count::ONE, |power, _| power * 2.0);
        let sum: Count = Count::binomials(2_500).sum();
        assert!((sum.share_of(power) - 1.0).abs() < 1e-9);
        let last = Count::binomials(2_500).last().unwrap();
        assert!((last.share_of(Count::ONE) - 1.0).abs() < 1e-9);
        assert_eq!(power * Count::ZERO, Count::ZERO);
    }
}
