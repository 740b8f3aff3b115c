//! The few kinds of figure of which boards, pieces and graphs are drawn.

use bevy::ecs::spawn::SpawnWith;
use bevy::prelude::*;

use super::widget::{self, placed};
use super::{Art, Paint, Weight};

#[derive(Clone, Debug)]
pub(crate) enum Form {
    Block,
    /// A block whose corners have this radius.
    Rounded(f32),
    Art(Art),
    /// Its font size is the figure's height.
    Text(String, Weight),
}

/// One shape, in a space where `y` grows downwards. On a board, a cell is 1 by 1.
#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub(crate) form: Form,
    pub(crate) centre: Vec2,
    pub(crate) size: Vec2,
    pub(crate) paint: Paint,
    /// Clockwise, in radians.
    pub(crate) angle: f32,
}

impl Figure {
    fn new(form: Form, centre: Vec2, size: Vec2, paint: impl Into<Paint>) -> Self {
        let (paint, angle) = (paint.into(), 0.0);
        Self {
            form,
            centre,
            size,
            paint,
            angle,
        }
    }

    pub(crate) fn block(area: Rect, paint: impl Into<Paint>) -> Self {
        Self::new(Form::Block, area.center(), area.size(), paint)
    }

    pub(crate) fn square(paint: impl Into<Paint>) -> Self {
        Self::new(Form::Block, Vec2::ZERO, Vec2::ONE, paint)
    }

    pub(crate) fn rounded(area: Rect, radius: f32, paint: impl Into<Paint>) -> Self {
        Self::new(Form::Rounded(radius), area.center(), area.size(), paint)
    }

    pub(crate) fn art(art: Art, size: f32, paint: impl Into<Paint>) -> Self {
        Self::new(Form::Art(art), Vec2::ZERO, Vec2::splat(size), paint)
    }

    pub(crate) fn text(
        text: impl ToString,
        weight: Weight,
        size: f32,
        paint: impl Into<Paint>,
    ) -> Self {
        Self::new(
            Form::Text(text.to_string(), weight),
            Vec2::ZERO,
            Vec2::splat(size),
            paint,
        )
    }

    /// A straight line with round ends.
    pub(crate) fn line(from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint>) -> Self {
        let size = Vec2::new(from.distance(to) + width, width);
        Self {
            angle: (to - from).to_angle(),
            ..Self::new(Form::Rounded(width / 2.0), from.midpoint(to), size, paint)
        }
    }

    pub(crate) fn moved(mut self, by: Vec2) -> Self {
        self.centre += by;
        self
    }

    /// Scaled about the origin.
    pub(crate) fn scaled(mut self, by: f32) -> Self {
        (self.centre, self.size) = (self.centre * by, self.size * by);
        if let Form::Rounded(radius) = &mut self.form {
            *radius *= by;
        }
        self
    }

    pub(crate) fn faded(mut self, opacity: f32) -> Self {
        self.paint = self.paint.faded(opacity);
        self
    }

    /// Spawns it as a node, taking its lengths for pixels.
    pub(crate) fn spawn_node(self, parent: &mut ChildSpawner) {
        let mut node = placed(Rect::from_center_size(
            self.centre,
            self.size.max(Vec2::ONE),
        ));
        match self.form {
            Form::Block => parent.spawn((node, self.paint)),
            Form::Rounded(radius) => {
                node.border_radius = BorderRadius::all(px(radius));
                parent.spawn((
                    node,
                    self.paint,
                    UiTransform::from_rotation(Rot2::radians(self.angle)),
                ))
            }
            Form::Art(art) => parent.spawn((node, widget::image(art), self.paint)),
            Form::Text(text, weight) => {
                (node.justify_content, node.align_items) =
                    (JustifyContent::Center, AlignItems::Center);
                let text = widget::text(text, weight, self.size.y.round(), self.paint);
                parent.spawn((node, children![(text, widget::decoration())]))
            }
        };
    }

    /// A node that shows what the figures have in `area`, each unit of which is `scale` pixels long.
    pub(crate) fn drawing(figures: Vec<Self>, area: Rect, scale: f32) -> impl Bundle {
        let draw = move |parent: &mut ChildSpawner| {
            for figure in figures {
                figure.moved(-area.min).scaled(scale).spawn_node(parent);
            }
        };
        (
            widget::sized(area.size() * scale),
            Children::spawn(SpawnWith(draw)),
        )
    }
}
