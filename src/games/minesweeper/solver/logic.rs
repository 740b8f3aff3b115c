//! The deductions that a person makes at a glance: from one number, or from two that overlap.

use std::collections::VecDeque;

use super::{Clue, Fact, Knowledge};
use crate::games::minesweeper::grid::{Cell, Few, Map};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Rule {
    /// The number has all its mines, or needs all its unknown cells.
    One(Cell),
    /// `needy` lacks so many more mines than `filled` that it needs every cell of its own, and
    /// then all that `filled` lacks, which is `shared`, among the cells that they have in common.
    Two {
        needy: Cell,
        filled: Cell,
        shared: i8,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Deduction {
    pub(crate) rule: Rule,
    pub(crate) safe: Few,
    pub(crate) mines: Few,
}

/// The numbers that are worth another look.
pub(crate) struct Logic {
    alone: Queue,
    in_pairs: Queue,
}

impl Logic {
    pub(crate) fn new(known: &Knowledge) -> Self {
        let queue = || Queue {
            cells: VecDeque::new(),
            holds: known.grid().map(false),
        };
        let (mut alone, in_pairs) = (queue(), queue());
        let open = known.grid().cells().filter(|&cell| known.is_open(cell));
        open.for_each(|cell| alone.push(cell));
        Self { alone, in_pairs }
    }

    /// Records a fact, and has the numbers that it bears on looked at again.
    pub(crate) fn learn(&mut self, known: &mut Knowledge, cell: Cell, fact: Fact) {
        known.learn(cell, fact);
        for near in known.grid().around(cell).into_iter().chain([cell]) {
            if known.is_open(near) {
                self.alone.push(near);
            }
        }
    }

    /// Makes one more deduction and records it. Two numbers are used only where one will not do.
    pub(crate) fn deduce(&mut self, known: &mut Knowledge) -> Option<Deduction> {
        let deduction = self
            .look_alone(known)
            .or_else(|| self.look_in_pairs(known))?;
        for (cells, fact) in [(deduction.safe, Fact::Safe), (deduction.mines, Fact::Mine)] {
            for &cell in cells.iter() {
                self.learn(known, cell, fact);
            }
        }
        Some(deduction)
    }

    fn look_alone(&mut self, known: &Knowledge) -> Option<Deduction> {
        loop {
            let Some(clue) = known.clue(self.alone.pop()?) else {
                continue;
            };
            let (rule, none) = (Rule::One(clue.at), Few::default());
            let (safe, mines) = match clue.mines as usize {
                0 => (clue.cells, none),
                mines if mines == clue.cells.len() => (none, clue.cells),
                _ => {
                    self.in_pairs.push(clue.at);
                    continue;
                }
            };
            return Some(Deduction { rule, safe, mines });
        }
    }

    fn look_in_pairs(&mut self, known: &Knowledge) -> Option<Deduction> {
        loop {
            let Some(clue) = known.clue(self.in_pairs.pop()?) else {
                continue;
            };
            let found = (clue.cells.iter())
                .flat_map(|&cell| known.grid().around(cell))
                .filter(|&other| other != clue.at)
                .filter_map(|other| known.clue(other))
                .find_map(|other| overlap(&clue, &other).or_else(|| overlap(&other, &clue)));
            if found.is_some() {
                // It may have more to say with another partner.
                self.in_pairs.push(clue.at);
                return found;
            }
        }
    }
}

fn overlap(needy: &Clue, filled: &Clue) -> Option<Deduction> {
    let more = usize::try_from(needy.mines - filled.mines).ok()?;
    let mines = needy.cells.without(&filled.cells);
    let safe = filled.cells.without(&needy.cells);
    let rule = Rule::Two {
        needy: needy.at,
        filled: filled.at,
        shared: filled.mines,
    };
    (mines.len() == more && more + safe.len() > 0).then_some(Deduction { rule, safe, mines })
}

/// First in, first out, and no cell twice.
struct Queue {
    cells: VecDeque<Cell>,
    holds: Map<bool>,
}

impl Queue {
    fn push(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.holds[cell], true) {
            self.cells.push_back(cell);
        }
    }

    fn pop(&mut self) -> Option<Cell> {
        let cell = self.cells.pop_front()?;
        self.holds[cell] = false;
        Some(cell)
    }
}
