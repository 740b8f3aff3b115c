//! How much room the bars and dialogs have, and how far they are zoomed.

use bevy::prelude::*;
use bevy::text::RemSize;
use bevy::window::PrimaryWindow;

use super::widget::BODY;
use crate::window::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Viewport::new(USUAL_WINDOW, 1.0, 1.0))
        .insert_resource(RemSize(BODY))
        .add_systems(PreUpdate, fit_to_window);
}

/// The height of the bar above the board, and of the one below it.
pub(crate) const BAR: f32 = 56.0;
/// A board of 600 by 600 between the two bars.
pub(crate) const USUAL_WINDOW: Vec2 = Vec2::new(600.0, 600.0 + 2.0 * BAR);

/// The room that the bars and dialogs need. In a smaller window they are zoomed out.
const LEAST_ROOM: Vec2 = Vec2::new(424.0, 480.0);
const LEAST_ZOOM: f32 = 0.25;
/// The zoom changes in steps, because each size of text costs a glyph atlas.
const ZOOM_STEP: f32 = 0.05;
/// The most that a bar's contents spread, so that they stay near the board in a wide window.
pub(crate) const WIDEST: f32 = 760.0;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    /// In logical pixels.
    pub(crate) window: Vec2,
    /// Physical pixels to a logical one.
    pub(crate) density: f32,
    /// Logical pixels to one of a node.
    pub(crate) zoom: f32,
    /// The part of the text size that the zoom has no room for. Only paragraphs follow it.
    text_zoom: f32,
}

impl Viewport {
    fn new(window: Vec2, density: f32, text_size: f32) -> Self {
        // A minimised window has no size. It is laid out as the smallest that has room for the bars.
        let window = window.max(LEAST_ROOM * LEAST_ZOOM);
        let fit = (window / USUAL_WINDOW).min_element();
        // Bars grow more slowly than the board, and shrink only as far as their buttons must.
        let most = (window / LEAST_ROOM).min_element();
        let wanted = fit.max(1.0).powf(0.7).min(most) * text_size;
        let in_steps = |zoom: f32| (zoom / ZOOM_STEP + 0.2).floor() * ZOOM_STEP;
        Self {
            window,
            density,
            zoom: in_steps(wanted.min(most)),
            text_zoom: in_steps((wanted / most).max(1.0)),
        }
    }

    /// The window's size in the pixels of nodes.
    pub(crate) fn room(&self) -> Vec2 {
        self.window / self.zoom
    }

    /// In logical pixels.
    pub(crate) fn between_bars(&self) -> Rect {
        let bar = BAR * self.zoom;
        Rect::new(0.0, bar, self.window.x, (self.window.y - bar).max(bar))
    }

    pub(crate) fn is_narrow(&self) -> bool {
        self.room().x < 590.0
    }

    /// The gap between the window's side and the contents of the bottom bar.
    pub(crate) fn margin(&self) -> f32 {
        ((self.room().x - WIDEST) / 2.0).max(0.0) + 8.0
    }
}

fn fit_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
    mut viewport: ResMut<Viewport>,
    (mut scale, mut rem): (ResMut<UiScale>, ResMut<RemSize>),
) {
    let text_size = f32::from(preferences.text_size) / 100.0;
    if viewport.set_if_neq(Viewport::new(
        window.size(),
        window.scale_factor(),
        text_size,
    )) {
        (scale.0, rem.0) = (viewport.zoom, BODY * viewport.text_zoom);
    }
}
