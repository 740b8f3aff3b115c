//! The exact search with about ten squares left: the move that leaves the fewest replies first, and
//! a table small enough to stay in the cache.

use super::children::{Child, FewChildren};
use super::last::{self, NO_SCORE};
use super::order::quick_rank;
use super::table::EXACT;
use super::worker::Worker;
use crate::games::othello::board::{Board, Squares};
use crate::games::othello::kernel::Kernel;

/// From so many empty squares, a child that the table has refuted is worth looking for.
const RECALLED_EMPTIES: u32 = 8;

/// A search of the last squares counts as this many nodes, which is about what it costs.
const LAST_NODES: u64 = 4;

const TABLE_BITS: u32 = 14;

/// Bounds that are true of a board whatever is being searched, so they are never cleared.
#[derive(Clone, Copy, Default)]
struct Slot {
    board: Board,
    lower: i8,
    upper: i8,
}

pub(super) struct LateTable(Box<[Slot; 1 << TABLE_BITS]>);

impl LateTable {
    pub(super) fn new() -> Self {
        let slots = vec![Slot::default(); 1 << TABLE_BITS].into_boxed_slice();
        Self(
            slots
                .try_into()
                .unwrap_or_else(|_| unreachable!("the length is the array's")),
        )
    }

    #[inline(always)]
    pub(super) fn prefetch(&mut self, kernel: impl Kernel, board: Board) {
        kernel.prefetch(self.slot(board));
    }

    #[inline(always)]
    fn slot(&mut self, board: Board) -> &mut Slot {
        let hash = board.mine.wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ board.theirs.wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        &mut self.0[(hash >> (64 - TABLE_BITS)) as usize]
    }
}

/// A bound at or below `alpha`, if the other side's stable discs give one. A negative bound needs
/// over half the board to be stable, which is too rare to look for.
#[inline(always)]
pub(super) fn stability_bound(kernel: impl Kernel, board: Board, alpha: i32) -> Option<i32> {
    if alpha < 0 || 64 - 2 * board.theirs.count_ones() as i32 > alpha {
        return None;
    }
    let bound = 64 - 2 * kernel.stable(board).count_ones() as i32;
    (bound <= alpha).then_some(bound)
}

impl<K: Kernel> Worker<'_, K> {
    /// The most empty squares that this search takes. It drops no unlikely line, so a probable
    /// search comes to it later.
    #[inline(always)]
    pub(super) fn late_empties(&self) -> u32 {
        if self.draft == EXACT { 12 } else { 11 }
    }

    /// A bound on the score, in discs, that tells whether it is above `alpha`.
    #[inline(always)]
    pub(super) fn late(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        if board.empties() <= last::MOST_EMPTIES {
            self.ahead.nodes += LAST_NODES;
            if let Some(bound) = stability_bound(self.kernel, board, alpha) {
                return bound;
            }
            return last::search(self.kernel, board, moves, alpha);
        }
        self.kernel.call(
            self,
            board,
            moves,
            alpha,
            #[inline(always)]
            |worker, board, moves, alpha| worker.late_node(board, moves, alpha),
        )
    }

    #[inline(always)]
    fn late_node(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        let kernel = self.kernel;
        self.ahead.nodes += 2;
        if moves == 0 {
            return match kernel.moves(board.pass()) {
                0 => board.final_score(),
                replies => -self.late(board.pass(), replies, -alpha),
            };
        }
        let mut slot = *self.late.slot(board);
        if let Some(bound) = stability_bound(kernel, board, alpha) {
            return bound;
        }
        if slot.board != board {
            slot = Slot {
                board,
                lower: -64,
                upper: 64,
            };
        } else if i32::from(slot.lower) > alpha {
            return i32::from(slot.lower);
        } else if i32::from(slot.upper) <= alpha {
            return i32::from(slot.upper);
        }

        let children_are_kept = board.empties() > last::MOST_EMPTIES + 1;
        let odd = last::odd_quadrants(board);
        let mut children = FewChildren::new();
        for square in Squares(moves) {
            let next = kernel.play(board, square);
            if children_are_kept {
                self.late.prefetch(kernel, next);
            }
            let mut child = Child::new(kernel, next, square);
            child.rank = quick_rank(&child, odd);
            children.push(child);
        }
        if board.empties() >= RECALLED_EMPTIES {
            for next in children.boards() {
                let known = *self.late.slot(next);
                if known.board == next && -i32::from(known.upper) > alpha {
                    return -i32::from(known.upper);
                }
            }
        }
        let mut best = NO_SCORE;
        loop {
            let (next, replies) = children.best();
            best = best.max(-self.late(next, replies, -alpha));
            if best > alpha || !children.advance() {
                break;
            }
        }
        if best > alpha {
            slot.lower = best as i8;
        } else {
            slot.upper = best as i8;
        }
        *self.late.slot(board) = slot;
        best
    }
}
