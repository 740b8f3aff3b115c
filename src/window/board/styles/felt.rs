//! Green cloth ruled in squares.

use super::*;
use crate::rules::Spot;
use crate::window::theme::LIGHT;

pub(super) struct Felt;

const BORDER: f32 = 0.42;

impl Style for Felt {
    fn border(&self, cells: Rect) -> Rect {
        cells.inflate(BORDER)
    }

    fn surface(&self, grid: Grid) -> Vec<Figure> {
        vec![
            Figure::rounded(grid.border(), 0.22, set::WOOD),
            Figure::block(grid.cells(), set::FELT),
        ]
    }

    fn coordinates(&self, grid: Grid, scene: &Scene) -> Vec<Figure> {
        let top = |(column, label): (u8, &String)| {
            edge_label(
                label,
                grid.centre(Spot::new(0, column)).with_y(-BORDER / 2.0),
            )
        };
        let side = |(row, label): (u8, &String)| {
            edge_label(label, grid.centre(Spot::new(row, 0)).with_x(-BORDER / 2.0))
        };
        (0..)
            .zip(&scene.column_labels)
            .map(top)
            .chain((0..).zip(&scene.row_labels).map(side))
            .collect()
    }

    fn grid_line(&self, line: Divider) -> Option<Figure> {
        Some(rule(&line, 0.03, set::FELT_LINE))
    }

    fn last_move(&self) -> Option<(Layer, Figure)> {
        Some((Layer::Numbers, Figure::art(Art::Disc, 0.18, LIGHT.bad)))
    }

    fn legal_move(&self, _: MoveStage) -> Figure {
        Figure::art(Art::Disc, 0.26, blend(set::FELT, Color::WHITE, 0.42))
    }

    fn tone(&self, tone: Tone) -> Paint {
        tone.bright()
    }
}
