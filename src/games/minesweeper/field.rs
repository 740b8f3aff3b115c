//! Where the mines are.

use super::grid::{Cell, Grid, Map};
use super::solver::{Fact, Knowledge};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Field {
    pub(super) grid: Grid,
    /// The safe cell that play starts from, if there is one.
    pub(super) first: Option<Cell>,
    mined: Map<bool>,
}

impl Field {
    pub(super) fn new(grid: Grid, first: Option<Cell>, mines: &[Cell]) -> Self {
        let mut mined = grid.map(false);
        for &cell in mines {
            mined[cell] = true;
        }
        Self { grid, first, mined }
    }

    #[inline]
    pub(super) fn is_mined(&self, cell: Cell) -> bool {
        self.mined[cell]
    }

    pub(super) fn mines(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.mined[cell])
    }

    /// The number that a cell shows when it is opened.
    #[inline]
    pub(super) fn number(&self, cell: Cell) -> u8 {
        let around = self.grid.around(cell).into_iter();
        around.map(|near| u8::from(self.mined[near])).sum()
    }

    /// Opens a safe cell, and the whole area round it if it touches no mine.
    pub(super) fn uncover(&self, cell: Cell, seen: &mut Knowledge) {
        let mut pending = vec![cell];
        while let Some(cell) = pending.pop() {
            if seen.fact(cell) == Fact::Unknown {
                let number = self.number(cell);
                seen.learn(cell, Fact::Open(number));
                if number == 0 {
                    pending.extend(self.grid.around(cell));
                }
            }
        }
    }

    /// Takes a cell's mine away, or gives it one.
    pub(super) fn toggle(&mut self, cell: Cell) {
        self.mined[cell] ^= true;
    }
}
