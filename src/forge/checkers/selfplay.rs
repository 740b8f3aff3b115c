//! Plays a game, and says what each of its positions turned out to be worth.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::games::checkers::Checkers;
use crate::games::checkers::evaluation::{Weights, chance};
use crate::games::checkers::tactics::Tactics;
use crate::rules::{CancelToken, Duel, Game, GameRng};
use crate::search::{Budget, Heuristics, Past, Score, Search, Tension, Value};

/// The weight of what happened next, against that of the search at a position.
const HINDSIGHT: f32 = 0.85;
/// What is left of a lead for each ply that it takes to come about, so that the winner hurries.
const PATIENCE: f32 = 0.999;
/// The chance of a random move after the opening.
const WHIM: f64 = 0.01;
/// A game is given up as a draw after this many idle plies.
const MOST_IDLE: u32 = 30;

/// A position, and its expected result for the side to move, from 0 to 1.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) position: Checkers,
    pub(super) result: f32,
}

/// A position of a game. `lead` runs from -1 to 1.
struct Turn {
    position: Checkers,
    lead: f32,
    /// Whether the search's move was played, so that the rest of the game bears on the position.
    was_followed: bool,
}

pub(super) fn play(weights: Weights, nodes: u64, rng: &mut GameRng, samples: &mut Vec<Sample>) {
    let tactics = Tactics {
        weights,
        uses_tables: true,
    };
    let (turns, mut lead) = play_out(tactics, nodes, rng);
    for turn in turns.into_iter().rev() {
        let hindsight = if turn.was_followed { HINDSIGHT } else { 0.0 };
        lead = hindsight * PATIENCE * -lead + (1.0 - hindsight) * turn.lead;
        if tactics.tension(&turn.position) != Tension::Forced {
            samples.push(Sample {
                position: turn.position,
                result: (1.0 + lead) / 2.0,
            });
        }
    }
}

/// The turns of a game, and the lead of the side to move after the last.
fn play_out(tactics: Tactics, nodes: u64, rng: &mut GameRng) -> (Vec<Turn>, f32) {
    let (mut position, mut past) = (Checkers::start(), Past::default());
    let (mut turns, mut idle, cancel) = (Vec::new(), 0, CancelToken::default());
    let opening = rng.random_range(2..10);
    loop {
        if position.status().is_over() {
            return (turns, -1.0);
        }
        if idle >= MOST_IDLE || past.draw(&position).is_some() {
            return (turns, 0.0);
        }
        if let Some(score) = tactics.look_up(&position)
            && tactics.tension(&position) == Tension::Quiet
        {
            turns.push(Turn {
                position,
                lead: lead_of(score),
                was_followed: false,
            });
            return (turns, 0.0);
        }
        let search = Search::new(&position, &past, tactics, &cancel);
        let found = search.best_move(Budget { depth: 20, nodes }, rng);
        let (mut mv, score) = found.expect("nobody stops the search");
        let was_followed = turns.len() >= opening && !rng.random_bool(WHIM);
        if !was_followed {
            mv = *position.legal_moves().choose(rng).unwrap_or(&mv);
        }
        turns.push(Turn {
            position,
            lead: lead_of(score),
            was_followed,
        });
        idle = if position.is_idle(mv) { idle + 1 } else { 0 };
        (past, position) = (past.after(&position, mv), position.play_unchecked(mv));
    }
}

fn lead_of(score: Score) -> f32 {
    match score.forced() {
        Some(Value::Exact {
            plies: Some(plies), ..
        }) => score.0.signum() as f32 * PATIENCE.powi(plies.into()),
        _ => 2.0 * chance(score.0 as f32) - 1.0,
    }
}
