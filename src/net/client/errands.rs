//! The requests that a session has made and that are not yet answered, the oldest first.

use std::collections::VecDeque;

use tokio::sync::mpsc::UnboundedReceiver;

use crate::net::protocol::{Action, Request};

pub(super) struct Errands {
    incoming: UnboundedReceiver<Action>,
    waiting: VecDeque<Request>,
}

impl Errands {
    pub(super) fn new(incoming: UnboundedReceiver<Action>) -> Self {
        let waiting = VecDeque::new();
        Self { incoming, waiting }
    }

    /// Waits for one more. `false` means that the session has been dropped.
    pub(super) async fn take_one(&mut self) -> bool {
        let Some(action) = self.incoming.recv().await else {
            return false;
        };
        let id = rand::random();
        self.waiting.push_back(Request { id, action });
        true
    }

    /// Does something else, unless the session is dropped first.
    pub(super) async fn during<T>(&mut self, work: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            done = work => Some(done),
            () = async { while self.take_one().await {} } => None,
        }
    }

    pub(super) fn first(&self) -> Option<&Request> {
        self.waiting.front()
    }

    pub(super) fn first_id(&self) -> Option<u32> {
        self.first().map(|request| request.id)
    }

    pub(super) fn finish_first(&mut self) -> Option<Action> {
        self.waiting.pop_front().map(|request| request.action)
    }
}
