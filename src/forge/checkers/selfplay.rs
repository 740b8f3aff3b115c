//! Plays a game, and says what each of its positions turned out to be worth.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::forge::network::look_back;
use crate::games::checkers::tactics::Tactics;
use crate::games::checkers::{Checkers, Move};
use crate::rules::{CancelToken, Duel, Game, GameRng};
use crate::search::network::chance;
use crate::search::{Budget, Heuristics, Past, Score, Search, Tension, Value};

/// What is left of a lead for each ply that it takes to come about, so that the winner hurries.
const PATIENCE: f32 = 0.999;
/// The chance of a random move after the opening.
const WHIM: f64 = 0.02;
/// The share of games that go on once they are decided, so that such positions are learned too.
const PLAYED_OUT: f64 = 0.15;
/// A search's result within this of a win or a loss decides a game.
const DECIDED: f32 = 0.1;
/// A game is given up after so many idle plies, or a third of them if it looks level.
const MOST_IDLE: usize = 36;
const LEVEL: f32 = 0.03;

/// A position, and its expected result for the side to move, from 0 to 1.
pub(super) type Sample = (Checkers, f32);

/// Searches with margins of its own, so that tuning those of play leaves the weights as they are.
#[derive(Clone, Copy)]
struct Pupil<'a>(&'a Tactics<'a>);

impl Heuristics<Checkers> for Pupil<'_> {
    const MARGIN: Option<i32> = Some(25);
    const MOVE_SLOTS: usize = Tactics::MOVE_SLOTS;

    fn evaluate(&self, at: &Checkers) -> i32 {
        self.0.evaluate(at)
    }

    fn tension(&self, at: &Checkers) -> Tension {
        self.0.tension(at)
    }

    fn look_up(&self, at: &Checkers) -> Option<Score> {
        self.0.look_up(at)
    }

    fn move_slot(at: &Checkers, mv: Move) -> usize {
        Tactics::move_slot(at, mv)
    }
}

/// The positions of one game in which no capture is due. `hindsight` is the weight of what happened
/// next, against that of a position's own search.
pub(super) fn play(
    tactics: &Tactics,
    nodes: u64,
    hindsight: f32,
    rng: &mut GameRng,
) -> Vec<Sample> {
    let (mut at, mut past) = (opening(rng), Past::default());
    let (mut positions, mut turns) = (Vec::new(), Vec::new());
    let (is_played_out, cancel) = (rng.random_bool(PLAYED_OUT), CancelToken::default());
    let last = loop {
        let moves = at.legal_moves();
        let Some(&whim) = moves.choose(rng) else {
            break 0.0;
        };
        let is_known = tactics.look_up(&at).is_some();
        let depth = if is_known { 1 } else { 30 };
        let search = Search::new(&at, &past, Pupil(tactics), &cancel);
        let found = search.best_move(Budget { depth, nodes }, rng);
        let (best, score) = found.expect("nobody stops the search");
        let result = result_of(score);
        let (lead, idle) = ((result - 0.5).abs(), past.keys().len());
        if past.draw(&at).is_some() || idle >= MOST_IDLE || lead < LEVEL && 3 * idle >= MOST_IDLE {
            break given_up(&at, result);
        }
        let mv = if rng.random_bool(WHIM) { whim } else { best };
        let is_last = !is_played_out && moves.len() > 1 && (is_known || lead > 0.5 - DECIDED);
        positions.push(at);
        turns.push((result, mv == best && !is_known && !is_last));
        if is_last {
            break 0.5;
        }
        (past, at) = (past.after(&at, mv), at.play_unchecked(mv));
    };
    look_back(&mut turns, last, hindsight);
    let samples = positions.into_iter().zip(turns.into_iter().map(|it| it.0));
    samples
        .filter(|(at, _)| tactics.tension(at) != Tension::Forced)
        .collect()
}

/// The result of a game that makes no headway, given that of its last search. An extra piece mostly
/// wins, though so short a search may not find the way.
fn given_up(at: &Checkers, result: f32) -> f32 {
    match at.lead(at.turn()) {
        0 => 0.5,
        1.. => result.midpoint(0.85),
        ..0 => result.midpoint(0.15),
    }
}

/// The position after some random moves.
fn opening(rng: &mut GameRng) -> Checkers {
    (0..rng.random_range(0..13)).fold(Checkers::start(), |at, _| {
        let moves = at.legal_moves();
        moves.choose(rng).map_or(at, |&mv| at.play_unchecked(mv))
    })
}

fn result_of(score: Score) -> f32 {
    /// About the plies from the root of a search to the position that gave its score.
    const HORIZON: i32 = 6;
    let (lead, plies) = match score.forced() {
        Some(Value::Exact {
            plies: Some(plies), ..
        }) => (score.0.signum() as f32, plies.into()),
        _ => (2.0 * chance(score.0) - 1.0, HORIZON),
    };
    (1.0 + lead * PATIENCE.powi(plies)) / 2.0
}
