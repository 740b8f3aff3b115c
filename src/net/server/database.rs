//! The database of rooms. One thread writes, and all that waits for it shares one sync to disk.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use redb::{ReadableTable, TableDefinition};
use tokio::sync::oneshot;

use crate::net::Error;
use crate::net::secret::RoomId;

/// Each room as JSON, by its id.
const ROOMS: TableDefinition<&str, &str> = TableDefinition::new("rooms");

const CACHE_BYTES: usize = 8 << 20;

enum Change {
    Store(RoomId, String, oneshot::Sender<bool>),
    Delete(RoomId),
}

pub(super) struct Database {
    /// Each room has one change under way at most, which bounds the queue.
    changes: mpsc::Sender<Change>,
    healthy: Arc<AtomicBool>,
    /// After `changes`, so that it is dropped once the writer has been told to end.
    _writer: Joined,
}

impl Database {
    /// Opens or makes the database, and shows `found` each room in it.
    pub(super) fn open(path: &Path, found: impl FnMut(RoomId, &str)) -> Result<Self, Error> {
        let path = path.to_owned();
        let database = connect(&path)
            .and_then(|database| read_all(&database, found).map(|()| database))
            .map_err(|cause| match (cause, path.display().to_string()) {
                (redb::Error::DatabaseAlreadyOpen, path) => Error::DatabaseInUse { path },
                (cause, path) => Error::Database {
                    path,
                    cause: cause.to_string(),
                },
            })?;
        let healthy = Arc::new(AtomicBool::new(true));
        let writer = Writer {
            path,
            database: Some(database),
            healthy: healthy.clone(),
        };
        let (changes, queue) = mpsc::channel();
        let thread = thread::Builder::new().name("database".into());
        Ok(Self {
            changes,
            healthy,
            _writer: Joined(Some(thread.spawn(move || writer.run(&queue))?)),
        })
    }

    /// Stores a room, and tells whether it is now safe on the disk.
    pub(super) async fn store(&self, id: RoomId, json: String) -> bool {
        let (done, stored) = oneshot::channel();
        let _ = self.changes.send(Change::Store(id, json, done));
        stored.await.unwrap_or(false)
    }

    pub(super) fn delete(&self, id: RoomId) {
        let _ = self.changes.send(Change::Delete(id));
    }

    /// Whether the last write succeeded.
    pub(super) fn is_healthy(&self) -> bool {
        self.healthy.load(Relaxed)
    }
}

struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}

struct Writer {
    path: PathBuf,
    /// `None` after a failure, because redb must then be opened afresh.
    database: Option<redb::Database>,
    healthy: Arc<AtomicBool>,
}

impl Writer {
    fn run(mut self, queue: &mpsc::Receiver<Change>) {
        while let Ok(first) = queue.recv() {
            let batch: Vec<_> = [first].into_iter().chain(queue.try_iter()).collect();
            let written = self.write(&batch);
            if let Err(cause) = &written {
                tracing::error!(%cause, "cannot write to the database");
            }
            self.healthy.store(written.is_ok(), Relaxed);
            for change in batch {
                if let Change::Store(_, _, done) = change {
                    let _ = done.send(written.is_ok());
                }
            }
        }
    }

    fn write(&mut self, batch: &[Change]) -> Result<(), redb::Error> {
        let database = match self.database.take() {
            Some(database) => database,
            None => connect(&self.path)?,
        };
        let transaction = database.begin_write()?;
        let mut rooms = transaction.open_table(ROOMS)?;
        for change in batch {
            match change {
                Change::Store(id, json, _) => rooms.insert(id.as_str(), json.as_str())?,
                Change::Delete(id) => rooms.remove(id.as_str())?,
            };
        }
        drop(rooms);
        transaction.commit()?;
        self.database = Some(database);
        Ok(())
    }
}

fn connect(path: &Path) -> Result<redb::Database, redb::Error> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = File::options();
    options.append(true).create(true);
    // It holds the tokens of the seats, so it is for its owner alone.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path)?;
    Ok(redb::Database::builder()
        .set_cache_size(CACHE_BYTES)
        .create(path)?)
}

fn read_all(
    database: &redb::Database,
    mut found: impl FnMut(RoomId, &str),
) -> Result<(), redb::Error> {
    // Only a write can open a table that is not there yet.
    let transaction = database.begin_write()?;
    for entry in transaction.open_table(ROOMS)?.iter()? {
        let (id, json) = entry?;
        if let Ok(id) = id.value().parse() {
            found(id, json.value());
        }
    }
    Ok(transaction.abort()?)
}
