//! Moves such as `f5`, and boards as 64 letters and the side to move.

use std::fmt;
use std::str::FromStr;

use super::board::Board;
use super::{Othello, ggf, wthor};
use crate::games::Dialect;
use crate::games::drawing::{Digits, Drawing, Drawn};
use crate::rules::notation::quoted;
use crate::rules::{Duel, Game, Refusal, Side, message};

pub(crate) const DIALECT: Dialect = Dialect {
    is_move: |_, word| word.parse::<Move>().is_ok(),
    drawing: Some(|_| DRAWING),
    side_aliases: &[("B", Side::First), ("W", Side::Second)],
    is_named_by: |tags| tags.get("GameType") == Some("50"),
    read_bytes: wthor::read,
    read_text: ggf::read,
    ..Dialect::USUAL
};

pub(super) const DRAWING: Drawing = Drawing {
    width: 8,
    height: 8,
    sides: Othello::SIDES,
    side_name: Othello::side_name,
    letters: ["XB*●", "OW○", "-"],
    digits: Digits::RowNames,
    needs_turn: true,
    cell_name: |square| Move::Place(square as u32).to_string(),
};

/// How records write a pass, the longest first.
const PASSES: [&str; 4] = ["pass", "pa", "ps", "--"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// A disc on the square with this bit number.
    Place(u32),
    Pass,
}

impl Move {
    pub(super) fn square(self) -> Option<u32> {
        match self {
            Self::Place(square) => Some(square),
            Self::Pass => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place(square) => write!(
                f,
                "{}{}",
                char::from(b'a' + square as u8 % 8),
                square / 8 + 1
            ),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let plain = text.to_ascii_lowercase().replace([' ', ','], "");
        match *plain.as_bytes() {
            [column @ b'a'..=b'h', row @ b'1'..=b'8']
            | [row @ b'1'..=b'8', column @ b'a'..=b'h'] => {
                Ok(Self::Place(u32::from((row - b'1') * 8 + (column - b'a'))))
            }
            _ if PASSES.contains(&&*plain) => Ok(Self::Pass),
            [b'a'..=b'z', b'0'..=b'9'] | [b'a'..=b'z', b'0'..=b'9', b'0'..=b'9'] => {
                let (text, typing) = (quoted(text), Othello::INFO.typing());
                let cause = message!("othello-off-board", text, typing);
                Err(Refusal::Particular { cause })
            }
            _ => Err(Othello::INFO.not_a_move(text)),
        }
    }
}

/// Splits `f5d6c3`. What follows the last move that can be made out stays whole, to be quoted.
pub(super) fn split_word(mut word: &str) -> Vec<&str> {
    let mut moves = Vec::new();
    // Logistello writes a game as `+f5-d6+c3:`.
    word = word.strip_suffix(':').unwrap_or(word);
    while !word.is_empty() {
        word = word
            .strip_prefix('+')
            .filter(|it| it.starts_with(char::is_alphabetic))
            .unwrap_or(word);
        let starts = |pass: &&str| {
            word.get(..pass.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(pass))
        };
        let digits = word.bytes().skip(1).take_while(u8::is_ascii_digit).count();
        let len = match PASSES.into_iter().find(starts) {
            Some(pass) => pass.len(),
            None if digits > 0 && word.as_bytes()[0].is_ascii_alphabetic() => 1 + digits,
            None => word.len(),
        };
        let (mv, rest) = word.split_at(len);
        moves.push(mv);
        word = rest;
    }
    moves
}

pub(super) fn read_setup(text: &str) -> Option<Result<Othello, Refusal>> {
    Some(DRAWING.read(text)?.map(|Drawn { cells, turn }| {
        let discs = |side| {
            (0..64)
                .filter(|&at| cells[at] == Some(side))
                .map(|at| 1_u64 << at)
                .sum()
        };
        let (mine, theirs) = (discs(turn), discs(!turn));
        let board = Board { mine, theirs };
        Othello { board, turn }
    }))
}

pub(super) fn write_setup(position: &Othello) -> String {
    let letter = |side: Side| ['X', 'O'][side];
    let squares = (0..64).map(|square| position.owner(square).map_or('-', letter));
    squares.chain([' ', letter(position.turn)]).collect()
}
