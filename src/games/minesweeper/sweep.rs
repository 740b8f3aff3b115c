//! Clears a field by logic, to tell whether it needs a guess.

use super::field::Field;
use super::grid::Cell;
use super::solver::{Fact, Knowledge, Logic, Odds, Tangled};
use crate::rules::CancelToken;

/// A field in the course of being cleared.
pub(super) struct Sweep {
    pub(super) known: Knowledge,
    logic: Logic,
}

impl Sweep {
    pub(super) fn new(field: &Field, first: Cell) -> Self {
        let known = Knowledge::new(field.grid, field.mines().count());
        let logic = Logic::new(&known);
        let mut sweep = Self { known, logic };
        sweep.open(field, first);
        sweep
    }

    pub(super) fn open(&mut self, field: &Field, cell: Cell) {
        self.learn(cell, Fact::Open(field.number(cell)));
    }

    pub(super) fn learn(&mut self, cell: Cell, fact: Fact) {
        self.logic.learn(&mut self.known, cell, fact);
    }

    /// Goes as far as one number or two at a time lead, and tells whether the rest is plain:
    /// all mines, or no mine left.
    pub(super) fn by_simple_rules(&mut self, field: &Field) -> bool {
        while let Some(deduction) = self.logic.deduce(&mut self.known) {
            for &cell in deduction.safe.iter() {
                self.open(field, cell);
            }
        }
        [0, self.known.unknown()].contains(&self.known.mines_left())
    }

    /// Whether any reasoning at all clears the field. A stopped sweep gives up as a tangled one.
    pub(super) fn by_any_logic(
        &mut self,
        field: &Field,
        cancel: &CancelToken,
    ) -> Result<bool, Tangled> {
        while !self.by_simple_rules(field) {
            cancel.check().map_err(|_| Tangled)?;
            let safe: Vec<_> = Odds::of(&self.known)?.safe_cells(&self.known).collect();
            if safe.is_empty() {
                return Ok(false);
            }
            safe.into_iter().for_each(|cell| self.open(field, cell));
        }
        Ok(true)
    }
}
