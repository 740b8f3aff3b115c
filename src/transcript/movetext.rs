//! Writes rows of tokens onto one game's scoresheet: its moves, their numbers, and its result.

use super::scan::{Row, Token};
use super::shape::holds_moves;
use super::{Unreadable, result};
use crate::games::Ruleset;
use crate::games::scoresheet::{Entry, Role, Scoresheet};
use crate::rules::notation::quoted;

pub(super) struct Movetext<'a> {
    rules: Ruleset,
    pub(super) sheet: Scoresheet<'a>,
    /// Moves as they were written, even past a fault.
    pub(super) count: usize,
    /// The latest move number.
    pub(super) number: Option<&'a str>,
    pub(super) awaits_move: bool,
    is_closed: bool,
}

impl<'a> Movetext<'a> {
    pub(super) fn new(rules: Ruleset, sheet: Scoresheet<'a>) -> Self {
        Self {
            rules,
            sheet,
            count: 0,
            number: None,
            awaits_move: false,
            is_closed: false,
        }
    }

    /// Whether a token must belong to the next game.
    pub(super) fn is_ended_by(&self, token: &Token) -> bool {
        match token {
            _ if self.is_closed => true,
            Token::Tag(..) => true,
            Token::Number("1", false) => {
                let last = self.sheet.entries.last();
                self.count > 0
                    && last.is_none_or(|it| it.role != Role::Setup || self.sheet.fault.is_some())
            }
            _ => false,
        }
    }

    /// Takes the tokens of a row that belong to this game, and leaves those of the next.
    pub(super) fn take(&mut self, row: &mut Row<'a>) {
        let (line, raw) = (row.line, std::mem::take(&mut row.raw));
        if !raw.is_empty() {
            join_squares(self.rules, row);
        }
        while let Some(token) = row.tokens.pop_front_if(|token| !self.is_ended_by(token)) {
            match token {
                Token::Result(mark) => {
                    self.sheet.tags.add("Result", mark);
                    self.is_closed = true;
                }
                Token::Flaw(cause) => self.sheet.fail(line, cause),
                // A puzzle's move has words and spaces in it, so it takes up a row.
                _ if self.rules.offers().deals && !raw.is_empty() => {
                    let numbered = raw
                        .split_once(". ")
                        .filter(|_| matches!(token, Token::Number(..)));
                    self.add(numbered.map_or(raw, |(_, mv)| mv), line);
                    row.tokens.clear();
                }
                Token::Number(digits, _) => self.take_number(digits, line),
                Token::Word(word) if self.is_next_number(word) => self.take_number(word, line),
                Token::Word(word) => self.take_word(word, row),
                Token::Label(text) if holds_moves(self.rules, text) => {
                    self.sheet
                        .fail(line, Unreadable::TitleOrMoves { text: quoted(text) });
                }
                Token::Setup(text) => self.sheet.push(Entry::new(Role::Setup, text, line)),
                Token::Label(_) | Token::Variation(_) | Token::Tag(..) => {}
            }
        }
    }

    /// Whether a word is the next move's number with no stop, where moves are not numbers.
    pub(super) fn is_next_number(&self, word: &str) -> bool {
        !self.rules.dialect().moves_are_digits && self.fits(word)
    }

    fn fits(&self, number: &str) -> bool {
        let is_next = |number| [self.count + 1, self.count / 2 + 1].contains(&number);
        number.parse().is_ok_and(is_next)
    }

    fn take_number(&mut self, digits: &'a str, line: usize) {
        match self.number.replace(digits) {
            Some(last) if self.awaits_move && last != digits => {
                self.sheet.fail(
                    line,
                    Unreadable::NoMoveAfter {
                        number: last.into(),
                    },
                );
            }
            // In `4453 0.5` it is no number of a move.
            None if self.count > 0
                && self.rules.dialect().moves_are_digits
                && !self.fits(digits) =>
            {
                self.sheet.fail(
                    line,
                    Unreadable::OddNumber {
                        number: digits.into(),
                    },
                );
            }
            _ => {}
        }
        self.awaits_move = true;
    }

    fn take_word(&mut self, word: &'a str, row: &mut Row<'a>) {
        if result::take_words(self.rules, word, &mut row.tokens, &mut self.sheet.tags) {
            self.awaits_move = false;
        } else if !(word.eq_ignore_ascii_case("start") && self.count == 0) {
            if glued_remark(word).to_lowercase().contains("time") {
                self.sheet.tags.add("Termination", "time forfeit");
            }
            for mv in moves_in(self.rules, word) {
                self.add(mv, row.line);
            }
        }
    }

    fn add(&mut self, mv: &'a str, line: usize) {
        (self.count, self.awaits_move) = (self.count + 1, false);
        let number = self.number;
        self.sheet.push(Entry {
            number,
            ..Entry::new(Role::Move(None), mv, line)
        });
    }
}

/// The moves of a word, which may run several together. Dots alone stand for none.
pub(super) fn moves_in(rules: Ruleset, word: &str) -> Vec<&str> {
    let word = word.trim_end_matches('.');
    let word = &word[..word.len() - glued_remark(word).len()];
    let keeps_hyphens = rules.dialect().joints.contains(&'-') || word.contains("--");
    let parts = word
        .split(|it| it == '-' && !keeps_hyphens)
        .filter(|part| !part.is_empty());
    parts.flat_map(|part| rules.split_word(part)).collect()
}

/// Old archives have moves such as `8-11Redlostontime`, whose remark has lost its spaces.
fn glued_remark(word: &str) -> &str {
    const SHORTEST: usize = 10;
    let word = word.trim_end_matches('.');
    let mv = word.trim_end_matches(char::is_alphabetic);
    match !mv.is_empty() && word.len() - mv.len() >= SHORTEST {
        true => &word[mv.len()..],
        false => "",
    }
}

/// Makes one word of a move that has spaces in it, as `11- 8` and `9 x 18` have.
pub(super) fn join_squares(rules: Ruleset, row: &mut Row) {
    let (joints, text) = (rules.dialect().joints, row.onward);
    let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    let has_square = |word: &str| word.bytes().take(2).any(|it| it.is_ascii_digit());
    for token in std::mem::take(&mut row.tokens) {
        if let (Some(Token::Word(left)), Token::Word(right)) = (row.tokens.back_mut(), &token)
            && has_square(left)
            && (left.ends_with(joints) || right.starts_with(joints))
            && text[start(left) + left.len()..start(right)]
                .trim()
                .is_empty()
        {
            *left = &text[start(left)..start(right) + right.len()];
        } else {
            row.tokens.push_back(token);
        }
    }
}
