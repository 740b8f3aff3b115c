//! One game in play: its seats, its history, and the one checked path by which it changes.

mod difficulty;
mod job;
mod record;
mod running;
mod seat;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use difficulty::Difficulty;
pub(crate) use job::{Answer, Job, Question, Reply, Revision};
pub(crate) use record::{Ending, GameId, Record};
pub(crate) use running::{RunningJob, Waker};
pub(crate) use seat::{Choices, Seat};
pub(crate) use state::{Awaiting, Event, Request, Table};
