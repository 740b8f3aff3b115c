//! How the board looks.

use super::{Cell, TicTacToe};
use crate::rules::scene::{self, Look};
use crate::rules::{Duel, Scene};

pub(super) fn of(position: &TicTacToe) -> Scene {
    let mut scene = Scene::new(Look::Lines, 3, 3, |spot| {
        let cell = Cell::at(spot);
        scene::Cell {
            name: cell.to_string(),
            numbered: true,
            piece: position
                .owner(cell)
                .map(|side| TicTacToe::SIDES[side].piece),
            ..scene::Cell::default()
        }
    });
    let lines = position.lines_of(!position.turn());
    scene.winning_lines = lines.map(|line| line.map(Cell::spot).collect()).collect();
    scene
}
