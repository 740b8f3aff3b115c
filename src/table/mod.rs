//! One game in play: its seats, its history, and the one checked path by which it changes.

mod coach;
mod job;
mod record;
mod review;
mod seat;
mod state;
#[cfg(test)]
mod tests;
mod thinker;

pub(crate) use job::{Answer, Job, Question, Reply, Revision};
pub(crate) use record::{Ending, GameId, Record};
pub(crate) use review::{Attempt, Judged, Mark, Review};
pub(crate) use seat::{Choices, Seat, Tally};
pub(crate) use state::{Awaiting, Happened, Request, Table};
pub(crate) use thinker::{Thinker, Waker};
