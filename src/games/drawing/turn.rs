//! What follows the last cell of a board: the side to move, borders and remarks.

use super::rows::{Rows, is_separator, letters};
use super::{BadBoard, Drawing, Found};
use crate::rules::Side;
use crate::rules::notation::quoted;

impl Drawing {
    /// Reads what follows the last cell, which ends at `end`, and then the cells themselves.
    pub(super) fn finish(&self, text: &str, cells: Vec<char>, end: usize) -> Found {
        let rest = text[end..].trim_start_matches(|it| it != '\n' && it != ';' && is_separator(it));
        let (turn, rest) = match self.turn(rest) {
            Some((turn, rest)) => (Some(turn), rest),
            None if first_line(rest).trim().is_empty() => self.below(rest),
            None => (None, rest),
        };
        let line = first_line(rest);
        let extra: Vec<_> = letters(line.split(';').next().unwrap_or_default())
            .map(|it| it.0)
            .collect();
        // Edax writes a game as `BOARD X;f5d6`. Anything else after a semicolon is a remark.
        let is_moves = |it: &str| !it.is_empty() && it.chars().all(|it| it.is_ascii_alphanumeric());
        let after_semicolon = line.trim_start().strip_prefix(';');
        let is_remark = after_semicolon.is_some_and(|it| !is_moves(it.trim_end()));
        // A data set puts a class after each board, such as `positive`.
        let is_class = text[end..].starts_with(',')
            && extra.len() > 3
            && extra.iter().all(|it| it.is_alphabetic())
            && !extra.iter().all(|&it| self.is_letter(it));

        let [first, second, _] = self.usual();
        let board = match (turn, &extra[..]) {
            (None, [letter]) if self.needs_turn => Err(BadBoard::Turn {
                letter: quoted(&letter.to_string()),
                first,
                second,
            }),
            (None, _) if self.needs_turn => Err(self.bad_length(cells.len() + extra.len())),
            (None, &[letter, ..]) if self.is_letter(letter) && !is_class => {
                Err(self.bad_length(cells.len() + extra.len()))
            }
            _ => self.board(&cells, turn),
        };
        let skipped = if is_remark || is_class || board.is_err() {
            line.len()
        } else {
            0
        };
        Found {
            length: text.len() - rest.len() + skipped,
            board,
        }
    }

    /// Passes the border and the count of discs under a board, and takes any side to move.
    fn below<'t>(&self, text: &'t str) -> (Option<Side>, &'t str) {
        let (mut kept, mut rest, mut after_gap) = (text, text, false);
        // A border, the columns' names, the count and the side, with blank lines between them.
        for _ in 0..8 {
            let Some((_, next)) = rest.split_once('\n') else {
                break;
            };
            rest = next;
            let line = first_line(rest);
            if line.trim().is_empty() {
                after_gap = true;
            } else if let Some((turn, "")) = self.turn(line.trim()) {
                return (Some(turn), &rest[line.len()..]);
            } else if self.add_row(line, &mut Rows::default()).is_none()
                && self.is_trimming(line)
                && !after_gap
                || line.trim_start().starts_with("Discs:")
            {
                kept = &rest[line.len()..];
            } else {
                break;
            }
        }
        (None, kept)
    }

    /// The side to move at the start of a text, as `X`, `black` or `Black to move:`, and the rest.
    fn turn<'t>(&self, text: &'t str) -> Option<(Side, &'t str)> {
        let after = |text: &'t str, word: &str| {
            let (start, rest) = text.split_at_checked(word.len())?;
            start.eq_ignore_ascii_case(word).then_some(rest)
        };
        let named = Side::BOTH
            .into_iter()
            .find_map(|side| Some((side, after(text, self.sides[side].name)?)));
        let (side, rest) = named.or_else(|| {
            let mut letters = text.chars();
            Some((self.side_of(letters.next()?)?, letters.as_str()))
        })?;
        // `b3` is a move, and `Xf5` is a side and a move.
        let is_move = |it: &str| matches!(it.as_bytes(), [b'A'..=b'z', b'0'..=b'9', ..]);
        if rest.starts_with(|it: char| it.is_alphanumeric() || self.is_letter(it)) && !is_move(rest)
        {
            return None;
        }
        let phrase = after(rest, " to move").or(after(rest, " to play"));
        let rest = phrase.map_or(rest, |it| it.trim_start_matches([':', '.']));
        // In `X wins` the side is a winner.
        after(rest, " w").is_none().then_some((side, rest))
    }
}

fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or_default()
}
