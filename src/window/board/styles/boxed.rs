//! Paper ruled in squares, with room for notes.

use super::*;

pub(super) struct Boxed;

impl Style for Boxed {
    fn border(&self, cells: Rect) -> Rect {
        cells.inflate(0.04)
    }

    fn surface(&self, grid: Grid) -> Vec<Figure> {
        vec![
            Figure::rounded(grid.border(), 0.08, Paint::LINE),
            Figure::block(grid.cells(), Paint::CARD),
        ]
    }

    fn grid_line(&self, line: Divider) -> Option<Figure> {
        Some(match line.is_heavy {
            true => rule(&line, 0.045, Paint::LINE),
            false => rule(&line, 0.02, Paint::TILE),
        })
    }

    fn ground(&self, cell: &Cell) -> Option<Figure> {
        cell.accent.map(|accent| Figure::square(tint(accent)))
    }

    fn details(&self, cell: &Cell) -> Vec<Figure> {
        let note = |&digit: &u8| {
            Figure::text(digit, Weight::Bold, 0.26, Paint::QUIET).moved(piece::note_place(digit))
        };
        cell.notes
            .iter()
            .filter(|_| cell.piece.is_none())
            .map(note)
            .collect()
    }

    fn badge(&self, text: &str, tone: Tone) -> Vec<Figure> {
        pill(text, 0.23, tone.paint(), Paint::PAPER)
    }
}
