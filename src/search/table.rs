//! The transposition table of the shared search.

use super::Score;

/// What an earlier visit found out about a position.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) key: u64,
    pub(super) lower: Score,
    pub(super) upper: Score,
    /// Zero marks an empty slot: leaves are never stored.
    pub(super) depth: u8,
    /// The index of the best move among the legal ones.
    pub(super) best: u8,
}

pub(super) struct Table {
    entries: Vec<Entry>,
    shift: u32,
}

impl Table {
    /// A table in proportion to the search, so that a shallow one costs next to nothing.
    pub(super) fn for_nodes(nodes: u64) -> Self {
        let bits = (nodes / 4).clamp(1 << 6, 1 << 20).ilog2();
        Self {
            entries: vec![Entry::default(); 1 << bits],
            shift: 64 - bits,
        }
    }

    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> self.shift) as usize
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        Some(self.entries[self.slot(key)]).filter(|entry| entry.key == key && entry.depth > 0)
    }

    pub(super) fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.entries[slot] = entry;
    }
}
