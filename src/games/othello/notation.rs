//! Moves such as `f5`, and boards as 64 letters and the side to move.

use std::fmt;
use std::str::FromStr;

use super::Othello;
use super::board::Board;
use crate::rules::notation::quoted;
use crate::rules::{Game, Refusal, Side};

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
        let cause = match *plain.as_bytes() {
            [column @ b'a'..=b'h', row @ b'1'..=b'8']
            | [row @ b'1'..=b'8', column @ b'a'..=b'h'] => {
                return Ok(Self::Place(u32::from((row - b'1') * 8 + (column - b'a'))));
            }
            _ if PASSES.contains(&&*plain) => return Ok(Self::Pass),
            [b'a'..=b'z', b'0'..=b'9'] | [b'a'..=b'z', b'0'..=b'9', b'0'..=b'9'] => {
                "is off the board"
            }
            _ => "is not a move",
        };
        Err(Refusal::new(format!(
            "{} {cause} (type {})",
            quoted(text),
            Othello::INFO.typing()
        )))
    }
}

/// Splits `f5d6c3`. What follows the last move that can be made out stays whole, to be quoted.
pub(super) fn split_word(mut word: &str) -> Vec<&str> {
    let mut moves = Vec::new();
    while !word.is_empty() {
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

/// What a letter of a board stands for: a side's disc, or an empty square.
fn contents(letter: char) -> Option<Option<Side>> {
    match letter.to_ascii_uppercase() {
        'X' | 'B' | '*' => Some(Some(Side::First)),
        'O' | 'W' => Some(Some(Side::Second)),
        '-' | '.' | '_' => Some(None),
        _ => None,
    }
}

pub(super) fn read_setup(text: &str) -> Option<Result<Othello, Refusal>> {
    let text = text.split(';').next().unwrap_or_default();
    let letters: Vec<char> = text
        .chars()
        .filter(|&c| !c.is_whitespace() && c != '/' && c != ',')
        .collect();
    // Half of a list of moves is digits, so a text that is mostly these letters is meant as a board.
    let known = letters
        .iter()
        .filter(|&&letter| contents(letter).is_some())
        .count();
    (known >= 8 && known * 4 > letters.len() * 3).then(|| read_board(&letters))
}

fn read_board(letters: &[char]) -> Result<Othello, Refusal> {
    let (squares, turn) = letters.split_at(letters.len().min(64));
    let mut discs = [0_u64; 2];
    for (square, &letter) in (0..).zip(squares) {
        let owner = contents(letter).ok_or_else(|| {
            Refusal::new(format!(
                "{} on {} is not X, O or -",
                quoted(&letter.to_string()),
                Move::Place(square)
            ))
        })?;
        if let Some(side) = owner {
            discs[side] |= 1 << square;
        }
    }
    let turn = match &*String::from_iter(turn).to_ascii_lowercase() {
        "x" | "b" | "*" | "black" => Side::First,
        "o" | "w" | "white" => Side::Second,
        _ if letters.len() == 65 => {
            let letter = quoted(&letters[64].to_string());
            return Err(Refusal::new(format!(
                "the side to move is X or O, not {letter}"
            )));
        }
        _ => {
            return Err(Refusal::new(format!(
                "a board is 64 squares and then X or O for the side to move, but this has {} letters in all",
                letters.len()
            )));
        }
    };
    Ok(Othello {
        board: Board {
            mine: discs[turn],
            theirs: discs[!turn],
        },
        turn,
    })
}

pub(super) fn write_setup(position: &Othello) -> String {
    let letter = |side: Side| ['X', 'O'][side];
    let squares = (0..64).map(|square| position.owner(square).map_or('-', letter));
    squares.chain([' ', letter(position.turn)]).collect()
}
