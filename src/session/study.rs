//! The review of the game, and trying its mistakes again.

use super::task::Task;
use super::{Demo, Denial, Session};
use crate::coach::{Review, ReviewedMove};
use crate::rules::notation::printable;
use crate::rules::{Arg, MoveText, Refusal, Side, message};
use crate::table::{Answer, GameId, Question, Reply, Seat};

pub(super) struct Study {
    /// The game that is under review, and its moves.
    subject: (GameId, Vec<MoveText>),
    task: Option<Task>,
    review: Review,
    /// The judging of a move that the player has tried.
    pub(super) trial: Option<Task>,
    pub(super) retry: Option<Retry>,
    pub(super) demo: Option<Demo>,
}

/// The player stands before a mistake, and looks for a better move.
pub(crate) struct Retry {
    pub(crate) ply: usize,
    /// The latest try.
    pub(crate) tried: Option<ReviewedMove>,
    pub(crate) is_revealed: bool,
}

impl Study {
    fn poll(&mut self) -> Option<Reply> {
        let mut tasks = [&mut self.task, &mut self.trial].into_iter().flatten();
        tasks.find_map(Task::poll)
    }
}

impl Retry {
    /// Whether the better move is known, so that the next move is played, on a copy of the game.
    pub(crate) fn is_done(&self) -> bool {
        self.is_revealed || self.tried.as_ref().is_some_and(|it| !it.mark.is_bad())
    }
}

impl Session {
    /// As much of the review as is done, once one has been asked for.
    pub(crate) fn review(&self) -> Option<&Review> {
        Some(&self.study.as_ref()?.review)
    }

    pub(crate) fn retry(&self) -> Option<&Retry> {
        self.study.as_ref()?.retry.as_ref()
    }

    /// The game's move that is being demonstrated or tried again, or else that led to the position.
    pub(crate) fn reviewed_move(&self) -> Option<&ReviewedMove> {
        let chosen = self
            .demo()
            .map(|it| it.ply)
            .or(self.retry().map(|it| it.ply));
        let ply = chosen.or(self.table().cursor().checked_sub(1))?;
        self.review()?.at(ply)
    }

    /// What a sentence of the review calls each side's player.
    pub(crate) fn players(&self) -> [Arg; 2] {
        let (choices, names) = (self.game.choices(), &self.game.record().names);
        Side::BOTH.map(|side| match (choices.lone_human(), &names[side]) {
            (Some(you), _) if you == side => message!("review-you").into(),
            (Some(_), _) if choices.computer().is_some() => message!("review-computer").into(),
            (_, Some(name)) => printable(name).into(),
            (_, None) => choices.game.side_name(side).into(),
        })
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

    /// Whether a move is a bad one by a person at this screen.
    pub(crate) fn can_retry(&self, judged: &ReviewedMove) -> bool {
        judged.mark.is_bad() && self.game.choices().seats[judged.side] == Seat::Human
    }

    pub(super) fn is_trying(&self) -> bool {
        self.demo().is_some() || self.retry().is_some_and(|retry| !retry.is_done())
    }

    pub(super) fn is_judging(&self) -> bool {
        self.study.as_ref().is_some_and(|it| it.trial.is_some())
    }

    pub(super) fn start_review(&mut self) -> Result<(), Refusal> {
        self.check_help(true)?;
        let (game, waker) = (&self.game, &self.waker);
        self.study.get_or_insert_with(|| Study {
            subject: (game.record().id, game.record().moves.clone()),
            task: Some(Task::start(game.ask(Question::Review), waker)),
            review: Review::blank(game.kind(), game.line(), game.outcome()),
            trial: None,
            retry: None,
            demo: None,
        });
        self.mark_helped_against_computer();
        Ok(())
    }

    pub(super) fn retry_at(&mut self, ply: usize) -> Result<(), Refusal> {
        let judged = self.review().and_then(|review| review.at(ply));
        if !judged.is_some_and(|judged| self.can_retry(judged)) {
            return Err(Denial::NoMistake.into());
        }
        self.resume_retry(Retry {
            ply,
            tried: None,
            is_revealed: false,
        })
    }

    pub(super) fn resume_retry(&mut self, retry: Retry) -> Result<(), Refusal> {
        self.look(retry.ply)?;
        // Even where the game has been undone to this very move, the player is only looking.
        self.past.get_or_insert_with(|| self.game.clone());
        if let Some(study) = &mut self.study {
            study.retry = Some(retry);
        }
        Ok(())
    }

    pub(super) fn reveal(&mut self) -> Result<(), Refusal> {
        let retry = self.study.as_mut().and_then(|study| study.retry.as_mut());
        retry.ok_or(Denial::NoMistake)?.is_revealed = true;
        Ok(())
    }

    /// Has a move on the board on show judged, without playing it.
    pub(super) fn attempt(&mut self, mv: &MoveText) -> Result<(), Refusal> {
        let (step, _) = self.table().position().play(mv.as_str())?;
        let known = self
            .reviewed_move()
            .filter(|it| it.ply == self.table().cursor());
        let question = Question::Try(step.mv, known.map(|it| it.options.clone()));
        let trial = Task::start(self.table().ask(question), &self.waker);
        if let Some(study) = &mut self.study {
            study.trial = Some(trial);
        }
        Ok(())
    }

    /// A retry or a demonstration ends when the board changes, and a review when the moves do.
    pub(super) fn renew_study(&mut self) {
        let record = self.game.record();
        self.study.take_if(|study| {
            (study.retry, study.demo, study.trial) = (None, None, None);
            study.subject.0 != record.id || study.subject.1 != record.moves
        });
    }

    pub(super) fn poll_study(&mut self) -> Result<bool, Refusal> {
        let mut has_news = false;
        while let Some(study) = &mut self.study
            && let Some(reply) = study.poll()
        {
            has_news = true;
            match reply.answer {
                Answer::Progress(judged) => study.review.add(*judged),
                Answer::Review(review) => {
                    self.store.learn_from(&self.game, &review);
                    (study.task, study.review) = (None, review);
                }
                Answer::Tried(tried) => {
                    study.trial = None;
                    match &mut study.retry {
                        Some(retry) if study.demo.is_none() => retry.tried = Some(*tried),
                        _ => self.answer_try(*tried)?,
                    }
                }
                Answer::Refused(cause) => {
                    self.look(self.game.cursor())?;
                    self.study = None;
                    return Err(cause);
                }
                _ => {}
            }
        }
        Ok(has_news)
    }
}
