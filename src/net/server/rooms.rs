//! Every room of a server.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::Limits;
use super::database::{Change, Database};
use super::live_room::{LiveRoom, SharedRoom, no_room};
use super::monitor::{Monitor, Trouble};
use super::rate::{Origin, Quotas};
use super::reviews::Reviews;
use super::room::Room;
use crate::games::Kind;
use crate::net::Error;
use crate::net::protocol::{Code, Hello, Refused, to_json};
use crate::net::secret::RoomId;
use crate::rules::message;

pub(in crate::net) struct Rooms {
    index: Mutex<Index>,
    /// Rooms that are damaged or from a newer version. They stay in the database as they are.
    unreadable: HashSet<RoomId>,
    /// The one room that may be made, on the server inside a player's own program.
    only: Option<RoomId>,
    pub(super) limits: Limits,
    pub(super) reviews: Reviews,
    pub(super) database: Arc<Database>,
    pub(super) monitor: Arc<Monitor>,
}

#[derive(Default)]
struct Index {
    by_id: HashMap<RoomId, SharedRoom>,
    /// Every room that has not started, the oldest first, and some that have since or are gone.
    unstarted: VecDeque<RoomId>,
    quotas: Quotas,
}

impl Rooms {
    /// Opens a database, and brings back every room in it.
    pub(in crate::net) fn open(
        path: &Path,
        limits: Limits,
        only: Option<RoomId>,
    ) -> Result<Self, Error> {
        let (mut rooms, mut unreadable) = (Vec::new(), HashSet::new());
        let monitor = Arc::new(Monitor::new());
        let database =
            Database::open(path, monitor.clone(), |id, json| match Room::decode(json) {
                Ok(room) => rooms.push((id, room)),
                Err(cause) => {
                    tracing::warn!(room = ?id, "a stored room {cause}");
                    unreadable.insert(id);
                }
            })?;
        tracing::info!(rooms = rooms.len(), database = %path.display(), "opened");
        let (database, mut index) = (Arc::new(database), Index::default());
        rooms.sort_by_cached_key(|(_, room)| room.table().record().started);
        for (id, mut room) in rooms {
            if room.deadline().is_some() {
                room.stop_clock(database.last_stop());
                database.store_later(Change::Room(id, to_json(&room)));
            }
            index.insert(id, room, &database);
        }
        Ok(Self {
            index: Mutex::new(index),
            unreadable,
            only,
            limits,
            reviews: Reviews::start(&database, monitor.clone())?,
            database,
            monitor,
        })
    }

    fn lock(&self) -> MutexGuard<'_, Index> {
        self.index.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn count(&self) -> usize {
        self.lock().by_id.len()
    }

    /// Whether this is the server inside a player's own program.
    pub(super) fn is_hosted(&self) -> bool {
        self.only.is_some()
    }

    pub(super) fn get(&self, id: RoomId) -> Option<SharedRoom> {
        self.lock().by_id.get(&id).cloned()
    }

    /// What keeps people from playing, in the fixed words of `/health`.
    pub(super) fn fault(&self) -> Option<&'static str> {
        self.database.fault().or_else(|| {
            let mut index = self.lock();
            let is_full = index.by_id.len() >= self.limits.rooms;
            (is_full && index.spare_room().is_none()).then_some("full")
        })
    }

    /// The room with this id. If there is none, makes the one that the hello asks for.
    pub(super) fn find(
        &self,
        id: RoomId,
        hello: &Hello,
        origin: Origin,
    ) -> Result<SharedRoom, Refused> {
        let mut index = self.lock();
        if let Some(room) = index.by_id.get(&id) {
            return Ok(room.clone());
        }
        if self.unreadable.contains(&id) {
            return Err(Code::Version.because(message!("server-unreadable-room")));
        }
        if self.only.is_some_and(|only| only != id) {
            return Err(Code::NoRoom.because(message!("server-host-moved-on")));
        }
        let kind: Kind = hello.create.as_ref().ok_or_else(no_room)?.parse()?;
        let clock = hello.clock.as_deref().map(str::parse).transpose()?;
        let room = Room::new(kind, hello.variant, clock)?;
        let most = self.limits.rooms_per_hour;
        if !index.quotas.take(origin, most, Instant::now()) {
            return Err(Code::TooMany.because(message!("server-too-many-rooms", most)));
        }
        if index.by_id.len() >= self.limits.rooms {
            self.drop_spare_room(&mut index)?;
        }
        tracing::debug!(room = ?id, game = ?kind, "room made");
        self.monitor.rooms_made.inc();
        Ok(index.insert(id, room, &self.database))
    }

    fn drop_spare_room(&self, index: &mut Index) -> Result<(), Refused> {
        let full = || Code::Full.because(message!("server-full", most = self.limits.rooms));
        let (id, mut room) = index.spare_room().ok_or_else(full)?;
        room.make_way();
        index.by_id.remove(&id);
        self.database.store_later(Change::Delete(id));
        (self.monitor).trouble(Trouble::RoomDropped, format_args!("{id:?}"));
        Ok(())
    }

    /// Deletes the rooms that have been empty for too long.
    pub(super) fn sweep(&self) {
        let mut index = self.lock();
        index.by_id.retain(|&id, room| {
            let expired = room
                .try_lock()
                .is_ok_and(|mut room| room.close_if_idle(self.limits.idle));
            if expired {
                tracing::debug!(room = ?id, "room expired");
                self.monitor.rooms_expired.inc();
                self.database.store_later(Change::Delete(id));
            }
            !expired
        });
        let Index {
            by_id, unstarted, ..
        } = &mut *index;
        unstarted.retain(|id| by_id.get(id).is_some_and(|room| !has_started(room)));
        index.quotas.forget_the_full(Instant::now());
    }
}

impl Index {
    fn insert(&mut self, id: RoomId, room: Room, database: &Arc<Database>) -> SharedRoom {
        self.unstarted.extend((!room.has_started()).then_some(id));
        let shared = LiveRoom::share(id, room, database.clone());
        self.by_id.insert(id, shared.clone());
        shared
    }

    /// The oldest room that may make way. One with nobody in it comes before any other.
    fn spare_room(&mut self) -> Option<(RoomId, tokio::sync::OwnedMutexGuard<LiveRoom>)> {
        let by_id = &self.by_id;
        let is_stale = |id: &mut RoomId| by_id.get(id).is_none_or(has_started);
        while self.unstarted.pop_front_if(is_stale).is_some() {}
        let spare = || {
            self.unstarted.iter().filter_map(|&id| {
                let room = by_id.get(&id)?.clone().try_lock_owned().ok()?;
                room.is_spare().then_some((id, room))
            })
        };
        let empty = spare().find(|(_, room)| room.is_empty());
        empty.or_else(|| spare().next())
    }
}

/// False if it cannot be told without waiting.
fn has_started(room: &SharedRoom) -> bool {
    room.try_lock().is_ok_and(|it| it.room().has_started())
}
