//! The history and killer heuristics, which favour the same cells again and again.
//!
//! The guide looks for the shortest proof of each position alone. But proofs that agree on their
//! moves run into the same positions, which the table then answers, and that saves more than a
//! slightly longer proof costs. The bonuses are on the guide's scale, where 4096 is a factor of e
//! in the odds of a move.

use super::super::bits::COLUMNS;
use super::node::Node;

const PER_COLUMN_FROM_THE_EDGE: i32 = 1800;
const PER_ROW: i32 = 500;
/// For the cell that last worked at this ply.
const KILLER: i32 = 1500;
/// For a cell that has lately worked every time that it could be played.
const FAVOURITE: i32 = 8000;

const FIXED: [i32; 64] = {
    let mut bonus = [0; 64];
    let mut cell = 0;
    while cell < 8 * COLUMNS as i32 {
        let from_the_edge = 3 - (cell / 8 - 3).abs();
        bonus[cell as usize] = PER_COLUMN_FROM_THE_EDGE * from_the_edge + PER_ROW * (cell % 8);
        cell += 1;
    }
    bonus
};

pub(super) struct History {
    /// By side and cell, from nothing to [`FAVOURITE`].
    scores: [[i32; 64]; 2],
    /// By ply.
    killers: [u8; 64],
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            scores: [[0; 64]; 2],
            killers: [u8::MAX; 64],
        }
    }

    #[inline(always)]
    pub(super) fn bonus(&self, node: &Node, cell: u64) -> i32 {
        let (ply, cell) = (node.ply as usize % 64, cell.trailing_zeros() as usize % 64);
        let is_killer = usize::from(self.killers[ply]) == cell;
        FIXED[cell] + self.scores[ply % 2][cell] + KILLER * i32::from(is_killer)
    }

    /// Notes that `cell`, of all the node's moves, got the needed score.
    #[inline(always)]
    pub(super) fn reward(&mut self, node: &Node, cell: u64) {
        let (ply, cell) = (node.ply as usize % 64, cell.trailing_zeros() as usize % 64);
        let scores = &mut self.scores[ply % 2];
        let mut moves = node.moves;
        while moves != 0 {
            let rival = moves.trailing_zeros() as usize % 64;
            scores[rival] -= scores[rival] >> 4;
            moves &= moves - 1;
        }
        scores[cell] += FAVOURITE >> 4;
        self.killers[ply] = cell as u8;
    }
}
