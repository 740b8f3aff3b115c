//! Moves as text.

use std::fmt;

use super::grid::Grid;
use super::plan::Plan;
use super::{Minesweeper, Move};
use crate::rules::notation::quoted;
use crate::rules::{Game, Refusal, Spot};

pub(super) fn read_move(text: &str, grid: Grid) -> Result<Move, Refusal> {
    if let Some(plan) = Plan::read(text) {
        return plan.map(Move::Replan);
    }
    let unread = || {
        let typing = Minesweeper::INFO.typing();
        Refusal::new(format!("{} is not a move (type {typing})", quoted(text)))
    };
    let lower = text.trim().to_lowercase();
    let numbers = lower.trim_start_matches(char::is_alphabetic);
    let act = match &lower[..lower.len() - numbers.len()] {
        "" | "o" | "open" | "chord" => Move::Open,
        "f" | "flag" | "unflag" => Move::Flag,
        _ => return Err(unread()),
    };
    let words = numbers.trim_end_matches('.');
    let words = words.split(|c: char| c.is_whitespace() || ",;()".contains(c));
    let numbers = words.filter(|word| !word.is_empty()).map(str::parse);
    let Ok(&[row, column]) = numbers.collect::<Result<Vec<i64>, _>>().as_deref() else {
        return Err(unread());
    };
    Ok(act(Spot::new(
        index("row", row, grid.height)?,
        index("column", column, grid.width)?,
    )))
}

fn index(what: &str, number: i64, count: u8) -> Result<u8, Refusal> {
    match u8::try_from(number) {
        Ok(number) if (1..=count).contains(&number) => Ok(number - 1),
        _ => Err(Refusal::new(format!(
            "{what} {number} is out of range ({what}s are 1 to {count})"
        ))),
    }
}

/// A cell as a sentence names it.
pub(super) fn place(spot: Spot) -> String {
    format!("row {}, column {}", spot.row + 1, spot.column + 1)
}

/// `1 mine`, `2 mines`.
pub(super) fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open(spot) => write!(f, "{} {}", spot.row + 1, spot.column + 1),
            Self::Flag(spot) => write!(f, "flag {}", Self::Open(*spot)),
            Self::Replan(plan) => plan.fmt(f),
        }
    }
}
