//! Makes lines into positions. The game says how many lines each one takes.

use super::BadInput;
use super::table::Table;
use super::text::{bare, checked, format_of_whole_games};
use crate::formats::csv::{declared_delimiter, is_fence};
use crate::games::Ruleset;
use crate::games::input::{Frame, Passage, Query, Rest};
use crate::rules::Refusal;
use crate::rules::notation::half_width;

/// The most lines that are held back in the hope of a position.
const MOST_HELD: usize = 128;
/// The most lines of title above a table.
const LONGEST_TITLE: usize = 8;

pub(super) struct Splitter {
    game: Ruleset,
    /// Lines that may be the start of a position, and their numbers.
    held: Vec<String>,
    held_numbers: Vec<u64>,
    /// Whether any word or number has been used.
    begun: bool,
    after_score: bool,
    /// The last line, if it was taken for the header of a table with one column.
    lone_header: Option<(u64, String)>,
    delimiter: Option<u8>,
    table: Option<Table>,
    pub(super) found: Vec<Query>,
}

impl Splitter {
    pub(super) fn new(game: Ruleset) -> Self {
        Self {
            game,
            held: Vec::new(),
            held_numbers: Vec::new(),
            begun: false,
            after_score: false,
            lone_header: None,
            delimiter: None,
            table: None,
            found: Vec::new(),
        }
    }

    pub(super) fn push(&mut self, line: u64, mut text: String) {
        self.lone_header = None;
        if !text.is_ascii() {
            text = text.chars().map(half_width).collect();
        }
        let is_plain =
            self.table.is_none() && text.starts_with(|it: char| it.is_ascii_digit() || it == '.');
        if !is_plain {
            if self.push_to_table(line, &text) {
                return;
            }
            if let Some(format) = format_of_whole_games(&text) {
                return self.refuse(line, BadInput::WholeGames { format }.into());
            }
            if is_fence(&text) {
                text.clear();
            }
        }
        let comment = (self.game.input().find_comment)(&text);
        text.truncate(comment.unwrap_or(text.len()));
        if comment.is_none() || self.game.input().comment_is_blank || !bare(&text).is_empty() {
            self.held.push(text);
            self.held_numbers.push(line);
        }
        if self.held.len() >= MOST_HELD {
            self.take_held(Rest::Nothing, 1);
        }
        if !self.holds_title() {
            self.take_held(Rest::Arrived, usize::MAX);
        }
    }

    pub(super) fn refuse(&mut self, line: u64, cause: Refusal) {
        self.flush();
        self.begun = true;
        self.found.push(Query {
            line,
            text: Err(cause),
        });
    }

    /// Whether any line waits for the next to show what it is.
    pub(super) fn is_holding(&self) -> bool {
        !self.held.is_empty() || self.lone_header.is_some() || self.is_inside_quotes()
    }

    fn is_inside_quotes(&self) -> bool {
        self.table.as_ref().is_some_and(Table::is_inside_quotes)
    }

    /// Uses the lines for which a sender that has fallen silent may be expecting an answer.
    pub(super) fn pause(&mut self) {
        if let Some((line, text)) = self.lone_header.take() {
            self.held.push(text);
            self.held_numbers.push(line);
        }
        self.release(Rest::Awaited);
    }

    /// Uses all that is held back.
    pub(super) fn flush(&mut self) {
        self.release(Rest::Nothing);
    }

    fn release(&mut self, rest: Rest) {
        self.take_held(rest, usize::MAX);
        self.found
            .extend(self.table.as_mut().and_then(Table::flush));
    }

    /// Takes a line that is the start of a table or a row of one, and says whether it was.
    fn push_to_table(&mut self, line: u64, text: &str) -> bool {
        if !self.is_inside_quotes() {
            if let Some(delimiter) = declared_delimiter(text) {
                self.delimiter = Some(delimiter);
                return true;
            }
            if let Some(table) = Table::under(text, self.game, self.delimiter) {
                if !table.has_columns() {
                    if self.begun {
                        return false;
                    }
                    self.lone_header = Some((line, text.into()));
                }
                if self.holds_title() {
                    self.held.clear();
                    self.held_numbers.clear();
                }
                self.flush();
                self.begun |= table.has_columns();
                self.table = Some(table).filter(Table::has_columns);
                return true;
            }
            let is_comment = text.trim_start().starts_with('#');
            if self.table.is_none() || is_comment || !(self.game.input().is_table_row)(text) {
                return false;
            }
            self.take_held(Rest::Nothing, usize::MAX);
        }
        let row = self.table.as_mut().and_then(|it| it.push(line, text));
        self.found.extend(row);
        true
    }

    /// Whether the input so far is a few lines of words, under which a table may yet start.
    fn holds_title(&self) -> bool {
        let is_title = |line: &String| {
            let start = line.trim_start_matches(|it: char| !it.is_alphanumeric());
            let is_word = start.chars().take_while(|it| it.is_alphabetic()).count() >= 2;
            let is_blank = line.trim_matches([' ', ',', ';', '\t']).is_empty();
            is_blank || is_word && self.game.read_position(bare(line)).is_err()
        };
        !self.begun && self.held.len() <= LONGEST_TITLE && self.held.iter().all(is_title)
    }

    /// Uses the held lines that the game can judge by now, in `most` steps at most.
    fn take_held(&mut self, rest: Rest, most: usize) {
        for _ in 0..most {
            let Some(start) = self.held.first() else {
                return;
            };
            let passage = Passage {
                lines: &self.held,
                first: !self.begun,
                rest,
            };
            // A line of tabs may be an empty row of a table, so that is left to the game.
            let frame = match bare(start).is_empty() && !start.contains('\t') {
                true => Frame::Skip(1),
                false => self.game.frame(&passage),
            };
            let (count, text) = match frame {
                Frame::Wait if rest != Rest::Nothing => return,
                Frame::Skip(count) => (count, Ok(String::new())),
                Frame::Wait | Frame::Take(1) => (1, self.first_position()),
                Frame::Take(count) => (count, Ok(self.held[..count].join("\n"))),
            };
            if !text.as_ref().is_ok_and(String::is_empty) {
                let line = self.held_numbers[0];
                self.found.push(Query { line, text });
            }
            let mut used = self.held.drain(..count);
            self.begun = self.begun || used.any(|line| line.contains(char::is_alphanumeric));
            self.held_numbers.drain(..count);
        }
    }

    /// The position on the first held line.
    fn first_position(&mut self) -> Result<String, Refusal> {
        let line = &self.held[0];
        let position = (self.game.input().find_position)(bare(line), self.after_score)?;
        self.after_score = position.len() < bare(line).len();
        checked(self.game, position)
    }
}
