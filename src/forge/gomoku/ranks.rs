//! Fits the ranks of moves, so that their softmax predicts the search's choice.

use rand::seq::SliceRandom;

use super::factors::{FactoredTable, rounded};
use super::selfplay::Game;
use crate::forge::adam::Parameters;
use crate::games::gomoku::engine::grid::Grid;
use crate::games::gomoku::engine::shape::Shape;
use crate::games::gomoku::engine::weights::{GAPS, gap};
use crate::games::gomoku::point::Point;
use crate::rules::GameRng;
use crate::search::network::ODDS_SCALE;

const PASSES: usize = 2;
/// In games.
const BATCH: usize = 32;
const RATE: f32 = 0.04;

/// The terms for one kind of pressure, as in the game's `Ranks`.
#[derive(Clone)]
struct Terms {
    patterns: [FactoredTable<1>; 2],
    gaps: [Parameters; 2],
}

/// A move's two patterns and two gaps.
type Features = ([usize; 2], [usize; 2]);

#[derive(Clone)]
pub(super) struct RankModel([Terms; 3]);

impl RankModel {
    /// At first, a move ranks by the size of the shapes that it makes and blocks.
    pub(super) fn new() -> Self {
        let size = |shape: Shape| f32::from(shape as u8) / 4.0;
        Self([(); 3].map(|()| Terms {
            patterns: [(); 2].map(|()| FactoredTable::new(size)),
            gaps: [(); 2].map(|()| Parameters::new(vec![0.0; GAPS])),
        }))
    }

    pub(super) fn stored(&self) -> impl Iterator<Item = i16> {
        self.0.iter().flat_map(|terms| {
            let patterns = terms.patterns.iter().map(|it| it.rows.as_flattened());
            let tables = patterns.chain(terms.gaps.iter().map(|it| &it.values[..]));
            tables.flat_map(|table| rounded(table, ODDS_SCALE))
        })
    }

    /// Each candidate, with its chance of being chosen.
    fn predict(&self, grid: &Grid) -> Vec<(Point, Features, f32)> {
        let terms = &self.0[grid.pressure() as usize];
        let (sides, recent) = (
            [grid.mover(), !grid.mover()],
            [0, 1].map(|it| grid.recent(it)),
        );
        let mut moves = Vec::with_capacity(128);
        moves.extend(grid.candidates().into_iter().map(|point| {
            let patterns = sides.map(|side| grid.pattern(side, point).index());
            let gaps = recent.map(|from| gap(point, from));
            let term = |at: usize| {
                terms.patterns[at].rows[patterns[at]][0] + terms.gaps[at].values[gaps[at]]
            };
            (point, (patterns, gaps), (term(0) + term(1)).exp())
        }));
        let total: f32 = moves.iter().map(|&(_, _, odds)| odds).sum();
        moves.iter_mut().for_each(|(_, _, odds)| *odds /= total);
        moves
    }

    /// The mean surprise at the search's choice, in nats.
    pub(super) fn error(&self, games: &[Game]) -> f64 {
        let mut surprises = Vec::new();
        for game in games {
            game.replay(|grid, turn| {
                let moves = turn.best.map(|_| self.predict(grid)).unwrap_or_default();
                let chosen = moves.iter().find(|it| Some(it.0) == turn.best);
                surprises.extend(chosen.map(|&(_, _, chance)| -f64::from(chance).ln()));
            });
        }
        surprises.iter().sum::<f64>() / surprises.len() as f64
    }

    pub(super) fn fit(&mut self, games: &[Game], rng: &mut GameRng) {
        let mut games: Vec<_> = games.iter().collect();
        let steps = PASSES * games.len().div_ceil(BATCH);
        let mut left = (1..=steps).rev().map(|it| it as f32 / steps as f32);
        for _ in 0..PASSES {
            games.shuffle(rng);
            for (batch, left) in games.chunks(BATCH).zip(&mut left) {
                for game in batch {
                    game.replay(|grid, turn| {
                        turn.best.into_iter().for_each(|it| self.blame(grid, it))
                    });
                }
                for terms in &mut self.0 {
                    (terms.patterns.iter_mut()).for_each(|it| it.step(left * RATE, 0.5));
                    (terms.gaps.iter_mut()).for_each(|it| it.step(left * RATE, 0.5));
                }
            }
        }
    }

    /// Adds the gradient of the surprise at one choice.
    fn blame(&mut self, grid: &Grid, best: Point) {
        let moves = self.predict(grid);
        let terms = &mut self.0[grid.pressure() as usize];
        for (point, (patterns, gaps), chance) in moves {
            let error = chance - f32::from(point == best);
            for at in 0..2 {
                terms.patterns[at].gradients[patterns[at]][0] += error;
                terms.gaps[at].gradients[gaps[at]] += error;
            }
        }
    }
}
