//! Rows of holes for pegs.

use super::*;
use crate::rules::scene::Ground;

pub(super) struct Pegs;

impl Style for Pegs {
    fn border(&self, cells: Rect) -> Rect {
        cells.inflate(0.2)
    }

    fn surface(&self, grid: Grid) -> Vec<Figure> {
        vec![Figure::rounded(grid.border(), 0.4, Paint::CARD)]
    }

    fn ground(&self, cell: &Cell) -> Option<Figure> {
        match cell.ground {
            Ground::Covered => Some(Figure::art(Art::Disc, 0.86, Paint::TILE)),
            Ground::Plain => cell
                .accent
                .map(|accent| Figure::art(Art::Tile, 1.0, tint(accent))),
            Ground::Unused => None,
        }
    }

    fn details(&self, cell: &Cell) -> Vec<Figure> {
        match (cell.ground, cell.piece) {
            (Ground::Covered, _) => vec![Figure::text("?", Weight::Bold, 0.5, Paint::TEXT)],
            (Ground::Plain, None) => vec![Figure::art(Art::Disc, 0.34, Paint::TILE)],
            _ => Vec::new(),
        }
    }
}
