//! Rows of pegs, and how one answers another.

use std::fmt;

/// The most colours, and the most pegs, that a [`Pegs`] can hold.
const ROOM: u8 = 8;

/// A secret or a guess, or the start of one. Colours count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pegs {
    /// A byte for each place, with the bit of its colour set.
    places: u64,
    /// A byte for each colour, with as many low bits set as there are pegs of it.
    stock: u64,
}

/// What a guess is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pins {
    /// Pegs of the right colour in the right place.
    pub(crate) exact: u8,
    /// Further pegs of a right colour. Each peg of the secret counts once.
    pub(crate) misplaced: u8,
}

impl Pegs {
    /// These pegs and one more.
    #[inline]
    pub(crate) fn and(self, colour: u8) -> Self {
        let byte = 0xff << (ROOM * (colour - 1));
        let one_more = (self.stock & byte) << 1 | 1 << (ROOM * (colour - 1));
        Self {
            places: self.places | 1 << (ROOM * self.len() + colour - 1),
            stock: self.stock | one_more,
        }
    }

    #[inline]
    pub(crate) fn len(self) -> u8 {
        ROOM - (self.places.leading_zeros() / 8) as u8
    }

    pub(crate) fn colours(self) -> impl Iterator<Item = u8> {
        let places = self.places.to_le_bytes().into_iter();
        places
            .take_while(|&bit| bit != 0)
            .map(|bit| bit.ilog2() as u8 + 1)
    }

    /// The answer to one of the two if the other is the secret. It is the same either way round.
    #[inline]
    pub(crate) fn pins(self, other: Self) -> Pins {
        let exact = (self.places & other.places).count_ones() as u8;
        let misplaced = (self.stock & other.stock).count_ones() as u8 - exact;
        Pins { exact, misplaced }
    }
}

impl FromIterator<u8> for Pegs {
    fn from_iter<I: IntoIterator<Item = u8>>(colours: I) -> Self {
        colours.into_iter().fold(Self::default(), Self::and)
    }
}

impl fmt::Display for Pegs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.colours().try_for_each(|colour| write!(f, "{colour}"))
    }
}

crate::rules::text_args!(Pegs);

impl Pins {
    /// One more than the greatest [`Self::index`] for seven pegs.
    pub(crate) const INDICES: usize = 64;

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.exact * ROOM + self.misplaced)
    }
}

/// A guess and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) guess: Pegs,
    pub(crate) pins: Pins,
}

impl Row {
    /// Whether a secret would have given this answer.
    pub(crate) fn admits(self, secret: Pegs) -> bool {
        self.guess.pins(secret) == self.pins
    }

    /// Whether a secret that lacks its last `missing` pegs might yet give this answer.
    #[inline]
    pub(crate) fn may_admit(self, start: Pegs, missing: u8) -> bool {
        let (so_far, pins) = (self.guess.pins(start), self.pins);
        let within_reach = |now: u8, wanted: u8| now <= wanted && wanted <= now + missing;
        within_reach(so_far.exact, pins.exact)
            && within_reach(so_far.exact + so_far.misplaced, pins.exact + pins.misplaced)
    }
}
