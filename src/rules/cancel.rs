//! The link between a long computation and whoever waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

/// Some hundreds of microseconds of any search.
const NODES_BETWEEN_BREAKS: u64 = 4096;

/// Stops a computation from another thread, and shows how far it has come. Clones share one state.
#[derive(Clone, Debug, Default)]
pub(crate) struct CancelToken(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    stopped: AtomicBool,
    nodes: AtomicU64,
    progress: AtomicU32,
    /// How long to sleep after every [`NODES_BETWEEN_BREAKS`], in microseconds.
    break_length: AtomicU32,
    deadline: Option<Instant>,
}

/// A computation gave up because its [`CancelToken`] asked it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped")]
pub(crate) struct Stopped;

impl CancelToken {
    /// A token that turns [late](Self::is_late) after so long.
    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn allowing(time: Duration) -> Self {
        Self(Arc::new(Shared {
            deadline: Some(Instant::now() + time),
            ..Shared::default()
        }))
    }

    /// Whether a search should act as if its nodes had run out. One with no limit goes on.
    pub(crate) fn is_late(&self) -> bool {
        self.0.deadline.is_some_and(|it| Instant::now() >= it)
    }

    pub(crate) fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// Counts work done since the last report. Call it every few thousand nodes.
    #[inline]
    pub(crate) fn report(&self, nodes: u64) -> Result<(), Stopped> {
        let before = self.0.nodes.fetch_add(nodes, Relaxed);
        let micros = self.0.break_length.load(Relaxed);
        if micros > 0 && before % NODES_BETWEEN_BREAKS + nodes >= NODES_BETWEEN_BREAKS {
            std::thread::sleep(Duration::from_micros(micros.into()));
        }
        self.check()
    }

    /// Makes the computation leave its core for this long, again and again.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn set_breaks(&self, length: Duration) {
        let micros = length.as_micros().try_into().unwrap_or(u32::MAX);
        self.0.break_length.store(micros, Relaxed);
    }

    #[inline]
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.0.stopped.load(Relaxed) {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.0.nodes.load(Relaxed)
    }

    /// Notes the share of the work that is done, from 0 to 1, where that can be estimated.
    pub(crate) fn set_progress(&self, share: f32) {
        self.0.progress.store(share.to_bits(), Relaxed);
    }

    pub(crate) fn progress(&self) -> f32 {
        f32::from_bits(self.0.progress.load(Relaxed))
    }
}
