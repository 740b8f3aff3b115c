//! The cells of a field, and which of them touch.

use std::ops::{Deref, Index, IndexMut};

use crate::rules::Spot;

/// An index into a [`Map`]. A rim of cells lies outside the field, so that every cell
/// within it has eight neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell(u16);

/// A value for every cell of a grid, the rim included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map<T>(Vec<T>);

impl<T> Index<Cell> for Map<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell.0)]
    }
}

impl<T> IndexMut<Cell> for Map<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell.0)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(super) width: u8,
    pub(super) height: u8,
}

impl Grid {
    pub(super) const LONGEST_SIDE: u8 = 50;

    pub(super) fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// One column of the rim serves as both the right and the left edge.
    #[inline]
    fn stride(self) -> u16 {
        u16::from(self.width) + 1
    }

    pub(super) fn map<T: Clone>(self, value: T) -> Map<T> {
        let cells = (u16::from(self.height) + 2) * self.stride() + 1;
        Map(vec![value; cells.into()])
    }

    pub(super) fn contains(self, spot: Spot) -> bool {
        spot.row < self.height && spot.column < self.width
    }

    #[inline]
    pub(super) fn cell(self, spot: Spot) -> Cell {
        Cell((u16::from(spot.row) + 1) * self.stride() + u16::from(spot.column) + 1)
    }

    /// The place of a cell that is within the field.
    pub(super) fn spot(self, cell: Cell) -> Spot {
        let (row, column) = (cell.0 / self.stride(), cell.0 % self.stride());
        Spot::new(row as u8 - 1, column as u8 - 1)
    }

    /// The cells of the field, row by row.
    #[inline]
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height)
            .flat_map(move |row| (0..self.width).map(move |column| Spot::new(row, column)))
            .map(move |spot| self.cell(spot))
    }

    /// The neighbours of a cell of the field, in reading order. Some may be on the rim.
    #[inline]
    pub(super) fn around(self, Cell(at): Cell) -> [Cell; 8] {
        let (up, down) = (at - self.stride(), at + self.stride());
        [up - 1, up, up + 1, at - 1, at + 1, down - 1, down, down + 1].map(Cell)
    }

    /// The cells to the right, below, and below to the right.
    pub(super) fn onward(self, cell: Cell) -> [Cell; 3] {
        let [.., right, _, below, diagonal] = self.around(cell);
        [right, below, diagonal]
    }

    /// The number of king's moves between two cells of the field.
    pub(super) fn distance(self, a: Cell, b: Cell) -> u8 {
        let (a, b) = (self.spot(a), self.spot(b));
        a.row.abs_diff(b.row).max(a.column.abs_diff(b.column))
    }
}

/// Some of one cell's neighbours, held without allocating.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Few {
    cells: [Cell; 8],
    len: u8,
}

impl Few {
    #[inline]
    pub(super) fn push(&mut self, cell: Cell) {
        self.cells[usize::from(self.len)] = cell;
        self.len += 1;
    }

    pub(super) fn without(&self, others: &[Cell]) -> Self {
        let kept = self.iter().filter(|cell| !others.contains(cell));
        kept.copied().collect()
    }
}

impl Deref for Few {
    type Target = [Cell];

    #[inline]
    fn deref(&self) -> &[Cell] {
        &self.cells[..usize::from(self.len)]
    }
}

impl FromIterator<Cell> for Few {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut few = Self::default();
        cells.into_iter().for_each(|cell| few.push(cell));
        few
    }
}
