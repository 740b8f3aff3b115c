//! Learns the evaluation of checkers from nothing but its rules and its exact endings.
//!
//! Each round plays games with the network so far, and fits it to those and to some older ones.

mod selfplay;

use std::fs;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::Made;
use super::network::{Example, Model};
use crate::games::checkers::endings::Endings;
use crate::games::checkers::evaluation::{UNITS, WORDS, facts};
use crate::games::checkers::tactics::Tactics;
use crate::rules::GameRng;
use crate::search::network::Network;
use selfplay::Sample;

const FILE: &str = "assets/weights/checkers.bin";
const STAGES: usize = 6 * 3;
const SEED: u64 = 1847;

const ROUNDS: usize = 80;
/// For each new position, how many from the later half of those so far join a fit.
const RECALLED: usize = 5;
/// The passes over that half in the end, and their rate.
const LAST_FIT: (usize, f32) = (8, 0.002);

/// The network so far, and the positions that it has played.
struct Training {
    model: Model<WORDS, UNITS>,
    played: Vec<Sample>,
    rng: GameRng,
}

impl Training {
    fn new() -> Self {
        let mut rng = GameRng::seed_from_u64(SEED);
        let (model, played) = (Model::new(STAGES, &mut rng), Vec::new());
        Self { model, played, rng }
    }

    /// Later rounds search more deeply, trust their searches more, and learn more slowly. Gives the
    /// error of the fit.
    fn round(&mut self, number: usize, positions: usize, endings: Endings) -> f64 {
        let Self { model, played, rng } = self;
        let share = number as f32 / ROUNDS as f32;
        let (nodes, hindsight) = (6 * number as u64, 0.93 - 0.17 * share);
        let network = Network::read(&model.stored());
        let tactics = Tactics::new(&network, Some(endings));
        let mut samples = Vec::new();
        while samples.len() < positions {
            samples.extend(selfplay::play(&tactics, nodes, hindsight, rng));
        }
        played.extend_from_slice(&samples);
        samples.extend(played[played.len() / 2..].sample(rng, RECALLED * positions));
        model.fit(&mut samples, (1, 0.005 - 0.003 * share), example, rng)
    }

    fn finish(&mut self) -> f64 {
        let half = self.played.len() / 2;
        (self.model).fit(&mut self.played[half..], LAST_FIT, example, &mut self.rng)
    }
}

fn example((at, result): &Sample, _: &mut GameRng) -> Example<WORDS> {
    let (facts, stage) = facts(at);
    (facts, stage, *result)
}

pub(super) fn make() -> Made {
    let mut training = Training::new();
    for number in 1..=ROUNDS {
        let error = training.round(number, 60_000 + 5_000 * number, Endings::whole());
        println!("round {number}: the error is {error:.4}");
        fs::write(FILE, training.model.stored())?;
    }
    println!("in the end, the error is {:.4}", training.finish());
    Ok(fs::write(FILE, training.model.stored())?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::Checkers;
    use crate::rules::Game;
    use crate::search::Heuristics;

    #[test]
    fn a_little_training_learns_that_more_pieces_are_better() {
        let mut training = Training::new();
        training.round(1, 10_000, Endings::Small);
        training.finish();
        let network = Network::read(&training.model.stored());
        let judged = |fen| {
            let at = Checkers::read_setup(fen).unwrap().unwrap();
            Tactics::new(&network, None).evaluate(&at)
        };
        assert!(judged("B:W29,30:BK14,K15,1,2") > 0);
        assert!(judged("W:W29,30:BK14,K15,1,2") < 0);
    }
}
