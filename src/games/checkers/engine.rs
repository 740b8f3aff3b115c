//! The computer player, the solver and the analyst.

use rand::seq::SliceRandom;

use super::endings::{self, MOST_PIECES};
use super::{Checkers, Move, reasons};
use crate::rules::{Dice, Duel, Game, Illegal, Level, Reason, Stopped, Watch};
use crate::search::{
    Budget, Effort, Engine, Guide, Manner, Past, Score, Search, Solution, SolveOptions, Tension,
    Unsolved, Value, Verdict,
};

const EXPERT_NODES: u64 = 3_000_000;

/// With more pieces than this, a search seldom gets as far as the tables, and does not build them.
const NEAR_THE_TABLES: u32 = 8;

const DRAW: Value = Value::Exact {
    verdict: Verdict::Draw,
    plies: None,
    margin: None,
};

const fn manner(depth: u8, nodes: u64, lapse: f64, lapse_depth: u8, blur: i32) -> Manner {
    Manner {
        budget: Budget { depth, nodes },
        lapse,
        lapse_depth,
        blur,
    }
}

const fn deepest(nodes: u64) -> Budget {
    Budget { depth: 64, nodes }
}

/// What the shared search is told about checkers.
pub(super) struct Tactics {
    pub(super) uses_tables: bool,
}

impl Tactics {
    fn expert(root: &Checkers) -> Self {
        Self {
            uses_tables: root.count() <= NEAR_THE_TABLES,
        }
    }
}

impl Guide<Checkers> for Tactics {
    const MARGIN: Option<i32> = Some(10);
    const MOVE_SLOTS: usize = 2 * 32 * 32;

    #[inline(always)]
    fn tension(&self, at: &Checkers) -> Tension {
        if at.must_capture() {
            Tension::Forced
        } else if at.jumpers(!at.mover) != 0 {
            Tension::Threatened
        } else {
            Tension::Quiet
        }
    }

    #[inline(always)]
    fn look_up(&self, at: &Checkers) -> Option<Score> {
        (self.uses_tables && at.count() <= MOST_PIECES).then(|| endings::look_up(at).score())
    }

    #[inline(always)]
    fn move_slot(at: &Checkers, mv: Move) -> usize {
        (at.mover as usize * 32 + mv.from.index()) * 32 + mv.to.index()
    }
}

impl Engine for Checkers {
    fn choose(&self, level: Level, dice: &mut Dice, watch: &Watch) -> Result<Move, Stopped> {
        self.choose_after(&Past::default(), level, dice, watch)
    }

    fn choose_after(
        &self,
        past: &Past,
        level: Level,
        dice: &mut Dice,
        watch: &Watch,
    ) -> Result<Move, Stopped> {
        let manner = match level {
            Level::Random => Manner::RANDOM,
            Level::Easy => manner(1, 1_000, 0.25, 0, 60),
            Level::Medium => manner(4, 4_000, 0.2, 1, 25),
            Level::Hard => manner(9, 40_000, 0.1, 4, 6),
            Level::Expert => return self.choose_best(past, EXPERT_NODES, dice, watch),
        };
        let uses_tables = false;
        let search = Search::new(self, past, Tactics { uses_tables }, watch);
        manner.choose_by(search, dice)
    }

    fn solve(&self, _: SolveOptions, watch: &Watch) -> Result<Solution<Move>, Unsolved> {
        if let Some(winner) = self.winner() {
            let score = if winner == self.mover { 1 } else { -1 };
            return Ok(Solution { score, best: None });
        }
        if self.count() > MOST_PIECES {
            return Err(Unsolved::Refused(Illegal::new(format!(
                "the position has {} pieces, and checkers is solved with {MOST_PIECES} or fewer",
                self.count()
            ))));
        }
        watch.check()?;
        let best = self
            .exact_scores(&Past::default())
            .min_by_key(|&(_, score)| -score);
        Ok(Solution {
            score: best.map_or(0, |(_, score)| score.0.signum()),
            best: best.map(|(mv, _)| mv),
        })
    }

    fn appraise(&self, effort: Effort, watch: &Watch) -> Result<Vec<(Move, Value)>, Stopped> {
        self.appraise_after(&Past::default(), effort, watch)
    }

    fn appraise_after(
        &self,
        past: &Past,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Vec<(Move, Value)>, Stopped> {
        let scores = if self.count() <= MOST_PIECES {
            self.exact_scores(past).collect()
        } else {
            let budget = deepest(match effort {
                Effort::Review => 300_000,
                Effort::Study => EXPERT_NODES,
            });
            Search::new(self, past, Tactics::expert(self), watch).score_moves(budget)?
        };
        let valued = |(mv, score)| (mv, self.value_of(past, mv, score));
        Ok(scores.into_iter().map(valued).collect())
    }

    fn merit(&self, mv: Move) -> Option<Reason> {
        reasons::merit(self, mv)
    }

    fn flaw(&self, mv: Move) -> Option<Reason> {
        reasons::flaw(self, mv)
    }
}

impl Checkers {
    /// Expert's move, from the tables or from a search of so many nodes.
    pub(super) fn choose_best(
        &self,
        past: &Past,
        nodes: u64,
        dice: &mut Dice,
        watch: &Watch,
    ) -> Result<Move, Stopped> {
        if self.count() > MOST_PIECES {
            let search = Search::new(self, past, Tactics::expert(self), watch);
            // Any of the sound first moves will do, so that games differ.
            return match past.is_empty() && self.count() == 24 {
                true => manner(64, nodes, 0.0, 0, 4).choose_by(search, dice),
                false => search.best_move(deepest(nodes), dice).map(|(mv, _)| mv),
            };
        }
        let mut scores: Vec<_> = self.exact_scores(past).collect();
        scores.shuffle(dice);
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
            _ if self.draws(past, mv) => DRAW,
            // The tables know nothing of the moves that have been idled away.
            Some(_) if is_known && !next.ends_in_time(past.after(self, mv)) => Value::Estimate {
                chance: 0.5 + 0.1 * score.0.signum() as f32,
                lead: None,
            },
            Some(value) => value,
            None if is_known => DRAW,
            None => {
                let lead = score.0 as f32 / 100.0;
                Value::Estimate {
                    chance: (1.0 / (1.0 + (-2.0 * lead).exp())).clamp(0.001, 0.999),
                    lead: Some(lead),
                }
            }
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
