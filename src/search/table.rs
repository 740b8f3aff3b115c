//! The transposition table of the shared search.

use super::Score;

/// What an earlier visit found out about a position.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    key: u64,
    lower: i16,
    upper: i16,
    /// Zero marks an empty slot: leaves are never stored.
    pub(super) depth: u8,
    /// The index of the best move among the legal ones.
    pub(super) best: u16,
}

impl Entry {
    /// `bounds` count the distance of a forced result from the position itself.
    #[inline]
    pub(super) fn new(key: u64, bounds: [Score; 2], depth: u8, best: u16) -> Self {
        Self {
            key,
            lower: bounds[0].0 as i16,
            upper: bounds[1].0 as i16,
            depth,
            best,
        }
    }

    /// The score, if the bounds settle it for a window at this distance from the root.
    #[inline]
    pub(super) fn settles(&self, ply: i32, alpha: Score, beta: Score) -> Option<Score> {
        let lower = Score(self.lower.into()).delayed(ply);
        let upper = Score(self.upper.into()).delayed(ply);
        if lower >= beta || lower == upper {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }
}

/// Each bucket keeps its deepest entry and its latest one.
pub(super) struct TranspositionTable {
    buckets: Vec<[Entry; 2]>,
    shift: u32,
}

impl TranspositionTable {
    /// A table in proportion to the search, so that a shallow one costs next to nothing.
    pub(super) fn for_nodes(nodes: u64) -> Self {
        let bits = (nodes / 8).clamp(1 << 5, 1 << 19).ilog2();
        Self {
            buckets: vec![Default::default(); 1 << bits],
            shift: 64 - bits,
        }
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> self.shift) as usize
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let [deepest, latest] = &self.buckets[self.slot(key)];
        let entry = if deepest.key == key { deepest } else { latest };
        (entry.key == key && entry.depth > 0).then_some(*entry)
    }

    #[inline]
    pub(super) fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        let [deepest, latest] = &mut self.buckets[slot];
        if entry.depth >= deepest.depth {
            *deepest = entry;
        } else if entry.key != deepest.key {
            *latest = entry;
        }
    }
}
