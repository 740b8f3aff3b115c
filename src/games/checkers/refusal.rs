//! Why a move that a player tried is not allowed.

use super::square::{CROWNING_ROWS, Mask, Square};
use super::{Checkers, Move};
use crate::rules::notation::spaced;
use crate::rules::{Game, Refusal, Side, Spot};

/// Why no legal move runs through these squares.
pub(super) fn of_move(position: &Checkers, squares: &[Square]) -> Refusal {
    let moves = position.legal_moves();
    if moves.is_empty() {
        return Refusal::GameOver;
    }
    let cause = cause(position, &moves, squares);
    Refusal::new(format!("{cause} (moves: {})", spaced(moves)))
}

/// Why `spot` cannot be touched next.
pub(super) fn of_touch(position: &Checkers, touched: &[Spot], spot: Spot) -> Refusal {
    let moves = position.legal_moves();
    if moves.is_empty() {
        return Refusal::GameOver;
    }
    let Some(square) = Square::at(spot) else {
        return Refusal::new("pieces stay on the dark squares");
    };
    // A touch on one's own piece starts a new move.
    let starts_anew = position.owner(square) == Some(position.mover);
    let earlier = touched.iter().filter(|_| !starts_anew);
    let mut squares: Vec<_> = earlier.filter_map(|&spot| Square::at(spot)).collect();
    squares.push(square);
    let earlier = &squares[..squares.len() - 1];
    let ends_there = |mv: &Move| mv.to == square && mv.squares().starts_with(earlier);
    if !starts_anew && moves.iter().any(ends_there) {
        return Refusal::new(match squares.len() {
            1 => format!("more than one move ends on {square}, so pick a piece first"),
            _ => format!("more than one capture ends on {square}, so go one jump at a time"),
        });
    }
    Refusal::new(cause(position, &moves, &squares))
}

fn cause(position: &Checkers, moves: &[Move], squares: &[Square]) -> String {
    let routes: Vec<_> = moves.iter().map(|mv| mv.squares()).collect();
    let agreed = |route: &Vec<_>| {
        route
            .iter()
            .zip(squares)
            .take_while(|(a, b)| a == b)
            .count()
    };
    let sound = routes.iter().map(agreed).max().unwrap_or(0);
    let from = squares[0];
    if sound == 0 {
        return unmovable(position, from);
    }
    let at = squares[sound - 1];
    let Some(&to) = squares.get(sound) else {
        return format!("the capture must go on from {at}");
    };
    let ends_at = routes.iter().any(|route| *route == squares[..sound]);
    if ends_at && !position.is_king(from) && at.bit() & CROWNING_ROWS[position.mover] != 0 {
        format!("crowning ends the move on {at}")
    } else if ends_at {
        format!("the move ends on {at}")
    } else if sound > 1 {
        let onward = routes.iter().filter(|it| it.starts_with(&squares[..sound]));
        let landings = onward.fold(0, |mask, route| mask | route[sound].bit());
        format!("the capture must go on from {at} to {}", either(landings))
    } else {
        unreachable_square(position, from, to)
    }
}

fn unmovable(position: &Checkers, from: Square) -> String {
    let mover = Checkers::name(position.mover);
    match position.owner(from) {
        None => format!("{mover} has no piece on {from}"),
        Some(side) if side != position.mover => {
            let owner = Checkers::name(side);
            format!("the piece on {from} is {owner}'s, and {mover} is to move")
        }
        Some(_) if position.must_capture() => compulsory(position),
        Some(_) => format!("the piece on {from} is blocked"),
    }
}

fn unreachable_square(position: &Checkers, from: Square, to: Square) -> String {
    let (start, end) = (from.spot(), to.spot());
    let rows = start.row.abs_diff(end.row);
    let is_backward = rows > 0 && (end.row < start.row) == (position.mover == Side::First);
    if position.owner(to).is_some() {
        format!("square {to} is taken")
    } else if is_backward && !position.is_king(from) {
        "only a king may go backwards".into()
    } else if position.must_capture() {
        compulsory(position)
    } else if rows == 2 && start.column.abs_diff(end.column) == 2 {
        let other = Checkers::name(!position.mover);
        format!("{other} has no piece to jump between {from} and {to}")
    } else {
        format!("square {to} is not one diagonal step from {from}")
    }
}

fn compulsory(position: &Checkers) -> String {
    format!(
        "{} must capture, with the piece on {}",
        Checkers::name(position.mover),
        either(position.jumpers(position.mover))
    )
}

/// `9`, or `9 or 10`.
fn either(mask: Mask) -> String {
    let squares: Vec<_> = Square::all_in(mask).map(|it| it.to_string()).collect();
    squares.join(" or ")
}
