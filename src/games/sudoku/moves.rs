//! Moves, and their notation.

use std::fmt;

use super::grid::{Grid, write_cells};
use super::marks::Marks;
use super::refusal::Illegal;
use super::sets::{Cell, Digit, Digits};
use super::text;
use crate::rules::Refusal;
use crate::rules::notation::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// `4 7 2`
    Place(Cell, Digit),
    /// `erase 4 7`: takes away the cell's digit, or else its notes.
    Erase(Cell),
    /// `note 4 7 25`: adds each note that is missing, and removes each that is there.
    Note(Marks),
    /// `strike 4 7 2, 4 8 25`: removes notes, first filling them in where a cell has none.
    Strike(Marks),
    /// `fill`: notes every candidate.
    Fill,
    /// `row 4 8...6...3`: a row of the player's own puzzle. The row counts from 0 here.
    Row(u8, [Option<Digit>; 9]),
    /// `load` and 81 cells: the whole of the player's own puzzle, which then starts.
    Load(Grid),
    /// `start`: fixes the digits typed so far as the givens.
    Start,
}

impl Move {
    /// Reads a move. Nine cells with no row number go to `next_row`, where there is one.
    pub(super) fn read(text: &str, next_row: Option<u8>) -> Result<Self, Refusal> {
        let lower = text.trim().to_lowercase();
        let (word, rest) = lower.split_at(
            lower
                .find(|c: char| !c.is_alphabetic())
                .unwrap_or(lower.len()),
        );
        let read = match word {
            "fill" if rest.is_empty() => Some(Self::Fill),
            "start" if rest.is_empty() => Some(Self::Start),
            "erase" | "clear" | "e" => cell_and(rest)
                .filter(|(_, more)| more.is_empty())
                .map(|(cell, _)| Self::Erase(cell)),
            "note" | "notes" | "n" | "p" => marks(rest).map(Self::Note),
            "strike" => marks(rest).map(Self::Strike),
            "load" => return text::read_grid(rest).map(Self::Load),
            "row" => numbered_row(rest),
            _ => entry(&lower),
        };
        match (read, next_row) {
            (Some(mv), _) => Ok(mv),
            (None, None) => Err(Illegal::NotAMove { text: quoted(text) }.into()),
            (None, Some(row)) => match text::read_row(text) {
                Some(cells) => Ok(Self::Row(row, cells)),
                None => text::read_grid(text).map(Self::Load),
            },
        }
    }
}

/// The cell that the first two digits name, and the digits after them.
fn cell_and(text: &str) -> Option<(Cell, Vec<u8>)> {
    let filler = |c: char| c.is_whitespace() || "rc,;:=()".contains(c);
    let digits = text.chars().filter(|&c| !filler(c));
    let digits = digits.map(|c| c.to_digit(10).map(|value| value as u8));
    match digits.collect::<Option<Vec<_>>>()?[..] {
        [row @ 1..=9, column @ 1..=9, ref more @ ..] => {
            Some((Cell::new(row - 1, column - 1), more.to_vec()))
        }
        _ => None,
    }
}

fn entry(text: &str) -> Option<Move> {
    // In `10 2` the digits would pass for three numbers, though the player meant two.
    let numbers: Vec<_> = text.split(|c: char| !c.is_ascii_digit()).collect();
    if numbers.iter().any(|number| number.len() == 2) || text.matches(',').count() > 2 {
        return None;
    }
    let (cell, more) = cell_and(text)?;
    let [value] = more[..] else { return None };
    Some(Digit::new(value).map_or(Move::Erase(cell), |digit| Move::Place(cell, digit)))
}

/// Cells, each with its digits. Commas stand between cells, unless there is just one.
fn marks(text: &str) -> Option<Marks> {
    let of_cell = |text| {
        let (cell, values) = cell_and(text).filter(|(_, values)| !values.is_empty())?;
        let digits = values.into_iter().map(Digit::new);
        Some(Marks::of(cell, digits.collect::<Option<Digits>>()?))
    };
    let each = |all, text| Some(all | of_cell(text)?);
    let several = text.split(',').try_fold(Marks::default(), each);
    several.or_else(|| of_cell(text))
}

fn numbered_row(text: &str) -> Option<Move> {
    let mut letters = text.trim_start().chars();
    let row = Digit::from_char(letters.next()?)?.value() - 1;
    let cells = text::read_row(letters.as_str().strip_prefix([' ', ':'])?)?;
    Some(Move::Row(row, cells))
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |cell: Cell| format!("{} {}", cell.row() + 1, cell.column() + 1);
        let notes = |marks: &Marks| {
            let of_cell = |cell| {
                let digits: String = marks.digits_in(cell).iter().map(Digit::to_char).collect();
                format!("{} {digits}", place(cell))
            };
            let cells: Vec<_> = marks.cells().iter().map(of_cell).collect();
            cells.join(", ")
        };
        match self {
            Self::Place(cell, digit) => write!(f, "{} {digit}", place(*cell)),
            Self::Erase(cell) => write!(f, "erase {}", place(*cell)),
            Self::Note(marks) => write!(f, "note {}", notes(marks)),
            Self::Strike(marks) => write!(f, "strike {}", notes(marks)),
            Self::Fill => f.write_str("fill"),
            Self::Row(row, cells) => write!(f, "row {} {}", row + 1, write_cells(cells)),
            Self::Load(grid) => write!(f, "load {grid}"),
            Self::Start => f.write_str("start"),
        }
    }
}
