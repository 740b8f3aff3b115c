//! Trains the guide in rounds: each studies openings with the guide of the round before.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::lesson::{Lesson, Teacher};
use super::network::Network;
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
/// The lessons of earlier rounds than this timed their moves with too poor a guide to be kept.
const FIRST_KEPT: usize = 2;
const EPOCHS: usize = 4;
const RATE: f32 = 0.012;

/// Calls `round_done` with each round's guide, and a line about it.
pub(super) fn train<E>(
    mut round_done: impl FnMut(&Guide, String) -> Result<(), E>,
) -> Result<(), E> {
    let mut rng = GameRng::seed_from_u64(4);
    let mut network = Network::random(&mut rng);
    let mut lessons = Vec::new();
    for (round, (nodes, fewest_discs)) in ROUNDS.into_iter().enumerate() {
        if round <= FIRST_KEPT {
            lessons.clear();
        }
        let (guide, cancel) = (network.to_guide(), CancelToken::default());
        let memories = [Memory::new(), Memory::new()];
        let mut teacher = Teacher::new(&guide, &memories, &cancel);
        while cancel.nodes() < nodes {
            let ply = fewest_discs + rng.random_range(0..12);
            teacher.study(ply, &mut rng, &mut lessons);
        }
        let loss = fit(&mut network, &mut lessons, &mut rng);
        let (rounds, count) = (ROUNDS.len(), lessons.len());
        let news = format!(
            "round {} of {rounds}: {count} lessons, loss {loss:.3}",
            round + 1
        );
        round_done(&network.to_guide(), news)?;
    }
    Ok(())
}

/// Returns the mean loss of the last epoch. The rate falls evenly to nothing.
fn fit(network: &mut Network, lessons: &mut [Lesson], rng: &mut GameRng) -> f64 {
    let steps = EPOCHS * lessons.len();
    let (mut steps_left, mut loss) = (steps, 0.0);
    for _ in 0..EPOCHS {
        lessons.shuffle(rng);
        loss = 0.0;
        for &lesson in &*lessons {
            let lesson = if rng.random() {
                lesson.mirrored()
            } else {
                lesson
            };
            loss += f64::from(network.learn(&lesson, RATE * steps_left as f32 / steps as f32));
            steps_left -= 1;
        }
    }
    loss / lessons.len() as f64
}
