//! Where a position stands in its table, and a table in the whole set.

use std::sync::LazyLock;

use super::super::Checkers;
use super::MOST_PIECES;
use super::placement::{Material, Placement};
use crate::rules::Side;

/// The layout of the table for the material of two sides. It has a half for each of them to move,
/// unless they are alike: colour does not matter.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) materials: [Material; 2],
    /// How many ranks the placements of each side have.
    sizes: [usize; 2],
}

impl Layout {
    pub(super) const SLOTS: usize = Material::SLOTS * Material::SLOTS;

    #[inline]
    fn new(one: Material, other: Material) -> Self {
        let materials = [one.max(other), one.min(other)];
        let sizes = [materials[0].size(), materials[1].size()];
        Self { materials, sizes }
    }

    /// Every table, each after those that a capture or a crowning leads to.
    pub(super) fn all() -> Vec<Self> {
        let materials = || (1..MOST_PIECES as u8).flat_map(Material::all);
        let order = |it: &Self| {
            let [one, other] = it.materials;
            (one.pieces() + other.pieces(), one.men + other.men)
        };
        let pairs = materials().flat_map(|one| {
            let others = materials().filter(move |&other| other <= one);
            others.map(move |other| Self::new(one, other))
        });
        let mut all = Vec::from_iter(pairs.filter(|it| u32::from(order(it).0) <= MOST_PIECES));
        all.sort_by_key(order);
        all
    }

    /// Where the table starts in the whole set.
    #[inline]
    pub(super) fn offset(&self) -> usize {
        static OFFSETS: LazyLock<[usize; Layout::SLOTS]> = LazyLock::new(|| {
            let (mut offsets, mut next) = ([0; Layout::SLOTS], 0);
            for layout in Layout::all() {
                offsets[layout.slot()] = next;
                next += layout.size();
            }
            offsets
        });
        OFFSETS[self.slot()]
    }

    /// The table of a position, and its index there.
    #[inline]
    pub(super) fn locate(position: &Checkers) -> (Self, usize) {
        let [mover, waiter] =
            [position.mover, !position.mover].map(|side| Placement::of(position, side));
        let layout = Self::new(mover.material(), waiter.material());
        let half = Side::BOTH[usize::from(mover.material() != layout.materials[0])];
        (layout, layout.index(half, mover.rank(), waiter.rank()))
    }

    #[inline]
    pub(super) fn slot(&self) -> usize {
        self.materials[0].slot() * Material::SLOTS + self.materials[1].slot()
    }

    /// Each is named for the place in `materials` of the side to move.
    pub(super) fn halves(&self) -> &'static [Side] {
        &Side::BOTH[..1 + usize::from(self.materials[0] != self.materials[1])]
    }

    pub(super) fn size(&self) -> usize {
        self.halves().len() * self.sizes[0] * self.sizes[1]
    }

    #[inline(always)]
    pub(super) fn index(&self, half: Side, mover: usize, waiter: usize) -> usize {
        (half as usize * self.sizes[!half] + waiter) * self.sizes[half] + mover
    }
}
