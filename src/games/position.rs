//! A position of any game, with its moves as text. This is the one place of dynamic dispatch.

use std::fmt::Debug;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::{
    CancelToken, Game, GameRng, Gesture, Hand, Hint, Idea, Level, Message, MoveText, Refusal,
    Scene, Side, Spot, Status, Stopped,
};
use crate::search::{Effort, Skill, Solution, SolveOptions, Unsolved, Value};

/// A position of any game. It is cheap to clone and can go to another thread.
#[derive(Clone, Debug)]
pub(crate) struct Position(Arc<dyn AnyPosition>);

impl Position {
    pub(super) fn new(position: impl AnyPosition + 'static) -> Self {
        Self(Arc::new(position))
    }

    /// Each legal move, and the position after it.
    pub(crate) fn successors(&self) -> impl Iterator<Item = (Step, Self)> {
        let moves = self.legal_moves().into_iter();
        moves.filter_map(|mv| self.play(mv.as_str()).ok())
    }

    /// The position after a move. A puzzle that waits for that move is first laid out around it.
    pub(crate) fn settle_and_play(
        &self,
        text: &str,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Self, Unsolved> {
        let waiting = self.puzzle().filter(|puzzle| puzzle.waits_for(text));
        let settled = waiting.map(|puzzle| puzzle.settle(text, rng, cancel));
        Ok(settled.transpose()?.as_ref().unwrap_or(self).play(text)?.1)
    }
}

impl Deref for Position {
    type Target = dyn AnyPosition;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

/// A move that was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Step {
    pub(crate) side: Side,
    pub(crate) mv: MoveText,
    /// Empty for a pass.
    pub(crate) path: Vec<Spot>,
}

/// A legal move and its worth to the side that plays it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Appraisal {
    pub(crate) mv: MoveText,
    pub(crate) path: Vec<Spot>,
    pub(crate) value: Value,
}

/// What a position of any game can do. See [`Game`] for what the methods mean.
pub(crate) trait AnyPosition: Debug + Send + Sync {
    fn status(&self) -> Status;
    fn legal_moves(&self) -> Vec<MoveText>;
    /// Reads a move and plays it.
    fn play(&self, text: &str) -> Result<(Step, Position), Refusal>;
    fn forced_pass(&self) -> Option<MoveText>;
    fn write_setup(&self) -> Option<String>;
    fn result_detail(&self) -> Option<Message>;
    fn scene(&self, hand: &Hand) -> Scene;
    /// Takes a gesture into the hand, and gives the move if it completes one.
    fn respond(&self, hand: &mut Hand, gesture: Gesture) -> Result<Option<MoveText>, Refusal>;
    /// The computer's move. The position must be unfinished.
    fn choose(
        &self,
        level: Level,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<MoveText, Stopped>;

    /// The same position with play still open, if it is drawn by repetition or by idling.
    fn reopened(&self) -> Option<Position> {
        None
    }

    fn duel(&self) -> Option<&dyn AnyDuel> {
        None
    }

    fn puzzle(&self) -> Option<&dyn AnyPuzzle> {
        None
    }
}

/// What only a game for two can do. See [`Engine`](crate::search::Engine).
pub(crate) trait AnyDuel {
    fn score(&self) -> Option<[u8; 2]>;
    fn choose_with(
        &self,
        skill: Skill,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<MoveText, Stopped>;
    fn perft(&self, depth: u8) -> u64;
    fn solve(
        &self,
        options: SolveOptions,
        cancel: &CancelToken,
    ) -> Result<Solution<MoveText>, Unsolved>;
    /// Every legal move, the best first.
    fn appraise(&self, effort: Effort, cancel: &CancelToken) -> Result<Vec<Appraisal>, Stopped>;
    /// Each line starts in this position.
    fn merits(&self, line: &[Step]) -> Vec<Idea>;
    fn faults(&self, played: &[Step], better: &[Step]) -> Vec<Idea>;
}

/// What only a puzzle can do. See [`Puzzle`](crate::rules::Puzzle).
pub(crate) trait AnyPuzzle {
    fn is_laid_out(&self) -> bool;
    fn grade(&self) -> Option<Level>;
    fn par(&self) -> Option<usize>;
    fn solved(&self) -> Option<Position>;
    fn is_a_test(&self, brought: bool) -> bool;
    fn limits_tries(&self) -> bool;
    fn waits_for(&self, text: &str) -> bool;
    fn settle(
        &self,
        text: &str,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Position, Unsolved>;
    fn code(&self) -> Option<String>;
    fn hint(&self, cancel: &CancelToken) -> Result<Hint, Stopped>;
}

/// Reads a move and plays it, in a game whose type is known.
pub(super) fn play_text<G: Game>(position: &G, text: &str) -> Result<(Step, G), Refusal> {
    let side = position.status().to_move().ok_or(Refusal::GameOver)?;
    let mv = position.read_move(text.trim())?;
    let next = position.play(mv)?;
    let step = Step {
        side,
        mv: position.write_move(mv),
        path: position.path(mv),
    };
    Ok((step, next))
}

pub(super) fn written_moves<G: Game>(position: &G) -> Vec<MoveText> {
    let moves = position.legal_moves().into_iter();
    moves.map(|mv| position.write_move(mv)).collect()
}
