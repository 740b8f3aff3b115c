//! The positions one move on, handed out best first.

use crate::games::othello::board::{Board, Squares};
use crate::games::othello::kernel::Kernel;

#[derive(Clone, Copy)]
pub(super) struct Child {
    pub(super) board: Board,
    /// The legal replies.
    pub(super) moves: u64,
    pub(super) square: u32,
    /// Higher ranks are searched sooner.
    pub(super) rank: i32,
}

/// Room for the moves of any board, even one that was typed in.
pub(super) const ANY: usize = 64;

/// A list of at most `N` on the stack. Sorting is left to [`Children::take_best`], as most nodes need one child.
pub(super) struct Children<const N: usize> {
    list: [Child; N],
    len: usize,
}

impl<const N: usize> Children<N> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            list: [Child {
                board: Board { mine: 0, theirs: 0 },
                moves: 0,
                square: 0,
                rank: 0,
            }; N],
            len: 0,
        }
    }

    #[inline(always)]
    pub(super) fn fill(&mut self, kernel: impl Kernel, board: Board, moves: u64) {
        for square in Squares(moves) {
            let board = kernel.play(board, square);
            self.push(Child {
                board,
                moves: kernel.moves(board),
                square,
                rank: 0,
            });
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, child: Child) {
        self.list[self.len] = child;
        self.len += 1;
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn retain(&mut self, mut keep: impl FnMut(&Child) -> bool) {
        let mut index = 0;
        while index < self.len {
            if keep(&self.list[index]) {
                index += 1;
            } else {
                self.len -= 1;
                self.list[index] = self.list[self.len];
            }
        }
    }

    #[inline(always)]
    pub(super) fn iter_mut(&mut self) -> std::slice::IterMut<'_, Child> {
        self.list[..self.len].iter_mut()
    }

    #[inline(always)]
    pub(super) fn take_best(&mut self) -> Option<Child> {
        let list = &mut self.list[..self.len];
        let last = *list.last()?;
        // The index rides in the low bits, so that the scan has no branch.
        let mut best = i32::MIN;
        for (index, child) in list.iter().enumerate() {
            best = best.max(child.rank << 6 | index as i32);
        }
        self.len -= 1;
        Some(std::mem::replace(&mut list[best as usize & 63], last))
    }
}
