//! Makes new puzzles.

use rand::seq::SliceRandom;

use super::grid::Grid;
use super::logic::grade;
use super::sets::{Cell, Digit, House};
use super::solver::{Solutions, solve};
use crate::rules::{CancelToken, GameRng, Level, Stopped};

/// A puzzle of exactly this grade, whose givens look the same after a half turn.
pub(super) fn deal(level: Level, rng: &mut GameRng, cancel: &CancelToken) -> Result<Grid, Stopped> {
    let level = level.max(Level::Easy);
    let fewest_givens = match level {
        Level::Easy => 36,
        Level::Medium => 28,
        _ => 0,
    };
    loop {
        let solution = full_grid(rng);
        // Digging is quicker than filling, so each solution gets a few tries.
        for _ in 0..4 {
            cancel.check()?;
            let puzzle = dig(solution, fewest_givens, rng);
            let found = match grade(&puzzle, level) {
                Some(grade) => (grade == level).then_some(puzzle),
                None => eased(puzzle, &solution, level),
            };
            if let Some(puzzle) = found {
                return Ok(puzzle);
            }
        }
    }
}

/// A puzzle that is too hard, with two opposite givens more that bring it to the level.
///
/// `Hard` is a narrow band, and such a neighbour is in it more often than a fresh puzzle is.
fn eased(puzzle: Grid, solution: &Grid, level: Level) -> Option<Grid> {
    let empty = Cell::all().filter(|&it| it <= it.opposite() && puzzle[it].is_none());
    let mut neighbours = empty.map(|cell| {
        let mut grid = puzzle;
        (grid[cell], grid[cell.opposite()]) = (solution[cell], solution[cell.opposite()]);
        grid
    });
    neighbours.find(|grid| grade(grid, level) == Some(level))
}

/// A random solution. It depends on the random numbers alone, not on the order of the solver's search.
fn full_grid(rng: &mut GameRng) -> Grid {
    let mut grid = Grid::EMPTY;
    let mut digits: Vec<_> = Digit::all().collect();
    // The boxes on a diagonal share no line, and any digits in them lead to a solution.
    for square in [0, 4, 8].map(House::Box) {
        digits.shuffle(rng);
        for (cell, &digit) in square.cells().iter().zip(&digits) {
            grid[cell] = Some(digit);
        }
    }
    let mut cells: Vec<_> = Cell::all().filter(|&cell| grid[cell].is_none()).collect();
    cells.shuffle(rng);
    for cell in cells {
        let open = grid.open_to(cell);
        digits.shuffle(rng);
        for &digit in digits.iter().filter(|&&digit| open.contains(digit)) {
            grid[cell] = Some(digit);
            match solve(&grid) {
                Solutions::None => {}
                Solutions::One(solution) => return solution,
                Solutions::Several(..) => break,
            }
        }
    }
    grid
}

/// Empties opposite cells in a random order, as long as just one solution remains.
fn dig(mut grid: Grid, fewest_givens: usize, rng: &mut GameRng) -> Grid {
    let mut cells: Vec<_> = Cell::all().filter(|&it| it <= it.opposite()).collect();
    cells.shuffle(rng);
    for cell in cells {
        let mut dug = grid;
        (dug[cell], dug[cell.opposite()]) = (None, None);
        if dug.filled().len() < fewest_givens {
            break;
        }
        if matches!(solve(&dug), Solutions::One(_)) {
            grid = dug;
        }
    }
    grid
}
