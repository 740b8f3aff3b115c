//! The moves of a node that are still to be searched, best first.

use super::moves::SLOTS;

/// Each word holds a rank above the number of its slot.
pub(super) struct Queue([i32; SLOTS]);

impl Default for Queue {
    #[inline(always)]
    fn default() -> Self {
        Self([Self::GONE; SLOTS])
    }
}

impl Queue {
    const GONE: i32 = i32::MIN;
    /// Below any rank that the guide can give.
    const PUT_OFF: i32 = -(1 << 27);

    #[inline(always)]
    pub(super) fn push(&mut self, slot: usize, rank: i32) {
        self.0[slot % SLOTS] = rank << 3 | slot as i32;
    }

    #[inline(always)]
    pub(super) fn put_off(&mut self, slot: usize) {
        self.push(slot, Self::PUT_OFF);
    }

    /// The best slot, and whether it was put off before.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(usize, bool)> {
        let [a, b, c, d, e, f, g, _] = self.0;
        let best = a.max(b).max(c.max(d)).max(e.max(f).max(g));
        if best == Self::GONE {
            return None;
        }
        let slot = (best & 7) as usize;
        self.0[slot] = Self::GONE;
        Some((slot, best >> 3 == Self::PUT_OFF))
    }
}
