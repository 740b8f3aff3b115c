use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::games::sudoku::explain::explain;
use crate::games::sudoku::logic::{Pattern, Proof, Single, TECHNIQUES};
use crate::games::sudoku::marks::Marks;
use crate::games::sudoku::sets::{Cell, Cells, Digit, Digits, House};
use crate::games::tests::seeded;
use crate::rules::annotation::{Annotation, Point, Role, Strength};

fn mark(point: Point) -> Marks {
    let digit = Digit::new(point.note.unwrap()).unwrap();
    Marks::of(Cell::at(point.spot).unwrap(), digit)
}

fn marks_of(points: &[Point]) -> Marks {
    (points.iter()).fold(Marks::default(), |all, &point| all | mark(point))
}

/// Checks what every technique finds wherever singles run out. Gives those that found any.
fn check_techniques(puzzle: &Sudoku) -> BTreeSet<&'static str> {
    let (mut marks, solution) = (Marks::candidates(&puzzle.grid), solution_of(puzzle));
    let mut met = BTreeSet::new();
    while let Some(Proof { steps, single }) = Proof::find(marks) {
        // A proof stands on its own: it needs none of the steps that were pruned from it.
        for (_, step) in steps {
            for technique in TECHNIQUES {
                if let Some(pattern) = (technique.find)(&marks) {
                    check_pattern(&pattern, &marks, &solution);
                    met.insert(technique.id);
                }
            }
            check_pattern(&step, &marks, &solution);
            marks = marks - step.removed;
        }
        assert!((single.premise() & marks).is_empty());
        marks = marks - single.rules_out() - single.mark();
    }
    assert!(marks.is_empty());
    met
}

fn check_pattern(pattern: &Pattern, marks: &Marks, solution: &Grid) {
    assert!(spares(&pattern.removed, solution), "{pattern:?}");
    assert!((pattern.premise & *marks).is_empty(), "{pattern:?}");
    let (mut ringed, mut removed, mut ends) = <(Marks, Marks, Marks)>::default();
    for annotation in pattern.annotations(Marks::default()) {
        match annotation {
            Annotation::Ring { at, role } => {
                assert!((ringed & mark(at)).is_empty(), "{pattern:?}");
                ringed = ringed | mark(at);
                if role == Role::Removed {
                    removed = removed | mark(at);
                }
            }
            Annotation::Link { from, to, strength } => {
                let (cell, digit) = mark(from).only().unwrap();
                let house = None;
                let rivals = Single { cell, digit, house }.rules_out();
                let are_rivals = !(rivals & mark(to)).is_empty();
                assert!(are_rivals || strength == Strength::Strong, "{pattern:?}");
                ends = ends | mark(from) | mark(to);
            }
            other => panic!("{other:?} is not drawn on a Sudoku"),
        }
    }
    assert_eq!(removed, pattern.removed);
    assert!((ringed - *marks).is_empty(), "{pattern:?}");
    assert!((ends - ringed).is_empty(), "{pattern:?}");
}

/// Replays an explanation by the plain rules, and gives its techniques.
fn check_explanation(puzzle: &Sudoku) -> Vec<&'static str> {
    let (mut grid, solution) = (puzzle.grid, solution_of(puzzle));
    let mut struck = Marks::default();
    let steps = explain(&grid.to_string()).unwrap();
    for step in &steps {
        let (marks, removes) = (Marks::candidates(&grid) - struck, marks_of(&step.removes));
        assert!((removes - marks).is_empty(), "{step:?}");
        struck = struck | removes;
        let Some((cell, digit)) = marks_of(&step.places).only() else {
            assert!(
                step.places.is_empty() && spares(&removes, &solution),
                "{step:?}"
            );
            continue;
        };
        assert_eq!((grid[cell], solution[cell]), (None, Some(digit)));
        let is_alone = |house: House| marks[digit] & house.cells() == Cells::from(cell);
        match step.technique {
            "naked_single" => assert_eq!(marks.digits_in(cell), Digits::from(digit)),
            "hidden_single" => assert!(cell.houses().into_iter().any(is_alone)),
            other => assert_eq!(other, "trial"),
        }
        grid[cell] = Some(digit);
    }
    assert_eq!(grid, solution);
    steps.iter().map(|step| step.technique).collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_step_agrees_with_the_solution_and_can_be_drawn(seed: u64) {
        let puzzle = dealt(Level::Master, seed);
        check_techniques(&puzzle);
        prop_assert!(!check_explanation(&puzzle).contains(&"trial"));
    }
}

#[test]
fn every_technique_is_met() {
    let met = (0..12).flat_map(|seed| check_techniques(&dealt(Level::Master, seed)));
    assert_eq!(BTreeSet::from_iter(met).len(), TECHNIQUES.len());
}

#[test]
fn the_first_use_of_each_technique_reads_well() {
    let puzzles = (0..60).map(|seed| dealt(Level::Master, seed).grid);
    let mut said = BTreeMap::new();
    for puzzle in puzzles.chain([grid(BEYOND_LOGIC)]) {
        for step in explain(&puzzle.to_string()).unwrap() {
            said.entry(step.technique).or_insert_with(|| step.reason());
        }
    }
    let lines = said
        .iter()
        .map(|(id, words)| format!("{id}\n    {words}\n"));
    insta::assert_snapshot!("techniques", String::from_iter(lines));
}

#[test]
fn a_puzzle_beyond_logic_is_explained_with_trials() {
    let techniques = check_explanation(&Sudoku::new(grid(BEYOND_LOGIC)).unwrap());
    assert_eq!(techniques[0], "trial");
}
