//! Takes labels, ids and scores off the row with which a game starts.

use super::movetext::moves_in;
use super::scan::{Row, Token};
use super::shape::{are_moves, holds_moves};
use super::text::is_prose_word;
use super::{Remark, Unreadable, result};
use crate::games::Ruleset;
use crate::rules::notation::quoted;

/// More moves than ever stand under one move number, passes included.
const MOST_PER_NUMBER: usize = 4;

pub(super) struct Trimmer {
    pub(super) rules: Ruleset,
    /// Whether the rows are a numbered list of games.
    pub(super) is_list: bool,
    /// Whether each row starts with its number in that list, with no stop.
    pub(super) has_ids: bool,
}

impl Trimmer {
    /// Whether the row had words before its moves. What it cannot tell apart becomes a flaw.
    pub(super) fn trim(&mut self, row: &mut Row, remarks: &mut Vec<Remark>) -> bool {
        let is_labelled = self.trim_label(row);
        settle_brackets(self.rules, row);
        self.trim_list_number(row);
        if self.has_ids && row.tokens.len() > 1 {
            row.tokens
                .pop_front_if(|it| matches!(it, Token::Word(word) if is_number(word)));
        }
        let words = row
            .tokens
            .iter()
            .take_while(|it| matches!(it, Token::Word(_)))
            .count();
        if matches!(row.tokens.get(words), None | Some(Token::Result(_))) && words > 1 {
            match self.rules.dialect().moves_are_digits {
                true => self.trim_beside_digits(row, remarks),
                false => self.trim_numbers(row),
            }
        }
        is_labelled
    }

    fn trim_label(&self, row: &mut Row) -> bool {
        let (rules, mut is_labelled) = (self.rules, false);
        let is_harmless =
            |it: &mut Token| matches!(it, Token::Label(text) if !holds_moves(rules, text));
        while let Some(Token::Label(text)) = row.tokens.pop_front_if(is_harmless) {
            is_labelled |= result::side_named(rules, text).is_none();
        }
        // A label may lack its colon.
        let Some(&Token::Word(first)) = row.tokens.front().filter(
            |it| matches!(it, Token::Word(word) if is_prose_word(word) && !are_moves(rules, word)),
        ) else {
            return is_labelled;
        };
        let start = row
            .tokens
            .iter()
            .position(|it| matches!(it, Token::Word(word) if are_moves(rules, word)));
        let Some(start) =
            start.filter(|_| holds_moves(rules, row.raw) || first.eq_ignore_ascii_case("moves"))
        else {
            return is_labelled;
        };
        let is_sure = match rules.dialect().moves_are_digits {
            true => start == 1 && first.eq_ignore_ascii_case("moves"),
            false => row
                .words()
                .filter(|it| are_moves(rules, it))
                .flat_map(|it| moves_in(rules, it))
                .nth(1)
                .is_some(),
        };
        if is_sure {
            let start = start - usize::from(matches!(row.tokens[start - 1], Token::Number("1", _)));
            row.tokens.drain(..start);
        } else {
            row.tokens.push_front(Token::Flaw(Unreadable::TitleOrMoves {
                text: quoted(row.raw),
            }));
        }
        true
    }

    /// Where moves have no numbers, `1.` before a whole game is its place in a list, and `2.` after
    /// one is a last move with a full stop.
    fn trim_list_number(&mut self, row: &mut Row) {
        if row
            .tokens
            .iter()
            .filter(|it| matches!(it, Token::Number(..)))
            .count()
            != 1
        {
            return;
        }
        if let Some(&Token::Number(digits, false)) = row.tokens.back() {
            row.tokens.pop_back();
            row.tokens.push_back(Token::Word(digits));
        } else if let Some(Token::Number(..)) = row.tokens.front() {
            let has_run = row
                .words()
                .any(|it| are_moves(self.rules, it) && moves_in(self.rules, it).len() > 2);
            let most = if self.rules.dialect().moves_are_digits {
                2
            } else {
                MOST_PER_NUMBER
            };
            let count = row.words().filter(|it| are_moves(self.rules, it)).count();
            self.is_list |= has_run || count > most;
            if has_run || count > most {
                row.tokens.pop_front();
            }
        }
    }

    /// Where no move is a number, one before the moves is an id or a date, and one after a run is
    /// a score.
    fn trim_numbers(&self, row: &mut Row) {
        let is_number = |token: &mut Token| matches!(token, Token::Word(word) if is_number(word));
        let moves: Vec<_> = row.words().filter(|it| are_moves(self.rules, it)).collect();
        let is_run = matches!(moves[..], [run] if moves_in(self.rules, run).len() > 2);
        let has_id = row.words().next().is_some_and(|it| it.len() > 2)
            || moves.len() > MOST_PER_NUMBER && row.words().count() == moves.len() + 1;
        if is_run {
            let is_id = |token: &mut Token| match token {
                Token::Word(word) => !word.contains(char::is_alphabetic),
                _ => false,
            };
            while row.tokens.pop_front_if(is_id).is_some() {}
            while row.tokens.pop_back_if(is_number).is_some() {}
        } else if has_id && !moves.is_empty() {
            row.tokens.pop_front_if(is_number);
        }
    }

    /// Moves that are digits come singly, in groups of one size, or as one run. Other numbers
    /// beside a run are not taken for moves.
    fn trim_beside_digits(&self, row: &mut Row, remarks: &mut Vec<Remark>) {
        let words: Vec<_> = row.words().take_while(|it| is_number(it)).collect();
        let [most @ .., last] = &words[..] else {
            return;
        };
        let is_signed = |word: &str| word.starts_with(['-', '+']);
        let run = words.iter().map(|it| it.len()).max().unwrap_or(0);
        let is_score = match most {
            [] => return,
            [run] if !is_signed(last) => last.len() <= 2 && last.len() < run.len(),
            _ => is_signed(last) && !most.iter().any(|it| is_signed(it)),
        };
        if is_score {
            if !is_signed(last) && are_moves(self.rules, last) {
                remarks.push(Remark::Score {
                    line: row.line,
                    number: last.to_string(),
                });
            }
            row.tokens.remove(most.len());
        }
        let words = if is_score { most } else { &words };
        let is_grouped = words[..words.len() - 1].iter().all(|it| it.len() == run)
            && (words.len() > 2 || words.iter().all(|it| are_moves(self.rules, it)));
        let mut runs =
            (0..words.len()).filter(|&at| words[at].len() >= 3 && are_moves(self.rules, words[at]));
        let Some(at) = runs.next_back().filter(|_| !is_grouped && words.len() > 1) else {
            return;
        };
        let is_id = |word: &&str| !are_moves(self.rules, word) && word.len() <= words[at].len() + 2;
        if at > 0 && words[..at].iter().all(is_id) && words[at + 1..].iter().all(|it| it.len() <= 2)
        {
            row.tokens.drain(at + 1..words.len());
            row.tokens.drain(..at);
        } else if words.iter().all(|it| are_moves(self.rules, it)) {
            let (all, run) = (quoted(&words.join(" ")), quoted(words[at]));
            row.tokens
                .push_front(Token::Flaw(Unreadable::NumberOrMoves { all, run }));
        }
    }
}

/// With no move before them, brackets hold no variation: `(2,2) (1,1)` is two moves.
pub(super) fn settle_brackets(rules: Ruleset, row: &mut Row) {
    for token in &mut row.tokens {
        match *token {
            Token::Variation(text) if rules.is_move(text) => *token = Token::Word(text),
            Token::Variation(text) if holds_moves(rules, text) => {
                *token = Token::Flaw(Unreadable::VariationFirst { text: quoted(text) });
            }
            _ => {}
        }
    }
    row.tokens.retain(|it| !matches!(it, Token::Variation(_)));
}

fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    digits.starts_with(|it: char| it.is_ascii_digit())
        && digits.bytes().all(|it| it.is_ascii_digit() || it == b'.')
}
