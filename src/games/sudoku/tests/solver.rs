use proptest::prelude::*;

use super::*;
use crate::games::sudoku::sets::{Cell, Digit};
use crate::games::sudoku::solver::{Solutions, solve, solve_portably};
use crate::games::tests::seeded;

/// Counts solutions up to two, by plain backtracking that shares nothing with the solver.
pub(super) fn count(grid: &mut Grid) -> usize {
    let empty = Cell::all().filter(|&cell| grid[cell].is_none());
    let Some(cell) = empty.min_by_key(|&cell| grid.open_to(cell).len()) else {
        return 1;
    };
    let mut found = 0;
    for digit in grid.open_to(cell).iter() {
        if found < 2 {
            grid[cell] = Some(digit);
            found += count(grid);
        }
    }
    grid[cell] = None;
    found.min(2)
}

fn completes(solution: &Grid, puzzle: &Grid) -> bool {
    let keeps = |(cell, digit)| solution[cell] == Some(digit);
    solution.filled().len() == 81 && solution.clashes().is_empty() && puzzle.digits().all(keeps)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_solvers_agree_with_plain_backtracking(
        kept in prop::collection::vec(prop::bool::weighted(0.45), 81),
        changes in prop::collection::vec((0..9u8, 0..9u8, 1..=9u8), 0..4),
    ) {
        let mut puzzle = grid(SOLUTION);
        for (cell, _) in Cell::all().zip(kept).filter(|(_, kept)| !kept) {
            puzzle[cell] = None;
        }
        for (row, column, value) in changes {
            let (cell, digit) = (Cell::new(row, column), Digit::new(value).unwrap());
            if puzzle.open_to(cell).contains(digit) || value == 1 {
                puzzle[cell] = Some(digit);
            }
        }
        let found = match solve(&puzzle) {
            Solutions::None => vec![],
            Solutions::One(only) => vec![only],
            Solutions::Several(one, other) => vec![one, other],
        };
        let expected = if puzzle.clashes().is_empty() { count(&mut { puzzle }) } else { 0 };
        prop_assert_eq!(found.len(), expected);
        prop_assert!(found.iter().all(|solution| completes(solution, &puzzle)));
        prop_assert!(found.windows(2).all(|two| two[0] != two[1]));
        prop_assert_eq!(solve_portably(&puzzle), solve(&puzzle));
    }
}

#[test]
fn a_puzzle_that_needs_deep_search_is_solved_and_its_spoiled_copies_are_judged_alike() {
    let puzzle = grid(BEYOND_LOGIC);
    assert!(matches!(solve(&puzzle), Solutions::One(it) if completes(&it, &puzzle)));
    for (cell, _) in puzzle.digits() {
        let mut loose = puzzle;
        loose[cell] = None;
        assert!(matches!(solve(&loose), Solutions::Several(..)));
        assert_eq!(solve_portably(&loose), solve(&loose));
    }
}

#[test]
fn sparse_grids_are_judged_rightly() {
    assert!(matches!(solve(&Grid::EMPTY), Solutions::Several(..)));
    // Peter Norvig's two grids on which plain search by fewest candidates is very slow.
    let none = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    let many = ".....6....59.....82....8....45........3........6..3.54...325..6..................";
    assert_eq!(solve(&grid(none)), Solutions::None);
    assert!(matches!(solve(&grid(many)), Solutions::Several(..)));
}
