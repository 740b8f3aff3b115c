//! The Othello engine: a learned evaluation, a midgame search and an exact endgame solver.
//!
//! The solver changes its method as the board fills: `endgame`, then `late`, then `last`.

mod children;
mod deepen;
mod doubt;
mod endgame;
pub(crate) mod eval;
mod last;
mod late;
pub(crate) mod lookahead;
mod midgame;
mod order;
pub(crate) mod patterns;
mod solve;
mod table;
mod worker;

use std::cell::RefCell;

use super::board::{Board, Squares};
use super::kernel::{Kernel, Portable, with_kernel};
use crate::rules::{CancelToken, Stopped};
use crate::search::{Solution, SolveOptions};
pub(crate) use deepen::Limit;
use deepen::Scope;
use eval::Evaluator;
use late::LateTable;
use solve::WorkerPool;
use table::{Key, TranspositionTable};
use worker::{SharedState, Worker};

/// The main table of a search, and those of all solves that run at once together, stay within
/// 128 MiB. Each thread adds a table of 384 KiB, which makes 96 MiB for the most threads that the
/// command line allows.
const MOST_TABLE_BITS: u32 = 27;

/// The static estimate of a board, in eighths of a disc.
pub(crate) fn estimate(board: Board) -> i32 {
    Evaluator::trained().estimate(Portable, board, board.moves())
}

pub(crate) fn fingerprint(board: Board) -> u64 {
    Key::of(board).check
}

/// The memory that searches work in. It takes none until the first one.
#[derive(Default)]
pub(crate) struct Searcher {
    table: TranspositionTable,
    late: Vec<LateTable>,
}

impl Searcher {
    /// Lends this thread's searcher, so that a run of searches allocates once.
    pub(crate) fn with<R>(task: impl FnOnce(&mut Self) -> R) -> R {
        thread_local!(static SEARCHER: RefCell<Searcher> = RefCell::default());
        SEARCHER.with_borrow_mut(task)
    }

    /// The exact score in discs, and a square that reaches it unless there is no move.
    pub(crate) fn solve(
        &mut self,
        board: Board,
        options: SolveOptions,
        cancel: &CancelToken,
    ) -> Result<Solution<u32>, Stopped> {
        with_kernel!(kernel => self.solve_on(kernel, board, options, cancel))
    }

    pub(super) fn solve_on(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        options: SolveOptions,
        cancel: &CancelToken,
    ) -> Result<Solution<u32>, Stopped> {
        let threads = if board.empties() < solve::THREADED_EMPTIES {
            1
        } else {
            options.threads
        };
        let bits = endgame_bits(board)
            .min(MOST_TABLE_BITS.saturating_sub(options.at_once.next_power_of_two().ilog2()));
        let shared = (threads > 1).then(SharedState::new);
        let mut workers = self.workers(kernel, bits, threads, cancel);
        for worker in &mut workers {
            worker.shared = shared.as_ref();
        }
        workers[0].reports_at = (options.at_once == 1).then(|| board.empties());
        let solution = WorkerPool(workers).solve(board);
        cancel.set_progress(0.0);
        solution.map_err(|_| Stopped)
    }

    /// Every legal square with its exact score in discs.
    pub(crate) fn solve_moves(
        &mut self,
        board: Board,
        cancel: &CancelToken,
    ) -> Result<Vec<(u32, i32)>, Stopped> {
        with_kernel!(kernel => {
            let mut pool = WorkerPool(self.workers(kernel, endgame_bits(board), 1, cancel));
            let score = |square| Ok((square, -pool.solve(board.play(square)).map_err(|_| Stopped)?.score));
            Squares(board.moves()).map(score).collect()
        })
    }

    /// The best square that a search of so many nodes finds. There must be a move.
    pub(crate) fn best_square(
        &mut self,
        board: Board,
        nodes: u64,
        cancel: &CancelToken,
    ) -> Result<u32, Stopped> {
        let bits = nodes.max(1).ilog2() + 1;
        let square = with_kernel!(kernel => WorkerPool(self.workers(kernel, bits, 1, cancel)).best_square(board, nodes));
        cancel.check().map(|()| square)
    }

    /// The legal squares, best first, with their values in eighths of a disc.
    pub(crate) fn estimate_moves(
        &mut self,
        board: Board,
        limit: Limit,
        cancel: &CancelToken,
    ) -> Result<Vec<(u32, i32)>, Stopped> {
        let bits = (12 + limit.depth).min(limit.nodes.ilog2() + 1);
        let values = with_kernel!(kernel => self.workers(kernel, bits, 1, cancel)[0].deepen(board, limit, Scope::Every));
        cancel.check().map(|()| values)
    }

    fn workers<'a, K: Kernel>(
        &'a mut self,
        kernel: K,
        table_bits: u32,
        count: usize,
        cancel: &'a CancelToken,
    ) -> Vec<Worker<'a, K>> {
        self.table.reset(table_bits.clamp(12, MOST_TABLE_BITS));
        self.late.resize_with(count.max(1), LateTable::new);
        let table = &self.table;
        self.late
            .iter_mut()
            .map(|late| Worker::new(kernel, table, late, cancel))
            .collect()
    }
}

/// The size of table past which a solve gains less than clearing it costs.
fn endgame_bits(board: Board) -> u32 {
    board.empties() + 1
}
