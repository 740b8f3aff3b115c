//! Play over a network: the protocol, the server that referees, and the client of the front ends.
//!
//! Nothing asynchronous leaves this module.

mod client;
mod clock;
mod link;
mod name;
mod permit;
mod protocol;
mod secret;
mod server;

pub(crate) use client::{
    Client, ClientConfig, ConnectionStatus, Hosting, Intent, NewRoom, RoomEvent, RoomState,
    SavedSeat,
};
pub(crate) use clock::{Clocks, TimeControl};
pub(crate) use link::{Link, ServerAddress};
pub(crate) use name::Name;
pub(crate) use permit::Permit;
pub(crate) use protocol::{Offer, Offered, Presence, Watching};
pub(crate) use server::{Limits, admin, serve};

use crate::games::Kind;
use crate::rules::{refusals, text_args};
use crate::store::Unreadable;

refusals! {
    /// Why a server or a client could not start. A `cause` is in the system's words.
    pub(crate) enum Error in "net" {
        NotForTwo { game: Kind },
        Listen { address: String, cause: String },
        Folder { path: String, cause: String },
        Database { path: String, cause: String },
        DatabaseInUse { path: String },
        DatabaseDamaged { path: String, cause: String },
        NoDatabase { path: String },
        BackupExists { path: String },
        Ticket { path: String, fault: Unreadable },
        SeatInUse,
        Runtime { cause: String },
    }
}

crate::text::display_as_message!(Error);
text_args!(Name, &ServerAddress);

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(cause: std::io::Error) -> Self {
        let cause = cause.to_string();
        Self::Runtime { cause }
    }
}

/// Refuses a game that cannot be played in a room.
fn check_for_two(game: Kind) -> Result<(), Error> {
    let is_for_two = game.offers().opponents;
    is_for_two.then_some(()).ok_or(Error::NotForTwo { game })
}
