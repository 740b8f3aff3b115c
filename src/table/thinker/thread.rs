//! A job on a thread of its own.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, channel};

use super::Waker;
use crate::rules::{Illegal, Watch};
use crate::table::{Answer, Job, Reply};

/// As much as a main thread has, so that a search needs no more here than on the command line.
const STACK: usize = 8 << 20;

/// A job under way. Dropping it stops the work.
pub(crate) struct Thinker {
    watch: Watch,
    replies: Mutex<Receiver<Reply>>,
}

impl Thinker {
    pub(crate) fn start(job: Job, wake: Waker) -> Self {
        let (sender, replies) = channel();
        let (watch, revision) = (Watch::default(), job.revision);
        let send = move |reply| {
            if sender.send(reply).is_ok() {
                wake();
            }
        };
        let (shared_watch, mut send_there) = (watch.clone(), send.clone());
        let thread = std::thread::Builder::new().stack_size(STACK);
        if let Err(cause) = thread.spawn(move || job.run(&shared_watch, &mut send_there)) {
            let answer = Answer::Refused(Illegal::new(format!("cannot start a thread: {cause}")));
            send(Reply { revision, answer });
        }
        Self {
            watch,
            replies: Mutex::new(replies),
        }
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
