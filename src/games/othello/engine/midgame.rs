//! Principal-variation search to a given depth, in eighths of a disc.
//!
//! Off the principal variation it drops what the evaluation, or a shallow search, puts far beyond
//! the bound. `doubt` says how far that is.

use super::children::{Child, Children};
use super::doubt::Margins;
use super::eval::{DISC, INFINITY};
use super::table::{Draft, Entry, Key, NO_SQUARE};
use super::worker::{Halt, Worker};
use crate::games::othello::board::{Board, Squares};
use crate::games::othello::kernel::Kernel;

/// The squares beside the corners.
const RISKY: u64 = 0x42c3_0000_0000_c342;

/// A position with what every search wants to know of it.
#[derive(Clone, Copy)]
pub(super) struct Seen {
    pub(super) board: Board,
    pub(super) moves: u64,
    pub(super) estimate: i32,
}

impl From<Child> for Seen {
    #[inline(always)]
    fn from(child: Child) -> Self {
        Self {
            board: child.board,
            moves: child.moves,
            estimate: child.estimate,
        }
    }
}

impl<K: Kernel> Worker<'_, K> {
    #[inline(always)]
    pub(super) fn see(&mut self, board: Board, moves: u64) -> Seen {
        let estimate = match moves {
            0 => self.ahead.value(board, 0, -INFINITY, INFINITY),
            _ => self.ahead.estimate(board, moves),
        };
        Seen {
            board,
            moves,
            estimate,
        }
    }

    /// The value `depth` moves on, or a bound on it outside `alpha..beta`.
    pub(super) fn value(
        &mut self,
        board: Board,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halt> {
        let seen = self.see(board, board.moves());
        self.midgame(seen, depth, alpha, beta)
    }

    #[inline(always)]
    pub(super) fn midgame(
        &mut self,
        seen: Seen,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halt> {
        if depth == 0 {
            return Ok(seen.estimate);
        }
        let margins = Margins::of_search(seen.board.empties(), depth);
        if beta == alpha + 1
            && let Some(bound) = margins.at_a_glance(seen.estimate, alpha, beta)
        {
            return Ok(bound);
        }
        self.kernel.enter(
            #[inline(always)]
            move || match depth {
                _ if seen.moves == 0 => self.pass(seen, depth, alpha, beta),
                1 => Ok(self.last_ply(seen, beta)),
                _ => self.midgame_node(seen, depth, margins, alpha, beta),
            },
        )
    }

    #[cold]
    fn pass(&mut self, seen: Seen, depth: u32, alpha: i32, beta: i32) -> Result<i32, Halt> {
        match seen.board.is_over() {
            true => Ok(seen.estimate),
            false => Ok(-self.value(seen.board.pass(), depth, -beta, -alpha)?),
        }
    }

    /// The square that last ended such a search comes first, and the risky ones last.
    #[inline(always)]
    fn last_ply(&mut self, seen: Seen, beta: i32) -> i32 {
        let (kernel, mut best) = (self.kernel, -INFINITY);
        let empties = seen.board.empties() as usize;
        let first = seen.moves & self.killers[empties];
        let rest = seen.moves ^ first;
        for group in [first, rest & !RISKY, rest & RISKY] {
            for square in Squares(group) {
                let next = kernel.play(seen.board, square);
                best = best.max(-self.see(next, kernel.moves(next)).estimate);
                if best >= beta {
                    self.killers[empties] = 1 << square;
                    return best;
                }
            }
        }
        best
    }

    #[inline(always)]
    fn midgame_node(
        &mut self,
        seen: Seen,
        depth: u32,
        margins: Margins,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halt> {
        let (kernel, board, key) = (self.kernel, seen.board, Key::of(seen.board));
        self.visit()?;
        let mut entry = self.table.get(key);
        if let Some(score) = entry.and_then(|it| it.settles(alpha, beta, depth as Draft)) {
            return Ok(score);
        }
        let is_principal = beta > alpha + 1;
        if !is_principal && margins.depth > 0 {
            if let Some(bound) = self.likely_bound(seen, margins, alpha, beta)? {
                return Ok(bound);
            }
            entry = self.table.get(key);
        }

        // The favourite often ends the search before any other move has been looked at.
        let favourite = entry.map_or(NO_SQUARE, |entry| entry.square);
        let (mut best, mut square, mut rest) = (-INFINITY, NO_SQUARE, seen.moves);
        if favourite != NO_SQUARE && rest >> favourite & 1 != 0 {
            let next = kernel.play(board, favourite);
            self.table.prefetch(kernel, Key::of(next));
            let next = self.see(next, kernel.moves(next));
            (best, square) = (-self.midgame(next, depth - 1, -beta, -alpha)?, favourite);
            rest ^= 1 << favourite;
        }
        if best < beta {
            let mut tried = u32::from(square != NO_SQUARE);
            // Once the favourite has failed, all moves are likely to, and their order matters less.
            let look = depth.saturating_sub(if is_principal || tried == 0 { 7 } else { 9 }) / 2;
            let mut children = Children::new();
            children.fill(kernel, board, rest);
            for child in children.iter_mut() {
                if depth > 2 {
                    self.table.prefetch(kernel, Key::of(child.board));
                }
                self.judge(child, look, alpha, beta)?;
            }
            while let Some(child) = children.take_best() {
                let window = [alpha.max(best), beta];
                let score = self.try_child(child.into(), depth, tried, window, is_principal)?;
                tried += 1;
                if score > best {
                    (best, square) = (score, child.square);
                    if best >= beta {
                        break;
                    }
                }
            }
        }
        let entry = Entry::new(best, alpha, beta, square, depth as Draft);
        self.table.put(key, entry, depth);
        Ok(best)
    }

    /// Ranks a move by the evaluation, or by a search of `look` plies unless it is hopeless.
    #[inline(always)]
    fn judge(&mut self, child: &mut Child, look: u32, alpha: i32, beta: i32) -> Result<(), Halt> {
        let (seen, hopeless) = (self.see(child.board, child.moves), alpha - 8 * DISC);
        let mut value = -seen.estimate;
        if look > 0 && value > hopeless {
            value = -self.midgame(seen, look, -beta - 4 * DISC, -hopeless)?;
        }
        (child.estimate, child.rank) = (seen.estimate, value - 2 * child.moves.count_ones() as i32);
        Ok(())
    }

    /// The value of a move that comes after `tried` others. A late one is searched less deeply,
    /// and again if it surprises.
    #[inline(always)]
    fn try_child(
        &mut self,
        next: Seen,
        depth: u32,
        tried: u32,
        [alpha, beta]: [i32; 2],
        is_principal: bool,
    ) -> Result<i32, Halt> {
        let mut score = alpha + 1;
        if depth >= 3 && tried >= 2 + 2 * u32::from(is_principal) {
            let less = 1 + u32::from(tried >= 5 && depth >= 6);
            score = -self.midgame(next, depth - 1 - less, -alpha - 1, -alpha)?;
        }
        if score > alpha && tried > 0 {
            score = -self.midgame(next, depth - 1, -alpha - 1, -alpha)?;
        }
        if tried == 0 || alpha < score && score < beta {
            score = -self.midgame(next, depth - 1, -beta, -alpha)?;
        }
        Ok(score)
    }

    /// `alpha` or `beta`, if a shallow search puts the value far enough beyond it.
    #[inline(always)]
    pub(super) fn likely_bound(
        &mut self,
        seen: Seen,
        margins: Margins,
        alpha: i32,
        beta: i32,
    ) -> Result<Option<i32>, Halt> {
        let (low, high) = (alpha - margins.search, beta + margins.search);
        if seen.estimate >= beta
            && high < 64 * DISC
            && self.midgame(seen, margins.depth, high - 1, high)? >= high
        {
            return Ok(Some(beta));
        }
        if seen.estimate <= alpha
            && low > -64 * DISC
            && self.midgame(seen, margins.depth, low, low + 1)? <= low
        {
            return Ok(Some(alpha));
        }
        Ok(None)
    }
}
