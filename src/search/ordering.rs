//! The order in which a search tries moves.

use std::marker::PhantomData;
use std::ops::Range;

use super::Heuristics;
use crate::rules::Duel;

/// The moves of every position on the current line, and how well each kind of move has done.
pub(super) struct Moves<G: Duel, H> {
    moves: Vec<G::Move>,
    /// For each move, its priority in the high half and the complement of its index in the low.
    /// Those that have been picked come first.
    queue: Vec<u32>,
    /// By slot, a running share of the times that a move was best when it was tried.
    success: Vec<u16>,
    heuristics: PhantomData<H>,
}

impl<G: Duel, H: Heuristics<G>> Moves<G, H> {
    const ALWAYS: u16 = 1 << 14;
    /// Each trial has a weight of one part in this many.
    const MEMORY: u16 = 32;

    pub(super) fn new() -> Self {
        Self {
            moves: Vec::new(),
            queue: Vec::new(),
            success: vec![Self::ALWAYS / 2; H::MOVE_SLOTS],
            heuristics: PhantomData,
        }
    }

    /// Adds a position's moves, and gives the turns at which to pick them.
    #[inline]
    pub(super) fn open(&mut self, at: &G, favourite: Option<u16>) -> Range<usize> {
        let first = self.moves.len();
        H::push_moves(at, &mut self.moves);
        for (index, &mv) in (0..u16::MAX).zip(&self.moves[first..]) {
            let priority = match H::MOVE_SLOTS {
                _ if favourite == Some(index) => u16::MAX,
                0 => 0,
                _ => self.success[H::move_slot(at, mv)] + H::promise(at, mv),
            };
            self.queue
                .push(u32::from(priority) << 16 | u32::from(!index));
        }
        first..self.moves.len()
    }

    /// The most promising of the latest position's moves that were not picked at earlier turns.
    #[inline]
    pub(super) fn pick(&mut self, first: usize, turn: usize) -> G::Move {
        let waiting = &mut self.queue[turn..];
        let mut top = waiting[0];
        for other in &mut waiting[1..] {
            (top, *other) = (top.max(*other), top.min(*other));
        }
        waiting[0] = top;
        self.moves[first + usize::from(self.index(turn))]
    }

    /// The place among the legal moves of the one that was picked at a turn.
    #[inline]
    pub(super) fn index(&self, turn: usize) -> u16 {
        !self.queue[turn] as u16
    }

    /// Credits the move of one turn, at the cost of those that were tried before it.
    #[inline]
    pub(super) fn reward(&mut self, at: &G, first: usize, best: usize) {
        if H::MOVE_SLOTS == 0 {
            return;
        }
        for turn in first..best + 1 {
            let mv = self.moves[first + usize::from(self.index(turn))];
            let share = &mut self.success[H::move_slot(at, mv)];
            match turn == best {
                true => *share += (Self::ALWAYS - *share) / Self::MEMORY,
                false => *share -= *share / Self::MEMORY,
            }
        }
    }

    /// Drops the latest position's moves.
    #[inline]
    pub(super) fn close(&mut self, first: usize) {
        self.moves.truncate(first);
        self.queue.truncate(first);
    }
}
