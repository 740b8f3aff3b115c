//! What the player has chosen to practise, and the problems that it leads to.

use jiff::civil::Date;
use rand::SeedableRng;

use crate::games::Ruleset;
use crate::learn::{Drill, Drills, Exercise, Lesson, LessonStep, Progress, today};
use crate::rules::{GameRng, Topic};

#[derive(Clone, Debug)]
pub(crate) enum Plan {
    Lesson(&'static Lesson),
    /// Drills near the player's rating, without end. Every other one is a mistake that is due.
    Drills(Drills),
    /// These drills, in this order.
    Listed(Ruleset, Vec<Drill>),
    Today,
}

pub(super) struct Problem {
    pub(super) game: Ruleset,
    pub(super) exercise: Exercise,
    /// The idea to tell, if the position has several.
    pub(super) topic: Option<Topic>,
    pub(super) origin: Origin,
}

pub(super) enum Origin {
    Lesson(&'static LessonStep),
    /// A built-in drill has a number.
    Drill(Drill, Option<u16>),
    Mistake,
    Today(Date),
}

impl Problem {
    pub(super) fn lesson_step(&self) -> Option<&'static LessonStep> {
        match self.origin {
            Origin::Lesson(step) => Some(step),
            _ => None,
        }
    }

    fn of_drill(game: Ruleset, drill: Drill, number: Option<u16>) -> Self {
        Self {
            game,
            exercise: drill.exercise.clone(),
            topic: None,
            origin: Origin::Drill(drill, number),
        }
    }
}

impl Plan {
    /// How many problems it has, unless it is endless.
    pub(crate) fn count(&self) -> Option<usize> {
        match self {
            Self::Lesson(lesson) => Some(lesson.steps.len()),
            Self::Drills(_) => None,
            Self::Listed(_, drills) => Some(drills.len()),
            Self::Today => Some(1),
        }
    }

    /// The problem that comes after `done`, which are not served again.
    pub(super) fn problem(&self, done: &[Exercise], progress: &Progress) -> Option<Problem> {
        let today = today::date_now();
        Some(match self {
            Self::Lesson(lesson) => {
                let step = lesson.steps.get(done.len())?;
                Problem {
                    game: lesson.game.into(),
                    exercise: step.exercise.clone(),
                    topic: Some(lesson.topic.clone()),
                    origin: Origin::Lesson(step),
                }
            }
            Self::Drills(drills) => {
                let is_its_turn = done.len().is_multiple_of(2);
                let mistake = is_its_turn.then(|| due_mistake(drills, done, progress, today));
                mistake
                    .flatten()
                    .or_else(|| fitting_drill(drills, progress))?
            }
            Self::Listed(game, drills) => {
                Problem::of_drill(*game, drills.get(done.len())?.clone(), None)
            }
            Self::Today => {
                let (game, drill) = today::drill(today).filter(|_| done.is_empty())?;
                Problem {
                    origin: Origin::Today(today),
                    ..Problem::of_drill(game.into(), drill, None)
                }
            }
        })
    }
}

fn fitting_drill(drills: &Drills, progress: &Progress) -> Option<Problem> {
    let own = progress.at(drills.game().into());
    let rating = u16::try_from(own.drill_rating_or_first().points()).unwrap_or(0);
    let rng = &mut GameRng::seed_from_u64(rand::random());
    let (number, drill) = drills.near(rating, &own.seen, rng)?;
    Some(Problem {
        topic: drills.tag().map(|tag| tag.topic.clone()),
        ..Problem::of_drill(drills.game().into(), drill, Some(number))
    })
}

/// One from any variant of the game.
fn due_mistake(
    drills: &Drills,
    done: &[Exercise],
    progress: &Progress,
    today: Date,
) -> Option<Problem> {
    let wanted = drills.tag().map(|tag| &tag.topic);
    let (game, mistake) = progress
        .due(drills.game(), today)
        .into_iter()
        .find(|(_, it)| {
            !done.contains(&it.exercise) && (wanted.is_none() || wanted == it.topic.as_ref())
        })?;
    Some(Problem {
        game,
        exercise: mistake.exercise.clone(),
        topic: mistake.topic.clone(),
        origin: Origin::Mistake,
    })
}
