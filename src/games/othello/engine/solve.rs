//! Finds an exact score by asking "is it above this?" until the bounds meet.

use std::sync::atomic::Ordering::Relaxed;

use super::deepen::{Limit, Scope};
use super::eval::{DISC, INFINITY};
use super::table::{Draft, EXACT, Key, NO_SQUARE, PROBABLE};
use super::worker::{Halt, Worker};
use crate::games::othello::board::Board;
use crate::games::othello::kernel::Kernel;
use crate::search::Solution;

/// With fewer empty squares, a solve is over before threads could help.
pub(super) const THREADED_EMPTIES: u32 = 16;

/// From here on, a probable search first finds the likely score and moves. It saves more than it costs.
const REHEARSED_EMPTIES: u32 = 19;

/// Once a search has come this close to the last square, it may as well go all the way.
const IN_SIGHT: u32 = 9;

/// The best square so far, and its score in discs, which is even.
struct Guess {
    square: u32,
    score: i32,
}

impl Guess {
    fn new(square: u32, estimate: i32) -> Self {
        let score = (estimate + DISC).div_euclid(2 * DISC) * 2;
        Self { square, score }
    }
}

/// The threads of one solve. The first is the caller's own.
pub(super) struct WorkerPool<'a, K>(pub(super) Vec<Worker<'a, K>>);

impl<K: Kernel> WorkerPool<'_, K> {
    /// The exact score of `board` in discs, and a square that reaches it unless there is no move.
    pub(super) fn solve(&mut self, board: Board) -> Result<Solution<u32>, Halt> {
        if board.moves() == 0 {
            let score = if board.is_over() {
                board.final_score()
            } else {
                -self.solve(board.pass())?.score
            };
            return Ok(Solution { score, best: None });
        }
        let empties = board.empties();
        let leader = &mut self.0[0];
        let mut estimate = 0;
        for depth in (empties % 2..=empties.saturating_sub(10).clamp(1, 16)).step_by(2) {
            estimate = leader.value(board, depth, -INFINITY, INFINITY)?;
        }
        let favourite = leader
            .table
            .get(Key::of(board))
            .map_or(NO_SQUARE, |entry| entry.square);
        let mut best = Guess::new(favourite, estimate);
        if empties >= REHEARSED_EMPTIES {
            self.close_in(board, &mut best, PROBABLE)?;
        }
        self.close_in(board, &mut best, EXACT)?;
        Ok(Solution {
            score: best.score,
            best: Some(best.square),
        })
    }

    /// The best square that so many nodes can find. Once the end of the game is in sight, it
    /// searches to the end, and drops fewer lines each time.
    pub(super) fn best_square(&mut self, board: Board, nodes: u64) -> u32 {
        let depth = board.empties().saturating_sub(IN_SIGHT).max(1);
        let leader = &mut self.0[0];
        let (square, estimate) = leader.deepen(board, Limit { depth, nodes }, Scope::Best)[0];
        let mut best = Guess::new(square, estimate);
        if leader.ahead.nodes < nodes {
            _ = (PROBABLE..=EXACT).try_for_each(|draft| self.close_in(board, &mut best, draft));
        }
        best.square
    }

    /// Steps from a guess at the score and the move to the true ones.
    fn close_in(&mut self, board: Board, guess: &mut Guess, draft: Draft) -> Result<(), Halt> {
        // Starting below every score makes even a total loss name its move.
        let (mut lower, mut upper) = (-66, 64);
        while lower < upper {
            let alpha = (guess.score - 1).clamp(lower + 1, upper - 1);
            let (bound, mover) = self.ask(board, alpha, guess.square, draft)?;
            guess.score = bound;
            if bound > alpha {
                (lower, guess.square) = (bound, mover);
            } else {
                upper = bound;
            }
        }
        guess.score = lower;
        Ok(())
    }

    /// Every thread takes the same question and keeps out of the others' way; the first answer counts.
    fn ask(
        &mut self,
        board: Board,
        alpha: i32,
        favourite: u32,
        draft: Draft,
    ) -> Result<(i32, u32), Halt> {
        let ask = move |worker: &mut Worker<'_, K>| {
            worker.draft = draft;
            let answer = worker.kernel.enter(
                #[inline(always)]
                || worker.best_child(board, board.moves(), alpha, favourite),
            );
            if let Some(shared) = worker.shared {
                shared.answered.store(true, Relaxed);
            }
            answer
        };
        let (leader, others) = self.0.split_first_mut().expect("there is a worker");
        let Some(shared) = leader.shared else {
            return ask(leader);
        };
        let answer = std::thread::scope(|scope| {
            // A thread that the system refuses is only missed for its speed.
            let others: Vec<_> = others
                .iter_mut()
                .filter_map(|worker| {
                    std::thread::Builder::new()
                        .spawn_scoped(scope, move || ask(worker))
                        .ok()
                })
                .collect();
            let own = ask(leader);
            others
                .into_iter()
                .map(|other| {
                    other
                        .join()
                        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .fold(own, Result::or)
        });
        shared.answered.store(false, Relaxed);
        answer
    }
}
