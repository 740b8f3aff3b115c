//! The player's work on one problem.

use super::plan::{Origin, Problem};
use crate::coach::{Commentary, ReviewedMove};
use crate::learn::{LessonStep, RatingChange, Tag, today};
use crate::rules::{CancelToken, Hint, Level, MoveText, Refusal, Side};
use crate::session::task::Task;
use crate::store::Store;
use crate::table::{Choices, Seat, Table};

pub(super) struct Attempt {
    pub(super) problem: Problem,
    /// The coach's account of a game for two.
    pub(super) idea: Option<(Tag, Commentary)>,
    /// A puzzle's own hint, if it leads to the solution.
    pub(super) puzzle_hint: Option<Hint>,
    /// How many moves of the solution are on the board.
    pub(super) found: usize,
    pub(super) stage: Stage,
    pub(super) help: Help,
    /// Whether the first try is over, which alone counts.
    is_counted: bool,
    pub(super) rating_change: Option<RatingChange>,
}

pub(super) enum Stage {
    /// The solution goes on.
    Asking,
    /// Another move than the solution's is on the board.
    Judging(Task),
    /// That move was not good enough. The other side answers a bad one.
    Wrong(Box<ReviewedMove>),
    /// It holds the player's own move, if that was as good as the solution's.
    Solved(Option<Box<ReviewedMove>>),
}

/// How much the player has been told.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Help {
    None,
    Idea,
    Move,
}

/// What a move is to a problem.
pub(super) enum Fit {
    Solution,
    /// A note or a flag, which helps the player to think.
    Aside,
    /// It has to be judged.
    Other,
    Unwanted,
}

/// In every puzzle's notation, a note, a flag or an erasure starts with a word.
fn is_a_note(mv: &MoveText) -> bool {
    mv.as_str().starts_with(char::is_alphabetic)
}

impl Attempt {
    /// A fresh attempt, and its table. A lesson with no words of its own starts with a worked example.
    pub(super) fn new(problem: Problem, is_first: bool) -> Result<(Self, Table), Refusal> {
        let (game, exercise) = (problem.game, &problem.exercise);
        let line = exercise.opening(game)?;
        let mut choices = Choices::usual_in(game);
        (choices.seats, choices.level) = ([Seat::Computer(Level::Expert); 2], None);
        choices.seats[line.last().status().to_move().unwrap_or(Side::First)] = Seat::Human;

        let step = problem.lesson_step();
        let mut ideas = match game.offers().review && !step.is_some_and(LessonStep::is_on_the_rules)
        {
            true => exercise.ideas(game, line.last()),
            false => Vec::new(),
        };
        ideas.sort_by_key(|(tag, commentary)| {
            let is_wanted = Some(&tag.topic) == problem.topic.as_ref();
            (!is_wanted, !exercise.shows_plainly(tag, commentary))
        });
        let hint = (line.last().puzzle()).and_then(|it| it.hint(&CancelToken::default()).ok());
        let is_example = is_first && step.is_some_and(|step| step.says.is_none());
        let attempt = Self {
            idea: ideas.into_iter().next(),
            puzzle_hint: hint.filter(|hint| hint.mv.as_ref() == exercise.solution.first()),
            problem,
            found: 0,
            stage: Stage::Asking,
            help: if is_example { Help::Move } else { Help::None },
            is_counted: false,
            rating_change: None,
        };
        Ok((
            attempt,
            Table::from_line(choices, line, 0).copy_for_practice(),
        ))
    }

    pub(super) fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::Asking)
    }

    /// The next move of the solution, whichever side makes it.
    pub(super) fn next(&self) -> Option<&MoveText> {
        self.problem.exercise.solution.get(self.found)
    }

    /// Whether the solution goes on with a move of the other side.
    pub(super) fn awaits_reply(&self) -> bool {
        self.is_asking() && self.found % 2 == 1 && self.problem.game.offers().opponents
    }

    /// Takes a move of the player's. Those of a puzzle's solution may come in any order.
    pub(super) fn take(&mut self, mv: &MoveText) -> Fit {
        let is_duel = self.problem.game.offers().opponents;
        let is_judged = !self
            .problem
            .lesson_step()
            .is_some_and(LessonStep::is_on_the_rules);
        let rest = &mut self.problem.exercise.solution[self.found..];
        match rest.iter().position(|it| it == mv) {
            Some(place) if place == 0 || !is_duel => {
                rest.swap(0, place);
                self.found += 1;
                Fit::Solution
            }
            _ if is_duel && is_judged => Fit::Other,
            _ if !is_duel && is_a_note(mv) && !rest.iter().any(is_a_note) => Fit::Aside,
            _ => Fit::Unwanted,
        }
    }

    /// Whether another move will do. A lesson on making an idea wants that idea, or a win.
    pub(super) fn accepts(&self, tried: &ReviewedMove, has_won: bool) -> bool {
        let wanted = match (&self.problem.origin, &self.idea) {
            (Origin::Lesson(_), Some((tag, _))) if !tag.is_avoided && self.found == 0 => &tag.topic,
            _ => return !tried.mark.is_bad(),
        };
        let mut ideas = tried.commentary.iter().flat_map(|it| &it.ideas);
        has_won || !tried.mark.is_bad() && ideas.any(|idea| idea.topic == *wanted)
    }

    /// Counts the first try. A drill that was solved with a hint is not rated.
    pub(super) fn count(&mut self, store: &Store, is_solved: bool) {
        let (game, is_unaided) = (self.problem.game, self.help == Help::None);
        let was_counted = std::mem::replace(&mut self.is_counted, true);
        match &self.problem.origin {
            &Origin::Today(day) if is_solved => {
                store.change_progress(move |it| _ = it.daily_drills.insert(day));
            }
            _ if was_counted => {}
            Origin::Drill(drill, _) if is_unaided || !is_solved => {
                let (mut own, drill) = (store.progress().at(game), drill.clone());
                let before = own.drill_rating_or_first().points();
                own.rate_drill(&drill, is_solved);
                let after = own.drill_rating_or_first().points();
                store.change_progress(move |it| it.at_mut(game).rate_drill(&drill, is_solved));
                self.rating_change = Some(RatingChange { before, after });
            }
            Origin::Mistake => {
                let (exercise, day) = (self.problem.exercise.clone(), today::date_now());
                let is_learnt = is_solved && is_unaided;
                store.change_progress(move |it| it.at_mut(game).repeat(&exercise, is_learnt, day));
            }
            _ => {}
        }
    }
}
