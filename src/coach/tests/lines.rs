//! The ideas of tic-tac-toe and Connect Four against the plain rules.

use std::collections::BTreeSet;

use super::claims::*;
use crate::games::{Kind, Position};
use crate::rules::{Outcome, Side, Spot};

/// Whether a piece of `side` on an empty cell would be one of `length` in a row.
fn completes(board: &Board, spot: Spot, side: Side, length: usize) -> bool {
    let run = |down, right| {
        let cells = std::iter::successors(Some(spot), |&it| board.step(it, down, right));
        cells
            .skip(1)
            .take_while(|&it| board.owner(it) == Some(side))
            .count()
    };
    let mut directions = [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter();
    board.owner(spot).is_none()
        && directions.any(|(down, right)| run(down, right) + run(-down, -right) + 1 >= length)
}

fn holds(claim: &Claim, length: usize) -> bool {
    let (ply, cells, side) = (claim.idea.ply, claim.cells(), claim.gainer());
    let (board, steps) = (claim.board(ply), claim.line.steps());
    let threats = |owner| cells.iter().all(|&it| completes(&board, it, owner, length));
    let urgent = BTreeSet::from_iter(
        board
            .moves()
            .into_iter()
            .filter(|&it| completes(&board, it, side, length)),
    );
    let is_lost = |ply| {
        successors(claim.at(ply))
            .iter()
            .all(|it| !winning_cells(it).is_empty())
    };
    let is_won = claim.line.last().status().outcome() == Some(Outcome::Won(side));
    let under = |spot: &Spot| board.step(*spot, 1, 0);
    let (first, last) = (&claim.idea.cells[0], steps.len() - 1);
    let height = usize::from(board.1.rows - first.row);
    let is_avoided = claim
        .better
        .is_none_or(|it| winning_cells(&it.positions()[1]).is_empty());
    let is_played_under = || {
        is_won
            && is_lost(last - 1)
            && steps[last].path == [*first]
            && under(first) == Some(steps[last - 1].path[0])
    };
    // It has just been made and cannot be reached, and the better line never has it.
    let is_lone = || {
        let has_it = |at: &Position| completes(&Board::of(claim.kind, at), *first, side, length);
        claim.key("shape") == "lone"
            && !has_it(claim.at(ply - 1))
            && urgent.is_disjoint(&cells)
            && (claim.better).is_none_or(|it| !it.positions().iter().any(has_it))
    };
    match claim.idea.topic.name() {
        "win" => cells == winning_cells(claim.at(0)) && cells.contains(&steps[0].path[0]),
        "allowed_win" => ply == 1 && cells == winning_cells(claim.at(1)) && is_avoided,
        "block" => ply == 0 && threats(!side) && steps[0].path == [*first],
        "fork" => cells.len() > 1 && cells == urgent && is_lost(ply) && steps[ply - 1].side == side,
        "forcing_move" => cells == urgent && steps[ply].path == claim.idea.cells,
        "open_three" => {
            cells == urgent
                && cells.iter().all(|it| it.row == first.row)
                && cells.last().unwrap().column == first.column + 4
                && is_won
        }
        "under_threat" => threats(side) && under(first) == Some(steps[0].path[0]) && is_avoided,
        "wasted_threat" => {
            threats(!side) && under(first) == Some(steps[0].path[0]) && steps[1].path == [*first]
        }
        "stacked_threats" => {
            threats(side)
                && under(&claim.idea.cells[1]) == Some(*first)
                && is_won
                && is_lost(last - 1)
        }
        "zugzwang" => threats(side) && claim.number("row") == height && is_played_under(),
        name @ ("odd_threat" | "even_threat") => {
            let is_odd = name == "odd_threat";
            let is_true = is_lone() || is_played_under();
            threats(side)
                && is_true
                && is_odd == (height % 2 == 1)
                && is_odd == (side == Side::First)
        }
        "waiting_threat" => {
            threats(side)
                && claim.number("row") == height
                && (is_lone() || is_won && is_lost(last - 1))
        }
        _ => false,
    }
}

#[test]
fn every_idea_of_tic_tac_toe_is_true() {
    let kind = Kind::default();
    let seen = check_claims(kind, 200, 9, |claim| holds(claim, 3));
    assert_eq!(unseen(kind, &seen), [""; 0]);
}

#[test]
fn every_idea_of_connect_four_is_true() {
    let kind = "connect4".parse().unwrap();
    let seen = check_claims(kind, 60, 42, |claim| holds(claim, 4));
    assert_eq!(unseen(kind, &seen), [""; 0]);
}
