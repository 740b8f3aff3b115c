//! The computer player on a board that is too large to search whole.
//!
//! The shared search, steered by `guide`, finds short wins and judges the rest. The `prover` gives
//! exact results as far as its budget reaches. Both try only the moves that `candidates` keeps.

mod candidates;
mod guide;
mod prover;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::{Cell, TicTacToe};
use crate::rules::{CancelToken, Duel, GameRng, Level, Refusal, Stopped};
use crate::search::{
    Budget, Effort, Handicap, Past, Score, Search, Skill, Solution, Unsolved, Value, Verdict,
};
use guide::{Naive, Sharp};
use prover::Prover;

/// The positions that `solve` may search before it gives up.
const SOLVE_NODES: u64 = 20_000_000;

/// On a board with no more cells than this, `expert` always waits for a proof.
const SOLVED_CELLS: u8 = 25;

/// How many lines the positions of one move of `expert` have in all, which is what they cost.
const EXPERT_WORK: u64 = 30_000_000;

/// So many positions of this board take about half a second.
fn expert_nodes(at: &TicTacToe) -> u64 {
    EXPERT_WORK / (at.shape.lines().len() as u64 + 40)
}

pub(super) fn choose(
    at: &TicTacToe,
    skill: Skill,
    rng: &mut GameRng,
    cancel: &CancelToken,
) -> Result<Cell, Stopped> {
    let nodes = skill.nodes.unwrap_or_else(|| expert_nodes(at));
    let handicap = match skill.level {
        Level::Random => Handicap::RANDOM,
        Level::Easy => Handicap::new(2, nodes, 0.5, 1, 60),
        Level::Medium => Handicap::new(2, nodes, 0.1, 1, 20),
        Level::Hard => Handicap::new(4, nodes / 4, 0.25, 2, 8),
        Level::Expert | Level::Master => return choose_best(at, nodes, rng, cancel),
    };
    handicap.choose_by(Search::new(at, &Past::default(), Naive, cancel), rng)
}

/// A proved win; or else the move that looks best among those that cannot be shown to lose.
pub(super) fn choose_best(
    at: &TicTacToe,
    nodes: u64,
    rng: &mut GameRng,
    cancel: &CancelToken,
) -> Result<Cell, Stopped> {
    let (favourite, score) = search(at, nodes / 2, rng, cancel)?;
    if score.forced().is_some() {
        return Ok(favourite);
    }
    let is_solved = at.shape.count() <= SOLVED_CELLS && nodes >= expert_nodes(at);
    let nodes = if is_solved { SOLVE_NODES } else { nodes / 8 };
    let mut prover = Prover::new(cancel);
    if let Some(Some(win)) = prover.allow(nodes).winning_move(at) {
        return Ok(win);
    }
    let mut moves = candidates::of(at);
    moves.shuffle(rng);
    moves.sort_by_key(|&cell| (cell != favourite, at.play_unchecked(cell).worth()));
    prover.allow(nodes);
    let is_safe = |&cell: &Cell| prover.wins(&at.play_unchecked(cell), !at.turn()) != Some(true);
    let safe = moves.into_iter().find(is_safe);
    cancel.check()?;
    Ok(safe.unwrap_or(favourite))
}

fn search(
    at: &TicTacToe,
    nodes: u64,
    rng: &mut GameRng,
    cancel: &CancelToken,
) -> Result<(Cell, Score), Stopped> {
    Search::new(at, &Past::default(), Sharp::default(), cancel).best_move(budget(at, nodes), rng)
}

fn budget(at: &TicTacToe, nodes: u64) -> Budget {
    let depth = at.free().count_ones() as u8;
    Budget { depth, nodes }
}

/// Solves an unfinished position.
pub(super) fn solve(at: &TicTacToe, cancel: &CancelToken) -> Result<Solution<Cell>, Unsolved> {
    // A short search first, so that a win at hand is not passed over for a longer one.
    let (favourite, score) = search(at, 20_000, &mut GameRng::seed_from_u64(0), cancel)?;
    let solution = |score, cell| Solution {
        score,
        best: Some(cell),
    };
    if score.forced().is_some() {
        return Ok(solution(score.0.signum(), favourite));
    }
    let mut prover = Prover::new(cancel);
    let mut prove = || {
        if let Some(win) = prover.allow(SOLVE_NODES).winning_move(at)? {
            return Some(solution(1, win));
        }
        for cell in candidates::of(at) {
            if !prover.wins(&at.play_unchecked(cell), !at.turn())? {
                return Some(solution(0, cell));
            }
        }
        Some(solution(-1, favourite))
    };
    let proved = prove();
    cancel.check()?;
    Ok(proved.ok_or(Refusal::PastBudget)?)
}

pub(super) fn appraise(
    at: &TicTacToe,
    effort: Effort,
    cancel: &CancelToken,
) -> Result<Vec<(Cell, Value)>, Stopped> {
    let nodes = match effort {
        Effort::Glance => expert_nodes(at) / 100,
        Effort::Review => expert_nodes(at) / 4,
        Effort::Study => expert_nodes(at),
    };
    let mut scores = Search::new(at, &Past::default(), Sharp::default(), cancel)
        .score_moves(budget(at, nodes))?;
    scores.sort_by_key(|&(_, score)| Reverse(score));
    let mut prover = Prover::new(cancel);
    let is_small = at.shape.count() <= SOLVED_CELLS;
    prover.allow(if is_small { nodes * 4 } else { nodes / 4 });
    let mut prove = |after: TicTacToe| {
        let verdict = match () {
            () if prover.wins(&after, !at.turn())? => Verdict::Loss,
            () if prover.wins(&after, at.turn())? => Verdict::Win,
            () => Verdict::Draw,
        };
        Some(Value::Exact {
            verdict,
            plies: None,
            margin: None,
        })
    };
    let value = |(cell, score): (Cell, Score)| {
        let exact = score.forced().or_else(|| prove(at.play_unchecked(cell)));
        (cell, exact.unwrap_or_else(|| guide::estimate(score)))
    };
    let values = scores.into_iter().map(value).collect();
    cancel.check()?;
    Ok(values)
}
