//! Lessons and drills. Each problem has a table of its own, which is never stored.

mod attempt;
mod plan;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use plan::Plan;

use self::attempt::{Attempt, Fit, Help, Stage};
use self::plan::Origin;
use super::task::Task;
use super::{Denial, Request, Session};
use crate::coach::ReviewedMove;
use crate::learn::{Drills, Exercise, Lesson, today};
use crate::rules::{Hint, MoveText, Outcome, Refusal};
use crate::table::{self, Answer, Awaiting, Question, Reply, Seat, Table};

pub(crate) struct Training {
    plan: Plan,
    /// The problems before this one.
    done: Vec<Exercise>,
    attempt: Attempt,
    /// What is said and drawn now.
    shown: Hint,
    /// The player's streak of days, once the problem is solved.
    streak: usize,
    /// The game that was on the table before.
    left: Table,
}

impl Training {
    pub(crate) fn lesson(&self) -> Option<&'static Lesson> {
        match self.plan {
            Plan::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    pub(crate) fn shown(&self) -> &Hint {
        &self.shown
    }

    pub(crate) fn is_solved(&self) -> bool {
        matches!(self.attempt.stage, Stage::Solved(_))
    }

    /// Whether a wrong move is on the board, which [`Request::Undo`] takes back.
    pub(crate) fn is_wrong(&self) -> bool {
        matches!(self.attempt.stage, Stage::Wrong(_))
    }

    /// Whether another problem of this plan follows.
    pub(crate) fn has_more(&self) -> bool {
        (self.plan.count()).is_none_or(|count| self.done.len() + 1 < count)
    }

    /// Whether the last problem is solved.
    pub(crate) fn is_finished(&self) -> bool {
        self.is_solved() && !self.has_more()
    }

    /// Whether [`Request::Hint`] would tell more.
    pub(crate) fn can_hint(&self) -> bool {
        self.attempt.is_asking() && self.attempt.help < Help::Move
    }

    /// The drills that follow on from a lesson, or from the drill of the day.
    pub(crate) fn further_drills(&self) -> Option<Drills> {
        match self.plan {
            Plan::Lesson(lesson) => Drills::on(lesson.game, lesson.topic.name()).ok(),
            Plan::Today => Drills::all(self.attempt.problem.game.kind()).ok(),
            Plan::Drills(_) | Plan::Listed(..) => None,
        }
    }

    /// The move that the other side has yet to make at a table.
    fn reply(&self, table: &Table) -> Option<&MoveText> {
        match &self.attempt.stage {
            _ if self.attempt.awaits_reply() => self.attempt.next(),
            Stage::Wrong(tried) if tried.mark.is_bad() && table.cursor() == tried.ply + 1 => {
                Some(&tried.commentary.as_ref()?.line.get(1)?.mv)
            }
            _ => None,
        }
    }

    pub(super) fn awaiting(&self, table: &Table) -> Awaiting {
        match table.position().status().to_move() {
            None => table.awaiting(),
            Some(side) if self.reply(table).is_some() => Awaiting::Computer(side),
            Some(side) if self.attempt.is_asking() => Awaiting::Human(side),
            Some(side) => Awaiting::Paused(side),
        }
    }

    /// The other side's turn, which needs no search.
    pub(super) fn turn(&self, table: &Table) -> Option<Task> {
        let (revision, answer) = (table.revision(), Answer::Move(self.reply(table)?.clone()));
        Some(Task::Done(Some(Box::new(Reply { revision, answer }))))
    }
}

impl Session {
    pub(crate) fn training(&self) -> Option<&Training> {
        self.training.as_ref()
    }

    fn attempt_mut(&mut self) -> Result<&mut Attempt, Refusal> {
        Ok(&mut self.training.as_mut().ok_or(Denial::NoNext)?.attempt)
    }

    pub(super) fn train(&mut self, plan: Plan) -> Result<(), Refusal> {
        self.pose(plan, Vec::new())
    }

    /// Puts the problem that comes after `done` on the table.
    fn pose(&mut self, plan: Plan, done: Vec<Exercise>) -> Result<(), Refusal> {
        let problem = plan.problem(&done, &self.store.progress());
        let (attempt, table) = Attempt::new(problem.ok_or(Denial::NoNext)?, done.is_empty())?;
        if let Origin::Drill(_, Some(number)) = attempt.problem.origin {
            let game = attempt.problem.game;
            (self.store).change_progress(move |it| it.at_mut(game).see(number));
        }
        self.save();
        let left = self.training.take().map(|training| training.left);
        let training = Training {
            plan,
            done,
            attempt,
            shown: Hint::default(),
            streak: 0,
            left: left.unwrap_or_else(|| self.game.clone()),
        };
        self.put_with(table, Some(training));
        Ok(())
    }

    /// Carries out a request that is made during a lesson or a drill.
    pub(super) fn request_in_training(&mut self, request: Request) -> Result<(), Refusal> {
        match request {
            Request::Play(mv) => self.try_move(&mv),
            Request::Undo => self.try_again(),
            Request::Hint => self.help(None),
            Request::Reveal => self.help(Some(Help::Move)),
            Request::NewGame => self.go_on(),
            Request::Train(plan) => self.train(plan),
            Request::Return => self.stop_training(),
            Request::Choose(_)
            | Request::Visit(_)
            | Request::Open(_)
            | Request::Bring(_)
            | Request::EvenGame(_)
            | Request::DailyPuzzle => self.stop_training().and_then(|()| self.request(request)),
            _ => Err(Denial::InTraining.into()),
        }
    }

    fn stop_training(&mut self) -> Result<(), Refusal> {
        let left = self.training.take().ok_or(Denial::NoNext)?.left;
        // The room has been left, and its game cannot go on here.
        let is_a_rooms = left.outcome().is_none() && left.choices().seats.contains(&Seat::Remote);
        let kind = left.kind();
        self.put(left);
        if is_a_rooms {
            self.take_up(kind)
        } else {
            Ok(())
        }
    }

    /// The next problem, or after a lesson's last the next lesson.
    fn go_on(&mut self) -> Result<(), Refusal> {
        let training = self.training().ok_or(Denial::NoNext)?;
        match training.lesson().and_then(Lesson::next) {
            Some(next) if !training.has_more() => self.train(Plan::Lesson(next)),
            _ => {
                let mut done = training.done.clone();
                done.push(training.attempt.problem.exercise.clone());
                self.pose(training.plan.clone(), done)
            }
        }
    }

    fn try_move(&mut self, mv: &MoveText) -> Result<(), Refusal> {
        if !matches!(self.awaiting(), Awaiting::Human(_)) {
            return Err(Refusal::NotYourTurn);
        }
        let mv = self.game.position().play(mv.as_str())?.0.mv;
        let (job, waker) = (
            self.game.ask(Question::Try(mv.clone(), None)),
            self.waker.clone(),
        );
        let attempt = self.attempt_mut()?;
        match attempt.take(&mv) {
            Fit::Solution if attempt.next().is_none() => self.solve(None)?,
            Fit::Solution | Fit::Aside => {}
            Fit::Other => attempt.stage = Stage::Judging(Task::start(job, &waker)),
            Fit::Unwanted => return Err(Denial::NotThatMove.into()),
        }
        self.change_in_training(table::Request::Play(mv))
    }

    /// Takes back a wrong move and its answer.
    fn try_again(&mut self) -> Result<(), Refusal> {
        let attempt = self.attempt_mut()?;
        let Stage::Wrong(tried) = &attempt.stage else {
            return Err(Refusal::NothingToUndo);
        };
        let side = tried.side;
        attempt.stage = Stage::Asking;
        self.change_in_training(table::Request::TakeBack(side))
    }

    /// Tells one step more, or as much as is asked for.
    fn help(&mut self, most: Option<Help>) -> Result<(), Refusal> {
        if self.training().is_some_and(Training::is_wrong) {
            self.try_again()?;
        }
        let store = self.store.clone();
        let attempt = self.attempt_mut()?;
        if attempt.is_asking() {
            // A lesson has named its idea already.
            let can_name = attempt.idea.is_some() && attempt.problem.lesson_step().is_none();
            attempt.help = most.unwrap_or(match attempt.help {
                Help::None if can_name => Help::Idea,
                _ => Help::Move,
            });
            if attempt.help == Help::Move {
                attempt.count(&store, false);
            }
            self.renew_training();
        }
        Ok(())
    }

    /// The one path by which a problem's table changes.
    pub(super) fn change_in_training(&mut self, request: table::Request) -> Result<(), Refusal> {
        let is_reply = matches!(request, table::Request::Reply(_));
        let event = self.game.request(request)?;
        let attempt = self.attempt_mut()?;
        attempt.found += usize::from(is_reply && event.is_some() && attempt.awaits_reply());
        self.events.extend(event);
        self.after_change();
        Ok(())
    }

    /// Takes the verdict on a move that was being judged, and tells whether there was one.
    pub(super) fn poll_training(&mut self) -> Result<bool, Refusal> {
        let Some(Training { attempt, .. }) = &mut self.training else {
            return Ok(false);
        };
        let Stage::Judging(task) = &mut attempt.stage else {
            return Ok(false);
        };
        let has_won = |side| self.game.outcome() == Some(Outcome::Won(side));
        match task.poll().map(|reply| reply.answer) {
            Some(Answer::Tried(tried)) if attempt.accepts(&tried, has_won(tried.side)) => {
                self.solve(Some(tried))?;
            }
            Some(Answer::Tried(tried)) => {
                attempt.stage = Stage::Wrong(tried);
                attempt.count(&self.store, false);
            }
            Some(Answer::Refused(cause)) => {
                attempt.stage = Stage::Asking;
                self.change_in_training(table::Request::Undo)?;
                return Err(cause);
            }
            _ => return Ok(false),
        }
        self.renew_training();
        Ok(true)
    }

    fn solve(&mut self, own_move: Option<Box<ReviewedMove>>) -> Result<(), Refusal> {
        let training = self.training.as_mut().ok_or(Denial::NoNext)?;
        training.attempt.stage = Stage::Solved(own_move);
        training.attempt.count(&self.store, true);
        match training.plan {
            _ if training.has_more() => {}
            Plan::Lesson(lesson) => self.store.change_progress(|it| it.finish(lesson)),
            _ => training.streak = self.store.progress().streak(today::date_now()),
        }
        Ok(())
    }

    pub(super) fn renew_training(&mut self) {
        if let Some(training) = &mut self.training {
            training.shown = training.attempt.to_show(&self.game);
        }
    }
}
