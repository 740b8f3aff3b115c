//! One use of a technique: what it rules out, and how that is told and drawn.

use crate::games::sudoku::idea::Idea;
use crate::games::sudoku::marks::{Candidate, Marks};
use crate::games::sudoku::sets::{Cells, Digits};
use crate::rules::annotation::{Annotation, Point, Role, Strength};

#[derive(Clone, Debug, Default)]
pub(crate) struct Pattern {
    /// The argument, in order. The first sentence names the technique.
    pub(crate) ideas: Vec<Idea>,
    /// The candidates that have to be gone for the pattern to hold.
    pub(crate) premise: Marks,
    /// The candidates that it rules out.
    pub(crate) removed: Marks,
    pub(super) supports: Marks,
    pub(super) opposes: Marks,
    pub(super) links: Vec<(Candidate, Candidate, Strength)>,
}

impl Pattern {
    pub(super) fn new(idea: Idea, supports: Marks, premise: Marks, removed: Marks) -> Self {
        Self {
            ideas: vec![idea],
            premise,
            removed,
            supports,
            ..Self::default()
        }
    }

    /// The cells that make the pattern.
    pub(crate) fn cells(&self) -> Cells {
        (self.supports | self.opposes).cells()
    }

    /// Its links and rings, and a ring for any digit that is placed as a result.
    pub(crate) fn annotations(&self, placed: Marks) -> Vec<Annotation> {
        let links = self.links.iter().map(|&(from, to, strength)| {
            let (from, to) = (point(from), point(to));
            Annotation::Link { from, to, strength }
        });
        let (mut all, mut ringed) = (Vec::from_iter(links), Marks::default());
        for (marks, role) in [
            (placed, Role::Placed),
            (self.removed, Role::Removed),
            (self.opposes, Role::Opposes),
            (self.supports, Role::Supports),
        ] {
            let unringed = marks - ringed;
            all.extend((unringed.iter().map(point)).map(|at| Annotation::Ring { at, role }));
            ringed = ringed | marks;
        }
        all
    }
}

pub(crate) fn point((cell, digit): Candidate) -> Point {
    Point {
        spot: cell.spot(),
        note: Some(digit.value()),
    }
}

/// Those of the candidates that are still there, if any are.
pub(super) fn present(marks: &Marks, cells: Cells, digits: impl Into<Digits>) -> Option<Marks> {
    Some(marks.within(cells, digits)).filter(|found| !found.is_empty())
}
