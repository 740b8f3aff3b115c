//! A job that a session waits for.

use crate::table::{Job, Reply, RunningJob, Waker};

/// Dropping it stops the work.
pub(super) enum Task {
    Running(RunningJob),
    Done(Option<Box<Reply>>),
}

impl Task {
    /// With nobody to wake, the work is done here and now.
    pub(super) fn start(job: Job, waker: &Option<Waker>) -> Self {
        match waker {
            Some(waker) => Self::Running(RunningJob::start(job, waker.clone())),
            None => Self::Done(Some(Box::new(job.finish()))),
        }
    }

    pub(super) fn poll(&mut self) -> Option<Reply> {
        match self {
            Self::Running(job) => job.poll(),
            Self::Done(reply) => reply.take().map(|reply| *reply),
        }
    }
}
