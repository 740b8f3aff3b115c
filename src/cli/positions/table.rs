//! A table with a header, of which one column holds the positions.

use super::BadInput;
use super::text::{bare, checked};
use crate::formats::csv::{Header, TableError};
use crate::games::Ruleset;
use crate::games::input::Query;
use crate::rules::Refusal;
use crate::rules::notation::quoted;

/// The most bytes in a row whose quotes run over several lines.
const LONGEST_ROW: usize = 64 * 1024;
const LONGEST_NAME: usize = 64;

pub(super) struct Table {
    game: Ruleset,
    header: Header,
    /// The columns whose names say that they hold positions.
    columns: Vec<usize>,
    /// The line and the text so far of a row that has stopped inside quotes.
    open_row: Option<(u64, String)>,
}

impl Table {
    /// The table that starts under a line, if that is a header for the game's positions.
    pub(super) fn under(line: &str, game: Ruleset, delimiter: Option<u8>) -> Option<Self> {
        const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
        // A first column may be named `#`. Any other line that starts so is a comment.
        let comment = line.trim_start().strip_prefix('#');
        let is_name = |field: &str| {
            field.len() <= LONGEST_NAME && !bare(field).starts_with(|it: char| it.is_ascii_digit())
        };
        if comment.is_some_and(|it| !it.starts_with(DELIMITERS))
            || !line.split(DELIMITERS).all(is_name)
        {
            return None;
        }
        let is_wanted = |name: &str| game.input().columns.contains(&name);
        let header = Header::read(line, delimiter, is_wanted)?;
        let is_position = |field: &str| {
            field.contains(|it: char| !it.is_alphabetic()) && game.read_position(field).is_ok()
        };
        let columns = (0..header.names.len())
            .filter(|&at| is_wanted(&header.names[at]))
            .collect();
        let table = Self {
            game,
            header,
            columns,
            open_row: None,
        };
        (!line.split(DELIMITERS).map(bare).any(is_position)).then_some(table)
    }

    /// Whether there is more than one column. If not, the header is just a title.
    pub(super) fn has_columns(&self) -> bool {
        self.header.names[1..].iter().any(|it| !it.is_empty())
    }

    pub(super) fn is_inside_quotes(&self) -> bool {
        self.open_row.is_some()
    }

    /// Takes a line, and gives the position if that ends a row.
    pub(super) fn push(&mut self, line: u64, text: &str) -> Option<Query> {
        let (line, row, is_open) = match self.open_row.take() {
            Some((line, row)) => (
                line,
                row + "\n" + text,
                text.matches('"').count().is_multiple_of(2),
            ),
            None => (line, text.to_owned(), self.header.ends_inside_quotes(text)),
        };
        if is_open {
            let may_go_on = row.len() < LONGEST_ROW;
            self.open_row = Some((line, row));
            return if may_go_on { None } else { self.flush() };
        }
        let text = self.header.row(&row)?.and_then(|it| self.position(&it));
        Some(Query { line, text })
    }

    pub(super) fn flush(&mut self) -> Option<Query> {
        let (line, _) = self.open_row.take()?;
        let text = Err(TableError::OpenQuote.into());
        Some(Query { line, text })
    }

    fn position(&self, fields: &[String]) -> Result<String, Refusal> {
        let name = |at: usize| quoted(&self.header.names[at]);
        let text = |at: usize| {
            let comment = (self.game.input().find_comment)(&fields[at]);
            fields[at][..comment.unwrap_or(fields[at].len())].trim_end()
        };
        let mut filled = self.columns.clone();
        filled.retain(|&at| !text(at).is_empty());
        filled.dedup_by_key(|at| text(*at));
        // A column named `puzzle` or `moves` may hold only a number or a count.
        let is_number =
            |at| text(at).parse::<u32>().is_ok() && self.game.read_position(text(at)).is_err();
        if filled.len() > 1 && !filled.iter().all(|&at| is_number(at)) {
            filled.retain(|&at| !is_number(at));
        }
        match filled[..] {
            [] => Err(BadInput::NoPosition {
                column: name(self.columns[0]),
            }
            .into()),
            [at] => checked(self.game, text(at)),
            [at, other, ..] => Err(BadInput::TwoPositions {
                column: name(at),
                other: name(other),
            }
            .into()),
        }
    }
}
