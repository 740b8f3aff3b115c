//! Paper ruled in squares, with room for notes.

use super::*;

pub(super) struct Boxed;

const MARGIN: f32 = 0.36;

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

    fn margin(&self) -> f32 {
        MARGIN
    }

    /// As hints write them: `r4` and `c7`.
    fn coordinates(&self, grid: Grid, _: &Scene) -> Vec<Figure> {
        let label =
            |words: Message, at| Figure::text(words, Weight::Regular, 0.25, Paint::QUIET).moved(at);
        let of_line = |line: u8| {
            let (along, outside, number) = (f32::from(line) + 0.5, -0.06 - MARGIN / 2.0, line + 1);
            [
                label(message!("ui-row-label", number), Vec2::new(outside, along)),
                label(
                    message!("ui-column-label", number),
                    Vec2::new(along, outside),
                ),
            ]
        };
        (0..grid.size.x as u8).flat_map(of_line).collect()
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
            let is_lit = cell.lit_note == Some(digit);
            let ink = if is_lit { Paint::PAPER } else { Paint::QUIET };
            let ground = is_lit.then(|| Figure::art(Art::Tile, 0.32, Paint::ACCENT));
            let figures = ground
                .into_iter()
                .chain([Figure::text(digit, Weight::Bold, 0.26, ink)]);
            figures.map(move |figure| figure.moved(piece::note_place(digit)))
        };
        cell.notes
            .iter()
            .filter(|_| cell.piece.is_none())
            .flat_map(note)
            .collect()
    }

    fn badge(&self, text: &str, tone: Tone) -> Vec<Figure> {
        pill(text, 0.23, tone.paint(), Paint::PAPER)
    }
}
