//! The few kinds of figure of which every board is drawn.

use bevy::prelude::*;

use crate::window::art::Art;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::window) enum Figure {
    Block,
    /// A block whose corners have this radius.
    Rounded(f32),
    Art(Art),
    /// Its font size is the stroke's height.
    Text(String),
}

/// One figure, placed in the space of a [`Grid`](crate::window::layout::Grid).
#[derive(Clone, Debug, PartialEq)]
pub(in crate::window) struct Stroke {
    pub(in crate::window) figure: Figure,
    pub(in crate::window) centre: Vec2,
    pub(in crate::window) size: Vec2,
    pub(in crate::window) colour: Color,
    /// Clockwise, in radians.
    pub(in crate::window) angle: f32,
    /// Stretches it about its centre. Unlike a change of size, that does not lay text out again.
    pub(super) scale: Vec2,
    /// Whether it passes over the rest of its layer.
    pub(super) lifted: bool,
}

impl Stroke {
    fn new(figure: Figure, centre: Vec2, size: Vec2, colour: Color) -> Self {
        Self {
            figure,
            centre,
            size,
            colour,
            angle: 0.0,
            scale: Vec2::ONE,
            lifted: false,
        }
    }

    pub(in crate::window) fn block(area: Rect, colour: Color) -> Self {
        Self::new(Figure::Block, area.center(), area.size(), colour)
    }

    pub(in crate::window) fn rounded(area: Rect, radius: f32, colour: Color) -> Self {
        Self::new(Figure::Rounded(radius), area.center(), area.size(), colour)
    }

    pub(in crate::window) fn art(art: Art, centre: Vec2, size: f32, colour: Color) -> Self {
        Self::new(Figure::Art(art), centre, Vec2::splat(size), colour)
    }

    pub(super) fn text(text: impl ToString, centre: Vec2, size: f32, colour: Color) -> Self {
        Self::new(
            Figure::Text(text.to_string()),
            centre,
            Vec2::splat(size),
            colour,
        )
    }

    /// A straight line with round ends.
    pub(in crate::window) fn line(from: Vec2, to: Vec2, width: f32, colour: Color) -> Self {
        let size = Vec2::new(from.distance(to) + width, width);
        Self {
            angle: (to - from).to_angle(),
            ..Self::new(
                Figure::Rounded(width / 2.0),
                from.midpoint(to),
                size,
                colour,
            )
        }
    }

    /// Stretched about a point, as a part of something that grows or turns over.
    pub(super) fn scaled(mut self, about: Vec2, scale: Vec2) -> Self {
        self.centre = about + (self.centre - about) * scale;
        self.scale *= scale;
        self
    }

    pub(super) fn faded(mut self, opacity: f32) -> Self {
        self.colour.set_alpha(self.colour.alpha() * opacity);
        self
    }
}

pub(super) fn square(centre: Vec2, side: f32) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(side))
}
