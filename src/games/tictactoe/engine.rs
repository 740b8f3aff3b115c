//! The computer player. The game is small enough to search to its end on every move.

use rand::seq::IndexedRandom;

use super::{Cell, TicTacToe};
use crate::rules::{CancelToken, Duel, Game, GameRng, Level, Outcome, Status, Stopped};
use crate::search::{
    Budget, Effort, Engine, Handicap, Score, Solution, SolveOptions, Unsolved, Value, score_moves,
};

/// More than the whole tree needs, with its transpositions shared.
const NODES: u64 = 50_000;

/// One ply sees a win, two a block, three a fork of one's own, and six every trap.
const fn handicap(depth: u8, lapse: f64, lapse_depth: u8, blur: i32) -> Handicap {
    Handicap::new(depth, NODES, lapse, lapse_depth, blur)
}

impl Engine for TicTacToe {
    fn choose(
        &self,
        level: Level,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Cell, Stopped> {
        let handicap = match level {
            Level::Random => Handicap::RANDOM,
            Level::Easy => handicap(2, 0.6, 1, 8),
            Level::Medium => handicap(2, 0.1, 1, 4),
            Level::Hard => handicap(6, 0.3, 3, 2),
            Level::Expert | Level::Master => return self.choose_perfectly(rng, cancel),
        };
        handicap.choose(self, rng, cancel)
    }

    fn solve(&self, _: SolveOptions, cancel: &CancelToken) -> Result<Solution<Cell>, Unsolved> {
        let best = self
            .exact_scores(cancel)?
            .into_iter()
            .min_by_key(|&(_, score)| -score);
        let score = match (best, self.status()) {
            (Some((_, score)), _) => score.0.signum(),
            (None, Status::Over(Outcome::Won(_))) => -1,
            (None, _) => 0,
        };
        let best = best.map(|(cell, _)| cell);
        Ok(Solution { score, best })
    }

    fn appraise(&self, _: Effort, cancel: &CancelToken) -> Result<Vec<(Cell, Value)>, Stopped> {
        let scores = self.exact_scores(cancel)?.into_iter();
        Ok(scores
            .map(|(cell, score)| (cell, score.forced().unwrap_or(Value::DRAW)))
            .collect())
    }
}

impl TicTacToe {
    fn exact_scores(&self, cancel: &CancelToken) -> Result<Vec<(Cell, Score)>, Stopped> {
        let depth = self.free_cells().count() as u8;
        score_moves(
            self,
            Budget {
                depth,
                nodes: NODES,
            },
            cancel,
        )
    }

    /// One of the best moves, by a lottery that favours those after which the other side can err.
    fn choose_perfectly(&self, rng: &mut GameRng, cancel: &CancelToken) -> Result<Cell, Stopped> {
        let scores = self.exact_scores(cancel)?;
        let best = scores.iter().map(|&(_, score)| score).max();
        let mut tickets = Vec::new();
        for &(cell, _) in scores.iter().filter(|&&(_, score)| Some(score) == best) {
            tickets.push((cell, self.play_unchecked(cell).wrong_moves(cancel)?.pow(3)));
        }
        let drawn = tickets.choose_weighted(rng, |&(_, weight)| weight).ok();
        Ok(drawn
            .or_else(|| tickets.choose(rng))
            .expect("an unfinished position has a move")
            .0)
    }

    /// How many moves here are worse than the best one.
    fn wrong_moves(&self, cancel: &CancelToken) -> Result<u32, Stopped> {
        let scores = self.exact_scores(cancel)?;
        let results = || scores.iter().map(|(_, score)| score.0.signum());
        let best = results().max();
        Ok(results().filter(|&result| Some(result) < best).count() as u32)
    }
}
