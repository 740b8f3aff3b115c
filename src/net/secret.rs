//! Names that cannot be guessed.

use std::fmt;
use std::hint::black_box;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::{Refusal, refusals};

refusals! {
    enum BadSecret in "secret" {
        Letters { length: usize },
    }
}

/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// Names a room, and lets whoever knows it in: 100 bits.
pub(super) type RoomId = Secret<20>;

/// Proves the right to a seat: 160 bits.
pub(super) type Token = Secret<32>;

/// `N` characters of five random bits each.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Secret<const N: usize>([u8; N]);

impl<const N: usize> Secret<N> {
    /// Draws from the thread's cryptographic generator, which the operating system seeds.
    pub(super) fn random() -> Self {
        Self(std::array::from_fn(|_| {
            ALPHABET[usize::from(rand::random::<u8>()) % ALPHABET.len()]
        }))
    }

    /// Compares in a time that does not tell where the first difference is.
    pub(super) fn matches(&self, other: &Self) -> bool {
        let pairs = self.0.iter().zip(&other.0);
        pairs.fold(0, |differences, (a, b)| black_box(differences | (a ^ b))) == 0
    }

    pub(super) fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }
}

impl<const N: usize> FromStr for Secret<N> {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let letters = <[u8; N]>::try_from(text.as_bytes()).ok();
        letters
            .map(|letters| letters.map(|letter| letter.to_ascii_lowercase()))
            .filter(|letters| letters.iter().all(|letter| ALPHABET.contains(letter)))
            .map(Self)
            .ok_or_else(|| BadSecret::Letters { length: N }.into())
    }
}

impl<const N: usize> TryFrom<String> for Secret<N> {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl<const N: usize> From<Secret<N>> for String {
    fn from(secret: Secret<N>) -> Self {
        secret.as_str().into()
    }
}

/// Shows enough to follow one through a log, and too little to use it.
impl<const N: usize> fmt::Debug for Secret<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.5}", self.as_str())
    }
}
