//! The transposition table.

use crate::games::gomoku::point::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// A forced result counts its plies from the position itself.
    pub(super) score: i16,
    pub(super) depth: i16,
    pub(super) bound: Bound,
    pub(super) best: Option<Point>,
}

pub(super) struct Table {
    /// The low half of the key, whose high bits pick the slot.
    slots: Vec<Option<(u32, Entry)>>,
    shift: u32,
}

impl Table {
    /// A table in proportion to the search, so that a short one costs next to nothing.
    pub(super) fn for_nodes(nodes: u64) -> Self {
        let bits = (nodes / 2).clamp(1 << 8, 1 << 21).ilog2();
        Self {
            slots: vec![None; 1 << bits],
            shift: 64 - bits,
        }
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let (check, entry) = self.slots[(key >> self.shift) as usize]?;
        (check == key as u32).then_some(entry)
    }

    #[inline]
    pub(super) fn put(&mut self, key: u64, entry: Entry) {
        self.slots[(key >> self.shift) as usize] = Some((key as u32, entry));
    }
}
