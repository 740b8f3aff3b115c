//! Opponents that err as people do: by not looking far enough, and by misjudging.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::heuristics::NoHeuristics;
use super::{Budget, Heuristics, Past, Search};
use crate::rules::{CancelToken, Duel, GameRng, Stopped};

/// How a level short of perfect plays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handicap {
    pub(crate) budget: Budget,
    /// The chance, on each move, of looking only `lapse_depth` plies ahead.
    pub(crate) lapse: f64,
    /// Zero means not looking at all.
    pub(crate) lapse_depth: u8,
    /// The most by which it misjudges an evaluation. It never misjudges a forced result it sees.
    pub(crate) blur: i32,
}

impl Handicap {
    /// Any legal move, each as likely as the next.
    pub(crate) const RANDOM: Self = Self::new(0, 0, 0.0, 0, 0);

    pub(crate) const fn new(depth: u8, nodes: u64, lapse: f64, lapse_depth: u8, blur: i32) -> Self {
        Self {
            budget: Budget { depth, nodes },
            lapse,
            lapse_depth,
            blur,
        }
    }

    /// The same, with another budget of nodes if there is one.
    pub(crate) fn within(mut self, nodes: Option<u64>) -> Self {
        self.budget.nodes = nodes.unwrap_or(self.budget.nodes);
        self
    }

    /// A move in an unfinished position.
    pub(crate) fn choose<G: Duel>(
        self,
        position: &G,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<G::Move, Stopped> {
        self.choose_by(
            Search::new(position, &Past::default(), NoHeuristics, cancel),
            rng,
        )
    }

    /// A move at the root of a search.
    pub(crate) fn choose_by<G: Duel>(
        mut self,
        search: Search<G, impl Heuristics<G>>,
        rng: &mut GameRng,
    ) -> Result<G::Move, Stopped> {
        if let [only] = search.root.legal_moves()[..] {
            return Ok(only);
        }
        if rng.random_bool(self.lapse) {
            self.budget.depth = self.lapse_depth;
        }
        let mut judged: Vec<_> = match self.budget.depth {
            0 => search
                .root
                .legal_moves()
                .into_iter()
                .map(|mv| (mv, 0))
                .collect(),
            _ => search
                .score_moves(self.budget)?
                .into_iter()
                .map(|(mv, score)| match score.forced() {
                    Some(_) => (mv, score.0),
                    None => (mv, score.0 + rng.random_range(-self.blur..=self.blur)),
                })
                .collect(),
        };
        judged.shuffle(rng);
        let best = judged.into_iter().max_by_key(|&(_, score)| score);
        Ok(best.expect("an unfinished position has a move").0)
    }
}
