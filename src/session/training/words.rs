//! What is said and drawn at each moment of a lesson or a drill.

use super::attempt::{Attempt, Help, Stage};
use super::plan::Origin;
use super::{Plan, Training};
use crate::coach::{Commentary, ReviewedMove};
use crate::learn::LessonStep;
use crate::rules::annotation::Annotation;
use crate::rules::{Hand, Hint, Message, Reason, Side, message};
use crate::table::Table;

impl Training {
    /// What the player is at.
    pub(crate) fn title(&self) -> Message {
        match (&self.plan, &self.attempt.problem.origin) {
            (Plan::Lesson(lesson), _) => lesson.topic.title(),
            (_, Origin::Mistake) => message!("learn-own-mistake"),
            (_, Origin::Today(_)) => message!("learn-daily-drill"),
            _ => message!("learn-drill", number = self.done.len() + 1),
        }
    }

    /// The game, and how far a lesson has come.
    pub(crate) fn place(&self) -> Message {
        let (game, number) = (self.attempt.problem.game, self.done.len() + 1);
        match self.lesson() {
            Some(lesson) => message!("learn-step", game, number, count = lesson.steps.len()),
            None => game.title(),
        }
    }

    /// What the first try at a drill did to the player's rating.
    pub(crate) fn rating_change(&self) -> Option<Message> {
        let (Some(change), Origin::Drill(drill, _)) =
            (self.attempt.rating_change, &self.attempt.problem.origin)
        else {
            return None;
        };
        let (rating, change, drill) = (change.after, change.signed(), drill.rating);
        Some(message!("learn-drill-rated", rating, change, drill))
    }

    /// What is said once a lesson, or the drill of the day, is finished.
    pub(crate) fn conclusion(&self) -> Option<Message> {
        match self.plan {
            _ if !self.is_finished() => None,
            Plan::Lesson(_) => Some(message!("learn-lesson-finished")),
            Plan::Today => Some(message!("learn-streak", days = self.streak)),
            Plan::Drills(_) | Plan::Listed(..) => None,
        }
    }

    /// The idea and what to remember of it, unless the player is to find that too.
    pub(crate) fn rule(&self) -> Option<Message> {
        let Attempt { problem, idea, .. } = &self.attempt;
        let is_told = self.is_solved() || self.attempt.help > Help::None;
        let topic = match problem.lesson_step() {
            Some(step) if step.is_on_the_rules() => None,
            Some(step) => Some(&step.topic).filter(|_| step.says.is_none() || self.is_solved()),
            None => idea.as_ref().map(|it| &it.0.topic).filter(|_| is_told),
        }?;
        Some(message!(
            "learn-rule",
            title = topic.title(),
            rule = topic.rule()
        ))
    }
}

fn saying(text: Message) -> Hint {
    Hint {
        reason: Reason::of(text, []),
        ..Hint::default()
    }
}

/// A sentence, with a commentary drawn for a board on which `played` of its moves are made.
fn drawing(text: Message, commentary: Option<&Commentary>, played: usize, table: &Table) -> Hint {
    let behaviour = table.scene(&Hand::default()).behaviour;
    let is_on = !table.position().status().is_over();
    let commentary = commentary.filter(|it| it.idea().is_some() && is_on);
    Hint {
        marks: commentary.map_or_else(Vec::new, |it| it.drawing(played, behaviour)),
        ..saying(text)
    }
}

impl Attempt {
    pub(super) fn to_show(&self, table: &Table) -> Hint {
        match &self.stage {
            _ if self.awaits_reply() => {
                // What is still to come would give the next move away.
                let is_made = |it: &&Commentary| it.idea().is_some_and(|it| it.ply <= self.found);
                let made = self.merit().filter(is_made);
                drawing(message!("learn-so-far"), made, self.found, table)
            }
            Stage::Asking => self.question(table),
            Stage::Judging(_) => saying(message!("learn-judging")),
            Stage::Wrong(tried) if !tried.mark.is_bad() => saying(message!("learn-good-but")),
            Stage::Wrong(tried) => refutation(tried, table),
            Stage::Solved(Some(tried)) => {
                let commentary = tried.commentary.as_ref();
                let text = message!("learn-right", why = commentary.map(|it| it.text.clone()));
                drawing(text, commentary, 1, table)
            }
            Stage::Solved(None) => {
                let text = message!("learn-right", why = self.why());
                drawing(text, self.merit(), self.found, table)
            }
        }
    }

    fn task(&self) -> Option<Message> {
        self.problem.lesson_step().and_then(LessonStep::task)
    }

    /// The idea that the solution shows, as opposed to one that it avoids.
    fn merit(&self) -> Option<&Commentary> {
        let idea = self.idea.as_ref().filter(|(tag, _)| !tag.is_avoided);
        idea.map(|(_, commentary)| commentary)
    }

    /// The reason for the solution's first move.
    fn why(&self) -> Option<Message> {
        let hint = self.puzzle_hint.as_ref().filter(|_| self.task().is_none());
        let of_puzzle = hint.map(|hint| hint.reason.clone().into());
        of_puzzle.or(self.idea.as_ref().map(|it| it.1.text.clone()))
    }

    fn question(&self, table: &Table) -> Hint {
        let (kind, problem) = (table.kind(), &self.problem);
        let side = kind.side_name(table.choices().lone_human().unwrap_or(Side::First));
        let is_under_way = self.found > 0 && kind.offers().opponents;
        if let Some((step, task)) = problem.lesson_step().zip(self.task())
            && !is_under_way
        {
            let mut hint = self.answer(table).unwrap_or_default();
            hint.reason.ideas.insert(0, task);
            hint.reason.spots.extend(step.marked_spots());
            return hint;
        }
        match (&problem.origin, &self.puzzle_hint) {
            _ if let Some(answer) = self.answer(table) => answer,
            _ if is_under_way => saying(message!("learn-go-on")),
            (_, Some(hint)) => {
                let mut clue = hint.clues.last().cloned().unwrap_or_default();
                clue.reason.ideas.push(message!("learn-find-digit"));
                clue
            }
            (Origin::Lesson(_), _) => {
                let is_avoided = self.merit().is_none();
                saying(message!("learn-find-idea", side, is_avoided))
            }
            (Origin::Mistake, _) if let Some(played) = problem.exercise.trap.first() => {
                let mv = kind.info().move_name(played);
                saying(message!("learn-find-better", side, mv))
            }
            _ => saying(message!("learn-find-only", side)),
        }
    }

    /// The next move and the reason for the first, once the player is to be told.
    fn answer(&self, table: &Table) -> Option<Hint> {
        let next = self.next().filter(|_| self.help == Help::Move)?;
        if let Some(hint) = self.puzzle_hint.as_ref().filter(|_| self.found == 0) {
            let mut hint = hint.clone();
            hint.reason
                .ideas
                .extend((self.task().is_none()).then(|| message!("learn-write-digit")));
            return Some(hint);
        }
        let step = table.position().play(next.as_str()).ok()?.0;
        let (kind, why) = (table.kind(), self.why().filter(|_| self.found == 0));
        let idea = self.idea.as_ref().filter(|_| why.is_some());
        let text = match kind.offers().opponents {
            true => message!("learn-play", mv = kind.info().move_name(next), why),
            false => message!("learn-play-there"),
        };
        let mut hint = drawing(text, idea.map(|it| &it.1), 0, table);
        let trap = idea.filter(|it| it.0.is_avoided);
        let trap = trap.and_then(|it| it.1.line[0].path.last());
        hint.marks.extend(trap.map(|&at| Annotation::Cross { at }));
        (hint.mv, hint.path) = (Some(step.mv), step.path);
        Some(hint)
    }
}

fn refutation(tried: &ReviewedMove, table: &Table) -> Hint {
    let commentary = tried.commentary.as_ref();
    let text = message!("learn-wrong", why = commentary.map(|it| it.text.clone()));
    drawing(text, commentary, table.cursor() - tried.ply, table)
}
