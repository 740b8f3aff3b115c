//! A whole solution, step by step.

use super::grid::Grid;
use super::idea::Idea;
use super::logic::{Proof, Single, point};
use super::marks::Marks;
use super::read_givens;
use super::sheet::{Stage, Sudoku};
use crate::rules::{Deduction, Refusal};

/// Each digit of the solution, after the eliminations on which it rests.
pub(super) fn explain(setup: &str) -> Result<Vec<Deduction>, Refusal> {
    let puzzle = Sudoku::new(read_givens(setup)?)?;
    Ok(match puzzle.stage {
        Stage::Solving { solution } => deductions(&puzzle.grid, &solution),
        Stage::Writing { .. } => Vec::new(),
    })
}

fn deductions(grid: &Grid, solution: &Grid) -> Vec<Deduction> {
    let (mut marks, mut all, none) = (Marks::candidates(grid), Vec::new(), Marks::default());
    loop {
        let (technique, idea, single) = if let Some(proof) = Proof::find(marks) {
            for (technique, pattern) in proof.steps {
                marks = marks - pattern.removed;
                all.push(deduction(
                    technique.id,
                    pattern.ideas,
                    none,
                    pattern.removed,
                ));
            }
            (
                proof.single.technique(),
                proof.single.idea(false),
                proof.single,
            )
        } else if let Some(single @ Single { cell, digit, .. }) = Single::by_trial(&marks, solution)
        {
            ("trial", Idea::Trial { digit, cell }, single)
        } else {
            return all;
        };
        marks = marks - single.rules_out() - single.mark();
        all.push(deduction(technique, vec![idea], single.mark(), none));
    }
}

fn deduction(
    technique: &'static str,
    ideas: Vec<Idea>,
    places: Marks,
    removes: Marks,
) -> Deduction {
    Deduction {
        technique,
        ideas: ideas.into_iter().map(Into::into).collect(),
        places: places.iter().map(point).collect(),
        removes: removes.iter().map(point).collect(),
    }
}
