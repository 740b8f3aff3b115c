//! What one line of a written puzzle is.

use std::borrow::Cow;

use super::code::{looks_like_code, read_code};
use super::progress::{Entry, puzzle};
use super::row::{Row, cell, without_label};
use super::{hodoku, pencil};
use crate::formats::foreign;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::refusal::Unreadable;
use crate::games::sudoku::sets::{Cell, Digit};
use crate::rules::Refusal;
use crate::rules::notation::half_width;

#[derive(Debug)]
pub(super) enum Line {
    Blank,
    /// The border of a box, or of a block in Markdown.
    Rule,
    /// A title, or any other text.
    Words,
    /// Some cells: a row, if all is well.
    Row(Row),
    /// A puzzle on one line, or an attempt at one.
    Whole(Result<Grid, Refusal>),
}

/// The most cells in something that is still taken for a row, rather than a whole puzzle.
const LONGEST_ROW: usize = 30;

impl Line {
    /// Reads lines that stand together. Nine dashes are a border, unless dashes are empty cells.
    pub(super) fn read_all(texts: &[impl AsRef<str>]) -> Vec<Self> {
        let mut lines: Vec<_> = texts.iter().map(|it| Self::read(it.as_ref())).collect();
        let texts = || texts.iter().map(AsRef::as_ref);
        let has_other_empties = |(line, text): (&Self, &str)| {
            matches!(line, Self::Row(row) if row.cells.len() >= 9 && row.cells.contains(&Entry::Empty))
                && !text.contains(['-', '–', '—', '−', '─'])
        };
        if lines.iter().zip(texts()).any(has_other_empties) {
            for (line, text) in lines.iter_mut().zip(texts()) {
                if text.contains('-') && text.chars().all(|it| "-| \t".contains(it)) {
                    *line = Self::Rule;
                }
            }
        }
        lines
    }

    pub(super) fn read(text: &str) -> Self {
        if let Some(grid) = plain_grid(text) {
            return Self::Whole(Ok(grid));
        }
        if let Some(row) = Row::read_plain(text) {
            return Self::Row(row);
        }
        if text.len() < 72 && is_rule(text) {
            return Self::Rule;
        }
        if let Err(cause) = check_length(text) {
            return Self::Whole(Err(cause));
        }
        let is_fence = text.starts_with("```");
        let text = normalised(text);
        if let Some(grid) = among_fields(&text) {
            return Self::Whole(grid);
        }
        if let Some(grid) = read_code(&text) {
            return Self::Whole(grid);
        }
        if let Err(cause) = foreign::check_line(&text) {
            return Self::Whole(Err(cause));
        }
        if is_rule(&text) || is_fence {
            return Self::Rule;
        }
        if is_date(&text) {
            return Self::Words;
        }
        let cells = without_label(&text);
        let row = Row::read(&text);
        let letters = cells
            .chars()
            .filter(|&c| c.is_alphabetic() && cell(c).is_none());
        let letters = letters.count();
        match row.cells.len() {
            0 if row.stray.is_none() => Self::Blank,
            ..=LONGEST_ROW if row.tabular || row.stray.is_none() => Self::Row(row),
            count if count > LONGEST_ROW && (letters * 3 < count || row.stray.is_none()) => {
                Self::Whole(whole(&row))
            }
            // One slip of the finger does not make a row into a title.
            count if letters > 1 || (row.stray.is_some() && count < 8) => Self::Words,
            _ => Self::Row(row),
        }
    }
}

pub(super) fn check_length(text: &str) -> Result<(), Refusal> {
    const MOST_KIB: usize = 16;
    match text.len() > MOST_KIB * 1024 {
        true => Err(Unreadable::TooLong { kib: MOST_KIB }.into()),
        false => Ok(()),
    }
}

/// The puzzle on a line that may hold more: a name, a rating, the solution.
fn among_fields(text: &str) -> Option<Result<Grid, Refusal>> {
    let is_link = text.trim_start().starts_with("http");
    let fields = text.split(|c| match c {
        '/' | '?' | '&' => is_link,
        _ => matches!(c, ' ' | '\t' | ',' | ';' | ':' | '=' | '|'),
    });
    let mut grids: Vec<_> = fields.filter_map(read_field).collect();
    // A solution says nothing, unless it is all that there is.
    let is_full = |it: &Result<Grid, _>| {
        it.as_ref()
            .is_ok_and(|it| Cell::all().all(|cell| it[cell].is_some()))
    };
    if grids.len() > 1 {
        grids.sort_by_key(|it| (is_full(it), it.is_err()));
    }
    let mut grids = grids.into_iter();
    let mut puzzle = match grids.next()? {
        Ok(grid) => grid,
        fault => return Some(fault),
    };
    let holds = |more: &Grid, fewer: &Grid| {
        fewer
            .digits()
            .all(|(cell, digit)| more[cell] == Some(digit))
    };
    for other in grids.filter(|it| !is_full(it)).flatten() {
        if other != Grid::EMPTY && holds(&puzzle, &other) {
            puzzle = other;
        } else if !holds(&other, &puzzle) && other.clashes().is_empty() {
            return Some(Err(Unreadable::SeveralPuzzles.into()));
        }
    }
    Some(Ok(puzzle))
}

/// A field as a puzzle, if it is one or nearly so.
fn read_field(field: &str) -> Option<Result<Grid, Refusal>> {
    if field.len() < 20 {
        return None;
    }
    let read = plain_grid(field).map(Ok).or_else(|| hodoku::read(field));
    read.or_else(|| match field.len() {
        _ if looks_like_code(field) => read_code(field).or(Some(Err(Unreadable::BadCode.into()))),
        729 => pencil::read_packed(field).map(|entries| puzzle(&entries)),
        // With a slip in the puzzle, the solution beside it must not be taken in its place.
        72..=90 if !is_rule(field) => match Row::read(field) {
            row if row.cells.len() >= 72 => Some(whole(&row)),
            _ => None,
        },
        _ => None,
    })
}

fn whole(row: &Row) -> Result<Grid, Refusal> {
    row.check()?;
    puzzle(&row.cells)
}

/// Exactly 81 cells and nothing else. Dashes alone are a border.
pub(super) fn plain_grid(text: &str) -> Option<Grid> {
    let bytes: &[u8; 81] = text.as_bytes().try_into().ok()?;
    // Branches on which cells are empty would take about as long as solving the puzzle.
    let in_digits = |all, byte: &u8| all & (byte.is_ascii_digit() | (*byte == b'.'));
    let is_grid = bytes.iter().fold(true, in_digits)
        || (text.chars().all(|letter| cell(letter).is_some()) && *bytes != [b'-'; 81]);
    let cells = bytes.map(|byte| Digit::new(byte.wrapping_sub(b'0')));
    Grid::from_cells(&cells).filter(|_| is_grid)
}

/// A `#` starts a comment, unless it points at pencil marks or is in a name: `Puzzle #7: ...`.
pub(super) fn find_comment(text: &str) -> Option<usize> {
    let at = text.find('#')?;
    let (before, after) = text.split_at(at);
    let is_name = before.contains(char::is_alphabetic)
        && before.len() < 20
        && after[1..].starts_with(|it: char| it.is_ascii_digit())
        && among_fields(after).is_some();
    let is_pointer = || before.contains('|') && pencil::read(text).is_some();
    (!is_name && !is_pointer()).then_some(at)
}

/// The line without its comment and quotes, and with ASCII for what editors put in its place.
fn normalised(text: &str) -> Cow<'_, str> {
    let is_plain = |it: u8| it.is_ascii_alphanumeric() | matches!(it, b' ' | b','..=b';');
    if text.bytes().fold(true, |all, it| all & is_plain(it)) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for letter in text[..find_comment(text).unwrap_or(text.len())]
        .chars()
        .map(half_width)
    {
        match letter {
            '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '[' | ']' | '{' | '}' => {}
            '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            '…' => plain.push_str("..."),
            '·' | '•' | '∙' | '□' => plain.push('.'),
            '–' | '—' | '−' | '─' | '━' | '═' => plain.push('-'),
            '│' | '┃' | '║' | '¦' | '!' => plain.push('|'),
            '\u{2500}'..='\u{257f}' => plain.push('+'),
            _ if letter.is_whitespace() && letter != '\t' => plain.push(' '),
            _ => plain.push(letter),
        }
    }
    plain.into()
}

fn is_rule(text: &str) -> bool {
    if !text.bytes().all(|it| b"-=+|.:*_ \t".contains(&it)) {
        return false;
    }
    let strokes = text.matches(['-', '=', '+']).count();
    // Nine dashes may be an empty row, where dashes stand for empty cells.
    let is_row = strokes == 9 && text.chars().all(|c| "-| \t".contains(c));
    strokes >= 3 && !is_row
}

/// A date of this century. No row looks like one, because no row has two signs for an empty cell.
fn is_date(text: &str) -> bool {
    let first_field = text.trim().split([' ', ',', ';', '\t']).next();
    let parts = first_field.unwrap_or_default().split(['-', '.', '/']);
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_short = |part: &str| (1..=2).contains(&part.len());
    matches!(parts.collect::<Vec<_>>()[..], [year, month, day] | [day, month, year]
        if is_year(year) && is_short(month) && is_short(day))
}
