//! What a hint says.

use super::sets::{Cell, Digit, House};
use crate::rules::{Refusal, messages};

messages! {
    /// In a technique, cells are named as Sudoku books name them: `r4c7`.
    pub(super) enum Idea in "sudoku-hint" {
        Solved,
        Clashes { digit: Digit, cell: Cell, house: House },
        Wrong { digit: Digit, cell: Cell },
        MoreWrong { count: usize },
        /// `struck` is whether it rests on candidates that the player has struck out.
        HiddenSingle { digit: Digit, cell: Cell, house: House, struck: bool },
        NakedSingle { digit: Digit, cell: Cell, struck: bool },
        ThenHiddenSingle { digit: Digit, cell: Cell, house: House },
        ThenNakedSingle { digit: Digit, cell: Cell },
        Strike,
        Locked { digit: Digit, base: House, cover: House },
        NakedSet { cells: Vec<String>, digits: Vec<Digit>, house: House },
        HiddenSet { cells: Vec<String>, digits: Vec<Digit>, house: House },
        Fish { digit: Digit, in_rows: bool, base: Vec<u8>, cover: Vec<u8> },
        Wing { digit: Digit, pivot: String, held: Vec<Digit>, tips: Vec<String>, targets: Vec<String> },
        Trial { digit: Digit, cell: Cell },
        BadGivens { cause: Refusal },
        CanStart,
        SeveralSolutions { cell: Cell, digit: Digit, rival: Digit },
        NoSolution { suspects: usize },
    }
}
