//! The computer player. The game is small enough to search to its end on every move.

use rand::seq::IndexedRandom;

use super::{Cell, TicTacToe};
use crate::rules::{Dice, Duel, Game, Level, Outcome, Status, Stopped, Watch};
use crate::search::{
    Budget, Effort, Engine, Manner, Score, Solution, SolveOptions, Unsolved, Value, Verdict,
    score_moves,
};

/// More than the whole tree needs, with its transpositions shared.
const NODES: u64 = 50_000;

const DRAW: Value = Value::Exact {
    verdict: Verdict::Draw,
    plies: None,
    margin: None,
};

/// One ply sees a win, two a block, three a fork of one's own, and six every trap.
const fn manner(depth: u8, lapse: f64, lapse_depth: u8, blur: i32) -> Manner {
    Manner {
        budget: Budget {
            depth,
            nodes: NODES,
        },
        lapse,
        lapse_depth,
        blur,
    }
}

impl Engine for TicTacToe {
    fn choose(&self, level: Level, dice: &mut Dice, watch: &Watch) -> Result<Cell, Stopped> {
        let manner = match level {
            Level::Random => Manner::RANDOM,
            Level::Easy => manner(2, 0.6, 1, 8),
            Level::Medium => manner(2, 0.1, 1, 4),
            Level::Hard => manner(6, 0.3, 3, 2),
            Level::Expert => return self.choose_perfectly(dice, watch),
        };
        manner.choose(self, dice, watch)
    }

    fn solve(&self, _: SolveOptions, watch: &Watch) -> Result<Solution<Cell>, Unsolved> {
        let best = self
            .exact_scores(watch)?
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

    fn appraise(&self, _: Effort, watch: &Watch) -> Result<Vec<(Cell, Value)>, Stopped> {
        let scores = self.exact_scores(watch)?.into_iter();
        Ok(scores
            .map(|(cell, score)| (cell, score.forced().unwrap_or(DRAW)))
            .collect())
    }
}

impl TicTacToe {
    fn exact_scores(&self, watch: &Watch) -> Result<Vec<(Cell, Score)>, Stopped> {
        let depth = self.free_cells().count() as u8;
        score_moves(
            self,
            Budget {
                depth,
                nodes: NODES,
            },
            watch,
        )
    }

    /// One of the best moves, by a lottery that favours those after which the other side can err.
    fn choose_perfectly(&self, dice: &mut Dice, watch: &Watch) -> Result<Cell, Stopped> {
        let scores = self.exact_scores(watch)?;
        let best = scores.iter().map(|&(_, score)| score).max();
        let mut tickets = Vec::new();
        for &(cell, _) in scores.iter().filter(|&&(_, score)| Some(score) == best) {
            tickets.push((cell, self.play_unchecked(cell).wrong_moves(watch)?.pow(3)));
        }
        let drawn = tickets.choose_weighted(dice, |&(_, weight)| weight).ok();
        Ok(drawn
            .or_else(|| tickets.choose(dice))
            .expect("an unfinished position has a move")
            .0)
    }

    /// How many moves here are worse than the best one.
    fn wrong_moves(&self, watch: &Watch) -> Result<u32, Stopped> {
        let scores = self.exact_scores(watch)?;
        let results = || scores.iter().map(|(_, score)| score.0.signum());
        let best = results().max();
        Ok(results().filter(|&result| Some(result) < best).count() as u32)
    }
}
