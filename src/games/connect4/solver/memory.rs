//! A table that starts as nothing and grows with the work done, shared by any number of solvers.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use super::table::TranspositionTable;

const GROWTH: u64 = 8;
/// A table is outgrown once it has seen two nodes for each entry.
const BYTES_PER_NODE: u64 = 4;

pub(crate) struct Memory {
    table: Mutex<Option<Arc<TranspositionTable>>>,
    nodes: AtomicU64,
}

impl Memory {
    pub(crate) const fn new() -> Self {
        Self {
            table: Mutex::new(None),
            nodes: AtomicU64::new(0),
        }
    }

    pub(super) fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// The table, grown as needed up to `limit` bytes, and how many more nodes it is good for.
    pub(super) fn table(&self, limit: u64) -> (Arc<TranspositionTable>, u64) {
        let mut slot = self.table.lock().unwrap_or_else(PoisonError::into_inner);
        let smallest = || {
            TranspositionTable::new(TranspositionTable::SMALLEST)
                .expect("there is memory for the smallest table")
        };
        let table = slot.get_or_insert_with(|| Arc::new(smallest()));
        while table.bytes() < limit {
            let room = (table.bytes() / BYTES_PER_NODE).saturating_sub(self.nodes.load(Relaxed));
            if room > 0 {
                return (Arc::clone(table), room);
            }
            let Some(larger) = TranspositionTable::new(limit.min(table.bytes() * GROWTH)) else {
                break;
            };
            larger.absorb(table);
            *table = Arc::new(larger);
        }
        (Arc::clone(table), u64::MAX)
    }
}
