//! Learns the evaluation of checkers from nothing but its rules and a count of material.
//!
//! Each round plays games with the weights so far, and fits them to the latest games.

mod fit;
mod selfplay;

use std::fs;

use rand::SeedableRng;

use super::Made;
use crate::games::checkers::evaluation::Weights;
use crate::rules::GameRng;
use fit::Model;

const FILE: &str = "assets/weights/checkers.bin";
const SEED: u64 = 1847;

/// For each round, the games to play and the nodes to search for a move.
const ROUNDS: [(usize, u64); 7] = [
    (2_000, 100),
    (3_000, 100),
    (5_000, 150),
    (8_000, 200),
    (12_000, 250),
    (15_000, 350),
    (20_000, 400),
];

/// How many of the latest rounds a fit draws on.
const ROUNDS_KEPT: usize = 3;

pub(super) fn make() -> Made {
    Ok(fs::write(FILE, *train(&ROUNDS).stored())?)
}

fn train(rounds: &[(usize, u64)]) -> Model {
    let mut rng = GameRng::seed_from_u64(SEED);
    let (mut model, mut played) = (Model::new(), Vec::new());
    for (number, &(games, nodes)) in (1..).zip(rounds) {
        let stored = model.stored();
        let mut samples = Vec::new();
        for _ in 0..games {
            selfplay::play(Weights(&stored), nodes, &mut rng, &mut samples);
        }
        let (count, error) = (samples.len(), model.error(&samples));
        println!("round {number}: {count} new positions, on which the error is {error:.4}");
        played.push(samples);
        let latest = &played[played.len().saturating_sub(ROUNDS_KEPT)..];
        model.fit(latest.concat(), &mut rng);
    }
    model
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_little_training_predicts_new_games_better_than_material_alone() {
        let (untrained, mut samples) = (Model::new(), Vec::new());
        let mut rng = GameRng::seed_from_u64(1);
        for _ in 0..100 {
            selfplay::play(Weights(&untrained.stored()), 30, &mut rng, &mut samples);
        }
        assert!(train(&[(300, 30)]).error(&samples) < untrained.error(&samples));
    }
}
