//! What a stone would make along all four lines through its point.

use std::sync::LazyLock;

use super::shape::Shape;

/// The strongest thing that a stone would threaten, from the weakest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    None,
    OpenThree,
    DoubleThree,
    /// A four that makes nothing of note on another line.
    BareFour,
    /// A four, with a closed three or an open two on another line.
    Four,
    FourThree,
    /// An open four or two fours: there are two ways to make five, and one can be stopped.
    OpenFour,
    Five,
}

impl Threat {
    pub(super) const ALL: [Self; 8] = [
        Self::None,
        Self::OpenThree,
        Self::DoubleThree,
        Self::BareFour,
        Self::Four,
        Self::FourThree,
        Self::OpenFour,
        Self::Five,
    ];

    fn of([best, second, ..]: [Shape; 4]) -> Self {
        match best {
            Shape::Five => Self::Five,
            Shape::OpenFour => Self::OpenFour,
            Shape::Four if second == Shape::Four => Self::OpenFour,
            Shape::Four if second >= Shape::OpenThree => Self::FourThree,
            Shape::Four if second >= Shape::OpenTwo => Self::Four,
            Shape::Four => Self::BareFour,
            _ if second >= Shape::OpenThree => Self::DoubleThree,
            _ if best >= Shape::OpenThree => Self::OpenThree,
            _ => Self::None,
        }
    }
}

/// Four shapes in no order: their number among all such sets, and above it their [`Threat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pattern(u16);

/// The pattern of any four shapes, by their sixteen bits.
pub(super) static PATTERNS: LazyLock<Box<[Pattern; 1 << 16]>> = LazyLock::new(|| {
    let pattern = |word| Pattern::of([0, 1, 2, 3].map(|place| Shape::unpack(word, place)));
    let table: Vec<_> = (0..1 << 16).map(pattern).collect();
    table.try_into().expect("it has that length")
});

impl Pattern {
    /// The ways to pick four of sixteen shapes, with repeats.
    pub(crate) const COUNT: usize = 3876;
    /// A bound on [`Self::index`] that the compiler can see.
    pub(crate) const SLOTS: usize = 1 << 12;

    pub(crate) fn of(mut shapes: [Shape; 4]) -> Self {
        shapes.sort_unstable_by(|a, b| b.cmp(a));
        let [a, b, c, d] = shapes.map(|shape| shape as u32);
        let index =
            a * (a + 1) * (a + 2) * (a + 3) / 24 + b * (b + 1) * (b + 2) / 6 + c * (c + 1) / 2 + d;
        Self(index as u16 | (Threat::of(shapes) as u16) << 12)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % Self::SLOTS
    }

    #[inline]
    pub(crate) fn threat(self) -> Threat {
        Threat::ALL[usize::from(self.0 >> 12 & 7)]
    }
}
