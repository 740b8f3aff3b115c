//! A position as the search carries it.

use super::super::bits;
use super::super::board::Board;

/// A position whose mover cannot win at once, and can stop the waiter from doing so.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) board: Board,
    pub(super) mover_threats: u64,
    pub(super) waiter_threats: u64,
    /// The cells that the mover can play without losing at once. Never empty.
    pub(crate) moves: u64,
    pub(super) ply: i32,
}

impl Node {
    /// Nothing if the game is over, or will be within two moves.
    pub(crate) fn new(board: Board) -> Option<Self> {
        let waiter_threats = board.waiter_threats();
        let moves = bits::safe_moves(board.filled(), waiter_threats);
        (!board.is_over() && board.winning_moves() == 0 && moves != 0).then(|| Self {
            board,
            mover_threats: board.mover_threats(),
            waiter_threats,
            moves,
            ply: board.ply(),
        })
    }

    #[inline(always)]
    pub(super) fn child(&self, step: Step) -> Self {
        Self {
            board: self.board.with_disc(step.cell),
            mover_threats: self.waiter_threats & !step.cell,
            waiter_threats: step.threats,
            moves: step.replies,
            ply: self.ply + 1,
        }
    }
}

/// A move, and what it does at first sight.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) cell: u64,
    /// The mover's threats after it.
    pub(super) threats: u64,
    /// The answers that do not lose at once.
    pub(super) replies: u64,
}
