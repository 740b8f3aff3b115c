use proptest::prelude::*;

use super::*;
use crate::games::sudoku::logic::{Proof, grade};
use crate::games::sudoku::marks::Marks;
use crate::games::sudoku::moves::Move;
use crate::games::sudoku::sets::{Cell, Digits};
use crate::games::tests::seeded;
use crate::rules::annotation::{Annotation, Point, Role};
use crate::rules::{Hint, Spot};

fn hint(position: &Sudoku) -> Hint {
    position.hint(&CancelToken::default()).unwrap()
}

/// Plays each hint, by way of its text, and returns what they said.
fn follow_hints(mut position: Sudoku) -> Vec<String> {
    let mut said = Vec::new();
    while !position.is_solved() {
        let hint = hint(&position);
        let mv = position.read_move(hint.mv.unwrap().as_str()).unwrap();
        match mv {
            _ if position.is_writing() => {}
            Move::Place(cell, digit) => assert_eq!(solution_of(&position)[cell], Some(digit)),
            Move::Strike(marks) => assert!(spares(&marks, &solution_of(&position))),
            _ => panic!("{mv} is no step forward"),
        }
        assert!(position.is_writing() || !hint.reason.spots.is_empty());
        assert!(position.is_writing() || !hint.marks.is_empty());
        position = position.play(mv).unwrap();
        said.push(hint.reason.to_string());
        assert!(said.len() < 200, "the hints go round in circles");
    }
    said
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_dealt_puzzle_has_one_solution_and_needs_just_the_techniques_of_its_level(seed: u64) {
        for (at, level) in Sudoku::LEVELS.iter().copied().enumerate() {
            let puzzle = dealt(level, seed);
            prop_assert_eq!(super::solver::count(&mut puzzle.puzzle()), 1);
            prop_assert_eq!(grade(&puzzle.grid, Level::Master), Some(level));
            for &easier in &Sudoku::LEVELS[..at] {
                prop_assert_eq!(grade(&puzzle.grid, easier), None);
            }
            let said = follow_hints(puzzle);
            prop_assert!(!said.iter().any(|text| text.starts_with("Trial")));
            let singles_only = said.iter().all(|text| text.contains(" single: "));
            prop_assert_eq!(singles_only, level == Level::Easy);
        }
    }
}

#[test]
fn the_digits_that_a_single_marks_prove_it_alone() {
    let mut position = dealt(Level::Easy, 1);
    while let Some(Proof { single, .. }) = position.proof() {
        let mut marked = Grid::EMPTY;
        for cell in hint(&position).reason.spots.into_iter().flat_map(Cell::at) {
            marked[cell] = position.grid[cell];
        }
        let taken = Marks::of(position.grid.filled(), Digits::ALL);
        assert!((single.premise() & (Marks::candidates(&marked) - taken)).is_empty());
        position.grid[single.cell] = Some(single.digit);
    }
}

#[test]
fn a_hint_names_its_technique() {
    let hint = hint(&sample());
    let text = "Hidden single: the only place for 8 in the top middle box is row 1, column 6.";
    assert_eq!(hint.reason.to_string(), text);
    assert_eq!(hint.mv.unwrap().as_str(), "1 6 8");
    assert_eq!(hint.path, [Spot::new(0, 5)]);
    let (spot, note, role) = (Spot::new(0, 5), Some(8), Role::Placed);
    let at = Point { spot, note };
    assert_eq!(hint.marks, [Annotation::Ring { at, role }]);
}

#[test]
fn a_wrong_digit_comes_first_whether_or_not_it_clashes() {
    let quiet = hint(&after(&sample(), &["1 3 1"]));
    assert!(
        quiet
            .reason
            .to_string()
            .starts_with("The 1 at row 1, column 3 is wrong")
    );
    assert_eq!(quiet.mv.unwrap().as_str(), "erase 1 3");
    let clash = hint(&after(&sample(), &["1 3 5", "9 1 1"]));
    assert!(
        clash
            .reason
            .to_string()
            .ends_with("row 1 has another. One more digit is wrong.")
    );
    assert_eq!(clash.reason.spots, [Spot::new(0, 0), Spot::new(0, 2)]);
}

#[test]
fn wrong_notes_do_not_mislead_a_hint() {
    let puzzle = dealt(Level::Master, 2);
    let solution = solution_of(&puzzle);
    let mut noted = after(&puzzle, &["fill"]);
    for (cell, digit) in solution
        .digits()
        .filter(|&(cell, _)| puzzle.grid[cell].is_none())
    {
        noted = noted.play(Move::Note(Marks::of(cell, digit))).unwrap();
    }
    assert!(follow_hints(noted).len() >= 81 - puzzle.givens.len());
}

#[test]
fn a_puzzle_beyond_logic_gets_a_hint_that_says_so() {
    let said = follow_hints(Sudoku::new(grid(BEYOND_LOGIC)).unwrap());
    assert!(said[0].starts_with("Trial: "));
}

#[test]
fn hints_lead_from_any_givens_to_a_puzzle_that_starts() {
    let impossible = ["1 1 1", "2 4 1", "3 7 2", "3 8 3", "3 9 4"];
    for (moves, first) in [
        (&[][..], "These givens have several solutions"),
        (&["1 1 9", "1 2 9"], "Row 1 has 9 twice"),
        (&impossible, "These givens have no solution"),
    ] {
        let said = follow_hints(after(&Sudoku::blank(), moves));
        assert!(said[0].starts_with(first), "{}", said[0]);
    }
}
