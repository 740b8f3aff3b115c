//! Light and dark squares.

use super::*;
use crate::rules::scene::Ground;

pub(super) struct Chequered;

impl Style for Chequered {
    fn border(&self, cells: Rect) -> Rect {
        cells.inflate(0.2)
    }

    fn surface(&self, grid: Grid) -> Vec<Figure> {
        vec![
            Figure::rounded(grid.border(), 0.16, set::WOOD),
            Figure::block(grid.cells(), set::DARK_SQUARE),
        ]
    }

    fn ground(&self, cell: &Cell) -> Option<Figure> {
        (cell.ground == Ground::Unused).then(|| Figure::square(set::LIGHT_SQUARE))
    }

    /// It leaves the square's number in sight.
    fn piece_size(&self) -> f32 {
        0.88
    }

    fn last_move(&self) -> Option<(Layer, Figure)> {
        Some((
            Layer::Cells,
            Figure::square(blend(set::DARK_SQUARE, set::GOLD, 0.3)),
        ))
    }

    fn tone(&self, tone: Tone) -> Paint {
        tone.bright()
    }

    fn badge(&self, text: &str, tone: Tone) -> Vec<Figure> {
        pill(text, 0.19, tone.bright(), ON_BRIGHT.into())
    }
}
