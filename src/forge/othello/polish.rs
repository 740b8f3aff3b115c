//! The end of the training: fewer games, with labels that are exact from further out.
//!
//! Such labels cost too much to learn the whole game from, but the trained weights need few of
//! them. More of them, a head for each number of empty squares, and the parity of the quadrants
//! each take 0.03 discs off the error at most.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::fit::Model;
use super::selfplay::{Round, Sample};
use super::train::round;
use crate::games::othello::engine::eval::{Evaluator, Weights};
use crate::games::othello::kernel::Kernel;
use crate::rules::GameRng;

const SEED: u64 = 1973;

pub(super) const ROUNDS: [Round; 3] = [
    round(150_000, 3, 14, 0.7),
    round(100_000, 3, 15, 0.7),
    round(40_000, 3, 16, 0.7),
];

/// The empty squares where the labels have gained most.
const FOCUS: RangeInclusive<u32> = 13..=24;
/// The chance that a fit sees any other position, so that the weights do not forget those.
const OTHERS: f64 = 0.3;

/// The fits after each round, each to all games so far.
const FITS: u8 = 4;
/// The share of the full rate in the first of them.
const PACE: f32 = 0.15;

/// Gives the mean error of each fit to `note`.
pub(super) fn polish(
    kernel: impl Kernel,
    rounds: &[Round],
    weights: &mut Weights,
    mut note: impl FnMut(f64),
) {
    let rng = &mut GameRng::seed_from_u64(SEED);
    let (mut model, mut played) = (Model::load(weights), Vec::new());
    for round in rounds {
        played.extend(round.play(kernel, Evaluator::new(weights), rng));
        for left in (1..=FITS).rev() {
            let seen = |it: &Sample| FOCUS.contains(&it.board.empties()) || rng.random_bool(OTHERS);
            let mut samples = Vec::from_iter(played.iter().copied().filter(seen));
            samples.shuffle(rng);
            let share = f32::from(left) / f32::from(FITS);
            note(model.fit(kernel, &samples, PACE * share * share));
        }
        model.store(weights);
    }
}
