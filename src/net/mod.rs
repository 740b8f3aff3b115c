//! Play over a network: the protocol, the server that referees, and the client of the front ends.
//!
//! Nothing asynchronous leaves this module.

mod client;
mod link;
mod name;
mod protocol;
mod secret;
mod server;

pub(crate) use client::{
    Connection, Event, Identity, Intent, Meeting, Session, Unfinished, Venue, View,
};
pub(crate) use link::{Link, ServerAddress};
pub(crate) use name::Name;
pub(crate) use protocol::{Offer, Offered, Presence};
pub(crate) use server::{Limits, serve};

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use crate::games::Kind;

/// Why a server or a session could not start.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{0} is for one player, so there is nobody to invite")]
    NotForTwo(Kind),
    #[error("cannot listen on {address}: {cause}")]
    Listen {
        address: SocketAddr,
        cause: io::Error,
    },
    #[error("cannot write in {}: {cause}", path.display())]
    Folder { path: PathBuf, cause: io::Error },
    #[error("cannot open the database {}: {cause}", path.display())]
    Database { path: PathBuf, cause: redb::Error },
    #[error("another server is using the database {}", .0.display())]
    DatabaseInUse(PathBuf),
    #[error("that game is open in another window or terminal")]
    SeatInUse,
    #[error("cannot start the network: {0}")]
    Runtime(#[from] io::Error),
}
