//! Plain alpha-beta to a small depth, with no table and no pruning by guesswork.

use super::children::Children;
use super::eval::{DISC, Evaluator, INFINITY};
use crate::games::othello::board::{Board, Squares};
use crate::games::othello::kernel::Kernel;

/// An estimate counts as this many nodes, which is about what it costs.
const ESTIMATE_NODES: u64 = 4;

pub(crate) struct Lookahead<'a, K> {
    pub(crate) kernel: K,
    evaluator: Evaluator<'a>,
    /// Positions visited so far.
    pub(crate) nodes: u64,
}

impl<'a, K: Kernel> Lookahead<'a, K> {
    pub(crate) fn new(kernel: K, evaluator: Evaluator<'a>) -> Self {
        Self {
            kernel,
            evaluator,
            nodes: 0,
        }
    }

    /// The static estimate of `board`, whose legal squares are `moves`.
    #[inline(always)]
    pub(crate) fn estimate(&mut self, board: Board, moves: u64) -> i32 {
        self.nodes += ESTIMATE_NODES;
        self.kernel.call(
            &self.evaluator,
            self.kernel,
            board,
            moves,
            #[inline(always)]
            |evaluator, kernel, board, moves| evaluator.estimate(kernel, board, moves),
        )
    }

    /// The minimax value `depth` moves on, or a bound on it outside `alpha..beta`. A pass is free.
    pub(crate) fn value(&mut self, board: Board, depth: u32, alpha: i32, beta: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.child_value(board, self.kernel.moves(board), depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn child_value(&mut self, board: Board, moves: u64, depth: u32, alpha: i32, beta: i32) -> i32 {
        if depth == 0 && moves != 0 {
            return self.estimate(board, moves);
        }
        self.kernel.enter(
            #[inline(always)]
            move || self.expand(board, moves, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn expand(&mut self, board: Board, moves: u64, depth: u32, alpha: i32, beta: i32) -> i32 {
        let kernel = self.kernel;
        self.nodes += 1;
        if moves == 0 {
            return match kernel.moves(board.pass()) {
                0 => board.final_score() * DISC,
                replies => -self.child_value(board.pass(), replies, depth, -beta, -alpha),
            };
        }
        let mut best = -INFINITY;
        if depth == 1 {
            // Corners first and the squares beside them last.
            for group in [
                0x8100_0000_0000_0081,
                0x3c3c_ffff_ffff_3c3c,
                0x42c3_0000_0000_c342,
            ] {
                for square in Squares(moves & group) {
                    let next = kernel.play(board, square);
                    best = best.max(-self.child_value(next, kernel.moves(next), 0, -beta, -alpha));
                    if best >= beta {
                        return best;
                    }
                }
            }
            return best;
        }
        let mut children = Children::new();
        children.fill(kernel, board, moves);
        for child in children.iter_mut() {
            child.rank = -self.estimate(child.board, child.moves);
        }
        while let Some(child) = children.take_best() {
            best = best.max(-self.child_value(
                child.board,
                child.moves,
                depth - 1,
                -beta,
                -alpha.max(best),
            ));
            if best >= beta {
                break;
            }
        }
        best
    }
}
