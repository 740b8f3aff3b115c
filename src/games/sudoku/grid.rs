//! Digits in cells.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::refusal::Illegal;
use super::sets::{Cell, Cells, Digit, Digits, House};
use crate::rules::Refusal;

/// A digit or nothing in each cell. As text it is 81 characters, with a dot for an empty cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Grid([Option<Digit>; 81]);

impl Grid {
    pub(super) const EMPTY: Self = Self([None; 81]);

    /// Takes exactly 81 cells, row by row.
    pub(super) fn from_cells(cells: &[Option<Digit>]) -> Option<Self> {
        cells.try_into().ok().map(Self)
    }

    pub(super) fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::all().filter_map(|cell| Some((cell, self[cell]?)))
    }

    pub(super) fn filled(&self) -> Cells {
        self.digits().map(|(cell, _)| cell).collect()
    }

    pub(super) fn holding(&self, digit: Digit) -> Cells {
        let cells = Cell::all().filter(|&cell| self[cell] == Some(digit));
        cells.collect()
    }

    /// The digits that no other cell of its row, column or box holds.
    pub(super) fn open_to(&self, cell: Cell) -> Digits {
        Digits::ALL - cell.peers().iter().filter_map(|peer| self[peer]).collect()
    }

    /// Another cell that holds the digit, and the house that it shares with this one.
    pub(super) fn rival(&self, cell: Cell, digit: Digit) -> Option<(Cell, House)> {
        let others = self.holding(digit) - cell.into();
        let mut houses = cell.houses().into_iter();
        houses.find_map(|house| Some(((house.cells() & others).first()?, house)))
    }

    /// Every cell whose digit stands twice in a house.
    pub(super) fn clashes(&self) -> Cells {
        let clashing = |&(cell, digit): &(Cell, Digit)| !self.open_to(cell).contains(digit);
        let cells = self.digits().filter(clashing).map(|(cell, _)| cell);
        cells.collect()
    }

    /// Refuses a grid with a clash, and names the first two cells that make one.
    pub(super) fn check_clashes(&self) -> Result<(), Refusal> {
        let clash = self.digits().find_map(|(cell, digit)| {
            let (other, house) = self.rival(cell, digit)?;
            Some(Illegal::Clash {
                house,
                digit,
                cell,
                other,
            })
        });
        clash.map_or(Ok(()), |cause| Err(cause.into()))
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

/// Cells as text, with a dot for an empty one.
pub(super) fn write_cells(cells: &[Option<Digit>]) -> String {
    let letters = cells
        .iter()
        .map(|cell| b".123456789"[usize::from(cell.map_or(0, Digit::value))]);
    String::from_utf8(letters.collect()).expect("dots and digits are ASCII")
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write_cells(&self.0))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
