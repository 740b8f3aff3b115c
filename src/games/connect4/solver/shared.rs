//! What the threads of one search share besides the table.
//!
//! Every thread searches the whole tree, but puts off a move that another is busy with until it
//! has tried the rest (the idea of ABDADA).

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

const MARKS: usize = 1 << 12;

pub(super) struct SharedState {
    /// The keys of positions that some thread is searching. A lost mark only costs time.
    busy: Vec<AtomicU64>,
    done: AtomicBool,
    /// Deeper than this, subtrees are too small to be worth sharing out.
    pub(super) last_ply: i32,
}

impl SharedState {
    pub(super) fn new(root_ply: i32) -> Self {
        Self {
            busy: (0..MARKS).map(|_| AtomicU64::new(0)).collect(),
            done: AtomicBool::new(false),
            last_ply: root_ply + 14,
        }
    }

    fn mark(&self, key: u64) -> &AtomicU64 {
        &self.busy[key as usize % MARKS]
    }

    pub(super) fn is_busy(&self, key: u64) -> bool {
        self.mark(key).load(Relaxed) == key
    }

    pub(super) fn enter(&self, key: u64) {
        self.mark(key).store(key, Relaxed);
    }

    pub(super) fn leave(&self, key: u64) {
        self.mark(key).store(0, Relaxed);
    }

    pub(super) fn finish(&self) {
        self.done.store(true, Relaxed);
    }

    pub(super) fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }
}
