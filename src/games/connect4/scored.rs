//! Lines that hold moves and then their score, as the test sets of solvers do: `4453 -2`.

use crate::rules::notation::{quoted, words};
use crate::rules::{Refusal, refusals};

refusals! {
    enum Ambiguous in "connect4" {
        IdOrMoves { number: String },
        ScoreOrMoves { number: String },
    }
}

/// Nobody who types moves in small groups makes one this long.
const LONG_RUN: usize = 4;

pub(super) fn find_position(line: &str, after_score: bool) -> Result<&str, Refusal> {
    let words: Vec<_> = words(line)
        .map(|it| it.trim_matches('"'))
        .take(43)
        .collect();
    let is_run = |word: &str| word.bytes().all(|it| matches!(it, b'1'..=b'7'));
    let is_long_run = |word: &str| word.len() >= LONG_RUN && is_run(word);
    let is_one_move = |word: &str| word.len() == 1 && is_run(word);
    match words[..] {
        // `7 2` is two moves when typed, but one move and its score in a test set.
        [first, second] if is_one_move(first) && is_one_move(second) && !after_score => Ok(line),
        [moves, score] if is_run(moves) && is_score(score) => Ok(moves),
        [id, moves, ref rest @ ..]
            if id.len() < LONG_RUN
                && is_run(id)
                && is_long_run(moves)
                && rest.iter().all(|it| is_score(it))
                && rest.len() <= 1 =>
        {
            Err(Ambiguous::IdOrMoves { number: quoted(id) }.into())
        }
        [moves, score, ref rest @ ..]
            if is_long_run(moves) && is_score(score) && !rest.iter().all(|it| is_one_move(it)) =>
        {
            Err(Ambiguous::ScoreOrMoves {
                number: quoted(score),
            }
            .into())
        }
        _ => Ok(line),
    }
}

fn is_score(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '−']).unwrap_or(word);
    let digits = digits.strip_suffix(".0").unwrap_or(digits);
    digits.parse::<u8>().is_ok_and(|score| score <= 21)
}
