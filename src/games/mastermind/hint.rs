//! Hints: how many secrets fit, what to guess, and which guess was already ruled out.

use super::Mastermind;
use super::pegs::{Pegs, Row};
use super::scene::COLOURS;
use crate::rules::{CancelToken, Game, Hint, MoveText, Reason, Spot, Stopped};

pub(super) fn of(game: &Mastermind, cancel: &CancelToken) -> Result<Hint, Stopped> {
    let (size, rows) = (game.size, &game.rows);
    if game.secret.is_none() {
        let text = format!(
            "Set any {} pegs as the secret; colours may repeat.",
            size.pegs
        );
        let spots = game.spots_of_row(size.guesses);
        return Ok(Hint {
            reason: Reason::of(text, spots),
            ..Hint::default()
        });
    }
    let guess = game.next_guess(cancel)?;
    let fitting = match rows.is_empty() {
        true => size.secrets() as usize,
        false => size.fitting(rows).len(),
    };
    let (count, named) = (grouped(fitting), named(guess));
    let mut text = match rows.iter().all(|row| row.admits(guess)) {
        _ if fitting == 1 => format!("Only 1 secret still fits: {named}."),
        true => format!("{count} secrets still fit; try {named}."),
        false => format!(
            "{count} secrets still fit; try {named}, which is not one of them but narrows them down best."
        ),
    };
    let mut spots = Vec::new();
    if let Some((late, early)) = ruled_out(rows) {
        let wasted = rows[late].guess;
        text += &format!(
            " Row {} rules out guess {}: if {wasted} were the secret, that row would show {}.",
            early + 1,
            late + 1,
            rows[early].guess.pins(wasted)
        );
        spots.extend(
            [early, late]
                .into_iter()
                .flat_map(|row| game.spots_of_row(row as u8)),
        );
    }
    let path: Vec<Spot> = game.path(guess);
    let digits = guess.colours().map(|colour| colour.to_string());
    Ok(Hint {
        mv: Some(MoveText::new(guess.to_string())),
        figures: path.iter().copied().zip(digits).collect(),
        path,
        reason: Reason::of(text, spots),
    })
}

/// The latest guess that could not have been the secret, and the first row that showed so.
fn ruled_out(rows: &[Row]) -> Option<(usize, usize)> {
    (0..rows.len()).rev().find_map(|late| {
        let mut earlier = rows[..late].iter();
        Some((late, earlier.position(|row| !row.admits(rows[late].guess))?))
    })
}

/// `1123 (red, red, blue, yellow)`
fn named(guess: Pegs) -> String {
    let name = |colour| COLOURS[usize::from(colour - 1_u8)].name.to_lowercase();
    let names: Vec<_> = guess.colours().map(name).collect();
    format!("{guess} ({})", names.join(", "))
}

/// `1,296`
fn grouped(number: usize) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1_000), number % 1_000),
    }
}
