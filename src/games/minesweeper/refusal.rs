//! Why a move or a text is refused.

use super::notation::Place;
use crate::rules::refusals;

refusals! {
    pub(super) enum Illegal in "minesweeper" {
        RowOutOfRange { number: i64, last: u8 },
        ColumnOutOfRange { number: i64, last: u8 },
        NoSuchCell,
        Flagged { cell: Place },
        OpenAlready { cell: Place },
        FlagOnOpenCell { cell: Place },
        WrongFlagCount { number: u8, flags: usize, cell: Place },
        FixedSize,
        FlagBeforeMines,
        NotLaid,
    }
}

refusals! {
    pub(super) enum BadField in "minesweeper" {
        NotAField { text: String },
        NotASize { text: String },
        NotACell { text: String },
        Width { least: u8, most: u8 },
        Height { least: u8, most: u8 },
        Sides { width: usize, height: usize, most: u8 },
        UnevenRows { width: usize, row: u8, cells: usize },
        NoMines,
        TooManyMines { width: u8, height: u8, most: usize, classic: usize },
        NoSafeCell,
        NoFirstCell,
        TwoFirstCells,
        Tangled,
    }
}
