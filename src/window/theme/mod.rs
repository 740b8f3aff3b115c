//! Colours, images, fonts and widgets.

mod art;
mod buttons;
mod figure;
mod fit;
mod focus;
mod fonts;
mod paint;
mod palette;
pub(super) mod piece;
mod tooltip;
mod viewport;
pub(super) mod widget;

use bevy::prelude::*;

pub(super) use art::{Art, decode};
pub(super) use buttons::{ButtonStyle, LastClick};
pub(super) use figure::{Figure, Form};
pub(super) use fonts::{Letters, Weight, font};
pub(super) use paint::{Edge, Paint, Tone};
pub(super) use palette::{DARK, LIGHT, blend, set};
pub(super) use viewport::{BAR, USUAL_WINDOW, Viewport, WIDEST};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        fonts::plugin,
        palette::plugin,
        paint::plugin,
        viewport::plugin,
    ))
    .add_plugins((buttons::plugin, fit::plugin, focus::plugin, tooltip::plugin));
}
