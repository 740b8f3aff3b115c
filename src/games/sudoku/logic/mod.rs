//! Solves as a person does, one named technique at a time. It grades puzzles and finds hints.

mod almost_locked;
mod chain;
mod colouring;
mod fish;
mod link;
mod net;
mod pattern;
mod rectangle;
mod single;
mod single_digit;
mod subset;
mod technique;
mod wing;

use super::grid::Grid;
use super::marks::Marks;
use crate::rules::Level;
pub(super) use pattern::{Pattern, point};
pub(super) use single::Single;
pub(super) use technique::{TECHNIQUES, Technique};

/// The next digit that logic can place, and the eliminations on which that rests, in order.
#[derive(Clone, Debug)]
pub(super) struct Proof {
    pub(super) steps: Vec<(&'static Technique, Pattern)>,
    pub(super) single: Single,
}

impl Proof {
    /// `None` if no candidate is left, or if it takes more than our techniques.
    ///
    /// The candidates must have exactly one solution.
    pub(super) fn find(mut marks: Marks) -> Option<Self> {
        let mut steps = Vec::new();
        let single = loop {
            if let Some(single) = Single::find(&marks) {
                break single;
            }
            let mut techniques = TECHNIQUES.iter();
            let (technique, pattern) = techniques.find_map(|it| Some((it, (it.find)(&marks)?)))?;
            marks = marks - pattern.removed;
            steps.push((technique, pattern));
        };
        // Going back from the single, keeps the steps that something later relies on.
        let mut needed = single.premise();
        steps.reverse();
        steps.retain(|(_, pattern)| {
            let helps = !(pattern.removed & needed).is_empty();
            if helps {
                needed = needed | pattern.premise;
            }
            helps
        });
        steps.reverse();
        Some(Self { steps, single })
    }
}

/// The level of the hardest technique that a puzzle needs, unless it is beyond `limit`.
///
/// The puzzle must have exactly one solution.
pub(super) fn grade(grid: &Grid, limit: Level) -> Option<Level> {
    let mut marks = Marks::candidates(grid);
    let mut hardest = Level::Easy;
    while !marks.is_empty() {
        if let Some(single) = Single::find(&marks) {
            marks = marks - single.rules_out() - single.mark();
        } else {
            let (level, pattern) = TECHNIQUES.iter().find_map(|technique| {
                let level = technique.level.filter(|&level| level <= limit)?;
                Some((level, (technique.find)(&marks)?))
            })?;
            hardest = hardest.max(level);
            marks = marks - pattern.removed;
        }
    }
    Some(hardest)
}
