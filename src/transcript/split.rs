//! Finds the games in a text: after tags, after a result, or else one a line.

use super::draft::Draft;
use super::scan::{Row, Scanner, Token};
use super::tags::Tags;
use super::text::is_prose;
use super::{Refusal, Transcript};
use crate::games::{Kind, Line, Position};
use crate::rules::Illegal;

/// The most lines that a board drawn as a grid may take, with its rules and gaps.
const TALLEST: usize = 64;

/// A line this long holds a whole board, and one of a grid's rows is shorter.
const WIDEST: usize = 64;

pub(super) struct Games<'a> {
    rows: Scanner<'a>,
    /// The row that comes next, or what is left of it.
    ahead: Option<Row<'a>>,
    kind: Kind,
    strict: bool,
    count: usize,
}

impl Iterator for Games<'_> {
    type Item = Result<Transcript, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut is_first = self.count == 0;
        let draft = loop {
            let row = self.next_row()?;
            if row.starts_with_tag() {
                break self.tagged(row);
            }
            let setup = self.setup_at(&row);
            if !matches!(setup, Some(Ok(_))) && self.is_title(&row, is_first) {
                is_first = true;
                continue;
            }
            let opening = setup.map(|setup| setup.map(Line::from_setup));
            let is_setup = opening.is_some();
            let opening = opening.unwrap_or_else(|| Ok(Line::from_start(self.kind)));
            let draft = Draft::new(self.kind, Tags::default(), opening, row.line);
            break if is_setup {
                draft
            } else {
                self.fill(draft, row)
            };
        };
        self.count += 1;
        Some(draft.finish(self.count))
    }
}

impl<'a> Games<'a> {
    pub(super) fn new(text: &'a str, kind: Kind, strict: bool) -> Self {
        Self {
            rows: Scanner::new(text, 1),
            ahead: None,
            kind,
            strict,
            count: 0,
        }
    }

    fn next_row(&mut self) -> Option<Row<'a>> {
        let left = self.ahead.take().filter(|row| !row.tokens.is_empty());
        left.or_else(|| self.rows.next())
    }

    fn tagged(&mut self, first: Row<'a>) -> Draft {
        let (mut tags, at) = (Tags::default(), first.line);
        self.ahead = Some(first);
        while let Some(mut row) = self.next_row() {
            let is_ours = |token: &mut Token| matches!(token, Token::Tag(name, _) if !tags.would_repeat(name));
            let tag = row.tokens.pop_front_if(is_ours);
            self.ahead = Some(row);
            match tag {
                Some(Token::Tag(name, value)) => tags.add(name, value),
                _ => break,
            }
        }

        let named = tags.kind().and_then(|named| match named {
            Some(named) if self.strict && named != self.kind => Err(Illegal::new(format!(
                "this is a game of {named}, not of {}",
                self.kind
            ))),
            _ => Ok(named.unwrap_or(self.kind)),
        });
        let kind = named.clone().unwrap_or(self.kind);
        let opening = named.and_then(|kind| tags.opening(kind));
        let mut draft = Draft::new(kind, tags, opening, at);
        self.carry_on(&mut draft);
        draft
    }

    fn fill(&mut self, mut draft: Draft, mut first: Row<'a>) -> Draft {
        draft.take(&mut first);
        self.ahead = Some(first);
        self.carry_on(&mut draft);
        draft
    }

    fn carry_on(&mut self, draft: &mut Draft) {
        while let Some(mut row) = self.next_row() {
            let goes_on =
                draft.goes_on_in(&row) && (draft.reads_rows_whole() || !self.is_title(&row, false));
            if goes_on {
                draft.take(&mut row);
            }
            self.ahead = Some(row);
            if !goes_on {
                break;
            }
        }
    }

    /// Whether a row is a rule, or words that stand over a game. Words amid games are an error.
    fn is_title(&self, row: &Row, is_first: bool) -> bool {
        let words: Vec<_> = row.words().collect();
        if words.is_empty() {
            return false;
        }
        if row.raw.len() >= 3 && !row.raw.contains(char::is_alphanumeric) {
            return true;
        }
        let is_heading = ["game", "round"]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(words[0]));
        let mut rows = self.rows;
        is_prose(&words.join(" "))
            && rows.next().is_some_and(|next| {
                is_first || is_heading || row.after_gap || next.starts_with_tag()
            })
    }

    /// The board that starts at a row, on that line or drawn over several.
    fn setup_at(&mut self, row: &Row<'a>) -> Option<Result<Position, Illegal>> {
        let text = row.raw.split('#').next().unwrap_or_default();
        let alone = self.kind.read_setup(text.trim().trim_matches('"'));
        let is_whole = text.len() >= WIDEST || text.contains(['/', ':']);
        if is_whole || alone.is_none() && self.kind.start().write_setup().is_none() {
            return alone;
        }
        // A grid ends at a blank line, though not always at the first.
        let (mut length, mut first_fault) = (0, None);
        let mut lines = row.onward.split_inclusive('\n').take(TALLEST).peekable();
        for count in 1..=TALLEST {
            let Some(line) = lines.next().filter(|line| line.len() <= 4 * WIDEST) else {
                break;
            };
            length += line.len();
            if line.trim().is_empty() || lines.peek().is_some_and(|it| !it.trim().is_empty()) {
                continue;
            }
            let (grid, rest) = row.onward.split_at(length);
            let rest = Scanner::new(rest, row.line + count);
            match self.kind.read_setup(grid.trim_matches('\n')) {
                Some(Ok(position)) => {
                    self.rows = rest;
                    return Some(Ok(position));
                }
                Some(Err(cause)) => drop(first_fault.get_or_insert((cause, rest))),
                None => break,
            }
        }
        match first_fault {
            Some((cause, rest)) if !matches!(alone, Some(Ok(_))) && !is_prose(text) => {
                self.rows = rest;
                Some(Err(cause))
            }
            _ => alone,
        }
    }
}
