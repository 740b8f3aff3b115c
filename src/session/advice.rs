//! The hint and the analysis of the position on show.

use super::task::Task;
use super::{Denial, Session};
use crate::games::Appraisal;
use crate::rules::{Hint, Refusal};
use crate::table::{self, Answer, Awaiting, Question, Seat};

#[derive(Default)]
pub(super) struct Advice {
    is_analysing: bool,
    tasks: Vec<(Question, Task)>,
    hint: Option<Hint>,
    /// Whether a hint was asked for before the player's turn had come.
    is_hint_due: bool,
    /// How many of its clues have been passed.
    step: usize,
    analysis: Option<Vec<Appraisal>>,
}

impl Session {
    /// The step of the hint that the player has come to, or what a lesson or a drill shows.
    pub(crate) fn hint(&self) -> Option<&Hint> {
        if let Some(training) = self.training() {
            return Some(training.shown());
        }
        let hint = self.advice.hint.as_ref()?;
        Some(hint.clues.get(self.advice.step).unwrap_or(hint))
    }

    /// Whether asking for a hint again would tell more.
    pub(crate) fn has_more_to_hint(&self) -> bool {
        let Advice { hint, step, .. } = &self.advice;
        hint.as_ref().is_some_and(|hint| *step < hint.clues.len())
    }

    pub(crate) fn forget_hint(&mut self) {
        (self.advice.hint, self.advice.step) = (None, 0);
    }

    /// Every legal move, the best first.
    pub(crate) fn analysis(&self) -> Option<&[Appraisal]> {
        self.advice.analysis.as_deref()
    }

    pub(crate) fn is_analysing(&self) -> bool {
        self.advice.is_analysing
    }

    pub(crate) fn is_advising(&self) -> bool {
        !self.advice.tasks.is_empty() || self.advice.is_hint_due || self.is_judging()
    }

    /// Help would be unfair to a friend while the game is on.
    pub(crate) fn allows_help(&self) -> bool {
        self.game.outcome().is_some() || !self.has_a_friend()
    }

    pub(crate) fn can_hint(&self) -> bool {
        self.can_advise() || self.allows_help() && self.is_turn_coming()
    }

    fn can_advise(&self) -> bool {
        self.allows_help() && matches!(self.awaiting(), Awaiting::Human(_) | Awaiting::Paused(_))
    }

    /// Whether the game goes on by itself until a person here is to move.
    fn is_turn_coming(&self) -> bool {
        matches!(self.awaiting(), Awaiting::Computer(_) | Awaiting::Pass(_))
            && self.game.choices().seats.contains(&Seat::Human)
    }

    /// Makes a move that nobody here chooses. A hint that is due comes after it.
    pub(super) fn move_on(&mut self, request: table::Request) -> Result<(), Refusal> {
        let is_hint_due = self.advice.is_hint_due;
        self.change(request)?;
        match is_hint_due && self.can_hint() {
            true => self.ask_for_hint(),
            false => Ok(()),
        }
    }

    pub(super) fn check_help(&self, needs_values: bool) -> Result<(), Refusal> {
        let game = self.game.kind();
        match self.allows_help() {
            false => Err(Denial::NoHelp.into()),
            true if needs_values && !game.offers().review => Err(Refusal::NoReview {
                game: game.info().title(),
            }),
            true => Ok(()),
        }
    }

    pub(super) fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.check_help(false)?;
        if !self.can_hint() && !matches!(self.awaiting(), Awaiting::Over(_)) {
            return Err(Refusal::NotYourTurn);
        }
        match self.advice.hint {
            Some(_) => self.advice.step += usize::from(self.has_more_to_hint()),
            None if self.is_turn_coming() => self.advice.is_hint_due = true,
            None => self.ask(Question::Hint),
        }
        Ok(())
    }

    pub(super) fn set_analysis(&mut self, is_on: bool) -> Result<(), Refusal> {
        if is_on {
            self.check_help(true)?;
        }
        self.advice.is_analysing = is_on;
        self.renew_advice();
        Ok(())
    }

    fn ask(&mut self, question: Question) {
        if self
            .advice
            .tasks
            .iter()
            .all(|(asked, _)| *asked != question)
        {
            let task = Task::start(self.table().ask(question.clone()), &self.waker);
            self.advice.tasks.push((question, task));
        }
    }

    pub(super) fn renew_advice(&mut self) {
        let is_analysing = self.advice.is_analysing;
        self.advice = Advice {
            is_analysing,
            ..Advice::default()
        };
        let has_values = self.game.kind().offers().review && self.training.is_none();
        if is_analysing && self.can_advise() && has_values {
            self.ask(Question::Analyse);
        }
    }

    pub(super) fn poll_advice(&mut self) -> Result<bool, Refusal> {
        let mut replies = Vec::new();
        self.advice.tasks.retain_mut(|(_, task)| {
            let reply = task.poll();
            let is_waiting = reply.is_none();
            replies.extend(reply.map(|reply| reply.answer));
            is_waiting
        });
        let has_news = !replies.is_empty();
        for answer in replies {
            match answer {
                Answer::Hint(hint) => {
                    self.advice.hint = Some(hint);
                    self.game.mark_helped();
                    self.save();
                }
                Answer::Analysis(options) => {
                    self.advice.analysis = Some(options);
                    self.mark_helped_against_computer();
                }
                Answer::Refused(cause) => return Err(cause),
                _ => {}
            }
        }
        Ok(has_news)
    }
}
