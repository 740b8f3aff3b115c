//! Runs a job in the background: on a thread, or in a browser on a worker.

#[cfg(not(target_family = "wasm"))]
mod thread;
#[cfg(target_family = "wasm")]
mod worker;

use std::sync::Arc;

#[cfg(not(target_family = "wasm"))]
pub(crate) use thread::RunningJob;
#[cfg(target_family = "wasm")]
pub(crate) use worker::RunningJob;

/// Called from elsewhere when there is something to collect, to wake a front end that sleeps.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;
