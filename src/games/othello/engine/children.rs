//! The positions one move on, handed out best first.

use crate::games::othello::board::{Board, Squares};
use crate::games::othello::kernel::Kernel;

#[derive(Clone, Copy, Default)]
pub(super) struct Child {
    pub(super) board: Board,
    /// The legal replies.
    pub(super) moves: u64,
    pub(super) square: u32,
    /// The static estimate of `board`, once a search has asked for it.
    pub(super) estimate: i32,
    /// Higher ranks are searched sooner.
    pub(super) rank: i32,
}

impl Child {
    #[inline(always)]
    pub(super) fn new(kernel: impl Kernel, board: Board, square: u32) -> Self {
        Self {
            board,
            moves: kernel.moves(board),
            square,
            estimate: 0,
            rank: 0,
        }
    }
}

/// Room for the moves of any board, even one that was typed in.
const ROOM: usize = 64;

/// A list on the stack. Sorting is left to [`Children::take_best`], as most nodes need one child.
pub(super) struct Children {
    list: [Child; ROOM],
    len: usize,
}

impl Children {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            list: [Child::default(); ROOM],
            len: 0,
        }
    }

    #[inline(always)]
    pub(super) fn fill(&mut self, kernel: impl Kernel, board: Board, moves: u64) {
        for square in Squares(moves) {
            self.push(Child::new(kernel, kernel.play(board, square), square));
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

/// At most sixteen children, whose ranks are final and within ±2,047.
///
/// Near the end a mispredicted branch costs as much as a move. So the best child is known once the
/// last is added, and any later one comes from a scan of fixed length.
pub(super) struct FewChildren {
    list: [(Board, u64); 16],
    /// Each rank, with its index in the low four bits.
    keys: [i16; 16],
    top: i16,
    len: usize,
}

impl FewChildren {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            list: [(Board::default(), 0); 16],
            keys: [i16::MIN; 16],
            top: i16::MIN,
            len: 0,
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, child: Child) {
        let (index, key) = (self.len & 15, (child.rank << 4) as i16 | self.len as i16);
        (self.list[index], self.keys[index]) = ((child.board, child.moves), key);
        self.top = self.top.max(key);
        self.len += 1;
    }

    /// Their boards, as long as none has been dropped.
    #[inline(always)]
    pub(super) fn boards(&self) -> impl Iterator<Item = Board> {
        (0..self.len).map(|index| self.list[index & 15].0)
    }

    /// The board and the replies of the best child that is left.
    #[inline(always)]
    pub(super) fn best(&self) -> (Board, u64) {
        self.list[self.top as usize & 15]
    }

    /// Drops the best child, and tells whether another is left.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> bool {
        self.keys[self.top as usize & 15] = i16::MIN;
        self.len -= 1;
        self.len > 0 && {
            self.top = self.keys.iter().fold(i16::MIN, |top, &key| top.max(key));
            true
        }
    }
}
