//! Moves as text: `11-15`, `15x24`, `9x18x27`.

use std::fmt;

use super::square::Square;
use super::{Checkers, Move, refusal};
use crate::rules::notation::{quoted, spaced};
use crate::rules::{Game, Refusal};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares: Vec<_> = self.squares().iter().map(Square::to_string).collect();
        f.pad(&squares.join(if self.taken == 0 { "-" } else { "x" }))
    }
}

/// Reads a legal move. Scores mix up `-` and `x`, so the squares alone say which move is meant,
/// and any of those between the first and the last may be left out.
pub(super) fn read_move(position: &Checkers, text: &str) -> Result<Move, Refusal> {
    let squares = read_squares(text)?;
    let mut meant = position.legal_moves();
    if let Some(&mv) = meant.iter().find(|mv| mv.squares() == squares) {
        return Ok(mv);
    }
    meant.retain(|mv| abridges(&squares, &mv.squares()));
    match meant.as_slice() {
        [] => Err(refusal::of_move(position, &squares)),
        // A king may go round a ring either way, to the same end.
        [first, rest @ ..] if rest.iter().all(|mv| mv.taken == first.taken) => Ok(*first),
        _ => Err(Refusal::new(format!(
            "{} can be more than one capture, so give every square (moves: {})",
            quoted(text),
            spaced(meant)
        ))),
    }
}

/// Whether `short` is `whole` with some of its inner squares left out.
fn abridges(short: &[Square], whole: &[Square]) -> bool {
    let mut rest = whole.iter();
    short.first() == whole.first()
        && short.last() == whole.last()
        && short.iter().all(|square| rest.any(|at| at == square))
}

fn read_squares(text: &str) -> Result<Vec<Square>, Refusal> {
    let is_joint = |c: char| c.is_whitespace() || "-xX×:,‐‑–—−".contains(c);
    let bare = text.trim_end_matches(['!', '?', '*', '.']);
    let numbers: Vec<_> = bare.split(is_joint).filter(|it| !it.is_empty()).collect();
    let is_lettered = |it: &&str| matches!(it.as_bytes(), [b'a'..=b'h', b'1'..=b'8']);
    if numbers.len() >= 2 && numbers.iter().all(is_lettered) {
        return Err(Refusal::new(format!(
            "{} has the lettered squares of another kind of draughts (squares are 1 to 32)",
            quoted(text)
        )));
    }
    if numbers.len() < 2 || !numbers.iter().all(|number| is_number(number)) {
        return Err(Refusal::new(format!(
            "{} is not a move (type {})",
            quoted(text),
            Checkers::INFO.typing()
        )));
    }
    numbers.into_iter().map(read_square).collect()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn read_square(text: &str) -> Result<Square, Refusal> {
    let number = text.parse().ok().filter(|_| is_number(text));
    number.and_then(Square::numbered).ok_or_else(|| {
        Refusal::new(match number {
            Some(number @ 33..=50) => {
                format!("square {number} belongs to another kind of draughts (squares are 1 to 32)")
            }
            _ => format!("{} is not a square (squares are 1 to 32)", quoted(text)),
        })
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
