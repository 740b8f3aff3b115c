//! Searches ever deeper until the nodes run out.

use std::cmp::Reverse;

use super::eval::{DISC, INFINITY};
use super::worker::{Halt, Worker};
use crate::games::othello::board::{Board, Squares};
use crate::games::othello::kernel::Kernel;

/// A value is first looked for this close to where the last depth left it.
const WINDOW: i32 = 3 * DISC / 2;

#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
}

/// The moves whose values are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// The others get only an upper bound.
    Best,
    Every,
}

impl<K: Kernel> Worker<'_, K> {
    /// The legal squares and their values, best first, as the last depth that counts saw them.
    pub(super) fn deepen(&mut self, board: Board, limit: Limit, scope: Scope) -> Vec<(u32, i32)> {
        let mut values: Vec<_> = Squares(board.moves()).map(|square| (square, 0)).collect();
        for depth in 0..limit.depth.min(board.empties()) {
            let mut deeper = values.clone();
            let finished = match scope {
                Scope::Best => self.find_best(board, depth, &mut deeper),
                Scope::Every => self.value_every(board, depth, &mut deeper),
            };
            // A move that has beaten the favourite stands, but values of mixed depths do not compare.
            if finished.is_ok() || scope == Scope::Best {
                values = deeper;
            }
            // An unfinished pass over every move is of no use, and takes as long as all before it.
            let is_spent = scope == Scope::Every && self.ahead.nodes > limit.nodes / 3 * 2;
            if finished.is_err() || is_spent {
                break;
            }
            self.node_limit = limit.nodes;
        }
        values
    }

    fn value_every(
        &mut self,
        board: Board,
        depth: u32,
        values: &mut [(u32, i32)],
    ) -> Result<(), Halt> {
        for (square, value) in &mut *values {
            *value = -self.value_near(board.play(*square), depth, -*value)?;
        }
        values.sort_by_key(|&(_, value)| Reverse(value));
        Ok(())
    }

    fn find_best(
        &mut self,
        board: Board,
        depth: u32,
        values: &mut [(u32, i32)],
    ) -> Result<(), Halt> {
        for index in 0..values.len() {
            let (child, best) = (board.play(values[index].0), values[0].1);
            let mut value = best + 1;
            if index > 0 {
                value = -self.value(child, depth, -best - 1, -best)?;
            }
            if value > best {
                value = -self.value_near(child, depth, -value)?;
            }
            values[index].1 = value;
            if value > best {
                values[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// The value of `board`, which is expected to be near `guess`.
    fn value_near(&mut self, board: Board, depth: u32, guess: i32) -> Result<i32, Halt> {
        let (mut alpha, mut beta) = (guess - WINDOW, guess + WINDOW);
        loop {
            match self.value(board, depth, alpha, beta)? {
                value if value <= alpha => alpha = -INFINITY,
                value if value >= beta => beta = INFINITY,
                value => return Ok(value),
            }
        }
    }
}
