//! The review of the game, and trying its mistakes again.

use super::task::Task;
use super::{Denial, Session};
use crate::coach::{Attempt, Review};
use crate::rules::{MoveText, Refusal, Side};
use crate::table::{Answer, GameId, Question, Seat};

pub(super) struct Study {
    /// The game that is under review, and its moves.
    subject: (GameId, Vec<MoveText>),
    task: Option<Task>,
    /// From 0 to 1.
    progress: f32,
    review: Option<Review>,
    retry: Option<Retry>,
}

/// The player stands before a mistake, and looks for a better move.
pub(crate) struct Retry {
    pub(crate) ply: usize,
    /// The latest try, and the verdict on it.
    pub(crate) tried: Option<(MoveText, Attempt)>,
    pub(crate) is_revealed: bool,
}

impl Retry {
    /// Whether the better move is known, so that the next move is played, on a copy of the game.
    pub(crate) fn is_done(&self) -> bool {
        self.is_revealed || self.tried.as_ref().is_some_and(|(_, it)| it.succeeds)
    }
}

impl Session {
    pub(crate) fn review(&self) -> Option<&Review> {
        self.study.as_ref()?.review.as_ref()
    }

    /// The share of the review that is done, once one has been asked for.
    pub(crate) fn review_progress(&self) -> Option<f32> {
        Some(self.study.as_ref()?.progress)
    }

    pub(crate) fn retry(&self) -> Option<&Retry> {
        self.study.as_ref()?.retry.as_ref()
    }

    /// How many moves came before each mistake of the people at this screen.
    pub(crate) fn mistakes(&self) -> Vec<usize> {
        let is_here = |side: &Side| self.game.choices().seats[*side] == Seat::Human;
        let of = |side| {
            self.review()
                .map(|it| it.mistakes(side))
                .unwrap_or_default()
        };
        let mut plies: Vec<_> = Side::BOTH
            .into_iter()
            .filter(is_here)
            .flat_map(of)
            .collect();
        plies.sort_unstable();
        plies
    }

    pub(super) fn is_trying(&self) -> bool {
        self.retry().is_some_and(|retry| !retry.is_done())
    }

    pub(super) fn start_review(&mut self) -> Result<(), Refusal> {
        self.check_help(true)?;
        let (game, waker) = (&self.game, &self.waker);
        self.study.get_or_insert_with(|| Study {
            subject: (game.record().id, game.record().moves.clone()),
            task: Some(Task::start(game.ask(Question::Review), waker)),
            progress: 0.0,
            review: None,
            retry: None,
        });
        Ok(())
    }

    pub(super) fn retry_at(&mut self, ply: usize) -> Result<(), Refusal> {
        if !self.mistakes().contains(&ply) {
            return Err(Denial::NoMistake.into());
        }
        self.look(ply)?;
        // Even where the game has been undone to this very move, the player is only looking.
        self.past.get_or_insert_with(|| self.game.clone());
        if let Some(study) = &mut self.study {
            study.retry = Some(Retry {
                ply,
                tried: None,
                is_revealed: false,
            });
        }
        Ok(())
    }

    pub(super) fn reveal(&mut self) -> Result<(), Refusal> {
        let retry = self.study.as_mut().and_then(|study| study.retry.as_mut());
        retry.ok_or(Denial::NoMistake)?.is_revealed = true;
        Ok(())
    }

    /// Judges a move without playing it.
    pub(super) fn attempt(&mut self, mv: &MoveText) -> Result<(), Refusal> {
        let (step, _) = self.table().position().play(mv.as_str())?;
        if let Some(study) = &mut self.study
            && let (Some(review), Some(retry)) = (&study.review, &mut study.retry)
        {
            let attempt = review.moves[retry.ply].attempt(&step.mv);
            retry.tried = attempt.map(|attempt| (step.mv, attempt));
        }
        Ok(())
    }

    /// A retry ends when the board changes, and a review when the moves do.
    pub(super) fn renew_study(&mut self) {
        let record = self.game.record();
        self.study.take_if(|study| {
            study.retry = None;
            study.subject.0 != record.id || study.subject.1 != record.moves
        });
    }

    pub(super) fn poll_study(&mut self) -> Result<bool, Refusal> {
        let mut has_news = false;
        while let Some(study) = &mut self.study
            && let Some(reply) = study.task.as_mut().and_then(Task::poll)
        {
            has_news = true;
            match reply.answer {
                Answer::Progress(share) => study.progress = share,
                Answer::Review(review) => (study.task, study.review) = (None, Some(review)),
                Answer::Refused(cause) => {
                    self.study = None;
                    return Err(cause);
                }
                _ => {}
            }
        }
        Ok(has_news)
    }
}
