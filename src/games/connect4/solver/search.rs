//! The null-window search: can the mover get a given score or more?

use super::super::board::Board;
use super::super::book::Book;
use super::super::score::{Bounds, win_at};
use super::guide::{self, Guide, MoveRows};
use super::history::History;
use super::kernel::{Kernel, Portable};
use super::moves::{Moves, SLOTS};
use super::node::Node;
use super::queue::Queue;
use super::shared::SharedState;
use super::table::TranspositionTable;
use crate::rules::CancelToken;

/// Nodes between two looks at the outside world.
const POLL_INTERVAL: u64 = 1024;

/// What every thread of a search works with.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) table: &'a TranspositionTable,
    pub(super) guide: &'a Guide,
    pub(super) book: Book<'a>,
    pub(super) shared: Option<&'a SharedState>,
    pub(super) cancel: &'a CancelToken,
    pub(super) salt: u64,
    /// The most nodes that one thread may visit.
    pub(super) node_limit: u64,
}

/// One thread's search.
pub(super) struct Search<'a> {
    context: Context<'a>,
    pub(super) nodes: u64,
    /// How many of them have been added to the cancel token's count.
    reported: u64,
    next_poll: u64,
    history: History,
    /// The cell that got the needed score at the last node that did. After a successful search,
    /// that node is the root.
    pub(super) choice: u64,
    /// With several threads, the key and the needed score of each move that led here.
    path: Vec<(u64, i32)>,
    #[cfg(feature = "forge")]
    pub(super) trace: super::trace::Trace,
}

impl<'a> Search<'a> {
    pub(super) fn new(context: Context<'a>) -> Self {
        Self {
            context,
            nodes: 0,
            reported: 0,
            next_poll: 0,
            history: History::new(),
            choice: 0,
            path: Vec::new(),
            #[cfg(feature = "forge")]
            trace: Default::default(),
        }
    }

    /// A lower bound on the score that is `need` or more, or an upper bound that is less. Nothing
    /// if the search was stopped.
    pub(super) fn run(&mut self, node: &Node, need: i32) -> Option<i32> {
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = super::avx2::Avx2::detect() {
            return kernel.search(self, node, need);
        }
        Portable.search(self, node, need)
    }

    /// The body of [`Self::run`]. Cheap proofs are tried on all moves before dear ones on any.
    #[inline(always)]
    pub(super) fn expand<K: Kernel>(&mut self, kernel: K, node: &Node, need: i32) -> Option<i32> {
        if self.nodes >= self.next_poll && self.must_stop() {
            return None;
        }
        self.nodes += 1;
        if node.ply >= Board::SIZE - 2 {
            return self.choose(node.moves, 0);
        }
        let worst = -win_at(node.ply + 4);
        if worst >= need {
            return self.choose(node.moves, worst);
        }
        let moves = match Moves::new(kernel, node) {
            Ok(moves) => moves,
            Err(cell) => return self.choose(cell, win_at(node.ply + 3)),
        };
        let best = win_at(node.ply + 5);
        if best < need {
            return Some(best);
        }
        if let Some((cell, score)) = moves.follow_up(kernel, node, need) {
            return self.choose(cell, score);
        }

        let Context {
            table,
            guide,
            book,
            salt,
            ..
        } = self.context;
        let outlooks = moves.outlooks(kernel, node);
        let mut keys = [0; SLOTS];
        for slot in 0..moves.count {
            let key = outlooks.key(slot, node.board.filled() | moves.step(slot).cell) ^ salt;
            kernel.prefetch(table.bucket(key));
            keys[slot % SLOTS] = key;
        }

        // Surveying the position gives the prefetches time to arrive.
        let survey = if moves.count > 1 {
            guide.survey(kernel, node, need)
        } else {
            kernel.zero()
        };
        let mut ceiling = worst;
        let mut open = 0u32;
        for slot in 0..moves.count {
            let mut known = table.get(keys[slot % SLOTS]);
            if node.ply < Book::LAST_PLY {
                let after = node.board.with_disc(moves.step(slot).cell);
                known = known.and(book.bounds(after).flipped());
            }
            if outlooks.waiter_lines(slot) == 0 {
                known.low = known.low.max(0);
            }
            if outlooks.mover_lines(slot) == 0 {
                known.high = known.high.min(0);
            }
            if known.low >= need {
                return self.choose(moves.step(slot).cell, known.low);
            }
            let is_open = known.high >= need;
            open |= u32::from(is_open) << slot;
            ceiling = ceiling.max(if is_open { worst } else { known.high });
        }

        let mut queue = Queue::default();
        let has_choice = open & open.wrapping_sub(1) != 0;
        let lines = if has_choice {
            guide::waiter_lines(node)
        } else {
            0
        };
        while open != 0 {
            let slot = open.trailing_zeros() as usize;
            open &= open - 1;
            let mut rank = 0;
            if has_choice {
                let lost = lines & !outlooks.waiter_lines(slot);
                let step = moves.step(slot);
                rank = guide.rank(kernel, survey, MoveRows::new(node, step, lost))
                    + self.history.bonus(node, step.cell);
            }
            queue.push(slot, rank);
        }

        let mut is_first = true;
        while let Some((slot, was_put_off)) = queue.pop() {
            let (step, key) = (moves.step(slot), keys[slot]);
            let score = match self.context.shared {
                Some(shared) if node.ply < shared.last_ply => {
                    if !is_first && !was_put_off && shared.is_busy(key) {
                        queue.put_off(slot);
                        continue;
                    }
                    self.descend_shared(kernel, shared, &node.child(step), key, need)?
                }
                _ => self.descend(kernel, &node.child(step), key, need)?,
            };
            if score >= need {
                if has_choice {
                    self.history.reward(node, step.cell);
                }
                return self.choose(step.cell, score);
            }
            ceiling = ceiling.max(score);
            is_first = false;
        }
        Some(ceiling)
    }

    #[inline(always)]
    fn choose(&mut self, cell: u64, score: i32) -> Option<i32> {
        self.choice = cell;
        Some(score)
    }

    /// Searches the move that leads to `child`. Scores, here and in the table, are those of the
    /// side that made the move.
    #[inline(always)]
    fn descend<K: Kernel>(&mut self, kernel: K, child: &Node, key: u64, need: i32) -> Option<i32> {
        let before = self.nodes;
        let score = -kernel.search(self, child, 1 - need)?;
        let work = self.nodes - before;
        self.context
            .table
            .put(key, Bounds::from_search(need, score), work);
        #[cfg(feature = "forge")]
        self.trace.note(child, 1 - need, -score, self.choice, work);
        Some(score)
    }

    /// As [`Self::descend`], but takes another thread's answer if that comes first.
    #[inline(never)]
    fn descend_shared<K: Kernel>(
        &mut self,
        kernel: K,
        shared: &SharedState,
        child: &Node,
        key: u64,
        need: i32,
    ) -> Option<i32> {
        loop {
            if let Some(score) = self.context.table.get(key).answer(need) {
                return Some(score);
            }
            shared.enter(key);
            self.path.push((key, need));
            let score = self.descend(kernel, child, key, need);
            self.path.pop();
            shared.leave(key);
            if score.is_some() || self.must_stop() {
                return score;
            }
        }
    }

    /// Adds the latest nodes to the cancel token's count, and says whether the search must stop.
    pub(super) fn report(&mut self) -> bool {
        let reported = std::mem::replace(&mut self.reported, self.nodes);
        self.context.cancel.report(self.nodes - reported).is_err()
    }

    /// Whether the current node's answer is no longer wanted.
    #[cold]
    fn must_stop(&mut self) -> bool {
        let Context {
            table,
            shared,
            node_limit,
            ..
        } = self.context;
        self.next_poll = node_limit.min(self.nodes + POLL_INTERVAL);
        self.report()
            || self.nodes >= node_limit
            || shared.is_some_and(SharedState::is_done)
            || self
                .path
                .iter()
                .any(|&(key, need)| table.get(key).answer(need).is_some())
    }
}
