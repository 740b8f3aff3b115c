//! Reads a cell: its number, or its row and column.

use super::{Cell, TicTacToe};
use crate::rules::notation::{quoted, words};
use crate::rules::{Game, Refusal, Spot};

pub(super) fn read_cell(text: &str) -> Result<Cell, Refusal> {
    let bare = text.trim_start_matches('(').trim_end_matches([')', '.']);
    let numbers: Option<Vec<i64>> = words(bare).map(|word| word.parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[number]) => u8::try_from(number)
            .ok()
            .and_then(Cell::new)
            .ok_or_else(|| {
                Refusal::new(format!("cell {number} is out of range (cells are 0 to 8)"))
            }),
        Some(&[row, column]) => Ok(Cell::at(Spot::new(
            index("row", row)?,
            index("column", column)?,
        ))),
        _ => Err(Refusal::new(format!(
            "{} is not a move (type {})",
            quoted(text),
            TicTacToe::INFO.typing()
        ))),
    }
}

fn index(what: &str, number: i64) -> Result<u8, Refusal> {
    match number {
        1..=3 => Ok(number as u8 - 1),
        _ => Err(Refusal::new(format!(
            "{what} {number} is out of range ({what}s are 1 to 3)"
        ))),
    }
}
