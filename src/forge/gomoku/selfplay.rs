//! Plays a game, and says what each of its positions turned out to be worth.

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::games::gomoku::board::{Goal, Gomoku};
use crate::games::gomoku::engine::Searcher;
use crate::games::gomoku::engine::grid::Grid;
use crate::games::gomoku::engine::tactics::Standing;
use crate::games::gomoku::engine::weights::Weights;
use crate::games::gomoku::point::Point;
use crate::rules::{CancelToken, GameRng};
use crate::search::network::chance;

/// The weight of what happened next, against that of the search at a position.
const HINDSIGHT: f32 = 0.7;
/// The chance of a move that no search chose, as most of those in a search are.
const WHIM: f64 = 0.06;
/// A game is given up after this many stones.
const MOST_STONES: usize = 130;
/// How many openings are drawn, at most, to find one in which neither side is far ahead.
const OPENING_TRIES: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) played: Point,
    /// The search's move, where it had a choice that mattered.
    pub(super) best: Option<Point>,
    /// The expected result for the side to move, from 0 to 1, if the position was searched.
    pub(super) result: Option<f32>,
}

#[derive(Clone)]
pub(super) struct Game(pub(super) Vec<Turn>);

impl Game {
    pub(super) fn play(weights: &Weights, nodes: u64, rng: &mut GameRng) -> Self {
        let cancel = CancelToken::default();
        let search = |position: &Gomoku| {
            let found = Searcher::new(position, weights, nodes, &cancel).best_move();
            found.expect("nobody stops the search")
        };
        let mut openings = (1..).map(|tries| (tries, opening(rng)));
        let (_, (mut position, mut turns)) = openings
            .find(|(tries, (it, _))| *tries == OPENING_TRIES || search(it).1.0.abs() < 200)
            .expect("the last try is taken");
        let mut grid = Grid::new(&position);
        let last_result = loop {
            let (played, best, result) = match grid.standing() {
                Standing::Wins(..) => break Some(1.0),
                Standing::Loses => break Some(0.0),
                _ if turns.len() == MOST_STONES => break None,
                Standing::MustBlock(point) => (point, None, None),
                Standing::Open => {
                    let (best, score) = search(&position);
                    let is_lost = score.0 < 0 && score.forced().is_some();
                    let played = match rng.random_bool(WHIM) {
                        true => whim(weights, &grid, rng).unwrap_or(best),
                        false => best,
                    };
                    (played, (!is_lost).then_some(best), Some(chance(score.0)))
                }
            };
            turns.push(Turn {
                played,
                best,
                result,
            });
            position = position.with_stone(played);
            grid.play(Some(played));
        };
        look_back(&mut turns, last_result);
        Self(turns)
    }

    /// Shows each turn with the position before it.
    pub(super) fn replay(&self, mut visit: impl FnMut(&Grid, &Turn)) {
        let mut grid = Grid::new(&Gomoku::empty(Goal::FiveOrMore));
        for turn in &self.0 {
            visit(&grid, turn);
            grid.play(Some(turn.played));
        }
    }
}

/// A few stones at random, close together anywhere on the board.
fn opening(rng: &mut GameRng) -> (Gomoku, Vec<Turn>) {
    let (mut position, mut turns) = (Gomoku::empty(Goal::FiveOrMore), Vec::new());
    let [row, column] = [(); 2].map(|()| rng.random_range(-3..=3) + rng.random_range(-3..=3));
    let (stones, spread) = (rng.random_range(1..=7), rng.random_range(2..=4));
    while turns.len() < stones {
        let [rows, columns] = [(); 2].map(|()| rng.random_range(-spread..=spread));
        let point = Point::CENTRE.moved(row + rows, column + columns);
        if let Some(played) = point.filter(|&point| position.free().contains(point)) {
            position = position.with_stone(played);
            turns.push(Turn {
                played,
                best: None,
                result: None,
            });
        }
    }
    (position, turns)
}

/// The best at a glance of a few candidates that are drawn at random.
fn whim(weights: &Weights, grid: &Grid, rng: &mut GameRng) -> Option<Point> {
    let ranker = weights.ranker(grid, grid.pressure());
    let candidates = grid.candidates();
    let drawn = candidates
        .into_iter()
        .sample(rng, candidates.len().div_ceil(6));
    drawn.into_iter().max_by_key(|&point| ranker.rank(point))
}

/// Mixes each search's result with those that followed from its move.
fn look_back(turns: &mut [Turn], mut next: Option<f32>) {
    for turn in turns.iter_mut().rev() {
        let was_followed = turn.best.is_none_or(|best| best == turn.played);
        let later = next.filter(|_| was_followed).map(|result| 1.0 - result);
        if let (Some(result), Some(later)) = (&mut turn.result, later) {
            *result += HINDSIGHT * (later - *result);
        }
        next = turn.result.or(later);
    }
}
