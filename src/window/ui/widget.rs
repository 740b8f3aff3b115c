//! Bars, panels and pages as plain values. `sync` makes the `bevy_ui` nodes match them.

use bevy::prelude::*;

use crate::window::action::Action;
use crate::window::art::Art;
use crate::window::board::{Figure, Stroke};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Widget {
    pub(super) look: Look,
    pub(super) children: Vec<Widget>,
}

/// One node, without its children.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub(in crate::window) struct Look {
    pub(super) node: Node,
    pub(super) fill: Option<Color>,
    pub(super) outline: Option<(f32, Color)>,
    pub(super) angle: f32,
    pub(in crate::window) content: Content,
    pub(in crate::window) control: Option<Control>,
    /// Whether it puts all that came before it out of reach.
    pub(super) is_modal: bool,
    /// Whether it keeps a press from reaching what lies behind it.
    pub(super) is_solid: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::window) enum Content {
    #[default]
    None,
    Text {
        text: String,
        size: f32,
        colour: Color,
        layout: Justify,
        wraps: bool,
    },
    Image(Art, Color),
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::window) struct Control {
    pub(in crate::window) action: Action,
    /// What a screen reader calls it.
    pub(in crate::window) label: String,
    /// What the top bar says while the pointer is over it.
    pub(super) tip: Option<String>,
    pub(in crate::window) enabled: bool,
    /// Whether it is on, if it is a switch or one of a set.
    pub(in crate::window) lit: Option<bool>,
    pub(super) takes_focus: bool,
    /// The turn of the wheel that presses it.
    pub(super) scroll: Option<Scroll>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::window) enum Scroll {
    Back,
    On,
}

pub(super) fn row(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    stack(FlexDirection::Row, gap, children).with(|node| node.align_items = AlignItems::Center)
}

pub(super) fn column(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    stack(FlexDirection::Column, gap, children)
}

fn stack(
    flex_direction: FlexDirection,
    gap: f32,
    children: impl IntoIterator<Item = Widget>,
) -> Widget {
    let node = Node {
        flex_direction,
        row_gap: px(gap),
        column_gap: px(gap),
        flex_shrink: 0.0,
        ..default()
    };
    Widget {
        look: Look { node, ..default() },
        children: children.into_iter().collect(),
    }
}

/// Takes up whatever room is left.
pub(super) fn spring() -> Widget {
    Widget::default().grow()
}

/// Text on one line.
pub(super) fn text(text: impl ToString, size: f32, colour: Color) -> Widget {
    let content = Content::Text {
        text: text.to_string(),
        size,
        colour,
        layout: Justify::Left,
        wraps: false,
    };
    Widget {
        look: Look {
            content,
            ..default()
        },
        ..default()
    }
}

/// Text on as many lines as it needs.
pub(super) fn paragraph(text: impl ToString, size: f32, colour: Color, layout: Justify) -> Widget {
    let content = Content::Text {
        text: text.to_string(),
        size,
        colour,
        layout,
        wraps: true,
    };
    let lines = Widget {
        look: Look {
            content,
            ..default()
        },
        ..default()
    };
    // A block takes its width from outside, and hands that to the text to wrap in.
    column(0.0, [lines]).with(|node| (node.display, node.width) = (Display::Block, percent(100)))
}

pub(super) fn image(art: Art, size: f32, colour: Color) -> Widget {
    let look = Look {
        content: Content::Image(art, colour),
        ..default()
    };
    Widget { look, ..default() }.sized(size, size)
}

/// Strokes that cover `area`, each unit of which is drawn `scale` long.
pub(super) fn drawing(strokes: &[Stroke], area: Rect, scale: f32) -> Widget {
    let part = |stroke: &Stroke| {
        let size = (stroke.size * scale).max(Vec2::ONE);
        let mut part = match &stroke.figure {
            Figure::Block => Widget::default().filled(stroke.colour),
            Figure::Rounded(radius) => Widget::default()
                .filled(stroke.colour)
                .rounded(radius * scale),
            Figure::Art(art) => image(*art, size.x, stroke.colour),
            Figure::Text(words) => row(0.0, [text(words, size.y, stroke.colour)]).centred(),
        };
        part.look.angle = stroke.angle;
        part.at(Rect::from_center_size(
            (stroke.centre - area.min) * scale,
            size,
        ))
    };
    row(0.0, strokes.iter().map(part)).sized(area.width() * scale, area.height() * scale)
}

impl Widget {
    pub(super) fn with(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.look.node);
        self
    }

    pub(super) fn sized(self, width: f32, height: f32) -> Self {
        self.with(|node| (node.width, node.height, node.flex_shrink) = (px(width), px(height), 0.0))
    }

    /// Placed within its parent, whatever else is there.
    pub(super) fn at(self, area: Rect) -> Self {
        self.sized(area.width(), area.height()).with(|node| {
            (node.position_type, node.left, node.top) =
                (PositionType::Absolute, px(area.min.x), px(area.min.y));
        })
    }

    pub(super) fn grow(self) -> Self {
        self.with(|node| {
            (node.flex_grow, node.flex_shrink, node.flex_basis) = (1.0, 1.0, px(0));
            (node.min_width, node.min_height) = (px(0), px(0));
        })
    }

    pub(super) fn centred(self) -> Self {
        self.with(|node| {
            (node.justify_content, node.align_items) = (JustifyContent::Center, AlignItems::Center)
        })
    }

    pub(super) fn wrapping(self) -> Self {
        self.with(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    pub(super) fn clipped(self) -> Self {
        self.with(|node| node.overflow = Overflow::clip())
    }

    pub(super) fn padded(self, across: f32, down: f32) -> Self {
        self.with(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub(super) fn rounded(self, radius: f32) -> Self {
        self.with(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub(super) fn filled(mut self, colour: Color) -> Self {
        self.look.fill = Some(colour);
        self
    }

    pub(super) fn outlined(mut self, width: f32, colour: Color) -> Self {
        self.look.outline = Some((width, colour));
        self
    }

    pub(super) fn solid(mut self) -> Self {
        self.look.is_solid = true;
        self
    }

    pub(super) fn modal(mut self) -> Self {
        self.look.is_modal = true;
        self
    }

    pub(super) fn does(mut self, action: Action, label: impl ToString) -> Self {
        let label = label.to_string();
        self.look.control = Some(Control {
            action,
            label,
            tip: None,
            enabled: true,
            lit: None,
            takes_focus: true,
            scroll: None,
        });
        self
    }

    /// Says what a control does, in the top bar, while the pointer or the focus is on it.
    pub(super) fn tipped(self, tip: &str) -> Self {
        self.with_control(|control| control.tip = Some(tip.into()))
    }

    /// Leaves a control out of the Tab order, because other keys do its work.
    pub(super) fn unfocusable(self) -> Self {
        self.with_control(|control| control.takes_focus = false)
    }

    /// Lets the wheel, and Page Up or Page Down, press a control.
    pub(super) fn scrolls(self, way: Scroll) -> Self {
        self.with_control(|control| control.scroll = Some(way))
    }

    pub(super) fn with_control(mut self, change: impl FnOnce(&mut Control)) -> Self {
        self.look.control.as_mut().map(change);
        self
    }

    /// Gives all text and icons in it one colour.
    pub(super) fn inked(mut self, ink: Color) -> Self {
        if let Content::Text { colour, .. } | Content::Image(_, colour) = &mut self.look.content {
            *colour = ink;
        }
        self.children = self
            .children
            .into_iter()
            .map(|child| child.inked(ink))
            .collect();
        self
    }
}
