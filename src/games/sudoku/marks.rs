//! Pencil marks.

use std::ops::{BitAnd, BitOr, Index, Sub};

use super::grid::Grid;
use super::sets::{Cell, Cells, Digit, Digits};
use crate::rules::{Arg, message};

pub(super) type Candidate = (Cell, Digit);

/// A set of digits in each cell, kept as the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks([Cells; 9]);

impl Marks {
    /// Each of the digits in each of the cells.
    pub(super) fn of(cells: impl Into<Cells>, digits: impl Into<Digits>) -> Self {
        let (mut marks, cells) = (Self::default(), cells.into());
        for digit in digits.into().iter() {
            marks.0[digit.index()] = cells;
        }
        marks
    }

    /// What each empty cell could hold without a clash.
    pub(super) fn candidates(grid: &Grid) -> Self {
        let mut marks = Self::of(Cells::ALL - grid.filled(), Digits::ALL);
        for (cell, digit) in grid.digits() {
            marks.0[digit.index()] = marks[digit] - cell.peers();
        }
        marks
    }

    /// Those that are among both the cells and the digits.
    pub(super) fn within(&self, cells: Cells, digits: impl Into<Digits>) -> Self {
        *self & Self::of(cells, digits)
    }

    /// The mark, if there is exactly one.
    pub(super) fn only(&self) -> Option<Candidate> {
        let cell = self.cells().only()?;
        Some((cell, self.digits_in(cell).only()?))
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn cells(&self) -> Cells {
        self.0.into_iter().collect()
    }

    pub(super) fn digits_in(&self, cells: impl Into<Cells>) -> Digits {
        let cells = cells.into();
        let present = |&digit: &Digit| !(self[digit] & cells).is_empty();
        Digit::all().filter(present).collect()
    }

    /// The cells that have exactly `count` marks, for a count of one to three.
    pub(super) fn cells_with(&self, count: usize) -> Cells {
        let mut at_least = [Cells::NONE; 5];
        at_least[0] = Cells::ALL;
        for cells in self.0 {
            for marks in (1..=count + 1).rev() {
                at_least[marks] = at_least[marks] | (at_least[marks - 1] & cells);
            }
        }
        at_least[count] - at_least[count + 1]
    }

    /// Every mark, cell by cell.
    pub(super) fn iter(&self) -> impl Iterator<Item = Candidate> {
        let in_cell = |cell| self.digits_in(cell).iter().map(move |digit| (cell, digit));
        self.cells().iter().flat_map(in_cell)
    }

    fn combine(self, other: Self, join: impl Fn(Cells, Cells) -> Cells) -> Self {
        Self(std::array::from_fn(|at| join(self.0[at], other.0[at])))
    }
}

/// A list with a phrase for each digit.
impl From<Marks> for Arg {
    fn from(marks: Marks) -> Self {
        let digits = marks.digits_in(Cells::ALL).iter();
        let phrase = |digit| message!("sudoku-candidates", digit, cells = marks[digit]);
        Vec::from_iter(digits.map(phrase)).into()
    }
}

impl Index<Digit> for Marks {
    type Output = Cells;

    fn index(&self, digit: Digit) -> &Cells {
        &self.0[digit.index()]
    }
}

impl BitAnd for Marks {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, Cells::bitand)
    }
}

impl BitOr for Marks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, Cells::bitor)
    }
}

impl Sub for Marks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, Cells::sub)
    }
}
