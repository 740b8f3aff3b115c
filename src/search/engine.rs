//! What the computer can do in a game for two.

use super::{Past, Value, Variation};
use crate::rules::{CancelToken, Duel, GameRng, Idea, Level, Refusal, Stopped, Topic};

/// A game's computer player, solver and analyst. Work is bounded by nodes, never by time.
pub(crate) trait Engine: Duel {
    /// Every kind of idea that the coach names in this game, from the plainest.
    const TOPICS: &'static [Topic] = Topic::OF_LINES;

    /// The move to play in an unfinished position. In some games, the past can bring about a draw.
    fn choose_after(
        &self,
        past: &Past,
        skill: Skill,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Self::Move, Stopped>;

    /// The exact score of any position, finished ones too, and a move that reaches it.
    fn solve(
        &self,
        options: SolveOptions,
        cancel: &CancelToken,
    ) -> Result<Solution<Self::Move>, Unsolved>;

    /// Every legal move of an unfinished position, with its value to the side that plays it.
    fn appraise(
        &self,
        effort: Effort,
        cancel: &CancelToken,
    ) -> Result<Vec<(Self::Move, Value)>, Stopped>;

    #[cfg(test)]
    fn choose(
        &self,
        level: Level,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Self::Move, Stopped> {
        self.choose_after(&Past::default(), level.into(), rng, cancel)
    }

    /// [`Self::appraise`], for a game in which earlier positions can bring about a draw.
    fn appraise_after(
        &self,
        _past: &Past,
        effort: Effort,
        cancel: &CancelToken,
    ) -> Result<Vec<(Self::Move, Value)>, Stopped> {
        self.appraise(effort, cancel)
    }

    /// The game's own ideas that the first move of a line shows, the one to tell first.
    fn merits(_line: &Variation<Self>) -> Vec<Idea> {
        Vec::new()
    }

    /// The game's own ideas that punish the first move of `played`, the one to tell first. None
    /// may hold for `better` as well, and none may name its move.
    fn faults(_played: &Variation<Self>, _better: &Variation<Self>) -> Vec<Idea> {
        Vec::new()
    }
}

/// How well the computer is to play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    pub(crate) level: Level,
    /// How many positions it may search, in place of the level's own budget.
    pub(crate) nodes: Option<u64>,
}

impl From<Level> for Skill {
    fn from(level: Level) -> Self {
        Self { level, nodes: None }
    }
}

/// How much work an appraisal may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// One move of a line that explains another, in a few milliseconds.
    Glance,
    /// One position of a review, which goes through a game from its end in about five seconds.
    Review,
    /// A hint or an analysis, for which a player will wait about a second.
    Study,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SolveOptions {
    /// Threads for this one position.
    pub(crate) threads: usize,
    /// How many positions are being solved at once. Together they must keep to the memory limit.
    pub(crate) at_once: usize,
    pub(crate) use_book: bool,
}

impl Default for SolveOptions {
    fn default() -> Self {
        Self {
            threads: 1,
            at_once: 1,
            use_book: true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Solution<M> {
    /// For the side to move, in the game's own unit.
    pub(crate) score: i32,
    /// `None` in a finished position.
    pub(crate) best: Option<M>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unsolved {
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// The position is not one that the solver takes.
    #[error(transparent)]
    Refused(#[from] Refusal),
}
