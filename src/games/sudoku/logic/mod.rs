//! Solves as a person does, one named technique at a time. It grades puzzles and finds hints.

mod find;
mod pattern;

use super::grid::Grid;
use super::marks::Marks;
use super::sets::{Cell, Cells, Digit, Digits, House};
use crate::rules::Level;
pub(super) use pattern::Step;

/// A digit that must go in a cell, because it has no other place in a house, or no rival there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Single {
    pub(super) cell: Cell,
    pub(super) digit: Digit,
    /// The house of a hidden single. A naked single has none.
    pub(super) house: Option<House>,
}

impl Single {
    /// The first one, of the kind that is easiest to see.
    pub(super) fn find(marks: &Marks) -> Option<Self> {
        let hidden_in = |house: House| {
            Digit::all().find_map(|digit| {
                let cell = (marks[digit] & house.cells()).only()?;
                let house = Some(house);
                Some(Self { cell, digit, house })
            })
        };
        House::all().find_map(hidden_in).or_else(|| {
            let cell = marks.cells_with(1).first()?;
            let (digit, house) = (marks.digits_in(cell).first()?, None);
            Some(Self { cell, digit, house })
        })
    }

    /// The candidates that have to be gone for this to hold.
    pub(super) fn premise(self) -> Marks {
        match self.house {
            Some(house) => Marks::of(house.cells() - self.cell.into(), self.digit),
            None => Marks::of(self.cell, Digits::ALL - self.digit.into()),
        }
    }
}

/// The next digit that logic can place, and the eliminations on which that rests, in order.
#[derive(Clone, Debug)]
pub(super) struct Proof {
    pub(super) steps: Vec<Step>,
    pub(super) single: Single,
}

impl Proof {
    /// `None` if the grid is full, or needs more than our techniques. It must have a solution.
    pub(super) fn find(grid: &Grid) -> Option<Self> {
        let (mut marks, mut steps) = (Marks::candidates(grid), Vec::new());
        let single = loop {
            if let Some(single) = Single::find(&marks) {
                break single;
            }
            let step = find::easiest(&marks, Level::Expert)?;
            marks = marks - step.removed;
            steps.push(step);
        };
        // Going back from the single, keeps the steps that something later relies on.
        let mut needed = single.premise();
        steps.reverse();
        steps.retain(|step| {
            let helps = !(step.removed & needed).is_empty();
            if helps {
                needed = needed | step.premise;
            }
            helps
        });
        steps.reverse();
        Some(Self { steps, single })
    }
}

/// The level of the hardest technique that a puzzle needs, unless it is beyond `limit`.
///
/// The puzzle must have a solution. If it gets a grade, that is its only one.
pub(super) fn grade(grid: &Grid, limit: Level) -> Option<Level> {
    let mut marks = Marks::candidates(grid);
    let mut hardest = Level::Easy;
    while marks.cells() != Cells::NONE {
        if let Some(Single { cell, digit, .. }) = Single::find(&marks) {
            marks = marks - Marks::of(cell, Digits::ALL) - Marks::of(cell.peers(), digit);
        } else {
            let step = find::easiest(&marks, limit)?;
            hardest = hardest.max(step.level);
            marks = marks - step.removed;
        }
    }
    Some(hardest)
}

/// Every elimination that each technique finds first, for tests to check.
#[cfg(test)]
pub(super) fn each_technique(marks: &Marks) -> impl Iterator<Item = Step> {
    find::steps(marks, Level::Expert)
}
