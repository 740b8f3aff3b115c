//! A board of pale wood, with stones on the crossings of its lines.

use super::*;
use crate::window::theme::LIGHT;

pub(super) struct Crossings;

const BORDER: f32 = 0.55;

impl Style for Crossings {
    fn border(&self, cells: Rect) -> Rect {
        Rect::from_corners(cells.min - BORDER, cells.max + 0.2)
    }

    /// The lines run through the middles of the cells, so they are part of the surface.
    fn surface(&self, grid: Grid) -> Vec<Figure> {
        let (inner, middle) = (grid.cells().inflate(-0.5), grid.size / 2.0);
        let lines = [Vec2::X, Vec2::Y].into_iter().flat_map(|axis| {
            (0..grid.size.dot(axis) as u8).map(move |count| {
                let from = inner.min + axis * f32::from(count);
                let (to, is_heavy) = (from + axis.yx() * inner.size(), false);
                rule(&Divider { from, to, is_heavy }, 0.035, set::WOOD)
            })
        });
        let stars = [
            (0.0, 0.0),
            (-4.0, -4.0),
            (4.0, -4.0),
            (-4.0, 4.0),
            (4.0, 4.0),
        ];
        let star =
            |offset| Figure::art(Art::Disc, 0.24, set::WOOD).moved(middle + Vec2::from(offset));
        let wood = Figure::rounded(grid.border(), 0.3, set::PALE_WOOD);
        [wood]
            .into_iter()
            .chain(lines)
            .chain(stars.map(star))
            .collect()
    }

    fn coordinates(&self, grid: Grid, scene: &Scene) -> Vec<Figure> {
        let label = |text: &String, at| Figure::text(text, Weight::Bold, 0.38, set::WOOD).moved(at);
        let outside = -BORDER / 2.0 + 0.03;
        let top = (0..).zip(&scene.column_labels);
        let side = (0..).zip(&scene.row_labels);
        (top.map(|(column, text)| label(text, grid.centre(Spot::new(0, column)).with_y(outside))))
            .chain(
                side.map(|(row, text)| label(text, grid.centre(Spot::new(row, 0)).with_x(outside))),
            )
            .collect()
    }

    fn piece_size(&self) -> f32 {
        1.06
    }

    fn last_move(&self) -> Option<(Layer, Figure)> {
        Some((Layer::Numbers, Figure::art(Art::Disc, 0.3, LIGHT.bad)))
    }

    fn tone(&self, tone: Tone) -> Paint {
        match tone {
            Tone::Plain => LIGHT.accent.into(),
            Tone::Good => LIGHT.good.into(),
            Tone::Doubtful => LIGHT.doubtful.into(),
            Tone::Bad => LIGHT.bad.into(),
        }
    }

    /// Amber would be lost on the wood.
    fn idea(&self) -> Paint {
        Color::srgb_u8(0x1f, 0x7a, 0xff).into()
    }

    fn frame(&self, paint: Paint, _: bool) -> Figure {
        Figure::art(Art::BoldCircle, 1.12, paint)
    }

    fn badge(&self, text: &str, tone: Tone) -> Vec<Figure> {
        pill(text, 0.32, self.tone(tone), LIGHT.paper.into())
    }

    fn winning_line(&self, _: bool) -> (Layer, f32, Paint) {
        (Layer::Overlay, 0.2, LIGHT.bad.into())
    }
}
