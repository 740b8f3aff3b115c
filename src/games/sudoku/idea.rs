//! What a hint says.

use super::marks::Marks;
use super::sets::{Cell, Cells, Digit, Digits, House};
use crate::rules::{Refusal, messages};

messages! {
    #[derive(Copy)]
    pub(crate) enum ChainName in "sudoku-chain" {
        X,
        Xy,
        Mixed,
        Grouped,
        Sets,
    }
}

messages! {
    /// A `Cell` is named in words, and `Cells` as Sudoku books name them: `r4c7`.
    pub(crate) enum Idea in "sudoku-hint" {
        Solved,
        ClueHouse { house: House },
        ClueHidden { digit: Digit, house: House },
        ClueNaked,
        ClueRuledOut { digit: Digit },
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
        NakedSet { cells: Cells, digits: Digits, house: House },
        HiddenSet { cells: Cells, digits: Digits, house: House },
        Fish { digit: Digit, in_rows: bool, base: Vec<u8>, cover: Vec<u8> },
        FinnedFish { digit: Digit, in_rows: bool, base: Vec<u8>, cover: Vec<u8>, fins: Cells, removed: Marks },
        Wing { digit: Digit, pivot: Cells, held: Digits, tips: Cells, targets: Cells },
        WWing { cells: Cells, digit: Digit, other: Digit, house: House, removed: Marks },
        /// A skyscraper if the lines are parallel, and else a kite.
        TwoLines { parallel: bool, digit: Digit, first: House, second: House, near: Cells, far: Cells, removed: Marks },
        EmptyRectangle { digit: Digit, line: House, far: Cells, near: Cells, square: House, left: Cells, removed: Marks },
        Rectangle { hidden: bool, corners: Cells, digits: Digits },
        RectangleCorner { corner: Cells, digits: Digits },
        RectangleExtra { digit: Digit, cells: Cells, removed: Marks },
        RectangleSide { house: House, digit: Digit, cells: Cells, other: Digit },
        RectangleLines { row: House, column: House, digit: Digit, bare: Cells, corner: Cells, other: Digit },
        Colouring { digit: Digit, first: Cells, second: Cells },
        ColourClash { digit: Digit, cells: Cells, removed: Marks },
        EitherWay { removed: Marks },
        TwoSets { first: Cells, first_digits: Digits, second: Cells, second_digits: Digits },
        SharedDigit { shared: Digit, digit: Digit, holders: Cells, removed: Marks },
        Chain { name: ChainName, digit: Digit, cells: Cells },
        /// `opens` is whether it is the chain's first link.
        CellLink { opens: bool, from: Cells, gone: Digit, digit: Digit },
        HouseLink { opens: bool, from: Cells, digit: Digit, house: House, to: Cells },
        SetLink { opens: bool, gone: Digit, from: Cells, cells: Cells, digits: Digits, digit: Digit, to: Cells },
        ChainEnds { digit: Digit, cells: Cells, removed: Marks },
        ChainEndsDiffer { digit: Digit, cells: Cells, last_digit: Digit, last_cells: Cells, removed: Marks },
        Net { cells: Cells, digit: Digit },
        NetDigit { cells: Cells, digit: Digit },
        NetPlace { house: House, digit: Digit, cells: Cells },
        NetNoDigit { cells: Cells, removed: Marks },
        NetNoPlace { house: House, digit: Digit, removed: Marks },
        Trial { digit: Digit, cell: Cell },
        BadGivens { cause: Refusal },
        CanStart,
        SeveralSolutions { cell: Cell, digit: Digit, rival: Digit },
        NoSolution { suspects: usize },
    }
}
