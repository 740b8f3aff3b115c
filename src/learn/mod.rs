//! Getting better at a game: lessons, drills, ratings, and an opponent that fits.

mod drill;
mod exercise;
mod ladder;
mod lesson;
pub(crate) mod mining;
mod mistake;
pub(crate) mod pack;
mod progress;
mod rating;
mod strength;
#[cfg(test)]
mod tests;
pub(crate) mod today;

pub(crate) use drill::{Drill, Drills, Lack};
pub(crate) use exercise::{Exercise, Tag};
pub(crate) use ladder::Ladder;
pub(crate) use lesson::{Lesson, LessonStep};
pub(crate) use progress::{GameProgress, Progress};
pub(crate) use rating::{Opponent, Rating, RatingChange};
pub(crate) use strength::Strength;
