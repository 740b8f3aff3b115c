//! How the board looks.

use compact_str::ToCompactString;

use super::Checkers;
use super::square::Square;
use crate::rules::scene::{Cell, Emblem, Ground, Look, Piece, Shape};
use crate::rules::{Duel, Scene, Side, message};

/// How many men each side starts with.
const MEN: u8 = 12;

pub(super) fn of(position: &Checkers) -> Scene {
    let mut scene = Scene::new(Look::Chequered, 8, 8, |spot| match Square::at(spot) {
        Some(square) => Cell {
            name: square.to_compact_string(),
            numbered: true,
            piece: piece_on(position, square),
            ..Cell::default()
        },
        None => Cell {
            ground: Ground::Unused,
            ..Cell::default()
        },
    });
    scene.behaviour.pieces_travel = true;
    scene.behaviour.shows_moves = true;
    scene.taken = Some(Checkers::SIDES.map(|side| {
        let pieces = scene.cells.iter().filter_map(|cell| cell.piece);
        MEN.saturating_sub(pieces.filter(|piece| piece.ink == side.piece.ink).count() as u8)
    }));
    scene.bottom = Some(Side::Second);
    scene.notice = position
        .must_capture()
        .then(|| message!("checkers-notice-capture", side = position.mover));
    scene
}

fn piece_on(position: &Checkers, square: Square) -> Option<Piece> {
    let man = Checkers::SIDES[position.owner(square)?].piece;
    Some(match position.is_king(square) {
        true => Piece::new(Shape::Disc(Emblem::Crown), man.ink),
        false => man,
    })
}
