//! How the board looks.

use compact_str::ToCompactString;

use super::{Cell, TicTacToe};
use crate::rules::scene::{self, Look};
use crate::rules::{Duel, Scene};

pub(super) fn of(position: &TicTacToe) -> Scene {
    let shape = position.shape;
    let mut scene = Scene::new(Look::Lines, shape.height, shape.width, |spot| {
        let cell = shape.cell(spot);
        scene::Cell {
            name: cell.to_compact_string(),
            numbered: true,
            piece: position
                .owner(cell)
                .map(|side| TicTacToe::SIDES[side].piece),
            ..scene::Cell::default()
        }
    });
    let spots = |line| Cell::all_in(line).map(|cell| shape.spot(cell)).collect();
    scene.winning_lines = position.lines_of(!position.turn()).map(spots).collect();
    scene
}
