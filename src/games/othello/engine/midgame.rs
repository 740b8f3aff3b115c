//! Principal-variation search to a fixed depth, in eighths of a disc.

use super::children::Children;
use super::eval::{DISC, INFINITY};
use super::table::{Draft, Entry, Key, NO_SQUARE};
use super::worker::{Halt, Worker};
use crate::games::othello::board::Board;
use crate::games::othello::kernel::Kernel;

/// Searches no deeper than this are left to the plain lookahead.
const PLAIN_DEPTH: u32 = 2;

/// How far past a bound a search of half the depth must be for the full one to be skipped.
const CUT_MARGIN: i32 = 7 * DISC / 2;

impl<K: Kernel> Worker<'_, K> {
    /// The value `depth` moves on, or a bound on it outside `alpha..beta`.
    #[inline(always)]
    pub(super) fn midgame(
        &mut self,
        board: Board,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halt> {
        if depth <= PLAIN_DEPTH {
            return Ok(self.ahead.value(board, depth, alpha, beta));
        }
        self.kernel.enter(
            #[inline(always)]
            move || self.midgame_node(board, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn midgame_node(
        &mut self,
        board: Board,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halt> {
        let key = Key::of(board);
        self.table.prefetch(self.kernel, key);
        self.visit()?;
        let moves = self.kernel.moves(board);
        if moves == 0 {
            return match self.kernel.moves(board.pass()) {
                0 => Ok(board.final_score() * DISC),
                _ => Ok(-self.midgame(board.pass(), depth, -beta, -alpha)?),
            };
        }
        let mut favourite = NO_SQUARE;
        if let Some(entry) = self.table.get(key) {
            if let Some(score) = entry.settles(alpha, beta, depth as Draft) {
                return Ok(score);
            }
            favourite = entry.square;
        }
        if beta == alpha + 1
            && let Some(score) = self.likely_bound(
                board,
                moves,
                depth / 4 * 2 + depth % 2,
                alpha,
                beta,
                CUT_MARGIN,
            )?
        {
            return Ok(score);
        }

        let mut children = Children::new();
        children.fill(self.kernel, board, moves);
        let look = depth.saturating_sub(5) / 2;
        for child in children.iter_mut() {
            child.rank = if child.square == favourite {
                2 * INFINITY
            } else {
                -self.midgame(child.board, look, -INFINITY, -alpha + 8 * DISC)?
                    - 2 * child.moves.count_ones() as i32
            };
        }
        let (mut best, mut square) = (-INFINITY, NO_SQUARE);
        while let Some(child) = children.take_best() {
            let floor = alpha.max(best);
            let ceiling = if square == NO_SQUARE { beta } else { floor + 1 };
            let mut score = -self.midgame(child.board, depth - 1, -ceiling, -floor)?;
            if score >= ceiling && score < beta {
                score = -self.midgame(child.board, depth - 1, -beta, -floor)?;
            }
            if score > best {
                (best, square) = (score, child.square);
                if best >= beta {
                    break;
                }
            }
        }
        self.table.put(
            key,
            Entry::new(best, alpha, beta, square, depth as Draft),
            depth,
        );
        Ok(best)
    }

    /// `alpha` or `beta`, if a search of `depth` puts the value more than `margin` beyond it.
    #[inline(always)]
    pub(super) fn likely_bound(
        &mut self,
        board: Board,
        moves: u64,
        depth: u32,
        alpha: i32,
        beta: i32,
        margin: i32,
    ) -> Result<Option<i32>, Halt> {
        let estimate = self.ahead.estimate(board, moves);
        let (low, high) = (alpha - margin, beta + margin);
        if estimate >= beta
            && high < 64 * DISC
            && self.midgame(board, depth, high - 1, high)? >= high
        {
            return Ok(Some(beta));
        }
        if estimate <= alpha && low > -64 * DISC && self.midgame(board, depth, low, low + 1)? <= low
        {
            return Ok(Some(alpha));
        }
        Ok(None)
    }
}
