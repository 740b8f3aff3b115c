//! The order in which the solver tries moves.
//!
//! Any move that answers the question will do, so the best to try is not the strongest but the one
//! likeliest to succeed for the least work, and work grows with the replies that a move leaves.
//! The factors were tuned for the fewest nodes on self-play positions.

use super::children::{Child, Children};
use super::eval::{DISC, INFINITY};
use super::last::odd_quadrants;
use super::worker::{Halt, Worker};
use crate::games::othello::board::{Board, CORNERS, spread};
use crate::games::othello::kernel::Kernel;

/// What a square is worth near the end, whatever is around it.
#[rustfmt::skip]
const SQUARE_RANKS: [i8; 64] = [
    16,   4, 4, 4, 4, 4,   4, 16,
     4, -12, 0, 0, 0, 0, -12,  4,
     4,   0, 4, 4, 4, 4,   0,  4,
     4,   0, 4, 4, 4, 4,   0,  4,
     4,   0, 4, 4, 4, 4,   0,  4,
     4,   0, 4, 4, 4, 4,   0,  4,
     4, -12, 0, 0, 0, 0, -12,  4,
    16,   4, 4, 4, 4, 4,   4, 16,
];

/// The work that `n` replies make, as `100 ln(1 + n / 3)`.
const WORK: [i32; 20] = [
    0, 29, 51, 69, 85, 98, 110, 120, 130, 139, 147, 154, 161, 167, 173, 179, 185, 190, 195, 199,
];

/// The most plies of the search by which a move is ranked.
const DEEPEST_RANKING: u32 = 8;

/// The squares that may become replies: empty, and beside a disc of the side that has just moved.
#[inline(always)]
fn openings(child: &Child) -> i32 {
    (spread(child.board.theirs) & child.board.empty()).count_ones() as i32
}

#[inline(always)]
fn corner_replies(child: &Child) -> i32 {
    (child.moves & CORNERS).count_ones() as i32
}

/// A rank that needs no evaluation. `odd` holds the squares of the odd quadrants.
#[inline(always)]
pub(super) fn quick_rank(child: &Child, odd: u64) -> i32 {
    i32::from(SQUARE_RANKS[child.square as usize & 63]) + 12 * (odd >> child.square & 1) as i32
        - 32 * child.moves.count_ones() as i32
        - 32 * corner_replies(child)
}

impl<K: Kernel> Worker<'_, K> {
    /// Ranks moves by the evaluation, and far from the end by a short search.
    #[inline(always)]
    pub(super) fn rank(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        children: &mut Children,
    ) -> Result<(), Halt> {
        let (empties, target) = (board.empties(), alpha * DISC);
        let mut depth = (empties.saturating_sub(14) / 3).min(DEEPEST_RANKING);
        // Where every move will fail, or almost any will do, the order matters less.
        if depth > 0
            && !(-10 * DISC..=15 * DISC).contains(&(self.ahead.estimate(board, moves) - target))
        {
            depth = depth.saturating_sub(2);
        }
        let odd = odd_quadrants(board);
        let mut top = -INFINITY;
        for child in children.iter_mut() {
            let seen = self.see(child.board, child.moves);
            let mut value = -seen.estimate;
            if depth > 0 && value > top.min(target) - 12 * DISC {
                value = -self.midgame(seen, depth, -target - 20 * DISC, -target + 12 * DISC)?;
            }
            top = top.max(value);
            let margin = value - target;
            let work = WORK[(child.moves.count_ones() as usize).min(WORK.len() - 1)];
            child.rank = 8 * margin - 4 * (margin - 6 * DISC).max(0)
                + 20 * (odd >> child.square & 1) as i32
                - 7 * (empties as i32 + 12) * work / 16
                - 60 * corner_replies(child)
                - 20 * openings(child);
        }
        Ok(())
    }
}
