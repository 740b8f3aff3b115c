//! Counting pieces, once nobody has to capture.

use super::Line;
use crate::games::checkers::{Checkers, Move};
use crate::rules::{Game, Side};

/// The plies of a line, after the first, at which no capture is due.
pub(super) fn rests(line: &Line) -> impl DoubleEndedIterator<Item = usize> {
    (1..line.positions.len()).filter(|&ply| !line.positions[ply].must_capture())
}

pub(super) fn first_rest(line: &Line) -> usize {
    rests(line).next().unwrap_or(line.moves.len())
}

pub(super) fn last_rest(line: &Line, horizon: usize) -> usize {
    rests(line).rfind(|&ply| ply <= horizon).unwrap_or(0)
}

/// The pieces that a move wins, less those that it loses, if each side then captures the most.
pub(super) fn profit(position: &Checkers, mv: Move) -> i32 {
    let next = position.after(mv);
    let answers = captures(&next).into_iter().map(|it| profit(&next, it));
    mv.taken.count_ones() as i32 - answers.max().unwrap_or(0)
}

pub(super) fn loses_pieces(position: &Checkers, mv: Move) -> bool {
    profit(position, mv) < 0
}

/// The captures that a side could make, were it that side's turn.
pub(super) fn attacks(position: &Checkers, side: Side) -> Vec<Move> {
    captures(&turned_to(position, side))
}

/// One of those that wins pieces.
pub(super) fn threat(position: &Checkers, side: Side) -> Option<Move> {
    let turned = turned_to(position, side);
    captures(&turned)
        .into_iter()
        .find(|&it| profit(&turned, it) > 0)
}

pub(super) fn turned_to(position: &Checkers, mover: Side) -> Checkers {
    Checkers { mover, ..*position }
}

fn captures(position: &Checkers) -> Vec<Move> {
    match position.must_capture() {
        true => position.legal_moves(),
        false => Vec::new(),
    }
}
