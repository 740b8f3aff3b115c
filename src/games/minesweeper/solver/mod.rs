//! Plays from [`Knowledge`] alone: nothing in here can see where the mines are.

mod count;
mod endgame;
mod guess;
mod knowledge;
mod logic;
mod odds;
mod region;

pub(super) use guess::best_guess;
pub(super) use knowledge::{Clue, Fact, Knowledge};
pub(super) use logic::{Deduction, Logic, Rule};
pub(super) use odds::Odds;
pub(super) use region::Tangled;

use super::grid::Cell;
use crate::rules::{CancelToken, Stopped};

/// Cells that are sure to be safe: all that the simple rules find, or else all that there are.
pub(super) fn safe_cells(seen: &Knowledge) -> Result<Vec<Cell>, Tangled> {
    let (mut known, mut logic) = (seen.clone(), Logic::new(seen));
    while logic.deduce(&mut known).is_some() {}
    let safe: Vec<_> = known.cells(Fact::Safe).collect();
    if !safe.is_empty() {
        return Ok(safe);
    }
    Ok(Odds::of(&known)?.safe_cells(&known).collect())
}

/// The cell to open next in an unfinished game.
pub(super) fn next_cell(seen: &Knowledge, cancel: &CancelToken) -> Result<Cell, Stopped> {
    let (mut known, mut logic) = (seen.clone(), Logic::new(seen));
    while let Some(deduction) = logic.deduce(&mut known) {
        if let Some(&cell) = deduction.safe.first() {
            return Ok(cell);
        }
    }
    let Ok(odds) = Odds::of(&known) else {
        return Ok(guess::rough_guess(&known));
    };
    let safe = odds.safe_cells(&known).next();
    safe.map_or_else(|| best_guess(&known, &odds, cancel), Ok)
}
