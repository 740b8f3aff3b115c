//! How each [`Look`] is drawn. A look is one file here, and one line in [`of`].
//!
//! A figure for a cell is centred on the origin. One for the whole board is placed in its [`Grid`].

mod boxed;
mod chequered;
mod crossings;
mod felt;
mod lines;
mod nested;
mod pegs;
mod rack;
mod tiles;

use super::grid::Divider;
use super::{Grid, Layer};
use crate::rules::Scene;
use crate::rules::scene::{Accent, Cell, Look};
use crate::window::prelude::*;
use crate::window::theme::set;

impl Grid {
    pub(crate) fn style(&self) -> &'static dyn Style {
        of(self.look)
    }

    /// The cells and the border round them.
    pub(crate) fn border(&self) -> Rect {
        self.style().border(self.cells())
    }
}

fn of(look: Look) -> &'static dyn Style {
    match look {
        Look::Lines => &lines::Lines,
        Look::Rack => &rack::Rack,
        Look::Felt => &felt::Felt,
        Look::Chequered => &chequered::Chequered,
        Look::Boxed => &boxed::Boxed,
        Look::Tiles => &tiles::Tiles,
        Look::Pegs => &pegs::Pegs,
        Look::Nested => &nested::Nested,
        Look::Crossings => &crossings::Crossings,
    }
}

/// A cell where a move can start or go on.
#[derive(Clone, Copy)]
pub(crate) enum MoveStage {
    Empty,
    /// Its piece can move.
    Piece,
    /// Its piece has been picked up.
    Held,
}

pub(crate) trait Style {
    /// The cells and the border round them.
    fn border(&self, cells: Rect) -> Rect;

    /// The room for coordinates above the border, and to its left.
    fn margin(&self) -> f32 {
        0.0
    }

    /// What lies under the cells.
    fn surface(&self, grid: Grid) -> Vec<Figure>;

    /// What lies in front of the pieces.
    fn front(&self, _grid: Grid) -> Vec<Figure> {
        Vec::new()
    }

    /// The names of the rows and columns.
    fn coordinates(&self, _grid: Grid, _scene: &Scene) -> Vec<Figure> {
        Vec::new()
    }

    fn grid_line(&self, _line: Divider) -> Option<Figure> {
        None
    }

    /// A cell's own number, on a board whose longer side has so many cells.
    fn number(&self, name: &str, _side: f32) -> Figure {
        Figure::text(name, Weight::Regular, 0.17, set::LETTERING).moved(Vec2::splat(-0.37))
    }

    /// What a cell has under its piece. It is neither text nor rounded.
    fn ground(&self, _cell: &Cell) -> Option<Figure> {
        None
    }

    /// What a cell shows that is no piece.
    fn details(&self, _cell: &Cell) -> Vec<Figure> {
        Vec::new()
    }

    /// The share of its cell that a piece is given.
    fn piece_size(&self) -> f32 {
        1.0
    }

    fn last_move(&self) -> Option<(Layer, Figure)> {
        None
    }

    fn legal_move(&self, stage: MoveStage) -> Figure {
        match stage {
            MoveStage::Empty => Figure::art(Art::Disc, 0.36, set::GOLD),
            MoveStage::Piece => Figure::art(Art::Circle, 0.92, set::GOLD),
            MoveStage::Held => Figure::art(Art::BoldCircle, 1.0, set::GOLD),
        }
    }

    fn tone(&self, tone: Tone) -> Paint {
        tone.paint()
    }

    /// The lines and rings with which the coach draws an idea.
    fn idea(&self) -> Paint {
        Tone::Doubtful.bright()
    }

    /// A line round a cell.
    fn frame(&self, paint: Paint, is_bold: bool) -> Figure {
        Figure::art(
            if is_bold { Art::BoldFrame } else { Art::Frame },
            1.04,
            paint,
        )
    }

    /// Marks a cell that the coach speaks of.
    fn evidence(&self) -> (Layer, Figure) {
        (Layer::Overlay, self.frame(self.tone(Tone::Doubtful), false))
    }

    /// A few characters about a move or a cell.
    fn badge(&self, text: &str, tone: Tone) -> Vec<Figure> {
        pill(text, 0.23, self.tone(tone), ON_BRIGHT.into())
    }

    /// The layer, width and paint of the line through the winning pieces.
    fn winning_line(&self, is_loss: bool) -> (Layer, f32, Paint) {
        (
            Layer::Overlay,
            0.14,
            if is_loss { set::BLACK } else { set::LETTERING }.into(),
        )
    }

    /// What dims a piece that had no part in the result.
    fn veil(&self) -> Option<Paint> {
        None
    }
}

/// Text on one of the [`Tone::bright`] colours.
const ON_BRIGHT: Color = crate::window::theme::DARK.paper;

fn pill(text: &str, size: f32, ground: Paint, ink: Paint) -> Vec<Figure> {
    let pill = Vec2::new(text.chars().count() as f32 * 0.56 + 0.9, 1.55) * size;
    vec![
        Figure::rounded(
            Rect::from_center_size(Vec2::ZERO, pill),
            pill.y / 2.0,
            ground,
        ),
        Figure::text(text, Weight::Bold, size, ink),
    ]
}

/// A line with square ends, which stays sharp however thin it is.
fn rule(line: &Divider, width: f32, paint: impl Into<Paint>) -> Figure {
    let thickness = (line.to - line.from).normalize().perp().abs() * width / 2.0;
    Figure::block(
        Rect::from_corners(line.from - thickness, line.to + thickness),
        paint,
    )
}

fn edge_label(label: &str, at: Vec2) -> Figure {
    Figure::text(label, Weight::Bold, 0.25, set::LETTERING).moved(at)
}

/// The tint of a highlighted cell on a card.
fn tint(accent: Accent) -> Paint {
    Paint::themed(match accent {
        Accent::Selected => |it| blend(it.card, it.accent, 0.26),
        Accent::Same => |it| blend(it.card, it.accent, 0.18),
        Accent::Related => |it| blend(it.card, it.tile, 0.3),
        Accent::Wrong => |it| blend(it.card, it.bad, 0.34),
        Accent::Safe => |it| blend(it.card, it.good, 0.5),
    })
}
