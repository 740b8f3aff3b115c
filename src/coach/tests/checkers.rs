//! The ideas of checkers against the plain rules.

use super::claims::*;
use crate::games::{Kind, Line, Position};
use crate::rules::{Outcome, Side, Spot};

fn is_capture(position: &Position) -> bool {
    let mut moves = position.legal_moves().into_iter();
    moves.any(|it| it.as_str().contains('x'))
}

/// The lead in pieces of the side to move, once both sides have captured as well as they can.
fn settled_lead(kind: Kind, position: &Position, side: Side) -> i32 {
    let board = Board::of(kind, position);
    let leads = || {
        successors(position)
            .into_iter()
            .map(|it| -settled_lead(kind, &it, !side))
    };
    match is_capture(position) {
        true => leads().max().unwrap(),
        false => board.pieces(side).len() as i32 - board.pieces(!side).len() as i32,
    }
}

fn turned_to(kind: Kind, position: &Position, side: Side) -> Line {
    let setup = position.write_setup().unwrap();
    let turned = format!("{}{}", ["B", "W"][side], &setup[1..]);
    kind.read_position(&turned).unwrap()
}

/// Whether a side, were it that side's turn, would have a step that wins pieces by force.
fn has_shot(kind: Kind, position: &Position, side: Side) -> bool {
    let turned = turned_to(kind, position, side);
    let lead = settled_lead(kind, turned.last(), side);
    let wins = |next: &Position| -settled_lead(kind, next, !side) > lead;
    !is_capture(turned.last()) && successors(turned.last()).iter().any(wins)
}

fn holds(claim: &Claim) -> bool {
    let (ply, end, cells, side) = (
        claim.idea.ply,
        claim.idea.end,
        claim.cells(),
        claim.gainer(),
    );
    let (board, steps) = (claim.board(ply), claim.line.steps());
    let count = |position: &Position, side| Board::of(claim.kind, position).pieces(side).len();
    let gone = |side: Side| count(claim.at(ply), side) - count(claim.at(end), side);
    let lead = |position: &Position| count(position, side) as i32 - count(position, !side) as i32;
    // Whether a piece of `side` could jump the one on a cell.
    let is_attacked = |at: Spot, side: Side| {
        [(1, 1), (1, -1), (-1, 1), (-1, -1)]
            .into_iter()
            .any(|(down, right)| {
                let ends = board
                    .step(at, -down, -right)
                    .zip(board.step(at, down, right));
                ends.is_some_and(|(from, to)| {
                    let may_go = board.is_king(from) || (down == 1) == (side == Side::First);
                    board.owner(from) == Some(side) && may_go && board.owner(to).is_none()
                })
            })
    };
    let all_attacked = || {
        cells
            .iter()
            .all(|&it| board.owner(it) == Some(!side) && is_attacked(it, side))
    };
    let kings = |line: &Line, plies: usize| {
        let is_crowning = |&ply: &usize| {
            let (step, boards) = (
                &line.steps()[ply],
                [ply, ply + 1].map(|it| Board::of(claim.kind, &line.positions()[it])),
            );
            step.side == side
                && !boards[0].is_king(step.path[0])
                && boards[1].is_king(*step.path.last().unwrap())
        };
        (0..plies).filter(is_crowning).count()
    };
    let shot_at = |ply, side| has_shot(claim.kind, claim.at(ply), side);
    let steps_to = |from: Spot| {
        let steps = |to: &Spot| (from.row.abs_diff(to.row)).max(from.column.abs_diff(to.column));
        cells.iter().map(steps).min()
    };
    let approaches = || {
        let [from, to] = [0, 1].map(|it| steps[0].path[it]);
        board.is_king(to) && steps_to(to) < steps_to(from).max(Some(1))
    };
    match claim.telling() {
        "loose" => (gone(!side), gone(side)) == (1, 0) && all_attacked(),
        "double-jump" => steps[ply].path.len() == claim.number("won") + 1 && gone(side) == 0,
        "exchange" => {
            // The move that is explained may itself be the first capture.
            let gone = |side: Side| count(claim.at(0), side) - count(claim.at(end), side);
            (gone(!side), gone(side)) == (claim.number("won"), claim.number("lost"))
                && gone(!side) > gone(side)
        }
        "best-capture" => {
            (gone(!side), gone(side)) == (claim.number("won"), claim.number("lost"))
                && gone(!side) > gone(side)
        }
        "shot" => {
            (gone(!side), gone(side)) == (claim.number("won"), claim.number("lost"))
                && gone(!side) > gone(side)
                && steps[ply].side == side
                && is_capture(claim.at(ply + 1))
        }
        "breeches" => {
            board.is_king(*steps[ply - 1].path.last().unwrap())
                && cells.len() > 1
                && all_attacked()
                && gone(!side) > gone(side)
        }
        "double-attack" => cells.len() > 1 && all_attacked() && gone(!side) > gone(side),
        "squeeze" => cells.len() == 1 && all_attacked() && gone(!side) > gone(side),
        "wins-piece" => {
            steps[ply].side == side
                && claim.number("moves") == ply / 2 + 1
                && gone(!side) > gone(side)
        }
        "threatens-shot" => shot_at(1, side) && !shot_at(0, side),
        "stops-shot" => shot_at(0, !side) && !shot_at(1, !side),
        "sets-trap" => {
            let (_, sprung) = claim.at(1).play(claim.key("reply")).unwrap();
            has_shot(claim.kind, &sprung, side)
        }
        "closes-in" => {
            lead(claim.at(0)) > 0 && approaches() && cells.is_subset(&board.pieces(!side))
        }
        "double-corner" => {
            let corners = [[(0, 1), (1, 0)], [(6, 7), (7, 6)]];
            let squares = Vec::from_iter(cells.iter().map(|it| (it.row, it.column)));
            lead(claim.at(0)) < 0 && approaches() && corners.iter().any(|it| squares == it)
        }
        "no-safe-move" => {
            let is_even = claim.idea.topic.name() != "opposition" || lead(claim.at(ply)) == 0;
            is_even && steps[ply].side != side && successors(claim.at(ply)).iter().all(is_capture)
        }
        "blocked" => {
            claim.at(ply).status().outcome() == Some(Outcome::Won(side))
                && cells == board.pieces(!side)
        }
        "crowns" | "runaway" => kings(claim.line, end) > kings(claim.line, end - 1),
        "unguards" => {
            let guard = steps[0].path[0];
            let is_kept = claim.better.unwrap().steps()[0].path[0] != guard;
            guard.row == [7, 0][side]
                && is_kept
                && kings(claim.line, end) > kings(claim.line, end - 1)
        }
        "attack" => ply == 1 && cells.iter().any(|&it| is_attacked(it, side)),
        "cramps" | "cramped" => {
            let quiet = successors(claim.at(ply))
                .into_iter()
                .filter(|it| !is_capture(it));
            let count = claim.number("count");
            (quiet.count()..=claim.at(ply).legal_moves().len()).contains(&count)
                && cells.iter().all(|&it| board.owner(it) == Some(!side))
        }
        "keeps-room" => {
            let turned = turned_to(claim.kind, claim.at(1), side);
            let keeps = |it: &&Position| -settled_lead(claim.kind, it, !side) >= lead(claim.at(1));
            successors(turned.last()).iter().filter(keeps).count() == claim.number("count")
                && cells.iter().all(|&it| board.owner(it) == Some(side))
        }
        "thins" => {
            let is_guard = |line: &Line| {
                let from = line.steps()[0].path[0];
                from.row == [7, 0][side] && !claim.board(0).is_king(from)
            };
            is_guard(claim.line) && !is_guard(claim.better.unwrap())
        }
        "trade" => lead(claim.at(0)) > 0 && gone(side) > 0 && gone(side) == gone(!side),
        "rescue" => cells
            .iter()
            .any(|&it| board.owner(it) == Some(side) && is_attacked(it, !side)),
        _ => false,
    }
}

#[test]
fn every_idea_of_checkers_is_true() {
    let kind = "checkers".parse().unwrap();
    assert_eq!(unseen(kind, &check_claims(kind, 100, 14, holds)), [""; 0]);
}
