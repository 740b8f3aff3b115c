//! Lines between the cells, and no border.

use super::*;

pub(super) struct Lines;

fn wash(paint: Paint) -> Figure {
    Figure::rounded(
        Rect::from_center_size(Vec2::ZERO, Vec2::splat(0.9)),
        0.12,
        paint,
    )
}

impl Style for Lines {
    fn border(&self, cells: Rect) -> Rect {
        cells
    }

    fn surface(&self, _: Grid) -> Vec<Figure> {
        Vec::new()
    }

    fn grid_line(&self, Divider { from, to, .. }: Divider) -> Option<Figure> {
        Some(Figure::line(
            from.move_towards(to, 0.1),
            to.move_towards(from, 0.1),
            0.04,
            Paint::LINE,
        ))
    }

    fn number(&self, name: &str, side: f32) -> Figure {
        let size = (0.08 * side / 3.0).min(0.2);
        let corner = Vec2::splat(-0.42 + size / 2.0);
        Figure::text(name, Weight::Regular, size, Paint::QUIET).moved(corner)
    }

    fn last_move(&self) -> Option<(Layer, Figure)> {
        Some((Layer::Cells, wash(Paint::themed(|it| it.glow))))
    }

    fn frame(&self, paint: Paint, _: bool) -> Figure {
        Figure::art(Art::FineFrame, 0.95, paint)
    }

    fn evidence(&self) -> (Layer, Figure) {
        (
            Layer::Underlay,
            wash(Paint::themed(|it| blend(it.paper, it.accent, 0.16))),
        )
    }

    fn badge(&self, text: &str, tone: Tone) -> Vec<Figure> {
        pill(text, 0.12, tone.paint(), Paint::PAPER)
    }

    /// A broad band behind the pieces, which nobody takes for one more line of the grid.
    fn winning_line(&self, is_loss: bool) -> (Layer, f32, Paint) {
        let paint = match is_loss {
            true => Paint::themed(|it| blend(it.paper, it.line, 0.24)),
            false => {
                Paint::themed(|it| blend(it.glow, set::GOLD, if it.is_dark() { 0.2 } else { 0.6 }))
            }
        };
        (Layer::Preview, 0.84, paint)
    }

    fn veil(&self) -> Option<Paint> {
        Some(Paint::themed(|it| {
            it.paper.with_alpha(if it.is_dark() { 0.78 } else { 0.5 })
        }))
    }
}
