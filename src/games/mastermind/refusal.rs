//! Why a move or a text is refused.

use crate::rules::refusals;

refusals! {
    pub(super) enum Illegal in "mastermind" {
        NotPegs { text: String },
        GuessLength { text: String, given: usize, pegs: u8 },
        SecretLength { text: String, given: usize },
        ColourOutOfRange { colour: u8, colours: u8 },
        RowFull,
        RowUnfilled { pegs: u8 },
        NoSecret,
        SecretOrMore { text: String, secret: String },
        Stopped,
    }
}
