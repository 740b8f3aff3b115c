//! Moves as text.

use std::fmt;

use super::grid::{Cell, Grid};
use super::plan::Plan;
use super::refusal::Illegal;
use super::{Minesweeper, Move};
use crate::rules::{Arg, Game, Message, Refusal, Spot, message};

pub(super) fn read_move(text: &str, grid: Grid) -> Result<Move, Refusal> {
    if let Some(plan) = Plan::read(text) {
        return plan.map(Move::Replan);
    }
    let unread = || Minesweeper::INFO.not_a_move(text);
    let lower = text.trim().to_lowercase();
    let numbers = lower.trim_start_matches(|c: char| c.is_alphabetic() || c == '?');
    let act = match &lower[..lower.len() - numbers.len()] {
        "" | "o" | "open" | "chord" => Move::Open,
        "f" | "flag" | "unflag" => Move::Flag,
        "?" | "question" => Move::Question,
        _ => return Err(unread()),
    };
    let words = numbers.trim_end_matches('.');
    let words = words.split(|c: char| c.is_whitespace() || ",;()".contains(c));
    let numbers = words.filter(|word| !word.is_empty()).map(str::parse);
    let Ok(&[row, column]) = numbers.collect::<Result<Vec<i64>, _>>().as_deref() else {
        return Err(unread());
    };
    let index = |number, last| (0..last).find(|&at| i64::from(at) + 1 == number);
    let (number, last) = (row, grid.height);
    let row = index(number, last).ok_or(Illegal::RowOutOfRange { number, last })?;
    let (number, last) = (column, grid.width);
    let column = index(number, last).ok_or(Illegal::ColumnOutOfRange { number, last })?;
    Ok(act(Spot::new(row, column)))
}

/// A cell as a sentence names it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Place(pub(super) Spot);

impl Grid {
    pub(super) fn place(self, cell: Cell) -> Place {
        Place(self.spot(cell))
    }
}

impl From<Place> for Message {
    fn from(Place(Spot { row, column }): Place) -> Self {
        message!("minesweeper-place", row = row + 1, column = column + 1)
    }
}

impl From<Place> for Arg {
    fn from(place: Place) -> Self {
        Self::Message(place.into())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open(spot) => write!(f, "{} {}", spot.row + 1, spot.column + 1),
            Self::Flag(spot) => write!(f, "flag {}", Self::Open(*spot)),
            Self::Question(spot) => write!(f, "question {}", Self::Open(*spot)),
            Self::Replan(plan) => plan.fmt(f),
        }
    }
}
