//! The board as two bit masks. Bit `n` is cell `n`, row by row, so an octal digit is a row.

use std::fmt;

use crate::rules::{Side, Spot};

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;

/// One of the nine cells, numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(u8);

impl Cell {
    pub(super) fn new(number: u8) -> Option<Self> {
        (number < 9).then_some(Self(number))
    }

    pub(super) fn at(spot: Spot) -> Self {
        Self(spot.row * 3 + spot.column)
    }

    pub(super) fn spot(self) -> Spot {
        Spot::new(self.0 / 3, self.0 % 3)
    }

    fn bit(self) -> u16 {
        1 << self.0
    }

    fn all_in(mask: u16) -> impl Iterator<Item = Self> {
        (0..9).map(Self).filter(move |cell| mask & cell.bit() != 0)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A position of tic-tac-toe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct TicTacToe {
    marks: [u16; 2],
}

impl TicTacToe {
    pub(super) fn marks(&self, side: Side) -> u16 {
        self.marks[side]
    }

    pub(super) fn filled(&self) -> u16 {
        self.marks[Side::First] | self.marks[Side::Second]
    }

    pub(super) fn with_mark(mut self, side: Side, cell: Cell) -> Self {
        self.marks[side] |= cell.bit();
        self
    }

    pub(super) fn owner(&self, cell: Cell) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.marks[side] & cell.bit() != 0)
    }

    pub(super) fn free_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::all_in(FULL & !self.filled())
    }

    /// The cells of each line that a side has completed.
    pub(super) fn lines_of(&self, side: Side) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let marks = self.marks[side];
        LINES
            .into_iter()
            .filter(move |&line| marks & line == line)
            .map(Cell::all_in)
    }

    /// How many lines a side could still complete.
    pub(super) fn open_lines(&self, side: Side) -> i32 {
        LINES
            .iter()
            .filter(|&&line| self.marks[!side] & line == 0)
            .count() as i32
    }
}
