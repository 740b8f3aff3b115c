//! Runs a job in the background.

use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};

use super::{Job, Reply, Revision};
use crate::rules::Watch;

/// Called from another thread when there is something to collect, to wake a front end that sleeps.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

/// A job under way. Dropping it stops the work.
pub(crate) struct Thinker {
    revision: Revision,
    watch: Watch,
    replies: Mutex<Receiver<Reply>>,
}

impl Thinker {
    pub(crate) fn start(job: Job, wake: Waker) -> Self {
        let (sender, replies) = channel();
        let watch = Watch::default();
        let thinker = Self {
            revision: job.revision,
            watch: watch.clone(),
            replies: Mutex::new(replies),
        };
        std::thread::spawn(move || {
            job.run(&watch, &mut |reply| {
                if sender.send(reply).is_ok() {
                    wake();
                }
            });
        });
        thinker
    }

    /// The state of the table that the job is about.
    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    /// The next reply, if one is ready.
    pub(crate) fn poll(&mut self) -> Option<Reply> {
        self.replies.get_mut().ok()?.try_recv().ok()
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.watch.stop();
    }
}
