//! Every room of a server.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Limits;
use super::gathering::{Gathering, no_room};
use super::room::Room;
use super::vault::Vault;
use crate::games::Kind;
use crate::net::Error;
use crate::net::protocol::{Code, Refused};
use crate::net::secret::RoomId;

/// Its lock is held while a change is stored, which keeps that room alone waiting.
pub(super) type SharedRoom = Arc<tokio::sync::Mutex<Gathering>>;

pub(in crate::net) struct Hall {
    rooms: Mutex<HashMap<RoomId, SharedRoom>>,
    /// Rooms that are damaged or from a newer version. They stay in the database as they are.
    unreadable: HashSet<RoomId>,
    /// The one room that may be made, on the server inside a player's own program.
    only: Option<RoomId>,
    pub(super) limits: Limits,
    pub(super) vault: Vault,
}

impl Hall {
    /// Opens a database, and brings back every room in it.
    pub(in crate::net) fn open(
        database: &Path,
        limits: Limits,
        only: Option<RoomId>,
    ) -> Result<Self, Error> {
        let (mut rooms, mut unreadable) = (HashMap::new(), HashSet::new());
        let vault = Vault::open(database, |id, json| match Room::decode(json) {
            Ok(room) => _ = rooms.insert(id, share(id, room)),
            Err(cause) => {
                tracing::warn!(room = ?id, "a stored room {cause}");
                unreadable.insert(id);
            }
        })?;
        tracing::info!(rooms = rooms.len(), database = %database.display(), "opened");
        Ok(Self {
            rooms: Mutex::new(rooms),
            unreadable,
            only,
            limits,
            vault,
        })
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomId, SharedRoom>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn room_count(&self) -> usize {
        self.rooms().len()
    }

    /// The room with this id. If there is none, makes it for the game that `create` names.
    pub(super) fn find(&self, id: RoomId, create: Option<&str>) -> Result<SharedRoom, Refused> {
        let mut rooms = self.rooms();
        if let Some(room) = rooms.get(&id) {
            return Ok(room.clone());
        }
        if self.unreadable.contains(&id) {
            return Err(Code::Version.because(
                "The server cannot read this game. It is damaged, or from a newer version.",
            ));
        }
        let create = create.filter(|_| self.only.is_none_or(|only| only == id));
        let kind: Kind = create.ok_or_else(no_room)?.parse()?;
        if kind.is_puzzle() {
            return Err(Code::Illegal.because(format!("{}.", Error::NotForTwo(kind))));
        }
        if rooms.len() >= self.limits.rooms {
            return Err(Code::Full.because(format!(
                "The server is at its limit of {} rooms. Try again later.",
                self.limits.rooms
            )));
        }
        tracing::info!(room = ?id, game = ?kind, "room made");
        let room = share(id, Room::new(kind));
        rooms.insert(id, room.clone());
        Ok(room)
    }

    /// Deletes the rooms that have been empty for too long.
    pub(super) fn sweep(&self) {
        self.rooms().retain(|&id, room| {
            let expired = room
                .try_lock()
                .is_ok_and(|mut room| room.close_if_idle(self.limits.idle));
            if expired {
                tracing::info!(room = ?id, "room expired");
                self.vault.delete(id);
            }
            !expired
        });
    }
}

fn share(id: RoomId, room: Room) -> SharedRoom {
    Arc::new(tokio::sync::Mutex::new(Gathering::new(id, room)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_room_from_a_newer_version_is_refused_and_never_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let (database, id) = (folder.path().join("rooms"), RoomId::random());
        let newer = r#"{"version":2}"#;
        let vault = Vault::open(&database, |_, _| {}).unwrap();
        assert!(vault.store(id, newer.into()).await);
        drop(vault);

        let hall = Hall::open(&database, Limits::USUAL, None).unwrap();
        let refusal = hall.find(id, Some("othello")).err().unwrap();
        assert_eq!(refusal.code, Code::Version);
        drop(hall);
        let mut stored = Vec::new();
        Vault::open(&database, |_, json| stored.push(json.to_owned())).unwrap();
        assert_eq!(stored, [newer]);
    }
}
