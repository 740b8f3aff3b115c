//! The unit of the shared search.

use std::ops::Neg;

use super::{Value, Verdict};

/// An evaluation, or beyond the range of those a forced result with its distance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub(crate) i32);

impl Score {
    const WIN: i32 = 30_000;
    const FORCED: i32 = 29_000;
    pub(super) const INFINITE: Self = Self(31_000);

    #[inline]
    pub(crate) fn win_in(plies: i32) -> Self {
        Self(Self::WIN - plies)
    }

    /// The plies to a forced win or loss.
    #[inline]
    pub(super) fn distance(self) -> Option<i32> {
        (self.0.abs() > Self::FORCED).then(|| Self::WIN - self.0.abs())
    }

    /// The value of a forced win or loss.
    pub(crate) fn forced(self) -> Option<Value> {
        self.distance().map(|plies| Value::Exact {
            verdict: Verdict::from_sign(self.0),
            plies: Some(plies as u16),
            margin: None,
        })
    }

    /// The same forced result, `plies` further away.
    #[inline]
    pub(crate) fn delayed(self, plies: i32) -> Self {
        if self.0.abs() > Self::FORCED {
            Self(self.0 - self.0.signum() * plies)
        } else {
            self
        }
    }

    #[inline]
    pub(super) fn plus(self, points: i32) -> Self {
        Self(self.0 + points)
    }
}

impl Neg for Score {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}
