//! Othello's ideas against the plain rules.

use std::collections::BTreeSet;

use super::claims::*;
use crate::games::Line;
use crate::rules::{Side, Spot};

fn neighbours(board: &Board, spot: Spot) -> Vec<Spot> {
    let offsets = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
    let cells = offsets.filter_map(|(down, right)| board.step(spot, down, right));
    cells.filter(|&it| it != spot).collect()
}

fn is_corner(spot: &Spot) -> bool {
    spot.row.is_multiple_of(7) && spot.column.is_multiple_of(7)
}

fn is_outside(board: &Board, spot: Spot) -> bool {
    neighbours(board, spot)
        .iter()
        .any(|&it| board.owner(it).is_none())
}

fn takes(line: &Line, side: Side, spot: Spot) -> bool {
    line.steps()
        .iter()
        .any(|it| it.side == side && it.path == [spot])
}

fn holds(claim: &Claim) -> bool {
    let (ply, cells, side) = (claim.idea.ply, claim.cells(), claim.gainer());
    let (start, board, steps) = (claim.board(0), claim.board(ply), claim.line.steps());
    let better = |ply: usize| Board::of(claim.kind, &claim.better.unwrap().positions()[ply]);
    let corner = cells.iter().copied().find(is_corner);
    let is_avoided = |corner| {
        claim
            .better
            .is_none_or(|it| !takes(it, side, corner) && !better(1).moves().contains(&corner))
    };
    let flipped = |ply: usize| {
        &claim.board(ply - 1).pieces(!steps[ply - 1].side)
            - &claim.board(ply).pieces(!steps[ply - 1].side)
    };
    let is_beside_corner = |spot: &Spot| {
        neighbours(&board, *spot)
            .iter()
            .any(|it| is_corner(it) && board.owner(*it).is_none())
    };
    let others = || {
        successors(claim.at(0))
            .into_iter()
            .map(|it| Board::of(claim.kind, &it))
    };
    // Where a side could play, were it that side's turn.
    let could = |board: &Board, side: Side| -> BTreeSet<Spot> {
        let flanks = |spot: Spot, next: Spot| {
            let (down, right) = (
                next.row as i8 - spot.row as i8,
                next.column as i8 - spot.column as i8,
            );
            let ray = std::iter::successors(Some(next), |&it| board.step(it, down, right));
            let end = ray
                .map(|it| board.owner(it))
                .enumerate()
                .find(|it| it.1 != Some(!side));
            matches!(end, Some((1.., Some(_))))
        };
        let is_move = |&spot: &Spot| {
            board.owner(spot).is_none()
                && neighbours(board, spot)
                    .into_iter()
                    .any(|it| flanks(spot, it))
        };
        board.1.spots().filter(is_move).collect()
    };
    let exposure = |board: &Board, side: Side| {
        let count = |side| {
            board
                .pieces(side)
                .into_iter()
                .filter(|&it| is_outside(board, it))
                .count() as i32
        };
        count(side) - count(!side)
    };
    match claim.telling() {
        "takes-corner" | "wins-corner" | "gives-corner" => corner
            .is_some_and(|it| steps[ply].side == side && steps[ply].path == [it] && is_avoided(it)),
        telling @ ("beside-corner" | "risks-corner") => corner.is_some_and(|it| {
            let played = steps[0].path[0];
            let is_x = played.row != it.row && played.column != it.column;
            neighbours(&start, it).contains(&played)
                && start.owner(it).is_none()
                && is_avoided(it)
                && is_x == (claim.idea.topic.name() == "x_square")
                && (telling == "risks-corner" || takes(claim.line, side, it))
        }),
        "fewer-moves-later" | "more-replies-later" => {
            let counts = (board.moves().len(), better(ply).moves().len());
            cells == board.moves() && counts == (claim.number("count"), claim.number("instead"))
        }
        "denies-corner" => corner
            .is_some_and(|it| could(&start, !side).contains(&it) && !board.moves().contains(&it)),
        "wedges" | "allows-wedge" => {
            let (at, before) = (steps[ply - 1].path[0], claim.board(ply - 1));
            let (down, right) = if at.row.is_multiple_of(7) {
                (0, 1)
            } else {
                (1, 0)
            };
            let ends = [before.step(at, down, right), before.step(at, -down, -right)];
            (at.row.is_multiple_of(7) || at.column.is_multiple_of(7))
                && ends
                    .iter()
                    .all(|it| it.and_then(|it| before.owner(it)) == Some(!side))
        }
        "gains-stable" | "gives-stable" | "stable-later" => {
            let mut later = successors(claim.at(ply));
            later.extend(later.clone().iter().flat_map(successors));
            later.extend_from_slice(&claim.line.positions()[ply..]);
            cells.len() == claim.number("count")
                && later
                    .iter()
                    .all(|it| Board::of(claim.kind, it).pieces(side).is_superset(&cells))
        }
        telling @ ("last-in-region" | "even-region") => {
            let is_closed = cells
                .iter()
                .flat_map(|&it| neighbours(&start, it))
                .all(|it| cells.contains(&it) || start.owner(it).is_some());
            let last = steps
                .iter()
                .rfind(|it| it.path.iter().any(|it| cells.contains(it)));
            is_closed
                && cells.len() == claim.number("count")
                && last.unwrap().side == side
                && cells.len().is_multiple_of(2) == (telling == "even-region")
        }
        "forces-pass" => claim.at(1).forced_pass().is_some(),
        "few-replies" => {
            cells == board.moves()
                && cells.len() == claim.number("count")
                && others().all(|it| it.moves().len() >= cells.len())
        }
        "more-moves" => {
            cells == &could(&board, side) - &start.moves() && cells.len() == claim.number("count")
        }
        "opens-moves" | "loses-moves" => {
            let counts = [board.moves().len(), better(ply).moves().len()];
            counts == [claim.number("count"), claim.number("instead")]
                && (counts[0] > counts[1]) == (ply == 1)
        }
        "starves" | "runs-out" => {
            claim.at(ply).status().to_move() == Some(!side)
                && board
                    .moves()
                    .iter()
                    .filter(|it| !is_beside_corner(it))
                    .count()
                    == claim.number("count")
        }
        "tempo" => board.moves().is_subset(&could(&start, !side)),
        "quiet" | "allows-quiet" => {
            cells == flipped(ply) && !cells.iter().any(|&it| is_outside(&board, it))
        }
        "builds-wall" => {
            cells.is_subset(&flipped(1))
                && cells.iter().all(|&it| is_outside(&board, it))
                && exposure(&board, !side) > exposure(&better(1), !side)
        }
        "frontier-later" => {
            let outside = |board: &Board| {
                let discs = board.pieces(!side).into_iter();
                BTreeSet::from_iter(discs.filter(|&it| is_outside(board, it)))
            };
            let counts = [cells.len(), outside(&better(ply)).len()];
            cells == outside(&board)
                && counts == [claim.number("count"), claim.number("instead")]
                && counts[0] > counts[1]
        }
        "loses-last-move" => {
            let ends = |line: &Line, side| {
                line.last().status().is_over() && line.steps().last().unwrap().side == side
            };
            ends(claim.line, side)
                && ends(claim.better.unwrap(), !side)
                && steps[ply].path == claim.idea.cells
        }
        "small-frontier" => others().all(|it| exposure(&it, side) >= exposure(&board, side)),
        _ => false,
    }
}

#[test]
fn every_idea_of_othello_is_true() {
    let kind = "othello".parse().unwrap();
    assert_eq!(unseen(kind, &check_claims(kind, 25, 14, holds)), [""; 0]);
}
