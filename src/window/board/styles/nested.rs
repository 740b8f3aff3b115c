//! Small boards of fine lines, within a large one of bold lines.

use super::lines::Lines;
use super::*;

pub(super) struct Nested;

impl Style for Nested {
    fn border(&self, cells: Rect) -> Rect {
        cells.inflate(0.02)
    }

    fn surface(&self, _: Grid) -> Vec<Figure> {
        Vec::new()
    }

    fn grid_line(&self, line: Divider) -> Option<Figure> {
        Some(match line.is_heavy {
            true => Figure::line(line.from, line.to, 0.09, Paint::LINE),
            false => rule(&line, 0.025, Paint::TILE),
        })
    }

    fn last_move(&self) -> Option<(Layer, Figure)> {
        let frame = Figure::art(Art::Frame, 0.95, Paint::QUIET);
        Some((Layer::Numbers, frame))
    }

    fn badge(&self, text: &str, tone: Tone) -> Vec<Figure> {
        pill(text, 0.26, tone.paint(), Paint::PAPER)
    }

    fn winning_line(&self, is_loss: bool) -> (Layer, f32, Paint) {
        let (_, _, paint) = Lines.winning_line(is_loss);
        (Layer::Numbers, 1.1, paint)
    }
}
