//! Why a move that a player tried is not allowed.

use super::square::{CROWNING_ROWS, Square};
use super::{Checkers, Move};
use crate::rules::{Game, Refusal, Side, Spot, refusals};

refusals! {
    /// `side` is the side to move.
    pub(super) enum Illegal in "checkers" {
        /// One of the others, with the moves that are legal.
        Unplayable { cause: Refusal, moves: Vec<Move> },
        LightSquare,
        ManyMovesEnd { to: Square },
        ManyCapturesEnd { to: Square },
        /// `landings` is empty if the move was only cut short.
        CaptureGoesOn { at: Square, landings: Vec<Square> },
        CrowningEndsMove { at: Square },
        MoveEnds { at: Square },
        NoPiece { side: Side, from: Square },
        RivalsPiece { side: Side, from: Square },
        Blocked { from: Square },
        MustCapture { side: Side, jumpers: Vec<Square> },
        SquareTaken { to: Square },
        Backwards,
        NothingToJump { side: Side, from: Square, to: Square },
        NotAStep { from: Square, to: Square },
        TooBigToSolve { count: u32, most: u32 },
    }
}

/// Why no legal move runs through these squares.
pub(super) fn of_move(position: &Checkers, squares: &[Square]) -> Refusal {
    let moves = position.legal_moves();
    if moves.is_empty() {
        return Refusal::GameOver;
    }
    let cause = cause(position, &moves, squares).into();
    Illegal::Unplayable { cause, moves }.into()
}

/// Why `spot` cannot be touched next.
pub(super) fn of_touch(position: &Checkers, touched: &[Spot], spot: Spot) -> Refusal {
    let moves = position.legal_moves();
    if moves.is_empty() {
        return Refusal::GameOver;
    }
    let Some(square) = Square::at(spot) else {
        return Illegal::LightSquare.into();
    };
    // A touch on one's own piece starts a new move.
    let starts_anew = position.owner(square) == Some(position.mover);
    let earlier = touched.iter().filter(|_| !starts_anew);
    let mut squares: Vec<_> = earlier.filter_map(|&spot| Square::at(spot)).collect();
    squares.push(square);
    let earlier = &squares[..squares.len() - 1];
    let ends_there = |mv: &Move| mv.to == square && mv.squares().starts_with(earlier);
    if !starts_anew && moves.iter().any(ends_there) {
        return Refusal::from(match squares.len() {
            1 => Illegal::ManyMovesEnd { to: square },
            _ => Illegal::ManyCapturesEnd { to: square },
        });
    }
    cause(position, &moves, &squares).into()
}

fn cause(position: &Checkers, moves: &[Move], squares: &[Square]) -> Illegal {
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
        let landings = Vec::new();
        return Illegal::CaptureGoesOn { at, landings };
    };
    let ends_at = routes.iter().any(|route| *route == squares[..sound]);
    if ends_at && !position.is_king(from) && at.bit() & CROWNING_ROWS[position.mover] != 0 {
        Illegal::CrowningEndsMove { at }
    } else if ends_at {
        Illegal::MoveEnds { at }
    } else if sound > 1 {
        let onward = routes.iter().filter(|it| it.starts_with(&squares[..sound]));
        let landings = onward.fold(0, |mask, route| mask | route[sound].bit());
        let landings = Square::all_in(landings).collect();
        Illegal::CaptureGoesOn { at, landings }
    } else {
        unreachable_square(position, from, to)
    }
}

fn unmovable(position: &Checkers, from: Square) -> Illegal {
    let side = position.mover;
    match position.owner(from) {
        None => Illegal::NoPiece { side, from },
        Some(owner) if owner != side => Illegal::RivalsPiece { side, from },
        Some(_) if position.must_capture() => compulsory(position),
        Some(_) => Illegal::Blocked { from },
    }
}

fn unreachable_square(position: &Checkers, from: Square, to: Square) -> Illegal {
    let (start, end) = (from.spot(), to.spot());
    let rows = start.row.abs_diff(end.row);
    let is_backward = rows > 0 && (end.row < start.row) == (position.mover == Side::First);
    if position.owner(to).is_some() {
        Illegal::SquareTaken { to }
    } else if is_backward && !position.is_king(from) {
        Illegal::Backwards
    } else if position.must_capture() {
        compulsory(position)
    } else if rows == 2 && start.column.abs_diff(end.column) == 2 {
        let side = position.mover;
        Illegal::NothingToJump { side, from, to }
    } else {
        Illegal::NotAStep { from, to }
    }
}

fn compulsory(position: &Checkers) -> Illegal {
    let side = position.mover;
    let jumpers = Square::all_in(position.jumpers(side)).collect();
    Illegal::MustCapture { side, jumpers }
}
