//! The computer player. The 3×3 board is small enough to search to its end on every move, and
//! any other is left to `larger`.

use rand::seq::IndexedRandom;

use super::{Cell, TicTacToe, larger};
use crate::rules::{CancelToken, Duel, Game, GameRng, Level, Outcome, Status, Stopped};
use crate::search::{
    Budget, Effort, Engine, Handicap, Past, Score, Skill, Solution, SolveOptions, Unsolved, Value,
    score_moves,
};

/// More than the whole tree needs, with its transpositions shared.
const NODES: u64 = 50_000;

/// One ply sees a win, two a block, three a fork of one's own, and six every trap.
const fn handicap(depth: u8, lapse: f64, lapse_depth: u8, blur: i32) -> Handicap {
    Handicap::new(depth, NODES, lapse, lapse_depth, blur)
}

impl Engine for TicTacToe {
    fn choose_after(
        &self,
        _: &Past,
        Skill { level, nodes }: Skill,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Cell, Stopped> {
        if !self.shape.is_usual() {
            return larger::choose(self, Skill { level, nodes }, rng, cancel);
        }
        let handicap = match level {
            Level::Random => Handicap::RANDOM,
            Level::Easy => handicap(2, 0.6, 1, 8),
            Level::Medium => handicap(2, 0.1, 1, 4),
            Level::Hard => handicap(6, 0.3, 3, 2),
            Level::Expert | Level::Master => return self.choose_perfectly(rng, cancel),
        };
        handicap.within(nodes).choose(self, rng, cancel)
    }

    fn solve(&self, _: SolveOptions, cancel: &CancelToken) -> Result<Solution<Cell>, Unsolved> {
        let (score, best) = match self.status() {
            Status::Over(Outcome::Won(side)) => (if side == self.turn() { 1 } else { -1 }, None),
            Status::Over(_) => (0, None),
            Status::ToMove(_) if !self.shape.is_usual() => return larger::solve(self, cancel),
            Status::ToMove(_) => {
                let scores = self.exact_scores(cancel)?.into_iter();
                let best = scores.min_by_key(|&(_, score)| -score);
                let (cell, score) = best.expect("an unfinished position has a move");
                (score.0.signum(), Some(cell))
            }
        };
        Ok(Solution { score, best })
    }

    fn appraise(
        &self,
        effort: Effort,
        cancel: &CancelToken,
    ) -> Result<Vec<(Cell, Value)>, Stopped> {
        if !self.shape.is_usual() {
            return larger::appraise(self, effort, cancel);
        }
        let scores = self.exact_scores(cancel)?.into_iter();
        Ok(scores
            .map(|(cell, score)| (cell, score.forced().unwrap_or(Value::DRAW)))
            .collect())
    }
}

impl TicTacToe {
    fn exact_scores(&self, cancel: &CancelToken) -> Result<Vec<(Cell, Score)>, Stopped> {
        let depth = self.free().count_ones() as u8;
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
