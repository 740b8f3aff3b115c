//! How the board looks.

use compact_str::ToCompactString;

use super::{Move, Othello};
use crate::rules::scene::{Behaviour, Cell, Look};
use crate::rules::{Duel, Scene, Side, Spot};

pub(super) fn spot(square: u32) -> Spot {
    Spot::new(square as u8 / 8, square as u8 % 8)
}

pub(super) fn of(position: &Othello) -> Scene {
    let cell = |spot: Spot| {
        let square = u32::from(spot.row * 8 + spot.column);
        Cell {
            name: Move::Place(square).to_compact_string(),
            piece: position
                .owner(square)
                .map(|side| Othello::SIDES[side].piece),
            ..Cell::default()
        }
    };
    Scene {
        behaviour: Behaviour {
            pieces_flip: true,
            shows_moves: true,
            ..Behaviour::default()
        },
        row_labels: ('1'..='8').map(String::from).collect(),
        column_labels: ('a'..='h').map(String::from).collect(),
        tally: Some(Side::BOTH.map(|side| position.discs(side).count_ones() as u8)),
        ..Scene::new(Look::Felt, 8, 8, cell)
    }
}
