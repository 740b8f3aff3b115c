//! An upright frame with holes.

use super::*;
use crate::rules::Spot;

pub(super) struct Rack;

impl Style for Rack {
    fn border(&self, cells: Rect) -> Rect {
        Rect::from_corners(cells.min - 0.16, cells.max + Vec2::new(0.16, 0.42))
    }

    fn surface(&self, grid: Grid) -> Vec<Figure> {
        vec![Figure::rounded(grid.border(), 0.3, set::RACK)]
    }

    fn front(&self, grid: Grid) -> Vec<Figure> {
        let rim = Rect::new(0.14, grid.border().min.y, grid.size.x - 0.14, 0.02);
        let spots = (0..grid.size.y as u8)
            .flat_map(|row| (0..grid.size.x as u8).map(move |it| Spot::new(row, it)));
        let holes =
            spots.map(|spot| Figure::art(Art::Hole, 1.0, set::RACK).moved(grid.centre(spot)));
        holes.chain([Figure::block(rim, set::RACK)]).collect()
    }

    fn coordinates(&self, grid: Grid, scene: &Scene) -> Vec<Figure> {
        let foot = |column| grid.centre(Spot::new(0, column)).with_y(grid.size.y + 0.17);
        (0..)
            .zip(&scene.column_labels)
            .map(|(column, label)| edge_label(label, foot(column)))
            .collect()
    }

    fn ground(&self, _: &Cell) -> Option<Figure> {
        Some(Figure::art(
            Art::Disc,
            0.92,
            Paint::themed(|it| blend(it.paper, set::RACK, 0.1)),
        ))
    }

    fn last_move(&self) -> Option<(Layer, Figure)> {
        Some((
            Layer::Numbers,
            Figure::art(Art::Circle, 0.94, set::LETTERING),
        ))
    }

    fn tone(&self, tone: Tone) -> Paint {
        tone.bright()
    }

    fn frame(&self, paint: Paint, is_bold: bool) -> Figure {
        Figure::art(
            if is_bold {
                Art::BoldCircle
            } else {
                Art::Circle
            },
            1.04,
            paint,
        )
    }

    fn badge(&self, text: &str, tone: Tone) -> Vec<Figure> {
        vec![
            Figure::art(Art::Disc, 0.76, tone.bright()),
            Figure::text(text.replace(' ', "\n"), Weight::Bold, 0.21, ON_BRIGHT),
        ]
    }

    fn veil(&self) -> Option<Paint> {
        Some(Color::BLACK.with_alpha(0.55).into())
    }
}
