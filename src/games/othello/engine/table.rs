//! What searches have found out, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::eval::DISC;
use crate::games::othello::board::Board;
use crate::games::othello::kernel::Kernel;
use crate::search::prefer_huge_pages;

/// How far a result can be trusted: the depth of a midgame search, or from [`PROBABLE`] on.
pub(super) type Draft = u8;
/// Searched to the end of the game, but with unlikely lines left out: fewer with each draft after it.
pub(super) const PROBABLE: Draft = 100;
pub(super) const EXACT: Draft = 102;

pub(super) const NO_SQUARE: u32 = 64;

/// Bounds on a score, in eighths of a disc, and the move that gave the lower one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) lower: i32,
    pub(super) upper: i32,
    pub(super) square: u32,
    pub(super) draft: Draft,
}

impl Entry {
    /// What a search within `alpha..beta` has shown by returning `score`.
    #[inline(always)]
    pub(super) fn new(score: i32, alpha: i32, beta: i32, square: u32, draft: Draft) -> Self {
        Self {
            lower: if score > alpha { score } else { -64 * DISC },
            upper: if score < beta { score } else { 64 * DISC },
            square: if score > alpha { square } else { NO_SQUARE },
            draft,
        }
    }

    /// The result of a search within `alpha..beta`, if the bounds settle it.
    #[inline(always)]
    pub(super) fn settles(self, alpha: i32, beta: i32, draft: Draft) -> Option<i32> {
        if self.draft < draft {
            None
        } else if self.lower >= beta || self.lower == self.upper {
            Some(self.lower)
        } else if self.upper <= alpha {
            Some(self.upper)
        } else {
            None
        }
    }

    /// From the low end: two bounds of 16 bits, then a byte each for the square, the draft, the
    /// worth of keeping it and the table's generation.
    #[inline(always)]
    fn pack(self, worth: u32, generation: u8) -> u64 {
        u64::from(self.lower as u16)
            | u64::from(self.upper as u16) << 16
            | u64::from(self.square) << 32
            | u64::from(self.draft) << 40
            | u64::from(worth) << 48
            | u64::from(generation) << 56
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        Self {
            lower: i32::from(data as i16),
            upper: i32::from((data >> 16) as i16),
            square: u32::from((data >> 32) as u8),
            draft: (data >> 40) as u8,
        }
    }
}

/// Two independent hashes of a board: one finds its bucket, the other tells it from its neighbours.
#[derive(Clone, Copy, Default)]
pub(super) struct Key {
    pub(super) place: u32,
    pub(super) check: u64,
}

impl Key {
    #[inline(always)]
    pub(super) fn of(board: Board) -> Self {
        let a = u128::from(board.mine ^ 0x243f_6a88_85a3_08d3).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let b =
            u128::from(board.theirs ^ 0x1319_8a2e_0370_7344).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        let (low, high) = (a as u64 ^ (b >> 64) as u64, b as u64 ^ (a >> 64) as u64);
        Self {
            place: ((low ^ high) >> 32) as u32,
            check: low.wrapping_add(high.rotate_left(32)),
        }
    }
}

/// `check` holds the key's check XOR `data`, so a slot that two threads wrote at once matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

#[derive(Default)]
pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    mask: usize,
    generation: u8,
}

impl TranspositionTable {
    /// Forgets everything and uses `1 << bits` bytes from now on, so that a search's result never
    /// depends on the searches before it.
    pub(super) fn reset(&mut self, bits: u32) {
        let len = (1 << bits) / size_of::<Bucket>();
        self.mask = len - 1;
        if len > self.buckets.len() || self.generation == u8::MAX {
            // The old table goes before the new one comes.
            self.buckets = Vec::new();
            self.buckets.reserve_exact(len);
            prefer_huge_pages(self.buckets.spare_capacity_mut());
            self.buckets.resize_with(len, Bucket::default);
            self.generation = 0;
        }
        self.generation += 1;
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[key.place as usize & self.mask]
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, kernel: impl Kernel, key: Key) {
        kernel.prefetch(self.bucket(key));
    }

    #[inline(always)]
    fn holds(&self, slot: &Slot, data: u64, key: Key) -> bool {
        slot.check.load(Relaxed) ^ data == key.check && (data >> 56) as u8 == self.generation
    }

    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> Option<Entry> {
        for slot in &self.bucket(key).0 {
            let data = slot.data.load(Relaxed);
            if self.holds(slot, data, key) {
                return Some(Entry::unpack(data));
            }
        }
        None
    }

    /// Keeps `entry` in place of the bucket's entry of least `worth`, which is below 256.
    #[inline(always)]
    pub(super) fn put(&self, key: Key, mut entry: Entry, worth: u32) {
        let slots = &self.bucket(key).0;
        let (mut target, mut least) = (&slots[0], u64::MAX);
        for slot in slots {
            let data = slot.data.load(Relaxed);
            if self.holds(slot, data, key) {
                let old = Entry::unpack(data);
                if old.draft > entry.draft {
                    return;
                }
                if old.draft == entry.draft && old.lower <= entry.upper && entry.lower <= old.upper
                {
                    if old.lower > entry.lower {
                        (entry.lower, entry.square) = (old.lower, old.square);
                    }
                    entry.upper = entry.upper.min(old.upper);
                }
                if entry.square == NO_SQUARE {
                    entry.square = old.square;
                }
                target = slot;
                break;
            }
            let kept = if (data >> 56) as u8 == self.generation {
                data >> 48
            } else {
                0
            };
            if kept < least {
                (target, least) = (slot, kept);
            }
        }
        let data = entry.pack(worth, self.generation);
        target.check.store(key.check ^ data, Relaxed);
        target.data.store(data, Relaxed);
    }
}
