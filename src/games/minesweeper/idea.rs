//! What a hint says.

use super::notation::Place;
use crate::rules::messages;

messages! {
    pub(super) enum Idea in "minesweeper-hint" {
        StartInCorner,
        StartAnywhere,
        LaidAround { cell: Place },
        Look { numbers: usize },
        Safe { cell: Place },
        WrongFlag { cell: Place },
        /// A number has its mines, which so many `others` prove.
        Satisfied { number: u8, cell: Place, others: usize },
        Overlap { number: u8, cell: Place, shared: i8, other_number: u8, other: Place, others: usize },
        Together,
        Counting { mines: i32 },
        RoughGuess { cell: Place },
        /// `elsewhere` is the chance in the cells that touch no number, if there are any.
        Guess { cell: Place, chance: Chance, has_safer: bool, elsewhere: Option<Chance> },
    }
}

messages! {
    /// A chance of a mine that is not zero. Rounding never makes it look like a certainty.
    pub(super) enum Chance in "minesweeper-chance" {
        Slight,
        About { percent: u8 },
        NearlyCertain,
        Certain,
    }
}

impl From<f64> for Chance {
    fn from(chance: f64) -> Self {
        match (chance * 100.0).round() as u8 {
            _ if chance == 1.0 => Self::Certain,
            0 => Self::Slight,
            100 => Self::NearlyCertain,
            percent => Self::About { percent },
        }
    }
}
