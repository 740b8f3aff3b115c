//! The computer player, the solver and the analyst.

use rand::seq::SliceRandom;

use super::endings::{Endings, MOST_PIECES};
use super::refusal::Illegal;
use super::tactics::Tactics;
use super::{Checkers, Move, ideas};
use crate::rules::{CancelToken, Game, GameRng, Idea, Level, Stopped, Topic};
use crate::search::network::value_of;
use crate::search::{
    Budget, Effort, Engine, Handicap, Past, Score, Search, Skill, Solution, SolveOptions, Unsolved,
    Value, Variation,
};

const EXPERT_NODES: u64 = 1_200_000;

/// From so many pieces down, the whole set of tables is asked for, to be ready when it is needed.
const TABLES_IN_SIGHT: u32 = 14;
/// With more pieces than this, a search seldom gets as far as the small tables, and does not build them.
const NEAR_SMALL_TABLES: u32 = 7;

const fn deepest(nodes: u64) -> Budget {
    Budget { depth: 64, nodes }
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
            Level::Easy => Handicap::new(1, 1_000, 0.3, 0, 300),
            Level::Medium => Handicap::new(3, 3_000, 0.25, 1, 255),
            Level::Hard => Handicap::new(7, 20_000, 0.15, 3, 100),
            Level::Expert | Level::Master => {
                return self.choose_best(past, nodes.unwrap_or(EXPERT_NODES), rng, cancel);
            }
        };
        let search = Search::new(self, past, Tactics::trained(None), cancel);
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
        let endings = Some(Endings::Small).filter(|it| it.hold(self));
        let best = self
            .exact_scores(&Past::default(), endings.unwrap_or_else(Endings::whole))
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
        let endings = self.endings();
        let scores = if let Some(endings) = endings.filter(|it| it.hold(self)) {
            self.exact_scores(past, endings).collect()
        } else {
            let budget = deepest(match effort {
                Effort::Glance => 5_000,
                Effort::Review => 40_000,
                Effort::Study => EXPERT_NODES,
            });
            Search::new(self, past, Tactics::trained(endings), cancel).score_moves(budget)?
        };
        let valued = |(mv, score)| (mv, self.value_of(past, endings, mv, score));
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
        let endings = self.endings();
        let Some(endings) = endings.filter(|it| it.hold(self)) else {
            let search = Search::new(self, past, Tactics::trained(endings), cancel);
            // Any of the sound first moves will do, so that games differ.
            return match self.has_just_begun() {
                true => Handicap::new(64, nodes, 0.0, 0, 8).choose_by(search, rng),
                false => search.best_move(deepest(nodes), rng).map(|(mv, _)| mv),
            };
        };
        let mut scores: Vec<_> = self.exact_scores(past, endings).collect();
        scores.shuffle(rng);
        let best = scores
            .into_iter()
            .max_by_key(|&(mv, score)| (score, self.after(mv).losing_moves(endings)));
        Ok(best.expect("an unfinished position has a move").0)
    }

    /// Whether no more than three men of the start stand elsewhere.
    fn has_just_begun(&self) -> bool {
        self.count() == 24 && (self.occupied() & !Self::START.occupied()).count_ones() <= 3
    }

    /// The tables for a search from here.
    fn endings(&self) -> Option<Endings<'static>> {
        let whole = (self.count() <= TABLES_IN_SIGHT).then(Endings::whole_if_ready);
        let small = (self.count() <= NEAR_SMALL_TABLES).then_some(Endings::Small);
        whole.flatten().or(small)
    }

    /// Every move of a position in the tables, with its score.
    fn exact_scores(&self, past: &Past, endings: Endings) -> impl Iterator<Item = (Move, Score)> {
        let score = move |mv| match self.draws(past, mv) {
            true => Score(0),
            false => -endings.distance(&self.after(mv)).score().delayed(1),
        };
        (self.legal_moves().into_iter()).map(move |mv| (mv, score(mv)))
    }

    /// How many ways the side to move has to go wrong, in a position in the tables.
    fn losing_moves(&self, endings: Endings) -> usize {
        let past = Past::default();
        let scores = self.exact_scores(&past, endings);
        scores.filter(|&(_, score)| score < Score(0)).count()
    }

    /// Whether a move ends the game by repetition or by the forty-move rule.
    fn draws(&self, past: &Past, mv: Move) -> bool {
        past.after(self, mv).draw(&self.after(mv)).is_some()
    }

    fn value_of(&self, past: &Past, endings: Option<Endings>, mv: Move, score: Score) -> Value {
        let next = self.after(mv);
        match endings.filter(|it| it.hold(&next)) {
            _ if self.draws(past, mv) => Value::DRAW,
            Some(_) if score.forced().is_none() => Value::DRAW,
            // The tables know nothing of the moves that have been idled away.
            Some(endings) if !next.ends_in_time(past.after(self, mv), endings) => Value::Estimate {
                chance: 0.5 + 0.1 * score.0.signum() as f32,
                lead: None,
            },
            _ => value_of(score),
        }
    }

    /// Whether the main line of a decided position in the tables escapes a draw by rule.
    fn ends_in_time(mut self, mut past: Past, endings: Endings) -> bool {
        let fresh = Past::default();
        while !past.is_empty() {
            if past.draw(&self).is_some() {
                return false;
            }
            let best = self
                .exact_scores(&fresh, endings)
                .max_by_key(|&(_, score)| score);
            let Some((mv, _)) = best else { break };
            (past, self) = (past.after(&self, mv), self.after(mv));
        }
        true
    }
}
