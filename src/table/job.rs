//! Work that takes long enough to be done away from the table. All of it is plain data.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{Difficulty, Ending, Record};
use crate::coach::{self, Review, ReviewedMove};
use crate::games::Appraisal;
use crate::learn::Strength;
use crate::rules::{CancelToken, GameRng, Hint, Level, MoveText, Refusal};
use crate::search::Unsolved;

/// Names one state of one table. No two states share one, even at different tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Revision(u64);

impl Revision {
    pub(super) fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Relaxed))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Question {
    /// The computer's move at the cursor.
    Move(Difficulty),
    /// A new puzzle.
    Deal,
    /// The puzzle laid out around a move that it waited for.
    Settle(MoveText),
    /// What to do at the cursor, and why.
    Hint,
    /// The worth of every legal move at the cursor.
    Analyse,
    /// A judgement of every move, wherever the cursor stands. It replies with each verdict first.
    Review,
    /// A judgement of one move at the cursor, by these values of the moves if they are known.
    Try(MoveText, Option<Vec<Appraisal>>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Move(MoveText),
    /// A set-up, and the move that waited for it.
    Dealt(Option<String>, Option<MoveText>),
    Refused(Refusal),
    Hint(Hint),
    /// The best move first. It is empty for a puzzle or a finished game.
    Analysis(Vec<Appraisal>),
    /// One more move of a review, which goes backwards.
    Progress(Box<ReviewedMove>),
    Review(Review),
    Tried(Box<ReviewedMove>),
}

impl Answer {
    /// Whether it only tells the player something, and leaves the board as it is.
    pub(super) fn is_advice(&self) -> bool {
        !matches!(self, Self::Move(_) | Self::Dealt(..) | Self::Refused(_))
    }
}

/// An answer, and the state of the table that it is about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reply {
    pub(crate) revision: Revision,
    pub(crate) answer: Answer,
}

/// A question about a table, with all that is needed to answer it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Job {
    pub(crate) revision: Revision,
    pub(crate) record: Record,
    pub(crate) question: Question,
}

impl Job {
    /// Does the work here and now. A job may reply more than once; a stopped one replies no more.
    pub(crate) fn run(&self, cancel: &CancelToken, send: &mut dyn FnMut(Reply)) {
        let revision = self.revision;
        let mut send = |answer| send(Reply { revision, answer });
        match self.answer(cancel, &mut |judged| {
            send(Answer::Progress(judged.clone().into()))
        }) {
            Ok(answer) => send(answer),
            Err(Unsolved::Refused(cause)) => send(Answer::Refused(cause)),
            Err(Unsolved::Stopped(_)) => {}
        }
    }

    /// Does the work here and now, and gives its last reply.
    pub(crate) fn finish(&self) -> Reply {
        let mut last = None;
        self.run(&CancelToken::default(), &mut |reply| last = Some(reply));
        last.expect("a job that nobody can stop replies")
    }

    fn answer(
        &self,
        cancel: &CancelToken,
        progress: &mut dyn FnMut(&ReviewedMove),
    ) -> Result<Answer, Unsolved> {
        let Record {
            choices,
            cursor,
            seed,
            ..
        } = &self.record;
        let line = self.record.line()?;
        let position = &line.positions()[*cursor];
        // The random numbers depend on the ply alone, so a seed gives one game however it is interrupted.
        let rng = &mut GameRng::seed_from_u64(seed ^ (*cursor as u64).rotate_right(16));
        Ok(match &self.question {
            Question::Move(Difficulty::Fixed(level)) => {
                Answer::Move(position.choose(*level, rng, cancel)?)
            }
            Question::Move(Difficulty::Adaptive) => {
                let strength = self.record.strength.unwrap_or(Strength::FIRST);
                Answer::Move(strength.choose(position, rng, cancel)?)
            }
            Question::Deal => {
                let level = choices.level.unwrap_or(Level::Easy);
                let dealt = choices
                    .game
                    .deal(level, choices.mode.as_deref(), rng, cancel)?;
                Answer::Dealt(dealt.write_setup(), None)
            }
            Question::Settle(mv) => {
                let puzzle = position.puzzle().ok_or(Refusal::NoSuchMove)?;
                let settled = puzzle.settle(mv.as_str(), rng, cancel)?;
                Answer::Dealt(settled.write_setup(), Some(mv.clone()))
            }
            Question::Hint => Answer::Hint(coach::hint(choices.game, position, cancel)?),
            Question::Analyse => Answer::Analysis(coach::analyse(position, cancel)?),
            Question::Try(mv, options) => {
                let (game, options) = (choices.game, options.as_deref());
                let tried = ReviewedMove::of_try(game, position, *cursor, mv, options, cancel)?;
                Answer::Tried(tried.into())
            }
            Question::Review => {
                let ending = self.record.ending.map(Ending::outcome);
                let outcome = ending.or(line.last().status().outcome());
                Answer::Review(Review::of(choices.game, &line, outcome, cancel, progress)?)
            }
        })
    }
}
