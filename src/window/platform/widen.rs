//! Widens the window for a board whose cells would be too small, until the player sizes it.

use bevy::window::{Monitor, PrimaryWindow};

use crate::window::board::{Board, EASY_CELL};
use crate::window::prelude::*;
use crate::window::theme::USUAL_WINDOW;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        suit_width_to_board.run_if(any_match_filter::<Added<Board>>),
    );
}

fn suit_width_to_board(
    view: Res<View>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    monitors: Query<&Monitor>,
    (mut added, mut alarm): (Local<f32>, ResMut<Alarm>),
) {
    let is_as_we_left_it = window
        .size()
        .abs_diff_eq(USUAL_WINDOW + Vec2::X * *added, 1.0);
    let screens = monitors
        .iter()
        .map(|it| it.physical_width as f32 / it.scale_factor as f32);
    let needed = EASY_CELL * f32::from(view.scene.columns);
    let width = screens
        .fold(needed, |width, screen| width.min(0.9 * screen))
        .max(USUAL_WINDOW.x);
    let growth = width - USUAL_WINDOW.x - *added;
    if !is_as_we_left_it || growth == 0.0 {
        return;
    }
    *added += growth;
    window.resolution.set(width, USUAL_WINDOW.y);
    let shift = (growth / 2.0 * window.scale_factor()) as i32;
    if let WindowPosition::At(corner) = &mut window.position {
        // On the first screen, the corner stays in sight.
        corner.x = (corner.x - shift).max(corner.x.min(0));
    }
    alarm.next_frame();
}
