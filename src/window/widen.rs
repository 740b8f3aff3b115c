//! Widens the window for a board whose cells would be too small, until the player sizes it.

use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryWindow};

use super::Phase;
use super::layout::USUAL_WINDOW;
use super::sitting::{Occurred, Sitting};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, suit_width_to_board.in_set(Phase::State));
}

/// The width of a cell that is easy to hit.
const CELL: f32 = 32.0;

fn suit_width_to_board(
    mut occurred: MessageReader<Occurred>,
    sitting: Res<Sitting>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    monitors: Query<&Monitor>,
    mut added: Local<f32>,
) {
    // Not after a move, which may be a press on a tool that must stay under the pointer.
    let changes = occurred
        .read()
        .filter(|it| matches!(it, Occurred::Opened | Occurred::Jumped));
    let is_new = changes.count() > 0 || sitting.is_added();
    let is_as_we_left_it = window
        .size()
        .abs_diff_eq(USUAL_WINDOW + Vec2::X * *added, 1.0);
    if !is_new || !is_as_we_left_it {
        return;
    }
    let screens = monitors
        .iter()
        .map(|it| it.physical_width as f32 / it.scale_factor as f32);
    let needed = CELL * f32::from(sitting.scene().columns);
    let width = screens
        .fold(needed, |width, screen| width.min(0.9 * screen))
        .max(USUAL_WINDOW.x);
    let growth = width - USUAL_WINDOW.x - std::mem::replace(&mut *added, width - USUAL_WINDOW.x);
    if growth == 0.0 {
        return;
    }
    window.resolution.set(width, USUAL_WINDOW.y);
    let shift = (growth / 2.0 * window.scale_factor()) as i32;
    if let WindowPosition::At(corner) = &mut window.position {
        // On the first screen, the corner stays in sight.
        corner.x = (corner.x - shift).max(corner.x.min(0));
    }
}
