//! The perfect solver. `docs/engines.md` explains how its parts fit together.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod follow_up;
pub(crate) mod guide;
mod history;
mod kernel;
mod key;
mod memory;
mod moves;
pub(crate) mod node;
mod queue;
mod search;
mod shared;
mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "forge")]
pub(crate) mod trace;

use std::thread;

use self::guide::Guide;
pub(crate) use self::memory::Memory;
use self::node::Node;
use self::search::{Context, Search};
use self::shared::SharedState;
use super::board::{Board, Column};
use super::book::Book;
use super::score::{Bounds, win_at};
use crate::rules::CancelToken;

/// A question that takes fewer nodes than this is not worth starting threads for.
const SOLO_NODES: u64 = 2048;

/// The answer to "can the mover get this score or more?".
#[derive(Clone, Copy)]
pub(crate) struct Answer {
    /// A lower bound if so, and an upper bound if not.
    pub(crate) score: i32,
    /// If so, a cell that gets it.
    choice: u64,
}

/// Finds exact scores. It gives up when its nodes are spent or its cancel token is stopped.
pub(crate) struct Solver<'a> {
    memory: &'a Memory,
    cancel: &'a CancelToken,
    pub(crate) book: Book<'a>,
    pub(crate) guide: &'a Guide,
    pub(crate) threads: usize,
    /// The size in bytes, a power of two, past which this solver does not grow the table.
    pub(crate) table_limit: u64,
    /// The nodes still to spend.
    pub(crate) nodes_left: u64,
    /// Mixed into every key, so that changing it hides the whole table at no cost.
    salt: u64,
    #[cfg(feature = "forge")]
    pub(crate) trace: trace::Trace,
}

impl<'a> Solver<'a> {
    pub(crate) fn new(memory: &'a Memory, book: Book<'a>, cancel: &'a CancelToken) -> Self {
        Self {
            memory,
            cancel,
            book,
            guide: Guide::built_in(),
            threads: 1,
            table_limit: 128 << 20,
            nodes_left: u64::MAX,
            salt: 0,
            #[cfg(feature = "forge")]
            trace: trace::Trace::default(),
        }
    }

    /// The score of a position and, unless the game is over, a move that gets it.
    pub(crate) fn solve(&mut self, board: Board) -> Option<(i32, Option<Column>)> {
        let score = self
            .narrow(board, Bounds::UNKNOWN, Bounds::is_exact)
            .exact()?;
        let choice = self.ask(board, score)?.choice;
        Some((score, (choice != 0).then(|| Column::of(choice))))
    }

    /// Tightens `known` until it is `enough`, or the solver gives up.
    ///
    /// The questions start at a draw and work outwards, so that the result is settled first. Each
    /// leaves much of the next one's proof in the table.
    pub(crate) fn narrow(
        &mut self,
        board: Board,
        known: Bounds,
        enough: fn(Bounds) -> bool,
    ) -> Bounds {
        let mut bounds = known.and(self.at_sight(board));
        while !enough(bounds) {
            let need = 1.clamp(bounds.low + 1, bounds.high);
            let Some(answer) = self.ask(board, need) else {
                break;
            };
            bounds = bounds.and(Bounds::from_search(need, answer.score));
        }
        bounds
    }

    /// What is known of a position without search.
    fn at_sight(&self, board: Board) -> Bounds {
        let ply = board.ply();
        match Node::new(board) {
            Some(_) => Bounds {
                low: -win_at(ply + 4),
                high: win_at(ply + 3),
            }
            .and(self.book.bounds(board)),
            None => Bounds::exactly(plain_answer(board).score),
        }
    }

    /// Whether the mover can get `need` or more.
    pub(crate) fn ask(&mut self, board: Board, need: i32) -> Option<Answer> {
        let Some(node) = Node::new(board) else {
            return Some(plain_answer(board));
        };
        let mut work = 0;
        while self.nodes_left > 0 && self.cancel.check().is_ok() {
            let (table, room) = self.memory.table(self.table_limit);
            let context = Context {
                table: &table,
                guide: self.guide,
                book: self.book,
                shared: None,
                cancel: self.cancel,
                salt: self.salt,
                node_limit: self.nodes_left.min(room),
            };
            let (answer, nodes) = match self.threads {
                ..=1 => self.run_alone(context, &node, need),
                _ if work >= SOLO_NODES => run_threads(context, self.threads, &node, need),
                _ => {
                    let node_limit = context.node_limit.min(SOLO_NODES);
                    self.run_alone(
                        Context {
                            node_limit,
                            ..context
                        },
                        &node,
                        need,
                    )
                }
            };
            work += nodes;
            self.memory.count(nodes);
            self.nodes_left = self.nodes_left.saturating_sub(nodes);
            if let Some(answer) = answer {
                #[cfg(feature = "forge")]
                self.trace
                    .note(&node, need, answer.score, answer.choice, work);
                return Some(answer);
            }
        }
        None
    }

    /// Makes the next search as dear as if it were the first.
    #[cfg(any(test, feature = "forge"))]
    pub(crate) fn forget(&mut self) {
        self.salt = self.salt.wrapping_add(0x9e37_79b9_7f4a_7c15);
    }

    fn run_alone(&mut self, context: Context, node: &Node, need: i32) -> (Option<Answer>, u64) {
        let mut search = Search::new(context);
        #[cfg(feature = "forge")]
        std::mem::swap(&mut search.trace, &mut self.trace);
        let outcome = run(&mut search, node, need);
        #[cfg(feature = "forge")]
        std::mem::swap(&mut search.trace, &mut self.trace);
        outcome
    }
}

/// The score of a position that is over or will be within two moves, and a move if there is one.
fn plain_answer(board: Board) -> Answer {
    let (ply, wins) = (board.ply(), board.winning_moves());
    // A side that is lost anyway still blocks what it can.
    let blocks = board.waiter_threats() & board.playable();
    let (score, choice) = match () {
        () if board.is_lost() => (-win_at(ply), 0),
        () if board.is_over() => (0, 0),
        () if wins != 0 => (win_at(ply + 1), wins),
        () if blocks != 0 => (-win_at(ply + 2), blocks),
        () => (-win_at(ply + 2), board.playable()),
    };
    Answer { score, choice }
}

/// The answer unless the search was stopped, and the nodes spent.
fn run(search: &mut Search, node: &Node, need: i32) -> (Option<Answer>, u64) {
    let score = search.run(node, need);
    search.report();
    (
        score.map(|score| Answer {
            score,
            choice: search.choice,
        }),
        search.nodes,
    )
}

fn run_threads(context: Context, threads: usize, node: &Node, need: i32) -> (Option<Answer>, u64) {
    let shared = SharedState::new(node.ply);
    let node_limit = context.node_limit.div_ceil(threads as u64);
    let context = Context {
        shared: Some(&shared),
        node_limit,
        ..context
    };
    let work = || {
        let outcome = run(&mut Search::new(context), node, need);
        shared.finish();
        outcome
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        let (mut answer, mut nodes) = work();
        for helper in helpers {
            let theirs = helper
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            answer = answer.or(theirs.0);
            nodes += theirs.1;
        }
        (answer, nodes)
    })
}
