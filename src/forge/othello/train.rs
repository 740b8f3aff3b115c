//! The course of the training: rounds of play, each followed by a fit to the latest games.

use std::collections::VecDeque;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::fit::Model;
use super::selfplay::{Round, Sample};
use crate::games::othello::engine::eval::{Evaluator, Weights};
use crate::games::othello::kernel::Kernel;
use crate::rules::GameRng;

const SEED: u64 = 1883;

pub(super) const fn round(games: u32, depth: u32, solved: u32, hindsight: f32) -> Round {
    Round {
        games,
        depth,
        solved,
        hindsight,
        blunders: 0.06,
    }
}

/// Each kind of round, and how often it is played.
pub(super) const COURSE: [(usize, Round); 4] = [
    (12, round(5_000, 1, 8, 0.9)),
    (50, round(20_000, 2, 10, 0.8)),
    (36, round(20_000, 2, 12, 0.75)),
    (22, round(12_000, 3, 13, 0.7)),
];

/// Rounds of fitting alone, with which the rate falls to nothing.
const LAST_FITS: usize = 24;

/// Gives the mean error of each fit to `note`.
pub(super) fn train(
    kernel: impl Kernel,
    course: &[(usize, Round)],
    weights: &mut Weights,
    mut note: impl FnMut(f64),
) {
    let rng = &mut GameRng::seed_from_u64(SEED);
    let each = |&(times, round): &(usize, Round)| std::iter::repeat_n(Some(round), times);
    let played = Vec::from_iter(course.iter().flat_map(each));
    let rounds = [played.clone(), vec![None; LAST_FITS.min(played.len())]].concat();
    let (mut model, mut kept) = (Model::new(rng), VecDeque::<Vec<Sample>>::new());
    model.store(weights);
    for (done, round) in rounds.iter().enumerate() {
        let mut samples = Vec::new();
        if let Some(round) = round {
            samples = round.play(kernel, Evaluator::new(weights), rng);
            samples.retain(|sample| rng.random_bool(interest(sample)));
            kept.push_back(samples.clone());
            // The older half of the games was played too badly to learn from.
            if kept.len() > done / 2 + 1 {
                kept.pop_front();
            }
            model.refresh();
        }
        let again = 2 * kept.back().map_or(0, Vec::len).max(kept[0].len()) / kept.len();
        for earlier in &kept {
            samples.extend((0..again).filter_map(|_| earlier.choose(rng)));
        }
        samples.shuffle(rng);
        let error = model.fit(kernel, &samples, 1.0 - done as f32 / rounds.len() as f32);
        model.store(weights);
        note(error);
    }
}

/// The chance that a position is learned from. The first ones recur, and the last are solved.
fn interest(sample: &Sample) -> f64 {
    match sample.board.empties() {
        9..=50 => 1.0,
        _ => 0.3,
    }
}
