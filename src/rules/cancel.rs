//! The link between a long computation and whoever waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};

/// Stops a computation from another thread, and shows how far it has come. Clones share one state.
#[derive(Clone, Debug, Default)]
pub(crate) struct CancelToken(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    stopped: AtomicBool,
    nodes: AtomicU64,
    progress: AtomicU32,
}

/// A computation gave up because its [`CancelToken`] asked it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped")]
pub(crate) struct Stopped;

impl CancelToken {
    pub(crate) fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// Counts work done since the last report. Call it every few thousand nodes.
    #[inline]
    pub(crate) fn report(&self, nodes: u64) -> Result<(), Stopped> {
        self.0.nodes.fetch_add(nodes, Relaxed);
        self.check()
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
