//! How the board looks.

use compact_str::ToCompactString;

use super::grid::{LINES, places};
use super::{Cell, Ultimate};
use crate::rules::scene::{self, Look, Region};
use crate::rules::{Duel, Scene, Side, Spot};

pub(super) fn of(position: &Ultimate) -> Scene {
    let piece = |side: Side| Ultimate::SIDES[side].piece;
    let mut scene = Scene::new(Look::Nested, 9, 9, |spot| scene::Cell {
        name: Cell::at(spot).to_compact_string(),
        piece: position.owner(Cell::at(spot)).map(piece),
        ..scene::Cell::default()
    });
    scene.behaviour.heavy_every = Some(3);
    let region = |board: usize| {
        let mut sides = Side::BOTH.into_iter();
        Region {
            from: Cell::new(board, 0).spot(),
            to: Cell::new(board, 8).spot(),
            piece: sides
                .find(|&side| position.won(side) >> board & 1 != 0)
                .map(piece),
            is_open: position.outcome().is_none() && position.allowed() >> board & 1 != 0,
        }
    };
    scene.regions = (0..9).map(region).collect();
    let won = position.won(!position.turn());
    let lines = LINES.into_iter().filter(|line| won & line == *line);
    scene.winning_lines = lines
        .map(|line| places(line).map(middle).collect())
        .collect();
    scene
}

pub(super) fn middle(board: usize) -> Spot {
    Cell::new(board, 4).spot()
}
