//! Every room of a server.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Limits;
use super::database::Database;
use super::live_room::{LiveRoom, no_room};
use super::room::Room;
use crate::games::Kind;
use crate::net::Error;
use crate::net::protocol::{Code, Refused};
use crate::net::secret::RoomId;
use crate::rules::{Variant, message};

/// Its lock is held while a change is stored, which keeps that room alone waiting.
pub(super) type SharedRoom = Arc<tokio::sync::Mutex<LiveRoom>>;

pub(in crate::net) struct Rooms {
    by_id: Mutex<HashMap<RoomId, SharedRoom>>,
    /// Rooms that are damaged or from a newer version. They stay in the database as they are.
    unreadable: HashSet<RoomId>,
    /// The one room that may be made, on the server inside a player's own program.
    only: Option<RoomId>,
    pub(super) limits: Limits,
    pub(super) database: Database,
}

impl Rooms {
    /// Opens a database, and brings back every room in it.
    pub(in crate::net) fn open(
        path: &Path,
        limits: Limits,
        only: Option<RoomId>,
    ) -> Result<Self, Error> {
        let (mut rooms, mut unreadable) = (HashMap::new(), HashSet::new());
        let database = Database::open(path, |id, json| match Room::decode(json) {
            Ok(room) => _ = rooms.insert(id, share(id, room)),
            Err(cause) => {
                tracing::warn!(room = ?id, "a stored room {cause}");
                unreadable.insert(id);
            }
        })?;
        tracing::info!(rooms = rooms.len(), database = %path.display(), "opened");
        Ok(Self {
            by_id: Mutex::new(rooms),
            unreadable,
            only,
            limits,
            database,
        })
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<RoomId, SharedRoom>> {
        self.by_id.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn count(&self) -> usize {
        self.lock().len()
    }

    /// The room with this id. If there is none, makes it for the game that `create` names.
    pub(super) fn find(
        &self,
        id: RoomId,
        create: Option<&str>,
        variant: Variant,
    ) -> Result<SharedRoom, Refused> {
        let mut rooms = self.lock();
        if let Some(room) = rooms.get(&id) {
            return Ok(room.clone());
        }
        if self.unreadable.contains(&id) {
            return Err(Code::Version.because(message!("server-unreadable-room")));
        }
        let create = create.filter(|_| self.only.is_none_or(|only| only == id));
        let kind: Kind = create.ok_or_else(no_room)?.parse()?;
        let (room, most) = (share(id, Room::new(kind, variant)?), self.limits.rooms);
        if rooms.len() >= most {
            return Err(Code::Full.because(message!("server-full", most)));
        }
        tracing::info!(room = ?id, game = ?kind, "room made");
        rooms.insert(id, room.clone());
        Ok(room)
    }

    /// Deletes the rooms that have been empty for too long.
    pub(super) fn sweep(&self) {
        self.lock().retain(|&id, room| {
            let expired = room
                .try_lock()
                .is_ok_and(|mut room| room.close_if_idle(self.limits.idle));
            if expired {
                tracing::info!(room = ?id, "room expired");
                self.database.delete(id);
            }
            !expired
        });
    }
}

fn share(id: RoomId, room: Room) -> SharedRoom {
    Arc::new(tokio::sync::Mutex::new(LiveRoom::new(id, room)))
}
