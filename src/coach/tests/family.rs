//! The ideas of Ultimate and gomoku against the plain rules.

use super::claims::*;
use crate::games::Line;
use crate::rules::{Outcome, Side, Spot};

const WAYS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

fn small_board(spot: Spot) -> (u8, u8) {
    (spot.row / 3, spot.column / 3)
}

/// Whether a mark on an empty cell would make three in a row within its small board.
fn wins_small_board(board: &Board, spot: Spot, side: Side) -> bool {
    let run = |down, right| {
        let cells = std::iter::successors(board.step(spot, down, right), |&it| {
            board.step(it, down, right)
        });
        let inside = cells.take_while(|&it| small_board(it) == small_board(spot));
        inside.filter(|&it| board.owner(it) == Some(side)).count()
    };
    board.owner(spot).is_none()
        && WAYS
            .iter()
            .any(|&(down, right)| run(down, right) + run(-down, -right) == 2)
}

fn holds_in_ultimate(claim: &Claim) -> bool {
    let (ply, side, steps) = (claim.idea.ply, claim.gainer(), claim.line.steps());
    let (board, first) = (claim.board(ply), claim.idea.cells[0]);
    let open_boards = board.1.regions.iter().filter(|it| it.is_open).count();
    let is_played = || steps[ply].side == side && steps[ply].path == [first];
    match claim.idea.topic.name() {
        "win" | "allowed_win" => claim.cells() == winning_cells(claim.at(ply)),
        "small_board" => is_played() && wins_small_board(&board, first, side),
        "bad_send" => {
            ply == 1 && open_boards == 1 && is_played() && wins_small_board(&board, first, side)
        }
        "small_block" => is_played() && wins_small_board(&board, first, !side),
        "small_threat" => claim
            .idea
            .cells
            .iter()
            .all(|&it| wins_small_board(&board, it, side)),
        "free_move" => open_boards > 1 && steps[ply].side == side,
        "safe_send" => successors(claim.at(1)).iter().all(|next| {
            let after = Board::of(claim.kind, next);
            open_boards == 1
                && board
                    .moves()
                    .iter()
                    .all(|&it| !wins_small_board(&after, it, !side))
        }),
        "large_line" => {
            is_played() && claim.line.last().status().outcome() == Some(Outcome::Won(side))
        }
        _ => false,
    }
}

/// For each direction, the most stones of a side in any five cells through a point that the other
/// side has no stone in, with one on the point itself; and the same for four cells with room at
/// both ends.
fn rows(board: &Board, spot: Spot, side: Side) -> [(usize, usize); 4] {
    WAYS.map(|(down, right)| {
        let cell = |at: i8| {
            board
                .step(spot, at * down, at * right)
                .filter(|&it| it == spot || board.owner(it) != Some(!side))
        };
        let stones = |from: i8, length: i8| {
            let held = (from..from + length)
                .map(|at| Some(usize::from(at == 0 || board.owner(cell(at)?) == Some(side))));
            held.sum::<Option<usize>>()
        };
        let is_open = |&from: &i8| {
            [from - 1, from + 4]
                .iter()
                .all(|&at| cell(at).is_some_and(|it| board.owner(it).is_none()))
        };
        let fives = (-4..=0).filter_map(|from| stones(from, 5));
        let fours = (-3..=0).filter(is_open).filter_map(|from| stones(from, 4));
        (fives.max().unwrap_or(0), fours.max().unwrap_or(0))
    })
}

fn holds_in_gomoku(claim: &Claim) -> bool {
    let (ply, side, steps) = (claim.idea.ply, claim.gainer(), claim.line.steps());
    let (board, first) = (claim.board(ply), claim.idea.cells[0]);
    let count = |side, is_meant: fn(&(usize, usize)) -> bool| {
        rows(&board, first, side)
            .iter()
            .filter(|it| is_meant(it))
            .count()
    };
    let (fours, open_threes) = (
        count(side, |it| it.0 == 4),
        count(side, |it| it.1 == 3 && it.0 == 3),
    );
    let is_won = claim.line.last().status().outcome() == Some(Outcome::Won(side));
    let threats = |line: &Line, side: Side| {
        let is_threat = |&ply: &usize| {
            let (step, before) = (&line.steps()[ply], &line.positions()[ply]);
            let rows = rows(&Board::of(claim.kind, before), step.path[0], side);
            step.side == side && rows.iter().any(|it| it.0 == 4 || it.1 == 3)
        };
        (0..claim.idea.end).filter(is_threat).count()
    };
    let counts = |side| [claim.line, claim.better.unwrap()].map(|line| threats(line, side));
    let told = || ["count", "instead"].map(|name| claim.number(name));
    match claim.idea.topic.name() {
        _ if claim.telling() == "takes-over" => counts(side) == told() && told()[0] > told()[1],
        _ if claim.telling() == "stalls" => counts(!side) == told() && told()[0] < told()[1],
        "win" | "allowed_win" => claim.cells() == winning_cells(claim.at(ply)),
        "block" => count(!side, |it| it.0 == 5) > 0,
        "key_point" => steps[0].path == [first] && count(!side, |it| it.1 >= 3 || it.0 == 4) > 0,
        "win_by_fours" => {
            let is_four = |(at, &spot): (usize, &Spot)| {
                rows(&claim.board(ply + 2 * at), spot, side)
                    .iter()
                    .any(|it| it.0 == 4)
            };
            is_won && claim.idea.cells.iter().enumerate().all(is_four)
        }
        _ if board.owner(first) != Some(side) => false,
        "four" => fours == 1,
        "open_four" => successors(claim.at(ply))
            .iter()
            .all(|it| it.status().is_over() || !winning_cells(it).is_empty()),
        "open_three" => open_threes > 0,
        "double_three" => open_threes > 1,
        "four_three" => fours == 1 && open_threes > 0,
        "open_two" => count(side, |it| it.1 == 2) >= claim.number("lines"),
        _ => false,
    }
}

#[test]
fn every_idea_of_ultimate_is_true() {
    let kind = "ultimate".parse().unwrap();
    let seen = check_claims(kind, 20, 14, holds_in_ultimate);
    assert_eq!(unseen(kind, &seen), [""; 0]);
}

#[test]
fn every_idea_of_gomoku_is_true() {
    let kind = "gomoku".parse().unwrap();
    let mut seen = check_claims(kind, 14, 12, holds_in_gomoku);
    let before = "h8 g8 i8 a1 j8 a3 k9 a5 k10 o1 c12 b12 d12 o3 e12 o5";
    let fours = "f12 g12 k8 l8 k11 k12 k7";
    seen.extend(check_written(kind, before, fours, holds_in_gomoku));
    assert_eq!(unseen(kind, &seen), [""; 0]);
}
