//! Why a move or a text is refused.

use super::sets::{Cell, Digit, House};
use crate::rules::refusals;

refusals! {
    pub(super) enum Illegal in "sudoku" {
        NotAMove { text: String },
        NoCellChosen,
        FitsNone { digit: Digit },
        Clash { house: House, digit: Digit, cell: Cell, other: Cell },
        NoSolution,
        SeveralSolutions,
        NothingToSolve,
        NotStarted,
        Started,
        Given { digit: Digit, cell: Cell },
        SameDigit { digit: Digit, cell: Cell },
        Empty { cell: Cell },
        Filled { cell: Cell },
        RuledOut { house: House, digit: Digit, other: Cell },
        AllNoted,
    }
}

refusals! {
    pub(super) enum Unreadable in "sudoku" {
        NotAPuzzle { text: String },
        NotACell { text: String },
        SeveralPuzzles,
        CellCount { cells: usize },
        RowLength { row: usize, cells: usize },
        RowCount { rows: usize },
        TooLong { kib: usize },
        BadCode,
        BadXml,
        NoGames,
        NoGameData,
        BadGameData { text: String },
        Sukaku,
    }
}
