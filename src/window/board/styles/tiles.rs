//! Tiles that are covered or open.

use super::*;
use crate::rules::scene::Ground;

pub(super) struct Tiles;

impl Style for Tiles {
    fn border(&self, cells: Rect) -> Rect {
        cells.inflate(0.14)
    }

    fn surface(&self, grid: Grid) -> Vec<Figure> {
        vec![Figure::rounded(grid.border(), 0.26, Paint::CARD)]
    }

    fn ground(&self, cell: &Cell) -> Option<Figure> {
        let paint = match cell.ground {
            Ground::Covered => Paint::TILE,
            _ => Paint::themed(|it| blend(it.card, it.tile, 0.12)),
        };
        Some(Figure::art(Art::Tile, 1.0, cell.accent.map_or(paint, tint)))
    }

    fn badge(&self, text: &str, _: Tone) -> Vec<Figure> {
        vec![Figure::text(text, Weight::Bold, 0.36, Paint::TEXT)]
    }
}
