//! A player's end of a game over the network, for the window and the terminal alike.
//!
//! A front end holds a [`Client`]. Its thread runs the `connection`, which does the I/O for the
//! logic in `state`, and for a host the server too. A `ticket` on disk keeps the seat between runs.

mod connection;
mod event;
mod handle;
mod hosting;
mod outbox;
mod state;
mod ticket;
mod view;

pub(crate) use event::RoomEvent;
pub(crate) use handle::{Client, ClientConfig, Intent};
pub(crate) use hosting::Hosting;
pub(crate) use ticket::SavedSeat;
pub(crate) use view::{ConnectionStatus, RoomState, View};
