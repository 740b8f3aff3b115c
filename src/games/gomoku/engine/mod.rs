//! The search for a move: alpha-beta over learned ranks and values, with threats read to their end.

mod alphabeta;
pub(crate) mod grid;
mod order;
pub(crate) mod pattern;
mod root;
pub(crate) mod shape;
mod table;
pub(crate) mod tactics;
#[cfg(test)]
mod tests;
mod threats;
pub(crate) mod weights;

use super::board::Gomoku;
use super::point::Point;
use crate::rules::CancelToken;
use grid::Grid;
use order::History;
use table::Table;
use weights::{Evaluator, Weights};

/// How many nodes are searched between two looks at the [`CancelToken`].
const REPORT_EVERY: u64 = 1024;

/// One search of one position. A node is a stone that is tried.
pub(crate) struct Searcher<'a> {
    grid: Grid,
    weights: &'a Weights,
    evaluator: Evaluator<'a>,
    table: Table,
    history: History,
    /// The evaluation at each ply of the line that is being searched.
    evaluations: [i32; 2 * Point::SLOTS],
    nodes: u64,
    /// The count of nodes at which the search gives up. What it returns after that means nothing.
    limit: u64,
    cancel: &'a CancelToken,
    must_stop: bool,
}

impl<'a> Searcher<'a> {
    /// The position must be unfinished.
    pub(crate) fn new(
        position: &Gomoku,
        weights: &'a Weights,
        nodes: u64,
        cancel: &'a CancelToken,
    ) -> Self {
        let grid = Grid::new(position);
        Self {
            evaluator: Evaluator::new(weights, &grid),
            grid,
            weights,
            table: Table::for_nodes(nodes),
            history: History::default(),
            evaluations: [0; 2 * Point::SLOTS],
            nodes: 0,
            limit: nodes,
            cancel,
            must_stop: false,
        }
    }

    #[inline]
    fn is_spent(&self) -> bool {
        self.nodes >= self.limit || self.must_stop
    }

    /// Runs `work` with one part in `parts` of the nodes that are left.
    fn with_share<R>(&mut self, parts: u64, work: impl FnOnce(&mut Self) -> R) -> R {
        let whole = self.limit;
        self.limit = self.nodes + whole.saturating_sub(self.nodes) / parts;
        let result = work(self);
        self.limit = whole;
        result
    }

    /// Runs `work` on the position after a move, or with `None` after a pass.
    #[inline(always)]
    fn after<R>(
        &mut self,
        point: impl Into<Option<Point>>,
        work: impl FnOnce(&mut Self) -> R,
    ) -> R {
        self.nodes += 1;
        if self.nodes.is_multiple_of(REPORT_EVERY) {
            self.must_stop = self.cancel.report(REPORT_EVERY).is_err() || self.cancel.is_late();
        }
        self.grid.play(point.into());
        let result = work(self);
        self.grid.undo();
        self.evaluator.step_back(&self.grid);
        result
    }
}
