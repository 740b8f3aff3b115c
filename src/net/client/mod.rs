//! A player's end of a game over the network, for the window and the terminal alike.
//!
//! A [`Session`] is the front end's handle. Its thread runs the `courier`, which keeps the
//! connection up, and for a host the server too. A `ticket` on disk keeps the seat between runs.

mod courier;
mod errands;
mod hosting;
mod news;
mod session;
mod ticket;
mod view;

pub(crate) use hosting::Venue;
pub(crate) use news::Event;
pub(crate) use session::{Identity, Intent, Session};
pub(crate) use ticket::Unfinished;
pub(crate) use view::{Connection, Meeting, View};
