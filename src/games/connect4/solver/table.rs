//! The transposition table, shared between threads without locks.
//!
//! An entry is one word: the low 48 bits of the key, four bits for the size of the proof, and the
//! bounds. The key's top bits, 16 or more, choose the bucket, so all 64 are compared and the table
//! can grow without forgetting anything.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::super::score::Bounds;
use crate::search::prefer_huge_pages;

const WAYS: usize = 4;
const KEY_SHIFT: u32 = 16;
const EFFORT: u64 = 0xf << Bounds::BITS;

#[derive(Default)]
#[repr(align(32))]
pub(super) struct Bucket([AtomicU64; WAYS]);

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// What to shift a key by to get its bucket.
    shift: u32,
}

impl TranspositionTable {
    /// The size of the smallest table, in bytes.
    pub(super) const SMALLEST: u64 = (size_of::<Bucket>() as u64) << KEY_SHIFT;

    /// A table of `bytes`, a power of two; nothing if there is not that much memory.
    pub(super) fn new(bytes: u64) -> Option<Self> {
        debug_assert!(bytes.is_power_of_two() && bytes >= Self::SMALLEST);
        let count = usize::try_from(bytes / size_of::<Bucket>() as u64).ok()?;
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count).ok()?;
        prefer_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Some(Self {
            buckets,
            shift: u64::BITS - count.ilog2(),
        })
    }

    pub(super) fn bytes(&self) -> u64 {
        size_of_val(self.buckets.as_slice()) as u64
    }

    /// Copies in all that `smaller` holds.
    pub(super) fn absorb(&self, smaller: &Self) {
        for (index, bucket) in smaller.buckets.iter().enumerate() {
            for (way, slot) in bucket.0.iter().enumerate() {
                let entry = slot.load(Relaxed);
                let key = (index as u64) << smaller.shift | entry >> KEY_SHIFT;
                if entry != 0 {
                    self.bucket(key).0[way].store(entry, Relaxed);
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[(key >> self.shift) as usize]
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Bounds {
        let [a, b, c, d] = &self.bucket(key).0;
        // A matching entry loses its key here, and so is smaller than any other.
        let keyless = |slot: &AtomicU64| slot.load(Relaxed) ^ key << KEY_SHIFT;
        let least = keyless(a).min(keyless(b)).min(keyless(c).min(keyless(d)));
        Bounds::unpack(select_unpredictable(least >> KEY_SHIFT == 0, least, 0))
    }

    /// Adds what `work` nodes have proved, in place of the cheapest proof in its bucket.
    #[inline(always)]
    pub(super) fn put(&self, key: u64, bounds: Bounds, work: u64) {
        let slots = &self.bucket(key).0;
        let worth = |way: usize| {
            let entry = slots[way].load(Relaxed);
            let is_same = (entry ^ key << KEY_SHIFT) >> KEY_SHIFT == 0;
            select_unpredictable(is_same, 0, entry & EFFORT | WAYS as u64) | way as u64
        };
        let slot = &slots[worth(0).min(worth(1)).min(worth(2).min(worth(3))) as usize % WAYS];
        let old = slot.load(Relaxed) ^ key << KEY_SHIFT;
        let old = select_unpredictable(old >> KEY_SHIFT == 0, old, 0);
        let effort = u64::from((work | 1).ilog2().min(15)) << Bounds::BITS;
        let bounds = bounds.and(Bounds::unpack(old));
        slot.store(
            key << KEY_SHIFT | effort.max(old & EFFORT) | bounds.pack(),
            Relaxed,
        );
    }
}
