//! Trains the guide in rounds: each solves openings with the guide of the round before.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::network::Network;
use super::sample::{Sample, Sampler};
use crate::games::connect4::solver::Memory;
use crate::games::connect4::solver::guide::Guide;
use crate::rules::{CancelToken, GameRng};

/// For each round, the nodes to spend and the fewest discs in an opening.
const ROUNDS: [(u64, i32); 5] = [
    (10_000_000, 18),
    (50_000_000, 12),
    (160_000_000, 8),
    (320_000_000, 6),
    (460_000_000, 4),
];
/// The samples of earlier rounds than this timed their moves with too poor a guide to be kept.
const FIRST_KEPT: usize = 2;
const EPOCHS: usize = 4;
const RATE: f32 = 0.012;

/// Calls `round_done` with each round's guide, and a line about it.
pub(super) fn train<E>(
    mut round_done: impl FnMut(&Guide, String) -> Result<(), E>,
) -> Result<(), E> {
    let mut rng = GameRng::seed_from_u64(4);
    let mut network = Network::random(&mut rng);
    let mut samples = Vec::new();
    for (round, (nodes, fewest_discs)) in ROUNDS.into_iter().enumerate() {
        if round <= FIRST_KEPT {
            samples.clear();
        }
        let (guide, cancel) = (network.to_guide(), CancelToken::default());
        let memories = [Memory::new(), Memory::new()];
        let mut sampler = Sampler::new(&guide, &memories, &cancel);
        while cancel.nodes() < nodes {
            let ply = fewest_discs + rng.random_range(0..12);
            sampler.collect(ply, &mut rng, &mut samples);
        }
        let loss = fit(&mut network, &mut samples, &mut rng);
        let (rounds, count) = (ROUNDS.len(), samples.len());
        let news = format!(
            "round {} of {rounds}: {count} samples, loss {loss:.3}",
            round + 1
        );
        round_done(&network.to_guide(), news)?;
    }
    Ok(())
}

/// Returns the mean loss of the last epoch. The rate falls evenly to nothing.
fn fit(network: &mut Network, samples: &mut [Sample], rng: &mut GameRng) -> f64 {
    let steps = EPOCHS * samples.len();
    let (mut steps_left, mut loss) = (steps, 0.0);
    for _ in 0..EPOCHS {
        samples.shuffle(rng);
        loss = 0.0;
        for &sample in &*samples {
            let sample = if rng.random() {
                sample.mirrored()
            } else {
                sample
            };
            loss += f64::from(network.learn(&sample, RATE * steps_left as f32 / steps as f32));
            steps_left -= 1;
        }
    }
    loss / samples.len() as f64
}
