//! The moves of one node, worked out four at a time.

use super::super::bits::{self, Bits};
use super::follow_up::{self, FollowUp};
use super::kernel::{Kernel, LANES};
use super::key;
use super::node::{Node, Step};

/// Room for seven moves, in whole groups.
pub(super) const SLOTS: usize = 2 * LANES;

type Groups = [[u64; LANES]; 2];

pub(super) struct Moves {
    pub(super) count: usize,
    cells: Groups,
    threats: Groups,
    replies: [u64; SLOTS],
}

/// What the table is asked about each move, and who can still win after it.
#[derive(Default)]
pub(super) struct Outlooks {
    ours: Groups,
    theirs: Groups,
    our_lines: Groups,
    their_lines: Groups,
}

impl Moves {
    /// The safe moves of `node`; or, as the error, one that leaves no safe answer.
    #[inline(always)]
    pub(super) fn new<K: Kernel>(kernel: K, node: &Node) -> Result<Self, u64> {
        let mut moves = Self {
            count: node.moves.count_ones() as usize,
            cells: Groups::default(),
            threats: Groups::default(),
            replies: [0; SLOTS],
        };
        let filled = node.board.filled();
        let mut rest = node.moves;
        let mut take = || {
            let cell = bits::first(rest);
            rest ^= cell;
            cell
        };
        for group in 0..moves.groups() {
            let cells = kernel.pack([take(), take(), take(), take()]);
            let discs = cells | cells.splat(node.board.mover);
            moves.cells[group] = kernel.unpack(cells);
            moves.threats[group] = kernel.unpack(bits::threats(discs, cells | cells.splat(filled)));
        }
        for slot in 0..moves.count {
            let Step { cell, threats, .. } = moves.step(slot);
            moves.replies[slot] = bits::safe_moves(filled | cell, threats);
            if moves.replies[slot] == 0 {
                return Err(cell);
            }
        }
        Ok(moves)
    }

    #[inline(always)]
    fn groups(&self) -> usize {
        if self.count > LANES { 2 } else { 1 }
    }

    #[inline(always)]
    pub(super) fn step(&self, slot: usize) -> Step {
        Step {
            cell: at(&self.cells, slot),
            threats: at(&self.threats, slot),
            replies: self.replies[slot % SLOTS],
        }
    }

    /// A move after which following up is sure of `need` or more, and the score it is sure of.
    #[inline(always)]
    pub(super) fn follow_up<K: Kernel>(
        &self,
        kernel: K,
        node: &Node,
        need: i32,
    ) -> Option<(u64, i32)> {
        let is_red = node.ply & 1 == 0;
        for group in 0..self.groups() {
            let cells = kernel.pack(self.cells[group]);
            let threats = kernel.pack(self.threats[group]);
            let filled = cells | cells.splat(node.board.filled());
            let mut able = self.cells[group];
            if is_red {
                able = kernel.unpack(follow_up::odd_threats(threats, filled));
                if able[0] | able[1] | able[2] | able[3] == 0 {
                    continue;
                }
            }
            let discs = cells | cells.splat(node.board.mover);
            let doubts = kernel.unpack(FollowUp::new(discs, threats, filled, is_red).doubts());
            for lane in 0..LANES {
                let cell = self.cells[group][lane];
                if (doubts[lane] == 0) & (able[lane] != 0) & (cell != 0) {
                    let after = node.board.with_disc(cell);
                    let threats = self.threats[group][lane];
                    let plan = FollowUp::new(after.waiter, threats, after.filled(), is_red);
                    match plan.guarantee() {
                        Some(score) if score >= need => return Some((cell, score)),
                        _ => {}
                    }
                }
            }
        }
        None
    }

    #[inline(always)]
    pub(super) fn outlooks<K: Kernel>(&self, kernel: K, node: &Node) -> Outlooks {
        let mut outlooks = Outlooks::default();
        for group in 0..self.groups() {
            let cells = kernel.pack(self.cells[group]);
            let our_discs = cells | cells.splat(node.board.mover);
            let their_discs = cells.splat(node.board.waiter);
            let our_threats = kernel.pack(self.threats[group]);
            let their_threats = cells.splat(node.waiter_threats).without(cells);
            let free = key::reachable(our_discs | their_discs, our_threats, their_threats);
            let (ours, our_lines) = key::prospects(our_discs, our_threats, free);
            let (theirs, their_lines) = key::prospects(their_discs, their_threats, free);
            outlooks.ours[group] = kernel.unpack(ours);
            outlooks.theirs[group] = kernel.unpack(theirs);
            outlooks.our_lines[group] = kernel.unpack(our_lines);
            outlooks.their_lines[group] = kernel.unpack(their_lines);
        }
        outlooks
    }
}

impl Outlooks {
    /// The key of the position after the move in `slot`, which leaves `filled`.
    #[inline(always)]
    pub(super) fn key(&self, slot: usize, filled: u64) -> u64 {
        key::hash(
            at(&self.ours, slot),
            at(&self.theirs, slot),
            bits::heads(filled),
        )
    }

    #[inline(always)]
    pub(super) fn mover_lines(&self, slot: usize) -> u64 {
        at(&self.our_lines, slot)
    }

    #[inline(always)]
    pub(super) fn waiter_lines(&self, slot: usize) -> u64 {
        at(&self.their_lines, slot)
    }
}

#[inline(always)]
fn at(groups: &Groups, slot: usize) -> u64 {
    groups.as_flattened()[slot % SLOTS]
}
