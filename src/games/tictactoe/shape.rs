//! The size of a board, its cells and its lines. A set of cells is a mask whose bit `n` is cell `n`.

use std::sync::OnceLock;
use std::{fmt, iter};

use crate::rules::{Boards, Spot, Variant};

pub(super) const BOARDS: Boards = Boards {
    shortest: 3,
    longest: 10,
};

pub(super) type Cells = u128;

/// A cell, numbered from 0, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(pub(super) u8);

impl Cell {
    pub(super) fn bit(self) -> Cells {
        1 << self.0
    }

    pub(super) fn all_in(mut cells: Cells) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let lowest = (cells != 0).then(|| Self(cells.trailing_zeros() as u8))?;
            cells &= cells - 1;
            Some(lowest)
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    pub(super) width: u8,
    pub(super) height: u8,
    /// How many marks in a row make a line.
    pub(super) line: u8,
}

impl Shape {
    pub(super) fn of(variant: Variant) -> Self {
        let (board, line) = BOARDS.of(variant);
        Self {
            width: board.width,
            height: board.height,
            line,
        }
    }

    pub(super) fn is_usual(self) -> bool {
        self == Self::of(Variant::USUAL)
    }

    pub(super) fn count(self) -> u8 {
        self.width * self.height
    }

    pub(super) fn all(self) -> Cells {
        (1 << self.count()) - 1
    }

    pub(super) fn cell(self, spot: Spot) -> Cell {
        Cell(spot.row * self.width + spot.column)
    }

    pub(super) fn spot(self, cell: Cell) -> Spot {
        Spot::new(cell.0 / self.width, cell.0 % self.width)
    }

    /// Every line that can be made. They are worked out once for each shape.
    pub(super) fn lines(self) -> &'static [Cells] {
        const SIZES: usize = BOARDS.longest as usize + 1;
        static LINES: [OnceLock<Vec<Cells>>; SIZES.pow(3)] = [const { OnceLock::new() }; _];
        let [width, height, line] = [self.width, self.height, self.line].map(usize::from);
        LINES[(width * SIZES + height) * SIZES + line].get_or_init(|| {
            let from_each_cell =
                |way| Cell::all_in(self.all()).filter_map(move |cell| self.line_from(cell, way));
            let ways = [(0, 1), (1, 0), (1, 1), (1, -1)];
            ways.into_iter().flat_map(from_each_cell).collect()
        })
    }

    /// The line that starts at a cell and steps so far down and right, if it stays on the board.
    fn line_from(self, start: Cell, (down, right): (i8, i8)) -> Option<Cells> {
        let start = self.spot(start);
        (0..self.line as i8).try_fold(0, |line, step| {
            let row = start.row.checked_add_signed(down * step)?;
            let column = start.column.checked_add_signed(right * step)?;
            let is_inside = row < self.height && column < self.width;
            is_inside.then(|| line | self.cell(Spot::new(row, column)).bit())
        })
    }
}
