//! The database of rooms. One thread writes, and all that waits for it shares one commit.

pub(super) mod file;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use redb::{ReadTransaction, ReadableDatabase};
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

pub(super) use self::file::Change;
use super::monitor::{Monitor, Trouble};
use crate::net::Error;
use crate::net::secret::RoomId;

/// How often the uptime is stored while a clock runs, and a failed database is tried again.
const TICK: Duration = Duration::from_secs(1);

/// While changes queue up, a commit starts no sooner than this after the last, so that more share it.
const PACE: Duration = Duration::from_millis(3);

/// A write that takes longer than this is taken to hang.
const LONGEST_WRITE: Duration = Duration::from_secs(5);

/// Milliseconds for which servers have run on a database. Clocks go by it, so that they stand
/// still while the server is down, and are not upset when the system's time is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Uptime(u64);

impl Uptime {
    pub(super) fn after(self, milliseconds: u64) -> Self {
        Self(self.0.saturating_add(milliseconds))
    }

    pub(super) fn since(self, earlier: Self) -> u64 {
        self.0.saturating_sub(earlier.0)
    }
}

/// While any of these exists, the uptime is stored every [`TICK`].
pub(super) type Timekeeping = Arc<()>;

/// Changes that are stored together or not at all, and who waits to hear which.
type Order = (Vec<Change>, Option<oneshot::Sender<bool>>);

pub(super) struct Database {
    /// Each room has one order under way at most, which bounds the queue.
    orders: mpsc::Sender<Order>,
    shared: Arc<Shared>,
    /// After `orders`, so that it is dropped once the writer has been told to end.
    _writer: Joined,
}

struct Shared {
    path: PathBuf,
    /// `None` after a failure, because redb must then be opened afresh.
    file: RwLock<Option<redb::Database>>,
    opened: (Instant, Uptime),
    timekeeping: Timekeeping,
    writes: Mutex<Writes>,
    monitor: Arc<Monitor>,
}

#[derive(Clone, Copy, Default)]
struct Writes {
    has_failed: bool,
    under_way_since: Option<Instant>,
}

impl Database {
    /// Opens or makes the database, and shows `found` each room in it.
    pub(super) fn open(
        path: &Path,
        monitor: Arc<Monitor>,
        found: impl FnMut(RoomId, &str),
    ) -> Result<Self, Error> {
        let open = || -> Result<_, redb::Error> {
            let file = file::connect(path)?;
            let snapshot = file.begin_read()?;
            file::each_room(&snapshot, found)?;
            Ok((file::uptime(&snapshot)?, file))
        };
        let (uptime, file) = open().map_err(|cause| file::explain(path, cause))?;
        let shared = Arc::new(Shared {
            path: path.into(),
            file: RwLock::new(Some(file)),
            opened: (Instant::now(), uptime),
            timekeeping: Arc::default(),
            writes: Mutex::default(),
            monitor,
        });
        let ((orders, queue), writer) = (mpsc::channel(), shared.clone());
        let thread = thread::Builder::new().name("database".into());
        Ok(Self {
            orders,
            shared,
            _writer: Joined(Some(thread.spawn(move || writer.run(&queue))?)),
        })
    }

    /// Tells whether the changes are now safe on the disk.
    pub(super) async fn store(&self, changes: Vec<Change>) -> bool {
        let (done, stored) = oneshot::channel();
        let _ = self.orders.send((changes, Some(done)));
        stored.await.unwrap_or(false)
    }

    /// As [`Self::store`], for a thread that may wait.
    pub(super) fn store_blocking(&self, change: Change) -> bool {
        let (done, stored) = oneshot::channel();
        let _ = self.orders.send((vec![change], Some(done)));
        stored.blocking_recv().unwrap_or(false)
    }

    pub(super) fn store_later(&self, change: Change) {
        let _ = self.orders.send((vec![change], None));
    }

    /// It waits for the disk, but holds no write up.
    pub(super) fn read<T>(
        &self,
        read: impl FnOnce(&ReadTransaction) -> Result<T, redb::Error>,
    ) -> Option<T> {
        let file = self.shared.file.read().ok()?;
        read(&file.as_ref()?.begin_read().ok()?).ok()
    }

    pub(super) fn now(&self) -> Uptime {
        self.shared.now()
    }

    /// The uptime at which the last server on this database is known to have been running.
    pub(super) fn last_stop(&self) -> Uptime {
        self.shared.opened.1
    }

    pub(super) fn keep_time(&self) -> Timekeeping {
        self.shared.timekeeping.clone()
    }

    /// What keeps changes from being stored, in the fixed words of `/health`.
    pub(super) fn fault(&self) -> Option<&'static str> {
        let writes = *self.shared.writes();
        let hangs = |since: Instant| since.elapsed() > LONGEST_WRITE;
        if writes.has_failed {
            Some("cannot write")
        } else if writes.under_way_since.is_some_and(hangs) {
            Some("disk stalled")
        } else {
            (!self.shared.path.exists()).then_some("database missing")
        }
    }
}

struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}

impl Shared {
    fn now(&self) -> Uptime {
        let (instant, uptime) = self.opened;
        uptime.after(instant.elapsed().as_millis() as u64)
    }

    fn writes(&self) -> std::sync::MutexGuard<'_, Writes> {
        self.writes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, queue: &mpsc::Receiver<Order>) {
        loop {
            let first = match queue.recv_timeout(TICK) {
                Ok(order) => Some(order),
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) if self.wants_tick() => None,
                Err(RecvTimeoutError::Timeout) => continue,
            };
            let batch: Vec<_> = first.into_iter().chain(queue.try_iter()).collect();
            let (started, is_busy) = (Instant::now(), batch.len() > 1);
            let is_stored = self.write_and_note(&batch);
            for done in batch.into_iter().filter_map(|(_, done)| done) {
                let _ = done.send(is_stored);
            }
            if is_busy {
                thread::sleep(PACE.saturating_sub(started.elapsed()));
            }
        }
    }

    fn wants_tick(&self) -> bool {
        Arc::strong_count(&self.timekeeping) > 1 || self.writes().has_failed
    }

    fn write_and_note(&self, batch: &[Order]) -> bool {
        let started = Instant::now();
        self.writes().under_way_since = Some(started);
        let written = self.write(batch);
        if let Err(cause) = &written {
            self.monitor.trouble(Trouble::Write, cause);
            *self.file.write().unwrap_or_else(PoisonError::into_inner) = None;
        }
        (self.monitor.write_seconds).observe(started.elapsed().as_secs_f64());
        *self.writes() = Writes {
            has_failed: written.is_err(),
            under_way_since: None,
        };
        written.is_ok()
    }

    fn write(&self, batch: &[Order]) -> Result<(), redb::Error> {
        if self.writes().has_failed {
            let file = file::connect(&self.path)?;
            *self.file.write().unwrap_or_else(PoisonError::into_inner) = Some(file);
        }
        let file = self.file.read().unwrap_or_else(PoisonError::into_inner);
        let transaction = (file.as_ref().ok_or(redb::Error::DatabaseClosed)?).begin_write()?;
        file::apply(&transaction, batch.iter().flat_map(|(changes, _)| changes))?;
        if Arc::strong_count(&self.timekeeping) > 1 {
            file::set_uptime(&transaction, self.now())?;
        }
        Ok(transaction.commit()?)
    }
}
