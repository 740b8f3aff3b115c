//! What a player keeps on disk in order to get a seat back.
//!
//! Each seat has a folder with its ticket, a lock, and the database if the room is hosted here.
//! The lock keeps two programs that share a data folder from sitting down in the same seat.

use std::cmp::Reverse;
use std::fs::{self, DirBuilder, File, TryLockError};
use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Hosting, NewRoom};
use crate::games::Kind;
use crate::net::protocol::to_json;
use crate::net::secret::{Secret, Token};
use crate::net::{Error, Link, TimeControl};
use crate::rules::Variant;
use crate::store::{self, Folders, Unreadable};
use crate::whole_file;

const FORMAT: u32 = 1;

/// Tickets that are unused for this many days are thrown away.
const DAYS_KEPT: i64 = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Ticket {
    version: u32,
    pub(super) link: Link,
    pub(super) token: Token,
    pub(super) role: Role,
    /// Known once the server has given a seat.
    pub(super) game: Option<Kind>,
    #[serde(default, skip_serializing_if = "Variant::is_usual")]
    pub(super) variant: Variant,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) clock: Option<TimeControl>,
    pub(super) finished: bool,
    used: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Role {
    Guest,
    /// Made the room on a shared server.
    Host,
    /// Made the room on a server of its own, which listened here.
    Server(SocketAddr),
}

/// A ticket that this program alone may use, for as long as it holds this.
pub(super) struct LockedTicket {
    pub(super) ticket: Ticket,
    folder: PathBuf,
    lock: File,
}

impl LockedTicket {
    /// Makes a new ticket. It is on the disk before its token is used.
    pub(super) fn new(folders: &Folders, link: Link, role: Role) -> Result<Self, Error> {
        throw_old_tickets_away(folders);
        let folder = folders.online().join(Secret::<12>::random().as_str());
        let ticket = Ticket {
            version: FORMAT,
            link,
            token: Token::random(),
            role,
            game: None,
            variant: Variant::default(),
            clock: None,
            finished: false,
            used: Timestamp::now(),
        };
        let make = || {
            fs::create_dir_all(folders.online())?;
            let mut private = DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
            private.recursive(true).create(&folder)?;
            let locked = Self {
                ticket,
                lock: lock(&folder)?,
                folder,
            };
            locked.save().map(|()| locked)
        };
        make().map_err(|cause| Error::Folder {
            path: folders.online().display().to_string(),
            cause: cause.to_string(),
        })
    }

    /// An unused ticket for this room: a guest's if there is one, or else the host's.
    pub(super) fn for_link(folders: &Folders, link: &Link) -> Option<Self> {
        let mut found = stored(folders);
        found.retain(|(_, ticket)| ticket.link.is_same_room(link));
        found.sort_by_key(|(_, ticket)| ticket.role != Role::Guest);
        found.iter().find_map(|(folder, _)| Self::take(folder))
    }

    pub(super) fn take(folder: &Path) -> Option<Self> {
        Some(Self {
            lock: lock(folder).ok()?,
            ticket: read(folder)?,
            folder: folder.into(),
        })
    }

    pub(super) fn database(&self) -> PathBuf {
        self.folder.join("room.redb")
    }

    pub(super) fn save(&self) -> io::Result<()> {
        let mut ticket = self.ticket.clone();
        ticket.used = Timestamp::now();
        let path = self.folder.join("ticket.json");
        whole_file::replace(&path, &[to_json(&ticket).as_bytes()])
    }

    pub(super) fn discard(self) {
        drop(self.lock);
        let _ = fs::remove_dir_all(self.folder);
    }
}

/// This player's seat in a game that had not ended when last seen.
#[derive(Clone, Debug)]
pub(crate) struct SavedSeat {
    pub(crate) room: NewRoom,
    pub(crate) link: Link,
    role: Role,
    used: Timestamp,
    pub(super) folder: PathBuf,
}

impl SavedSeat {
    /// All of them that no running program has open, the latest first.
    pub(crate) fn all(folders: &Folders) -> Vec<Self> {
        let unfinished = |(folder, ticket): (PathBuf, Ticket)| {
            (!ticket.finished && lock(&folder).is_ok()).then_some(Self {
                room: NewRoom {
                    game: ticket.game?,
                    variant: ticket.variant,
                    clock: ticket.clock,
                },
                link: ticket.link,
                role: ticket.role,
                used: ticket.used,
                folder,
            })
        };
        stored(folders).into_iter().filter_map(unfinished).collect()
    }

    /// Whether it was in use within the last day, so that the friend may still be there.
    pub(crate) fn is_recent(&self) -> bool {
        Timestamp::now().duration_since(self.used).as_hours() < 24
    }

    /// Whether this player made the room, in such a place.
    pub(crate) fn was_hosted_at(&self, hosting: &Hosting) -> bool {
        match (self.role, hosting) {
            (Role::Host, Hosting::Shared(server)) => self.link.server == *server,
            (Role::Server(was), Hosting::Local(wanted)) => {
                was.ip() == wanted.ip() && [0, was.port()].contains(&wanted.port())
            }
            _ => false,
        }
    }
}

/// Every ticket that can be read, the latest first.
fn stored(folders: &Folders) -> Vec<(PathBuf, Ticket)> {
    let entries = fs::read_dir(folders.online()).into_iter().flatten();
    let with_ticket = |entry: fs::DirEntry| Some((entry.path(), read(&entry.path())?));
    let mut found: Vec<_> = entries.flatten().filter_map(with_ticket).collect();
    found.sort_by_key(|(_, ticket)| Reverse(ticket.used));
    found
}

/// A ticket that cannot be read. It is left as it is.
pub(super) struct Damaged {
    pub(super) error: Error,
    text: String,
}

impl Damaged {
    pub(super) fn is_for(&self, link: &Link) -> bool {
        self.text.contains(link.room.as_str())
    }
}

/// Those that were written within the days for which a ticket is kept.
pub(super) fn damaged(folders: &Folders) -> Vec<Damaged> {
    let check = |entry: fs::DirEntry| {
        let path = entry.path().join("ticket.json");
        let age = fs::metadata(&path).ok()?.modified().ok()?.elapsed();
        if age.is_ok_and(|age| age.as_secs() / (24 * 3600) > DAYS_KEPT.unsigned_abs()) {
            return None;
        }
        let (text, fault) = match fs::read(&path) {
            Ok(bytes) => (
                String::from_utf8_lossy(&bytes).into(),
                store::decode::<Ticket>(&bytes, FORMAT).err()?,
            ),
            Err(cause) => (String::new(), Unreadable::from(cause)),
        };
        let path = path.display().to_string();
        let error = Error::Ticket { path, fault };
        Some(Damaged { error, text })
    };
    let entries = fs::read_dir(folders.online()).into_iter().flatten();
    entries.flatten().filter_map(check).collect()
}

fn throw_old_tickets_away(folders: &Folders) {
    for (folder, ticket) in stored(folders) {
        let hours = Timestamp::now().duration_since(ticket.used).as_hours();
        if hours > 24 * DAYS_KEPT
            && let Some(locked) = LockedTicket::take(&folder)
        {
            locked.discard();
        }
    }
}

fn read(folder: &Path) -> Option<Ticket> {
    store::decode(&fs::read(folder.join("ticket.json")).ok()?, FORMAT).ok()
}

fn lock(folder: &Path) -> io::Result<File> {
    let file = File::create(folder.join("lock"))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
        // A file system that has no locks is no reason not to play.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_ticket_is_read_and_written_alike() {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
        let ticket = read(&samples).unwrap();
        let sample = fs::read_to_string(samples.join("ticket.json")).unwrap();
        assert_eq!(to_json(&ticket), sample.trim_end());
        assert_eq!(ticket.role, Role::Server(([0, 0, 0, 0], 3339).into()));
    }
}
