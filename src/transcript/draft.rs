//! One game while its moves are being read.

use super::scan::{Row, Token};
use super::tags::{Tags, is_score};
use super::{BadGame, Transcript, pdn};
use crate::games::{Kind, Line};
use crate::rules::Refusal;
use crate::rules::notation::printable;

/// More moves than ever stand under one move number, passes included.
const MOST_PER_NUMBER: usize = 4;

pub(super) struct Draft {
    kind: Kind,
    tags: Tags,
    line: Line,
    /// How the game's first move is written, which shows what else is safe to take for a separator.
    sample: String,
    /// The first thing that was wrong, and its line. The rest of the game is only passed over.
    fault: Option<(usize, Refusal)>,
    /// Moves as they were written, with or without success.
    written: usize,
    /// The latest move number.
    number: Option<String>,
    awaits_move: bool,
    /// Whether any row has held more than one move.
    has_long_row: bool,
    is_closed: bool,
}

impl Draft {
    pub(super) fn new(kind: Kind, tags: Tags, opening: Result<Line, Refusal>, at: usize) -> Self {
        let first_moves = match kind.is_puzzle() {
            true => Vec::new(),
            false => kind.start().legal_moves(),
        };
        Self {
            kind,
            tags,
            sample: first_moves
                .first()
                .map(|mv| mv.to_string())
                .unwrap_or_default(),
            fault: opening.as_ref().err().map(|cause| (at, cause.clone())),
            line: opening.unwrap_or_else(|_| Line::from_start(kind)),
            written: 0,
            number: None,
            awaits_move: false,
            has_long_row: false,
            is_closed: false,
        }
    }

    /// Takes the tokens of a row that belong to this game, and leaves those of the next.
    pub(super) fn take(&mut self, row: &mut Row) {
        let written = self.written;
        if pdn::is_for(self.kind) {
            pdn::join_hops(row);
        }
        self.settle_numbers(row);
        while let Some(token) = row.tokens.front().filter(|token| !self.is_ended_by(token)) {
            match token {
                Token::Result(_) => self.is_closed = true,
                _ if self.reads_rows_whole() => {
                    let numbered = row
                        .raw
                        .split_once(". ")
                        .filter(|_| matches!(token, Token::Number(..)));
                    self.play(numbered.map_or(row.raw, |(_, mv)| mv), row.line);
                    row.tokens.clear();
                }
                Token::Number(digits, _) => {
                    let last = self.number.replace((*digits).into());
                    if let Some(last) = last.filter(|last| self.awaits_move && last != digits) {
                        let cause = format!("no move follows the number {last}");
                        self.fail(row.line, Refusal::new(cause));
                    }
                    self.awaits_move = true;
                }
                Token::Word(word) if self.is_aside(word, row.tokens.len() == 1) => {}
                Token::Word(word) => {
                    for mv in self.moves_in(word) {
                        self.play(mv, row.line);
                    }
                }
                Token::Flaw(cause) => self.fail(row.line, cause.clone()),
                Token::Tag(..) => {}
            }
            row.tokens.pop_front();
        }
        // What is left of the row no longer starts a line.
        (row.raw, row.onward) = ("", "");
        self.has_long_row |= self.written > written + 1;
    }

    /// Whether the next row carries this game on, as opposed to starting another.
    pub(super) fn goes_on_in(&self, row: &Row) -> bool {
        let is_numbered = self.number.is_some();
        let has_number = row.tokens.iter().any(|it| matches!(it, Token::Number(..)));
        let moves = self.moves_of(row);
        match row.tokens.front() {
            None => false,
            Some(token) if self.is_ended_by(token) => false,
            _ if self.is_tagged() || self.awaits_move => true,
            Some(Token::Result(_)) => true,
            Some(Token::Word(word)) if self.is_bare_number(word) => true,
            Some(Token::Word(word)) if moves.len() <= 2 && self.is_aside(word, true) => true,
            _ if is_numbered && (has_number || moves.len() == 1 && !row.after_gap) => true,
            _ if self.line.last().status().is_over() => false,
            _ if moves.len() == 1 && !self.has_long_row && !row.after_gap => true,
            // A game that was wrapped: the row makes sense here, and none from the opening position.
            _ => {
                let afresh = reach(Line::from_start(self.kind), &moves);
                afresh < moves.len().min(3)
                    && self.fault.is_none()
                    && reach(Line::from_setup(self.line.last().clone()), &moves) > afresh
            }
        }
    }

    /// `game` is its place in the file.
    pub(super) fn finish(self, game: usize) -> Result<Transcript, BadGame> {
        if let Some((line, cause)) = self.fault {
            return Err(BadGame {
                game,
                line,
                cause,
                played: self.line.steps().len(),
            });
        }
        let is_open = !self.line.last().status().is_over();
        Ok(Transcript {
            kind: self.kind,
            names: self.tags.names(self.kind),
            ending: self.tags.ending(self.kind).filter(|_| is_open),
            event: self.tags.get("Event").map(printable),
            date: self.tags.get("Date").map(printable),
            choices: None,
            line: self.line,
        })
    }

    /// A puzzle's move has words and spaces in it, so it takes up a row.
    pub(super) fn reads_rows_whole(&self) -> bool {
        self.kind.is_puzzle()
    }

    fn is_tagged(&self) -> bool {
        !self.tags.0.is_empty()
    }

    fn is_ended_by(&self, token: &Token) -> bool {
        match token {
            _ if self.is_closed => true,
            Token::Tag(..) => true,
            Token::Number("1", false) => self.written > 0,
            _ => false,
        }
    }

    /// Where moves have no numbers, `1.` before a whole game is its label, and `2.` after one is a
    /// last move with a full stop.
    fn settle_numbers(&self, row: &mut Row) {
        let numbers = row
            .tokens
            .iter()
            .filter(|it| matches!(it, Token::Number(..)));
        if self.is_tagged() || self.number.is_some() || numbers.count() != 1 {
            return;
        }
        if let Some(&Token::Number(digits, false)) = row.tokens.back() {
            row.tokens.pop_back();
            row.tokens.push_back(Token::Word(digits));
        } else if matches!(row.tokens.front(), Some(Token::Number(..)))
            && self.moves_of(row).len() > MOST_PER_NUMBER
        {
            row.tokens.pop_front();
        }
    }

    /// Whether a word among the moves is none: a score, a result in words, or a bare move number.
    fn is_aside(&self, word: &str, ends_row: bool) -> bool {
        let position = self.line.last();
        let is_result = position.status().outcome().is_some_and(|outcome| {
            let result = self.kind.outcome_name(outcome).to_string();
            result.split(' ').any(|it| it.eq_ignore_ascii_case(word))
                || position.result_detail().map(String::from).as_deref() == Some(word)
        });
        is_result
            || word.eq_ignore_ascii_case("start") && self.written == 0
            || ends_row && is_score(word) && self.tags.get("Result") == Some(word)
            || self.is_bare_number(word)
            || word.bytes().all(|byte| byte == b'.')
    }

    /// Whether a word is the next move's number with no stop, in a game whose moves are not numbers.
    fn is_bare_number(&self, word: &str) -> bool {
        let is_next = |number| [self.written + 1, self.written / 2 + 1].contains(&number);
        self.sample.parse::<u8>().is_err() && word.parse().is_ok_and(is_next)
    }

    fn moves_in<'w>(&self, word: &'w str) -> Vec<&'w str> {
        let word = without_remark(word.trim_end_matches('.'));
        if self.sample.contains('-') || word.contains("--") {
            return self.kind.split_word(word);
        }
        let parts = word.split('-').filter(|part| !part.is_empty());
        parts.flat_map(|part| self.kind.split_word(part)).collect()
    }

    fn moves_of<'w>(&self, row: &Row<'w>) -> Vec<&'w str> {
        row.words().flat_map(|word| self.moves_in(word)).collect()
    }

    fn play(&mut self, mv: &str, at: usize) {
        self.written += 1;
        self.awaits_move = false;
        if self.fault.is_none()
            && let Err(cause) = self.line.push_written(mv)
        {
            let place = match &self.number {
                Some(number) => {
                    let shown: String = printable(mv).chars().take(24).collect();
                    format!("move {} ({number}. {shown})", self.written)
                }
                None => format!("move {}", self.written),
            };
            let foreign = pdn::white_opens(&self.line, mv).filter(|_| pdn::is_for(self.kind));
            self.fail(at, foreign.unwrap_or(cause).at(place));
        }
    }

    fn fail(&mut self, at: usize, cause: Refusal) {
        self.fault.get_or_insert((at, cause));
    }
}

/// How many of the first few moves can be added to a line.
fn reach(mut line: Line, moves: &[&str]) -> usize {
    let first = moves.iter().take(MOST_PER_NUMBER);
    first.take_while(|mv| line.push_written(mv).is_ok()).count()
}

/// Old archives have moves such as `8-11Redlostontime`, whose remark has lost its spaces and braces.
fn without_remark(word: &str) -> &str {
    const SHORTEST: usize = 10;
    let mv = word.trim_end_matches(char::is_alphabetic);
    match !mv.is_empty() && word.len() - mv.len() >= SHORTEST {
        true => mv,
        false => word,
    }
}
