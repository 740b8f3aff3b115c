//! The requests that are not yet answered. Each is carried out exactly once.
//!
//! One is under way at a time. It is sent again on every new connection until it is answered, and
//! the server knows a repeat by its id.

use std::collections::VecDeque;

use crate::net::protocol::{Action, Request};

#[derive(Default)]
pub(super) struct Outbox(VecDeque<Request>);

impl Outbox {
    pub(super) fn push(&mut self, action: Action) {
        let id = rand::random();
        self.0.push_back(Request { id, action });
    }

    pub(super) fn first(&self) -> Option<&Request> {
        self.0.front()
    }

    /// Takes out the request that is under way if it has this id, and tells whether it had.
    pub(super) fn answer(&mut self, id: Option<u32>) -> bool {
        self.0.pop_front_if(|first| Some(first.id) == id).is_some()
    }
}
