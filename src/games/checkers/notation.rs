//! Moves as text: `11-15`, `15x24`, `9x18x27`.

use std::fmt;

use super::square::Square;
use super::{Checkers, Move, refusal};
use crate::rules::notation::quoted;
use crate::rules::{Game, Refusal, refusals};

refusals! {
    enum Unreadable in "checkers" {
        SeveralCaptures { text: String, moves: Vec<Move> },
        LetteredSquares { text: String },
        ForeignSquare { number: u8 },
        NotASquare { text: String },
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares: Vec<_> = self.squares().iter().map(Square::to_string).collect();
        f.pad(&squares.join(if self.taken == 0 { "-" } else { "x" }))
    }
}

/// Reads a legal move.
pub(super) fn read_move(position: &Checkers, text: &str) -> Result<Move, Refusal> {
    let squares = read_squares(text)?;
    let moves = meant(position, &squares);
    match moves[..] {
        [] => Err(refusal::of_move(position, &squares)),
        [mv] => Ok(mv),
        _ => Err(Unreadable::SeveralCaptures {
            text: quoted(text),
            moves,
        }
        .into()),
    }
}

/// The legal moves that some squares may stand for. Scores mix up `-` and `x`, so the squares alone
/// say which move is meant, and any of those between the first and the last may be left out.
pub(super) fn meant(position: &Checkers, squares: &[Square]) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|mv| Some(&mv.from) == squares.first() && abridges(squares, &mv.squares()));
    if let Some(&mv) = moves.iter().find(|mv| mv.squares() == squares) {
        return vec![mv];
    }
    // A king may go round a ring either way, to the same end.
    if moves.iter().all(|mv| mv.taken == moves[0].taken) {
        moves.truncate(1);
    }
    moves
}

/// Whether `short` is `whole` with some of its inner squares left out.
fn abridges(short: &[Square], whole: &[Square]) -> bool {
    let mut rest = whole.iter();
    short.first() == whole.first()
        && short.last() == whole.last()
        && short.iter().all(|square| rest.any(|at| at == square))
}

/// Whether a word is written as a move of some kind of draughts on our board.
pub(super) fn is_move(word: &str) -> bool {
    read_squares(word).is_ok() || is_lettered(&parts(word))
}

fn parts(text: &str) -> Vec<&str> {
    let is_joint = |c: char| c.is_whitespace() || "-xX×:,‐‑–—−".contains(c);
    let bare = text.trim_end_matches(['!', '?', '*', '.']);
    bare.split(is_joint).filter(|it| !it.is_empty()).collect()
}

fn is_lettered(parts: &[&str]) -> bool {
    let is_square = |it: &&str| matches!(it.as_bytes(), [b'a'..=b'h', b'1'..=b'8']);
    parts.len() >= 2 && parts.iter().all(is_square)
}

pub(super) fn read_squares(text: &str) -> Result<Vec<Square>, Refusal> {
    let numbers = parts(text);
    if is_lettered(&numbers) {
        return Err(Unreadable::LetteredSquares { text: quoted(text) }.into());
    }
    if numbers.len() < 2 || !numbers.iter().all(|number| is_number(number)) {
        return Err(Checkers::INFO.not_a_move(text));
    }
    numbers.into_iter().map(read_square).collect()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn read_square(text: &str) -> Result<Square, Refusal> {
    let number = text.parse().ok().filter(|_| is_number(text));
    number
        .and_then(Square::numbered)
        .ok_or_else(|| match number {
            Some(number @ 33..=50) => Unreadable::ForeignSquare { number }.into(),
            _ => Unreadable::NotASquare { text: quoted(text) }.into(),
        })
}

/// Drops the move number from `1.` or `1.11-15`.
pub(super) fn split_word(word: &str) -> Vec<&str> {
    match word.split_once('.') {
        Some((number, rest)) if is_number(number) => {
            let mv = Some(rest.trim_start_matches('.'));
            mv.into_iter().filter(|mv| !mv.is_empty()).collect()
        }
        _ => vec![word],
    }
}
