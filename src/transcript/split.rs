//! Finds the games in a text: after tags, after a result, or else one a line.

use super::draft::Draft;
use super::scan::{Row, Scanner, Token};
use super::tags::Tags;
use super::text::is_prose;
use super::{BadGame, Transcript};
use crate::games::{Kind, Line, Position};
use crate::rules::{Frame, Passage, Refusal, Rest};

/// The most lines that a board drawn as a grid may take, with its rules and gaps.
const TALLEST: usize = 64;

/// A line this long holds a whole board. One row of a grid is shorter.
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
    type Item = Result<Transcript, BadGame>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut is_first = self.count == 0;
        let draft = loop {
            let row = self.next_row()?;
            if row.starts_with_tag() {
                break self.tagged(row);
            }
            let untagged = |kind, opening| Draft::new(kind, Tags::default(), opening, row.line);
            match self.setup_at(&row) {
                Found::Board(Ok(board)) => break untagged(self.kind, Ok(Line::from_setup(board))),
                Found::Trimming => {}
                _ if self.is_title(&row, is_first) => is_first = true,
                Found::Board(Err(cause)) => break untagged(self.kind, Err(cause)),
                Found::Nothing => {
                    let draft = untagged(self.kind, Ok(Line::from_start(self.kind)));
                    break self.fill(draft, row);
                }
            }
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
            Some(named) if self.strict && named != self.kind => Err(Refusal::new(format!(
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
    fn setup_at(&mut self, row: &Row<'a>) -> Found {
        let lines = || row.onward.split_inclusive('\n').take(TALLEST);
        let read = |count: usize| {
            let text: Vec<_> = lines().take(count).map(without_comment).collect();
            match text[..] {
                [line] => self.kind.read_setup(line.trim().trim_matches('"')),
                _ => self.kind.read_setup(&text.join("\n")),
            }
        };
        let mut count = match self.frame(lines()) {
            Frame::Skip(_) => return Found::Trimming,
            Frame::Wait => 1,
            Frame::Take(count) => count,
        };
        let Some(mut setup) = read(count) else {
            return Found::Nothing;
        };
        // A game that expects its board on one line may still make sense of a paragraph.
        let may_be_top_row = row.raw.len() < WIDEST && !row.raw.contains(['/', ':', ';']);
        if may_be_top_row && count == 1 && (row.after_gap || self.count == 0) {
            let paragraph = lines().take_while(|line| !line.trim().is_empty()).count();
            if let Some(Ok(position)) = read(paragraph) {
                (setup, count) = (Ok(position), paragraph);
            }
        }
        if count > 1 {
            let length = lines().take(count).map(str::len).sum();
            self.rows = Scanner::new(&row.onward[length..], row.line + count);
        }
        Found::Board(setup)
    }

    /// What the game makes of the lines, of which it is shown no more than it asks for.
    fn frame(&self, lines: impl Iterator<Item = &'a str>) -> Frame {
        let (mut lines, mut shown) = (lines.peekable(), Vec::new());
        while let Some(line) = lines.next() {
            shown.push(without_comment(line).to_owned());
            let passage = Passage {
                lines: &shown,
                first: self.count == 0,
                rest: lines.peek().map_or(Rest::Nothing, |_| Rest::Arrived),
            };
            match self.kind.frame(&passage) {
                Frame::Wait => {}
                frame => return frame,
            }
        }
        Frame::Wait
    }
}

/// What stands at a row, other than moves.
enum Found {
    Nothing,
    /// Something that goes with a board, such as its border.
    Trimming,
    Board(Result<Position, Refusal>),
}

fn without_comment(line: &str) -> &str {
    line.split(['#', '\n']).next().unwrap_or_default()
}
