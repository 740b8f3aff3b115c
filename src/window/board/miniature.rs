//! A small picture of a scene, as a node.

use super::Grid;
use crate::rules::Scene;
use crate::window::prelude::*;
use crate::window::theme::widget;

/// A larger board is shown only in part.
const MOST_CELLS: u8 = 15;
/// In cells smaller than this, in pixels, a piece is only its outline.
const DETAILED: f32 = 11.0;

/// A square of this side, with the scene in its middle.
pub(crate) fn miniature(scene: &Scene, side: f32) -> impl Bundle + use<> {
    let scene = cropped(scene);
    let grid = Grid::of(&scene, None);
    let (style, area) = (grid.style(), grid.border());
    let scale = side / area.size().max_element();
    let is_detailed = scale >= DETAILED;

    let (mut figures, mut pieces) = (style.surface(grid), Vec::new());
    for spot in scene.spots() {
        let (cell, placed) = (scene.cell(spot), |figure: Figure| {
            figure.moved(grid.centre(spot))
        });
        figures.extend(style.ground(cell).map(placed));
        let shapes = match cell.piece {
            Some(held) if is_detailed => piece::figures(held),
            Some(held) => vec![piece::outline(held)],
            None if is_detailed => style.details(cell),
            None => Vec::new(),
        };
        pieces.extend(
            shapes
                .into_iter()
                .map(|it| placed(it.scaled(style.piece_size()))),
        );
    }
    figures.extend(
        grid.lines()
            .filter_map(|line| style.grid_line(line))
            .chain(pieces)
            .chain(
                scene
                    .regions
                    .iter()
                    .filter_map(|it| super::regions::won(grid, it))
                    .flatten(),
            ),
    );
    (
        widget::centred(widget::sized(Vec2::splat(side))),
        children![Figure::drawing(figures, area, scale)],
    )
}

/// A tall board loses its empty rows, and a large one all but its corner.
fn cropped(scene: &Scene) -> Scene {
    let is_tall = scene.rows > scene.columns + 2;
    let columns = scene.columns.min(MOST_CELLS);
    let is_wanted = |row: &&[crate::rules::scene::Cell]| {
        !is_tall || row.iter().any(|cell| cell.piece.is_some())
    };
    let mut rows: Vec<_> = scene
        .cells
        .chunks(scene.columns.into())
        .filter(is_wanted)
        .collect();
    if rows.len() < 3 {
        rows = scene
            .cells
            .chunks(scene.columns.into())
            .take(columns.into())
            .collect();
    }
    rows.truncate(MOST_CELLS.into());
    Scene {
        rows: rows.len() as u8,
        columns,
        cells: rows
            .iter()
            .flat_map(|row| &row[..columns.into()])
            .cloned()
            .collect(),
        ..scene.clone()
    }
}
