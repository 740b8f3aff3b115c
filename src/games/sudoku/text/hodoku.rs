//! HoDoKu's library lines: `:technique:digits:cells:struck candidates:...`.

use super::progress::{Entry, puzzle};
use super::row::cell;
use crate::games::sudoku::grid::Grid;
use crate::rules::Refusal;

/// Reads a field whose cells have `+` before each placed digit. Without one it is a plain grid.
pub(super) fn read(field: &str) -> Option<Result<Grid, Refusal>> {
    if field.len() < 70 || !field.contains('+') {
        return None;
    }
    let (mut entries, mut letters) = (Vec::new(), field.chars());
    while let Some(letter) = letters.next() {
        entries.push(match letter {
            '+' => Entry::Placed(cell(letters.next()?)??),
            _ => cell(letter)?.into(),
        });
    }
    Some(puzzle(&entries))
}
