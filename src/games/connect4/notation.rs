//! Reads a column.

use super::{Column, ConnectFour};
use crate::rules::notation::quoted;
use crate::rules::{Game, Refusal};

pub(super) fn read_column(text: &str) -> Result<Column, Refusal> {
    let Ok(number) = text.trim().trim_end_matches('.').parse::<i64>() else {
        let typing = ConnectFour::INFO.typing();
        return Err(Refusal::new(format!(
            "{} is not a move (type {typing})",
            quoted(text)
        )));
    };
    Column::all()
        .find(|column| i64::from(column.index()) + 1 == number)
        .ok_or_else(|| {
            Refusal::new(format!(
                "column {number} is out of range (columns are 1 to 7)"
            ))
        })
}
