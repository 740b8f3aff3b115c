//! A puzzle that was saved in the middle of play.

use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::marks::Marks;
use crate::games::sudoku::refusal::Unreadable;
use crate::games::sudoku::sets::{Cell, Digit, Digits};
use crate::games::sudoku::solver::{Solutions, solve};
use crate::rules::Refusal;

/// What a text has in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    Empty,
    Given(Digit),
    Placed(Digit),
    Notes(Digits),
}

impl Entry {
    pub(super) fn given(self) -> Option<Digit> {
        match self {
            Self::Given(digit) => Some(digit),
            _ => None,
        }
    }
}

impl From<Option<Digit>> for Entry {
    fn from(digit: Option<Digit>) -> Self {
        digit.map_or(Self::Empty, Self::Given)
    }
}

/// The puzzle in 81 entries. That is its givens, because what a player added may be wrong.
///
/// Placed digits count where the givens alone leave several solutions.
pub(super) fn puzzle(entries: &[Entry]) -> Result<Grid, Refusal> {
    let givens: Vec<_> = entries.iter().map(|it| it.given()).collect();
    let cells = givens.len();
    let mut grid = Grid::from_cells(&givens).ok_or(Unreadable::CellCount { cells })?;
    let is_open = |grid: &Grid| matches!(solve(grid), Solutions::Several(..));
    let is_added = |it: &Entry| matches!(it, Entry::Placed(_) | Entry::Notes(_));
    if !entries.iter().any(is_added) || !is_open(&grid) {
        return Ok(grid);
    }
    for (cell, &entry) in Cell::all().zip(entries) {
        if let Entry::Placed(digit) = entry {
            grid[cell] = Some(digit);
        }
    }
    let candidates = Marks::candidates(&grid);
    let is_clue = |(cell, &entry): (Cell, &Entry)| match entry {
        Entry::Notes(notes) => !(candidates.digits_in(cell) - notes).is_empty(),
        _ => false,
    };
    match Cell::all().zip(entries).any(is_clue) && is_open(&grid) {
        true => Err(Unreadable::Sukaku.into()),
        false => Ok(grid),
    }
}
