//! A colour that follows the theme, for a sprite, a text, an image or a node.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::palette::Palette;
use crate::rules::scene::Ink;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (repaint_all.run_if(resource_changed::<Palette>), apply_paint)
            .chain()
            .before(UiSystems::Prepare),
    );
}

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Paint {
    source: Source,
    opacity: f32,
}

#[derive(Clone, Copy, Debug)]
enum Source {
    Fixed(Color),
    Themed(fn(&Palette) -> Color),
    /// A place in [`Palette::inks`].
    Ink(usize),
}

impl Paint {
    pub(crate) const PAPER: Self = Self::themed(|it| it.paper);
    pub(crate) const CARD: Self = Self::themed(|it| it.card);
    pub(crate) const TILE: Self = Self::themed(|it| it.tile);
    pub(crate) const LINE: Self = Self::themed(|it| it.line);
    pub(crate) const TEXT: Self = Self::themed(|it| it.text);
    pub(crate) const QUIET: Self = Self::themed(|it| it.quiet_text);
    pub(crate) const ACCENT: Self = Self::themed(|it| it.accent);
    pub(crate) const GOOD: Self = Self::themed(|it| it.good);
    pub(crate) const DOUBTFUL: Self = Self::themed(|it| it.doubtful);
    pub(crate) const BAD: Self = Self::themed(|it| it.bad);

    const fn new(source: Source) -> Self {
        Self {
            source,
            opacity: 1.0,
        }
    }

    pub(crate) const fn themed(colour: fn(&Palette) -> Color) -> Self {
        Self::new(Source::Themed(colour))
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self {
            opacity: self.opacity * opacity,
            ..self
        }
    }

    fn colour(self, palette: &Palette) -> Color {
        let colour = match self.source {
            Source::Fixed(colour) => colour,
            Source::Themed(pick) => pick(palette),
            Source::Ink(place) => palette.inks[place],
        };
        colour.with_alpha(colour.alpha() * self.opacity)
    }
}

impl From<Color> for Paint {
    fn from(colour: Color) -> Self {
        Self::new(Source::Fixed(colour))
    }
}

/// The colour of a mark or a digit.
impl From<Ink> for Paint {
    fn from(ink: Ink) -> Self {
        Self::new(Source::Ink(match ink {
            Ink::Plain | Ink::Black => return Self::TEXT,
            Ink::White => return Self::QUIET,
            Ink::Red => 0,
            Ink::Blue => 1,
            Ink::Yellow => 2,
            Ink::Green => 3,
            Ink::Purple => 4,
            Ink::Orange => 5,
            Ink::Teal => 6,
            Ink::Pink => 7,
        }))
    }
}

/// What a mark says of a move or a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Good,
    Doubtful,
    Bad,
}

impl Tone {
    pub(crate) fn paint(self) -> Paint {
        [Paint::ACCENT, Paint::GOOD, Paint::DOUBTFUL, Paint::BAD][self as usize]
    }

    /// For a board with colours of its own, on which the theme's might not show.
    pub(crate) fn bright(self) -> Paint {
        self.paint().colour(&super::DARK).into()
    }
}

/// The colour of a node's outline.
#[derive(Component, Clone, Copy)]
#[require(Outline::new(px(1), px(0), Color::NONE))]
pub(crate) struct Edge(pub(in crate::window) Paint);

fn repaint_all(mut paints: Query<&mut Paint>, mut edges: Query<&mut Edge>) {
    paints.iter_mut().for_each(|mut paint| paint.set_changed());
    edges.iter_mut().for_each(|mut edge| edge.set_changed());
}

type Paintable<'a> = (
    &'a mut Sprite,
    &'a mut TextColor,
    &'a mut ImageNode,
    &'a mut BackgroundColor,
);

pub(super) fn apply_paint(
    palette: Res<Palette>,
    mut painted: Query<(&Paint, AnyOf<Paintable>), Changed<Paint>>,
    mut edges: Query<(&Edge, &mut Outline), Changed<Edge>>,
) {
    for (paint, target) in &mut painted {
        let colour = paint.colour(&palette);
        match target {
            // Bevy would convert it again in every frame, for each of thousands of cells.
            (Some(mut sprite), ..) => sprite.color = colour.to_linear().into(),
            (_, Some(mut text), ..) => text.0 = colour,
            (.., Some(mut image), _) => image.color = colour,
            (.., Some(mut background)) => background.0 = colour,
            _ => {}
        }
    }
    for (edge, mut outline) in &mut edges {
        outline.color = edge.0.colour(&palette);
    }
}
