//! Learns gomoku's evaluation and the ranks of its moves from games against itself.
//!
//! Each round plays games with the weights so far, and fits them to the latest games.

mod factors;
mod ranks;
mod selfplay;
mod value;

use std::error::Error;
use std::fs;

use rand::SeedableRng;

use super::Made;
use crate::games::gomoku::engine::weights::Weights;
use crate::rules::GameRng;
use ranks::RankModel;
use selfplay::Game;
use value::ValueModel;

const FILE: &str = "assets/weights/gomoku.bin";
const SEED: u64 = 1899;

/// For each round, the games to play and the nodes to search for a move.
const ROUNDS: [(usize, u64); 5] = [
    (2_000, 200),
    (4_000, 400),
    (8_000, 600),
    (12_000, 1_000),
    (20_000, 1_500),
];

/// How many of the latest rounds a fit draws on.
const ROUNDS_KEPT: usize = 2;

pub(super) fn make() -> Made {
    train(&ROUNDS, |model| Ok(fs::write(FILE, model.stored())?)).map(drop)
}

struct Model {
    value: ValueModel,
    ranks: RankModel,
}

impl Model {
    fn new(rng: &mut GameRng) -> Self {
        Self {
            value: ValueModel::new(rng),
            ranks: RankModel::new(),
        }
    }

    /// The weights as the game reads them.
    fn stored(&self) -> Vec<u8> {
        let numbers = self.value.stored().into_iter().chain(self.ranks.stored());
        numbers.flat_map(i16::to_le_bytes).collect()
    }

    fn play(&self, games: usize, nodes: u64, rng: &mut GameRng) -> Vec<Game> {
        let weights = Weights::read(&self.stored());
        (0..games)
            .map(|_| Game::play(&weights, nodes, rng))
            .collect()
    }
}

/// Each round has a generator for its games and another for its fit.
fn rng(round: usize, is_fit: bool) -> GameRng {
    GameRng::seed_from_u64(SEED + 2 * round as u64 + u64::from(is_fit))
}

/// `keep` is shown the model after each round.
fn train(rounds: &[(usize, u64)], keep: impl Fn(&Model) -> Made) -> Result<Model, Box<dyn Error>> {
    let (mut model, mut played) = (Model::new(&mut rng(0, true)), Vec::new());
    for (round, &(games, nodes)) in (1..).zip(rounds) {
        played.push(model.play(games, nodes, &mut rng(round, false)));
        let new = &played[round - 1];
        let (value, ranks) = (model.value.error(new), model.ranks.error(new));
        println!(
            "round {round}: on new games the errors are {value:.4} and, for ranks, {ranks:.3}"
        );
        let latest = played[round.saturating_sub(ROUNDS_KEPT)..].concat();
        let rng = &mut rng(round, true);
        model.value.fit(&latest, rng);
        model.ranks.fit(&latest, rng);
        keep(&model)?;
    }
    Ok(model)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_little_training_predicts_new_games_better_than_none() {
        let untrained = Model::new(&mut rng(0, true));
        let games = untrained.play(40, 100, &mut rng(9, false));
        let trained = train(&[(300, 100)], |_| Ok(())).unwrap();
        assert!(trained.value.error(&games) < untrained.value.error(&games));
        assert!(trained.ranks.error(&games) < untrained.ranks.error(&games));
    }
}
