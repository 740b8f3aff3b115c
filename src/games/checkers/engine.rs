//! The computer player, the solver and the analyst.

use rand::seq::SliceRandom;

use super::endings::{self, MOST_PIECES};
use super::evaluation::{Weights, chance};
use super::refusal::Illegal;
use super::tactics::Tactics;
use super::{Checkers, Move, ideas};
use crate::rules::{CancelToken, Game, GameRng, Idea, Level, Stopped, Topic};
use crate::search::{
    Budget, Effort, Engine, Handicap, Past, Score, Search, Skill, Solution, SolveOptions, Unsolved,
    Value, Variation,
};

const EXPERT_NODES: u64 = 2_000_000;

/// With more pieces than this, a search seldom gets as far as the tables, and does not build them.
const NEAR_THE_TABLES: u32 = 8;

const fn deepest(nodes: u64) -> Budget {
    Budget { depth: 64, nodes }
}

fn tactics(uses_tables: bool) -> Tactics<'static> {
    Tactics {
        weights: Weights::learned(),
        uses_tables,
    }
}

impl Engine for Checkers {
    const TOPICS: &'static [Topic] = ideas::TOPICS;

    fn choose_after(
        &self,
        past: &Past,
        Skill { level, nodes }: Skill,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Move, Stopped> {
        let handicap = match level {
            Level::Random => Handicap::RANDOM,
            Level::Easy => Handicap::new(1, 1_000, 0.3, 0, 90),
            Level::Medium => Handicap::new(3, 3_000, 0.25, 1, 60),
            Level::Hard => Handicap::new(7, 20_000, 0.15, 3, 15),
            Level::Expert | Level::Master => {
                return self.choose_best(past, nodes.unwrap_or(EXPERT_NODES), rng, cancel);
            }
        };
        let search = Search::new(self, past, tactics(false), cancel);
        handicap.within(nodes).choose_by(search, rng)
    }

    fn solve(&self, _: SolveOptions, cancel: &CancelToken) -> Result<Solution<Move>, Unsolved> {
        if let Some(winner) = self.winner() {
            let score = if winner == self.mover { 1 } else { -1 };
            return Ok(Solution { score, best: None });
        }
        if self.count() > MOST_PIECES {
            let (count, most) = (self.count(), MOST_PIECES);
            return Err(Unsolved::Refused(
                Illegal::TooBigToSolve { count, most }.into(),
            ));
        }
        cancel.check()?;
        let best = self
            .exact_scores(&Past::default())
            .min_by_key(|&(_, score)| -score);
        Ok(Solution {
            score: best.map_or(0, |(_, score)| score.0.signum()),
            best: best.map(|(mv, _)| mv),
        })
    }

    fn appraise(
        &self,
        effort: Effort,
        cancel: &CancelToken,
    ) -> Result<Vec<(Move, Value)>, Stopped> {
        self.appraise_after(&Past::default(), effort, cancel)
    }

    fn appraise_after(
        &self,
        past: &Past,
        effort: Effort,
        cancel: &CancelToken,
    ) -> Result<Vec<(Move, Value)>, Stopped> {
        let scores = if self.count() <= MOST_PIECES {
            self.exact_scores(past).collect()
        } else {
            let budget = deepest(match effort {
                Effort::Glance => 15_000,
                Effort::Review => 200_000,
                Effort::Study => EXPERT_NODES,
            });
            Search::new(self, past, tactics(self.count() <= NEAR_THE_TABLES), cancel)
                .score_moves(budget)?
        };
        let valued = |(mv, score)| (mv, self.value_of(past, mv, score));
        Ok(scores.into_iter().map(valued).collect())
    }

    fn merits(line: &Variation<Self>) -> Vec<Idea> {
        ideas::merits(line)
    }

    fn faults(played: &Variation<Self>, better: &Variation<Self>) -> Vec<Idea> {
        ideas::faults(played, better)
    }
}

impl Checkers {
    /// Expert's move, from the tables or from a search of so many nodes.
    pub(super) fn choose_best(
        &self,
        past: &Past,
        nodes: u64,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Move, Stopped> {
        if self.count() > MOST_PIECES {
            let search = Search::new(self, past, tactics(self.count() <= NEAR_THE_TABLES), cancel);
            // Any of the sound first moves will do, so that games differ.
            return match past.is_empty() && self.count() == 24 {
                true => Handicap::new(64, nodes, 0.0, 0, 4).choose_by(search, rng),
                false => search.best_move(deepest(nodes), rng).map(|(mv, _)| mv),
            };
        }
        let mut scores: Vec<_> = self.exact_scores(past).collect();
        scores.shuffle(rng);
        let best = scores
            .into_iter()
            .max_by_key(|&(mv, score)| (score, self.after(mv).losing_moves()));
        Ok(best.expect("an unfinished position has a move").0)
    }

    /// Every move of a position in the tables, with its score.
    fn exact_scores(&self, past: &Past) -> impl Iterator<Item = (Move, Score)> {
        self.legal_moves().into_iter().map(move |mv| {
            let score = -endings::look_up(&self.after(mv)).score().delayed(1);
            (
                mv,
                if self.draws(past, mv) {
                    Score(0)
                } else {
                    score
                },
            )
        })
    }

    /// How many ways the side to move has to go wrong, in a position in the tables.
    fn losing_moves(&self) -> usize {
        let past = Past::default();
        let scores = self.exact_scores(&past);
        scores.filter(|&(_, score)| score < Score(0)).count()
    }

    /// Whether a move ends the game by repetition or by the forty-move rule.
    fn draws(&self, past: &Past, mv: Move) -> bool {
        past.after(self, mv).draw(&self.after(mv)).is_some()
    }

    fn value_of(&self, past: &Past, mv: Move, score: Score) -> Value {
        let next = self.after(mv);
        let is_known = next.count() <= MOST_PIECES;
        match score.forced() {
            _ if self.draws(past, mv) => Value::DRAW,
            // The tables know nothing of the moves that have been idled away.
            Some(_) if is_known && !next.ends_in_time(past.after(self, mv)) => Value::Estimate {
                chance: 0.5 + 0.1 * score.0.signum() as f32,
                lead: None,
            },
            Some(value) => value,
            None if is_known => Value::DRAW,
            // An estimate stays short of what is proved.
            None => Value::Estimate {
                chance: 0.001 + 0.998 * chance(score.0 as f32),
                lead: None,
            },
        }
    }

    /// Whether the main line of a decided position in the tables escapes a draw by rule.
    fn ends_in_time(mut self, mut past: Past) -> bool {
        let fresh = Past::default();
        while !past.is_empty() {
            if past.draw(&self).is_some() {
                return false;
            }
            let best = self.exact_scores(&fresh).max_by_key(|&(_, score)| score);
            let Some((mv, _)) = best else { break };
            (past, self) = (past.after(&self, mv), self.after(mv));
        }
        true
    }
}
