//! The queue of reviews. One thread works them out, with whatever processor time moves leave.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};
use std::{io, thread};

use serde::Serialize;

use super::database::{Change, Database};
use super::monitor::Monitor;
use crate::coach::{Review, ReviewedMove};
use crate::net::protocol::to_json;
use crate::net::secret::RoomId;
use crate::rules::CancelToken;
use crate::table::Table;

/// How many reviews may wait, with the one that is under way.
pub(super) const MOST_WAITING: usize = 32;

/// As much as a search has anywhere else.
const STACK: usize = 8 << 20;

/// Over less time than this, the moves do not tell how busy the server is.
const SHORTEST_COUNT: Duration = Duration::from_millis(20);

/// A room, and the number of one of its games.
pub(super) type GameKey = (RoomId, u32);

/// How a review that is not ready is getting on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Progress {
    /// How many reviews come before it.
    ahead: usize,
    /// From 0 to 1.
    share: f32,
}

/// The games that wait, the one under way first, with the share of each that is done.
#[derive(Clone, Default)]
struct Queue(Arc<Mutex<Vec<(GameKey, f32)>>>);

impl Queue {
    fn lock(&self) -> MutexGuard<'_, Vec<(GameKey, f32)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Reviews {
    queue: Queue,
    jobs: Sender<(GameKey, Table)>,
    cancel: CancelToken,
}

impl Reviews {
    pub(super) fn start(database: &Arc<Database>, monitor: Arc<Monitor>) -> io::Result<Self> {
        let (jobs, inbox) = channel();
        let worker = Worker {
            queue: Queue::default(),
            cancel: CancelToken::default(),
            database: Arc::downgrade(database),
            monitor,
        };
        let (queue, cancel) = (worker.queue.clone(), worker.cancel.clone());
        let thread = thread::Builder::new().name("reviews".into());
        thread.stack_size(STACK).spawn(move || worker.run(&inbox))?;
        Ok(Self {
            queue,
            jobs,
            cancel,
        })
    }

    /// `None` unless the game is in the queue. It leaves only once its review is stored.
    pub(super) fn progress(&self, key: GameKey) -> Option<Progress> {
        progress(&self.queue.lock(), key)
    }

    /// Puts a game in the queue, unless it is there. `None` if the queue is full.
    pub(super) fn request(&self, key: GameKey, table: Table) -> Option<Progress> {
        let mut queue = self.queue.lock();
        if progress(&queue, key).is_none() && queue.len() < MOST_WAITING {
            self.jobs.send((key, table)).ok()?;
            queue.push((key, 0.0));
        }
        progress(&queue, key)
    }

    pub(super) fn waiting(&self) -> usize {
        self.queue.lock().len()
    }
}

impl Drop for Reviews {
    fn drop(&mut self) {
        self.cancel.stop();
    }
}

fn progress(queue: &[(GameKey, f32)], key: GameKey) -> Option<Progress> {
    let ahead = queue.iter().position(|&(waiting, _)| waiting == key)?;
    let share = queue[ahead].1;
    Some(Progress { ahead, share })
}

struct Worker {
    queue: Queue,
    cancel: CancelToken,
    /// A review that is under way must not keep the database open.
    database: Weak<Database>,
    monitor: Arc<Monitor>,
}

impl Worker {
    fn run(&self, inbox: &Receiver<(GameKey, Table)>) {
        give_way_to_other_threads();
        let mut counted = (Instant::now(), 0);
        for ((id, number), table) in inbox {
            self.heed_the_load(&mut counted);
            // A thread that gives way could be kept from unlocking, and hold a request up. Only
            // requests for reviews take this lock, and they have threads of their own.
            let (kind, line) = (table.kind(), table.line());
            let plies = line.steps().len() as f32;
            let note = &mut |judged: &ReviewedMove| {
                self.queue.lock()[0].1 = 1.0 - judged.ply as f32 / plies;
                self.heed_the_load(&mut counted);
            };
            let review = Review::of(kind, line, table.outcome(), &self.cancel, note);
            if let (Ok(review), Some(database)) = (review, self.database.upgrade()) {
                database.store_blocking(Change::Review(id, number, to_json(&review)));
                self.monitor.reviews.inc();
            }
            self.queue.lock().remove(0);
        }
    }

    /// Takes breaks in proportion to the moves since they were last `counted`. A low priority is
    /// not enough: while this thread holds one core, the others queue up for the rest.
    fn heed_the_load(&self, counted: &mut (Instant, u64)) {
        let (time, moves) = (counted.0.elapsed(), self.monitor.moves.get());
        if time >= SHORTEST_COUNT {
            self.cancel.set_breaks(break_for(moves - counted.1, time));
            *counted = (Instant::now(), moves);
        }
    }
}

/// None for an idle server, and two milliseconds at 8,000 moves a second.
fn break_for(moves: u64, time: Duration) -> Duration {
    let per_second = moves as f64 / time.as_secs_f64();
    Duration::from_nanos(250).mul_f64(per_second.min(20_000.0))
}

/// On Linux the thread then runs only on an idle core, and so do the threads that it starts.
fn give_way_to_other_threads() {
    #[cfg(target_os = "linux")]
    // SAFETY: the parameters are plain numbers, and the call only reads them.
    unsafe {
        libc::sched_setscheduler(0, libc::SCHED_IDLE, &std::mem::zeroed());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Kind;
    use crate::table::Choices;

    #[test]
    fn breaks_grow_with_the_moves_but_never_stop_a_review() {
        let micros = |moves| break_for(moves, Duration::from_secs(2)).as_micros();
        assert_eq!([0, 16_000, u64::MAX].map(micros), [0, 2000, 5000]);
    }

    #[test]
    fn a_game_is_queued_once_and_a_full_queue_takes_no_other() {
        let (jobs, inbox) = channel();
        let reviews = Reviews {
            queue: Queue::default(),
            jobs,
            cancel: CancelToken::default(),
        };
        let (id, table) = (
            RoomId::random(),
            Table::new(Choices::usual(Kind::default()), 0),
        );
        let ahead = |number| Some(reviews.request((id, number), table.clone())?.ahead);
        for _ in 0..2 {
            assert!((0..MOST_WAITING).all(|place| ahead(place as u32) == Some(place)));
        }
        assert_eq!((ahead(99), inbox.try_iter().count()), (None, MOST_WAITING));
    }
}
