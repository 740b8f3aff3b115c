//! Learns Ultimate's evaluation from games against itself.
//!
//! Each round plays games with the network so far, and fits it to the latest games.

use std::fs;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Made;
use super::network::{Model, look_back};
use crate::games::ultimate::Ultimate;
use crate::games::ultimate::judgement::{Judgement, UNITS, WORDS, facts};
use crate::rules::{CancelToken, Duel, Game, GameRng, Outcome};
use crate::search::network::{Network, chance};
use crate::search::{Budget, Past, Search};

const FILE: &str = "assets/weights/ultimate.bin";
const STAGES: usize = 4;
const SEED: u64 = 81;

/// For each round, the games to play and the nodes to search for a move.
const ROUNDS: [(usize, u64); 9] = [
    (8_000, 50),
    (10_000, 100),
    (15_000, 100),
    (15_000, 200),
    (20_000, 200),
    (25_000, 300),
    (30_000, 400),
    (40_000, 500),
    (50_000, 600),
];
/// How many of the latest rounds a fit draws on.
const ROUNDS_KEPT: usize = 3;
const HINDSIGHT: f32 = 0.75;
/// The chance of a move at random, as most of those in a search are bad.
const WHIM: f64 = 0.04;

pub(super) fn make() -> Made {
    let rng = &mut GameRng::seed_from_u64(SEED);
    let (mut model, mut played) = (Model::<WORDS, UNITS>::new(STAGES, rng), Vec::new());
    for (round, (games, nodes)) in (1_usize..).zip(ROUNDS) {
        let network = Network::read(&model.stored());
        played.push(Vec::from_iter(
            (0..games).flat_map(|_| play(&network, nodes, rng)),
        ));
        let mut latest = played[round.saturating_sub(ROUNDS_KEPT)..].concat();
        let example = |&(at, result): &(Ultimate, f32), rng: &mut GameRng| {
            let (facts, stage) = facts(&at.mirrored(rng.random_range(0..8)));
            (facts, stage, result)
        };
        let passes = if round == ROUNDS.len() { 8 } else { 3 };
        let error = model.fit(&mut latest, (passes, 0.003), example, rng);
        println!(
            "round {round}: the error on {} positions is {error:.4}",
            latest.len()
        );
        fs::write(FILE, model.stored())?;
    }
    Ok(())
}

/// The positions of one game, each with what it turned out to be worth.
fn play(network: &Network<WORDS, UNITS>, nodes: u64, rng: &mut GameRng) -> Vec<(Ultimate, f32)> {
    let (past, cancel) = (Past::default(), CancelToken::default());
    let (mut at, opening) = (Ultimate::empty(rng.random()), rng.random_range(1..8));
    let (mut positions, mut turns) = (Vec::new(), Vec::new());
    while let Some(&whim) = at.legal_moves().choose(rng) {
        let search = Search::new(&at, &past, Judgement::new(network), &cancel);
        let found = search.best_move(Budget { depth: 81, nodes }, rng);
        let (best, score) = found.expect("nobody stops the search");
        let is_whim = positions.len() < opening || rng.random_bool(WHIM);
        let cell = if is_whim { whim } else { best };
        positions.push(at);
        turns.push((chance(score.0), cell == best));
        at = at.play_unchecked(cell);
    }
    let last = match at.status().outcome() {
        Some(Outcome::Won(side)) => f32::from(side == at.turn()),
        _ => 0.5,
    };
    look_back(&mut turns, last, HINDSIGHT);
    positions
        .into_iter()
        .zip(turns.into_iter().map(|it| it.0))
        .collect()
}
