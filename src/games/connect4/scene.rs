//! How the board looks.

use super::bits::{self, COLUMNS, DIRECTIONS, ROWS};
use super::{Column, ConnectFour};
use crate::rules::scene::{Cell, Look};
use crate::rules::{Duel, Scene, Spot};

pub(super) fn of(position: ConnectFour) -> Scene {
    let labels: Vec<_> = Column::all().map(|column| column.to_string()).collect();
    let mut scene = Scene::new(Look::Rack, ROWS, COLUMNS, |spot| Cell {
        name: labels[usize::from(spot.column)].as_str().into(),
        ..Cell::default()
    });
    let turn = position.turn();
    for (side, discs) in [(turn, position.mover), (!turn, position.waiter)] {
        for spot in spots(discs) {
            scene.cell_mut(spot).piece = Some(ConnectFour::SIDES[side].piece);
        }
    }
    scene.behaviour.pieces_fall = true;
    scene.column_labels = labels;
    // All lines pass through the last disc, so those of one direction are one unbroken run.
    scene.winning_lines = DIRECTIONS
        .into_iter()
        .map(|step| {
            spots(bits::lines_from(
                bits::line_starts(position.waiter, step),
                step,
            ))
        })
        .filter(|line| !line.is_empty())
        .collect();
    scene
}

/// From left to right, and upwards in each column.
pub(super) fn spots(cells: u64) -> Vec<Spot> {
    (0..COLUMNS)
        .flat_map(|column| (0..ROWS).map(move |height| (column, height)))
        .filter(|(column, height)| cells >> (8 * column + height) & 1 == 1)
        .map(|(column, height)| Spot::new(ROWS - 1 - height, column))
        .collect()
}
