//! One thread's share of a search, and how it learns that it should stop.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::eval::Evaluator;
use super::late::LateTable;
use super::lookahead::Lookahead;
use super::table::{Draft, EXACT, Key, TranspositionTable};
use crate::games::othello::kernel::Kernel;
use crate::rules::CancelToken;

const NODES_BETWEEN_POLLS: u64 = 2048;

/// Why a search unwinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// The search was cancelled, or its nodes or its time ran out.
    Stopped,
    /// Another thread has answered the question at this place on the path.
    Overtaken(usize),
}

/// What the threads of one search tell each other, besides the table.
pub(super) struct SharedState {
    /// Positions that some thread is in, which the others leave for later.
    claims: [AtomicU64; 1024],
    /// Set once any thread has answered the question at the root.
    pub(super) answered: AtomicBool,
}

impl SharedState {
    pub(super) fn new() -> Self {
        Self {
            claims: std::array::from_fn(|_| AtomicU64::new(0)),
            answered: AtomicBool::new(false),
        }
    }

    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.claims[key.place as usize % self.claims.len()]
    }

    pub(super) fn is_claimed(&self, key: Key) -> bool {
        self.slot(key).load(Relaxed) == key.check
    }

    pub(super) fn claim(&self, key: Key) {
        self.slot(key).store(key.check, Relaxed);
    }

    pub(super) fn release(&self, key: Key) {
        // A claim that has since been overwritten is no longer this thread's to clear.
        let _ = self
            .slot(key)
            .compare_exchange(key.check, 0, Relaxed, Relaxed);
    }
}

pub(super) struct Worker<'a, K> {
    pub(super) kernel: K,
    pub(super) ahead: Lookahead<'a, K>,
    pub(super) table: &'a TranspositionTable,
    pub(super) late: &'a mut LateTable,
    pub(super) shared: Option<&'a SharedState>,
    /// The endgame questions that this thread is inside, outermost first, as a key and `alpha`.
    pub(super) path: Vec<(Key, i32)>,
    /// Whether the endgame search is exact or only probable.
    pub(super) draft: Draft,
    /// Counts results that were only probable. A subtree that adds none is exact.
    pub(super) guesses: u64,
    /// By the number of empty squares, the square that last ended a search of one ply.
    pub(super) killers: [u64; 65],
    pub(super) node_limit: u64,
    /// The empty squares at the root, if this thread is the one to report progress.
    pub(super) reports_at: Option<u32>,
    cancel: &'a CancelToken,
    polled: u64,
}

impl<'a, K: Kernel> Worker<'a, K> {
    pub(super) fn new(
        kernel: K,
        table: &'a TranspositionTable,
        late: &'a mut LateTable,
        cancel: &'a CancelToken,
    ) -> Self {
        Self {
            kernel,
            ahead: Lookahead::new(kernel, Evaluator::trained()),
            table,
            late,
            shared: None,
            path: Vec::new(),
            draft: EXACT,
            guesses: 0,
            killers: [0; 65],
            node_limit: u64::MAX,
            reports_at: None,
            cancel,
            polled: 0,
        }
    }

    /// Counts a node, and now and then looks for a reason to stop.
    #[inline(always)]
    pub(super) fn visit(&mut self) -> Result<(), Halt> {
        self.ahead.nodes += 1;
        if self.ahead.nodes - self.polled < NODES_BETWEEN_POLLS {
            Ok(())
        } else {
            self.poll()
        }
    }

    /// At the root of an exact search, takes the share of the moves that are settled as its progress.
    #[inline(always)]
    pub(super) fn note_progress(&self, empties: u32, moves: u64, unsettled: usize) {
        if self.reports_at == Some(empties) && self.draft == EXACT {
            self.cancel
                .set_progress(1.0 - unsettled as f32 / moves.count_ones() as f32);
        }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Halt> {
        let fresh = self.ahead.nodes - std::mem::replace(&mut self.polled, self.ahead.nodes);
        let is_late = self.node_limit < u64::MAX && self.cancel.is_late();
        if self.cancel.report(fresh).is_err() || self.ahead.nodes >= self.node_limit || is_late {
            return Err(Halt::Stopped);
        }
        let Some(shared) = self.shared else {
            return Ok(());
        };
        if shared.answered.load(Relaxed) {
            return Err(Halt::Stopped);
        }
        let overtaken = self.path.iter().position(|&(key, alpha)| {
            self.table
                .get(key)
                .and_then(|entry| super::endgame::answer(entry, alpha, self.draft))
                .is_some()
        });
        overtaken.map_or(Ok(()), |place| Err(Halt::Overtaken(place)))
    }
}
