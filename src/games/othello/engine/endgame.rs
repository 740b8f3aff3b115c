//! The search to the end of the game, far enough from it that a good order is worth paying for.
//!
//! It only ever asks whether the score is above `alpha`, in whole discs. Final scores are even and
//! `alpha` is odd, so the other side's question is `-alpha`.

use super::children::{Child, Children};
use super::doubt::Margins;
use super::eval::DISC;
use super::last::NO_SCORE;
use super::late::stability_bound;
use super::table::{Draft, EXACT, Entry, Key, NO_SQUARE};
use super::worker::{Halt, Worker};
use crate::games::othello::board::{Board, Squares};
use crate::games::othello::kernel::Kernel;

/// Added to the rank of a move that another thread is in, to put it after all the rest.
const PUT_OFF: i32 = -(1 << 20);

/// Threads divide the moves of positions with at least this many empty squares.
const SHARED_EMPTIES: u32 = 14;

/// The bound in `entry` that tells whether the score is above `alpha`, if it has one.
#[inline(always)]
pub(super) fn answer(entry: Entry, alpha: i32, draft: Draft) -> Option<i32> {
    entry
        .settles(alpha * DISC, alpha * DISC + 1, draft)
        .map(|score| score / DISC)
}

impl<K: Kernel> Worker<'_, K> {
    /// A bound on the score that tells whether it is above `alpha`. `moves` are the legal squares.
    #[inline(always)]
    pub(super) fn endgame(&mut self, board: Board, moves: u64, alpha: i32) -> Result<i32, Halt> {
        if board.empties() <= self.late_empties() {
            return Ok(self.late(board, moves, alpha));
        }
        self.kernel.enter(
            #[inline(always)]
            move || self.endgame_node(board, moves, alpha),
        )
    }

    /// The answer that the table already has.
    #[inline(always)]
    fn recall(&mut self, entry: Entry, alpha: i32) -> Option<i32> {
        let score = answer(entry, alpha, self.draft)?;
        self.guesses += u64::from(entry.draft != EXACT);
        Some(score)
    }

    #[inline(always)]
    fn endgame_node(&mut self, board: Board, moves: u64, alpha: i32) -> Result<i32, Halt> {
        self.visit()?;
        self.ahead.nodes += 3;
        if moves == 0 {
            return match self.kernel.moves(board.pass()) {
                0 => Ok(board.final_score()),
                replies => Ok(-self.endgame(board.pass(), replies, -alpha)?),
            };
        }
        if let Some(bound) = stability_bound(self.kernel, board, alpha) {
            return Ok(bound);
        }
        let key = Key::of(board);
        let mut favourite = NO_SQUARE;
        if let Some(entry) = self.table.get(key) {
            if let Some(score) = self.recall(entry, alpha) {
                return Ok(score);
            }
            favourite = entry.square;
        }
        let empties = board.empties();
        if self.draft != EXACT
            && let Some(bound) = self.guess(board, moves, alpha)?
        {
            self.guesses += 1;
            return Ok(bound / DISC);
        }

        let guesses = self.guesses;
        let is_shared = self.shared.is_some() && empties >= SHARED_EMPTIES;
        if is_shared {
            self.path.push((key, alpha));
        }
        let result = self.best_child(board, moves, alpha, favourite);
        if is_shared {
            self.path.pop();
            if result == Err(Halt::Overtaken(self.path.len())) {
                return self.endgame(board, moves, alpha);
            }
        }
        let (score, square) = result?;
        let draft = if self.guesses == guesses {
            EXACT
        } else {
            self.draft
        };
        self.table.put(
            key,
            Entry::new(score * DISC, alpha * DISC, alpha * DISC + 1, square, draft),
            empties,
        );
        Ok(score)
    }

    /// The likely answer, in eighths of a disc, if the evaluation or a short search is sure enough.
    #[inline(always)]
    fn guess(&mut self, board: Board, moves: u64, alpha: i32) -> Result<Option<i32>, Halt> {
        let margins = Margins::of_ending(board.empties(), self.draft);
        let (seen, low, high) = (
            self.see(board, moves),
            (alpha - 1) * DISC,
            (alpha + 1) * DISC,
        );
        match margins.at_a_glance(seen.estimate, low, high) {
            None if margins.depth > 0 => self.likely_bound(seen, margins, low, high),
            bound => Ok(bound),
        }
    }

    /// The first move that scores above `alpha`, or else the highest bound, with that bound.
    #[inline(always)]
    pub(super) fn best_child(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        favourite: u32,
    ) -> Result<(i32, u32), Halt> {
        let (kernel, empties) = (self.kernel, board.empties());
        let in_table = empties > self.late_empties() + 1;
        let mut children = Children::new();
        for square in Squares(moves) {
            let next = kernel.play(board, square);
            if in_table {
                self.table.prefetch(kernel, Key::of(next));
            } else {
                self.late.prefetch(kernel, next);
            }
            children.push(Child::new(kernel, next, square));
        }

        // A child that the table has settled either ends the search or needs none.
        let mut best = (NO_SCORE, NO_SQUARE);
        let mut first = None;
        children.retain(
            #[inline(always)]
            |child| {
                if in_table
                    && let Some(entry) = self.table.get(Key::of(child.board))
                    && let Some(score) = self.recall(entry, -alpha)
                {
                    best = best.max((-score, child.square));
                    return false;
                }
                if child.square == favourite {
                    first = Some(*child);
                }
                child.square != favourite
            },
        );
        if best.0 <= alpha
            && let Some(child) = first
        {
            best = best.max((
                -self.endgame(child.board, child.moves, -alpha)?,
                child.square,
            ));
        }
        if best.0 > alpha {
            return Ok(best);
        }

        if children.len() > 1 {
            self.rank(board, moves, alpha, &mut children)?;
        }
        let shared = self.shared.filter(|_| empties >= SHARED_EMPTIES);
        let mut eldest = first.is_none();
        while let Some(mut child) = children.take_best() {
            self.note_progress(empties, moves, children.len() + 1);
            let score = if let Some(shared) = shared {
                let key = Key::of(child.board);
                if !eldest && child.rank > PUT_OFF / 2 && shared.is_claimed(key) {
                    child.rank += PUT_OFF;
                    children.push(child);
                    continue;
                }
                eldest = false;
                shared.claim(key);
                let score = self.endgame(child.board, child.moves, -alpha);
                shared.release(key);
                score
            } else {
                self.endgame(child.board, child.moves, -alpha)
            };
            best = best.max((-score?, child.square));
            if best.0 > alpha {
                break;
            }
        }
        Ok(best)
    }
}
