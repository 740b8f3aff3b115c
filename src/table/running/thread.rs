//! A job on a thread of its own.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, channel};

use super::Waker;
use crate::rules::{CancelToken, Refusal};
use crate::table::{Answer, Job, Reply};

/// As much as a main thread has, so that a search needs no more here than on the command line.
const STACK: usize = 8 << 20;

/// A job under way. Dropping it stops the work.
pub(crate) struct RunningJob {
    cancel: CancelToken,
    replies: Mutex<Receiver<Reply>>,
}

impl RunningJob {
    pub(crate) fn start(job: Job, wake: Waker) -> Self {
        let (sender, replies) = channel();
        let (cancel, revision) = (CancelToken::default(), job.revision);
        let send = move |reply| {
            if sender.send(reply).is_ok() {
                wake();
            }
        };
        let (shared_cancel, mut send_there) = (cancel.clone(), send.clone());
        let thread = std::thread::Builder::new().stack_size(STACK);
        if let Err(cause) = thread.spawn(move || job.run(&shared_cancel, &mut send_there)) {
            let answer = Answer::Refused(Refusal::NoThread {
                cause: cause.to_string(),
            });
            send(Reply { revision, answer });
        }
        Self {
            cancel,
            replies: Mutex::new(replies),
        }
    }

    /// The next reply, if one is ready.
    pub(crate) fn poll(&mut self) -> Option<Reply> {
        self.replies.get_mut().ok()?.try_recv().ok()
    }
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        self.cancel.stop();
    }
}
