//! Hints: how many secrets fit, what to guess, and which guess was already ruled out.

use super::Mastermind;
use super::pegs::{Pegs, Pins, Row};
use super::scene::{colour_name, peg};
use crate::rules::{CancelToken, Game, Hint, Message, Reason, Stopped, messages};

messages! {
    enum Idea in "mastermind-hint" {
        SetSecret { pegs: u8 },
        /// `groups` is `count` in groups of three digits, and `fits` is whether the guess is one.
        Try { count: usize, groups: Vec<String>, guess: Pegs, colours: Vec<Message>, fits: bool },
        RuledOut { row: usize, late: usize, guess: Pegs, exact: u8, misplaced: u8 },
    }
}

pub(super) fn of(game: &Mastermind, cancel: &CancelToken) -> Result<Hint, Stopped> {
    let (size, rows) = (game.size, &game.rows);
    if game.secret.is_none() {
        let idea = Idea::SetSecret { pegs: size.pegs };
        let spots = game.spots_of_row(size.guesses);
        return Ok(Hint {
            reason: Reason::of(idea, spots),
            ..Hint::default()
        });
    }
    let guess = game.next_guess(cancel)?;
    let count = match rows.is_empty() {
        true => size.secrets() as usize,
        false => size.fitting(rows).len(),
    };
    let idea = Idea::Try {
        count,
        groups: grouped(count),
        guess,
        colours: guess.colours().map(colour_name).collect(),
        fits: rows.iter().all(|row| row.admits(guess)),
    };
    let mut reason = Reason::of(idea, []);
    if let Some((late, early)) = ruled_out(rows) {
        let spots = [early, late].map(|row| game.spots_of_row(row as u8));
        reason.spots.extend(spots.into_iter().flatten());
        let guess = rows[late].guess;
        let Pins { exact, misplaced } = rows[early].guess.pins(guess);
        let (row, late) = (early + 1, late + 1);
        let idea = Idea::RuledOut {
            row,
            late,
            guess,
            exact,
            misplaced,
        };
        reason.ideas.push(idea.into());
    }
    // The player's own pegs may be in the row that is being filled, so these go in the next.
    let path: Vec<_> = game.spots_of_row(game.next_row() + 1).collect();
    Ok(Hint {
        mv: Some(game.write_move(guess)),
        pieces: path.iter().copied().zip(guess.colours().map(peg)).collect(),
        path,
        reason,
        ..Hint::default()
    })
}

/// The latest guess that could not have been the secret, and the first row that showed so.
fn ruled_out(rows: &[Row]) -> Option<(usize, usize)> {
    (0..rows.len()).rev().find_map(|late| {
        let mut earlier = rows[..late].iter();
        Some((late, earlier.position(|row| !row.admits(rows[late].guess))?))
    })
}

fn grouped(number: usize) -> Vec<String> {
    match number {
        ..1_000 => vec![number.to_string()],
        _ => [
            grouped(number / 1_000),
            vec![format!("{:03}", number % 1_000)],
        ]
        .concat(),
    }
}
