//! The value of every move, as exactly as a node budget allows.

use super::board::{Board, Column};
use super::score::{Bounds, plies_to_the_end};
use super::solver::Solver;
use crate::rules::{CancelToken, Stopped};
use crate::search::{Budget, Effort, Value, Verdict, score_moves};

/// The first turn that each move gets, in nodes. Later turns are longer.
const FIRST_TURN: u64 = 20_000;
const FOR_RANKING: u64 = 100_000;
/// The look ahead behind an estimate.
const GLANCE: Budget = Budget {
    depth: 6,
    nodes: 30_000,
};
/// The evaluation at which an estimate is halfway to the most that it may claim.
const CLEAR_LEAD: f32 = 25.0;

#[derive(Clone, Copy)]
pub(super) struct NodeBudget {
    /// The most to spend in all. Finding who wins comes first.
    pub(super) verdicts: u64,
    /// How much of what is left may go to finding how soon.
    pub(super) distances: u64,
}

impl From<Effort> for NodeBudget {
    fn from(effort: Effort) -> Self {
        let (verdicts, distances) = match effort {
            Effort::Glance => (100_000, 30_000),
            Effort::Review => (2_500_000, 200_000),
            Effort::Study => (4_500_000, 2_000_000),
        };
        Self {
            verdicts,
            distances,
        }
    }
}

pub(super) fn of_moves(
    board: Board,
    budget: NodeBudget,
    solver: &mut Solver,
    cancel: &CancelToken,
) -> Result<Vec<(Column, Value)>, Stopped> {
    // No move is worth more than the position.
    let known = Bounds {
        high: solver.book.bounds(board).high,
        ..Bounds::UNKNOWN
    }
    .flipped();
    let mut children: Vec<_> = board.free_columns().map(|column| (column, known)).collect();
    let left = take_turns(
        board,
        &mut children,
        solver,
        budget.verdicts,
        Bounds::is_decided,
    );
    take_turns(
        board,
        &mut children,
        solver,
        left.min(budget.distances),
        Bounds::is_exact,
    );
    solver.nodes_left = FOR_RANKING;
    drop_unranked_distances(board, &mut children, solver);
    cancel.check()?;

    let all_decided = children.iter().all(|(_, bounds)| bounds.is_decided());
    let glances = if all_decided {
        Vec::new()
    } else {
        score_moves(&board, GLANCE, cancel)?
    };
    children.sort_by_key(|&(column, _)| column);
    let value = |(column, bounds): (Column, Bounds)| {
        let glance = glances.iter().find(|glance| glance.0 == column);
        (
            column,
            value(
                board,
                bounds.flipped(),
                glance.map_or(0, |glance| glance.1.0),
            ),
        )
    };
    Ok(children.into_iter().map(value).collect())
}

/// Shares out `nodes` so that one hard move does not starve the rest, and returns those left.
fn take_turns(
    board: Board,
    children: &mut [(Column, Bounds)],
    solver: &mut Solver,
    mut nodes: u64,
    enough: fn(Bounds) -> bool,
) -> u64 {
    let mut turn = FIRST_TURN;
    loop {
        let before = nodes;
        for (column, bounds) in &mut *children {
            solver.nodes_left = turn.min(nodes);
            nodes -= solver.nodes_left;
            *bounds = solver.narrow(board.after(*column), *bounds, enough);
            nodes += solver.nodes_left;
        }
        if nodes == before {
            return nodes;
        }
        turn = turn.saturating_mul(3);
    }
}

/// A win or loss of unknown length ranks as slower than any of known length. So a length is kept
/// only where that order can be proved.
fn drop_unranked_distances(board: Board, children: &mut [(Column, Bounds)], solver: &mut Solver) {
    let mut vague: Vec<_> = children
        .iter()
        .copied()
        .filter(|(_, it)| it.is_decided() && !it.is_exact())
        .collect();
    // The quickest are the cheapest to rank.
    children.sort_by_key(|(_, bounds)| -bounds.low.abs());
    for (_, bounds) in children {
        let Some(score) = bounds.exact().filter(|&score| score != 0) else {
            continue;
        };
        let need = if score > 0 { score + 1 } else { score };
        let mut rivals = vague
            .iter_mut()
            .filter(|(_, rival)| rival.low.signum() == score.signum());
        let is_ranked = rivals.all(|(column, rival)| {
            if rival.answer(need).is_none()
                && let Some(answer) = solver.ask(board.after(*column), need)
            {
                *rival = rival.and(Bounds::from_search(need, answer.score));
            }
            rival.low.abs().max(rival.high.abs()) <= score.abs()
        });
        if !is_ranked {
            *bounds = Bounds::from_search(i32::from(score > 0), score.signum());
        }
    }
}

/// The value of a move from `board` whose score lies within `bounds`.
fn value(board: Board, bounds: Bounds, evaluation: i32) -> Value {
    if bounds.is_decided() {
        return Value::Exact {
            verdict: Verdict::from_sign(bounds.low),
            plies: bounds
                .exact()
                .and_then(|score| plies_to_the_end(board, score)),
            margin: None,
        };
    }
    // An estimate keeps clear of the results that are still possible.
    let lean = evaluation as f32 / (evaluation.abs() as f32 + CLEAR_LEAD);
    let worst = if bounds.low < 0 { 0.0 } else { 0.5 };
    let best = if bounds.high > 0 { 1.0 } else { 0.5 };
    Value::Estimate {
        chance: worst + (best - worst) * (0.5 + 0.4 * lean),
        lead: None,
    }
}
