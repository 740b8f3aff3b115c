//! Chooses a guess from the rows on the board alone.

use std::fmt::Write;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::pegs::{Pegs, Pins, Row};
use super::size::Size;
use crate::rules::{CancelToken, GameRng, Stopped};

/// The optimal strategy for the standard game, made by `noughts-forge mastermind`. A line is a
/// [`strategy_key`] and the guess to make. It leaves out positions with two secrets or one.
const STRATEGY: &str = include_str!("../../../assets/mastermind.txt");

/// Where there are more secrets or guesses than this, a sample stands for them.
const SAMPLE: usize = 1_296;

/// Rows as `1123:01 2344:20 `: each guess, its exact pins and its misplaced ones.
pub(crate) fn strategy_key(rows: &[Row]) -> String {
    rows.iter()
        .fold(String::new(), |mut key, Row { guess, pins }| {
            let _ = write!(key, "{guess}:{}{} ", pins.exact, pins.misplaced);
            key
        })
}

pub(super) fn next_guess(size: Size, rows: &[Row], cancel: &CancelToken) -> Result<Pegs, Stopped> {
    match from_strategy(size, rows) {
        Some(guess) => Ok(guess),
        // With nothing known, pairs of colours tell about the most.
        None if rows.is_empty() => Ok((0..size.pegs).map(|place| place / 2 + 1).collect()),
        None => most_telling(size, &size.fitting(rows), cancel),
    }
}

fn from_strategy(size: Size, rows: &[Row]) -> Option<Pegs> {
    let key = (size == Size::STANDARD).then(|| strategy_key(rows))?;
    let mut onward = STRATEGY.lines().filter_map(|line| line.strip_prefix(&key));
    let guess = onward.find(|rest| rest.len() == usize::from(size.pegs))?;
    Some(guess.bytes().map(|digit| digit - b'0').collect())
}

/// The guess whose answer leaves the least in doubt. Among equals, one that may be the secret.
fn most_telling(size: Size, fitting: &[Pegs], cancel: &CancelToken) -> Result<Pegs, Stopped> {
    if fitting.len() <= 2 {
        return Ok(fitting[0]);
    }
    // The samples are fixed, so that the same rows always get the same guess.
    let rng = &mut GameRng::seed_from_u64(0);
    let secrets: Vec<_> = fitting.sample(rng, SAMPLE).copied().collect();
    let others = match size.secrets() as usize {
        ..=SAMPLE => size.fitting(&[]),
        _ => (0..SAMPLE / 2).map(|_| size.random(rng)).collect(),
    };
    let mut best = (u64::MAX, fitting[0]);
    for &guess in secrets.iter().take(SAMPLE / 2).chain(&others) {
        cancel.check()?;
        let mut parts = [0; Pins::INDICES];
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts[guess.pins(secret).index()] += 1;
        }
        let doubt = parts.into_iter().map(doubt).sum();
        if doubt < best.0 {
            best = (doubt, guess);
        }
    }
    Ok(best.1)
}

/// About 256 `n` log2(2`n`): the entropy of a part, and a bit for each secret not yet guessed.
/// It is a whole number, so that every platform chooses alike.
fn doubt(secrets: u64) -> u64 {
    secrets.checked_ilog2().map_or(0, |log| {
        secrets * (256 * u64::from(log) + (secrets << 8 >> log))
    })
}
