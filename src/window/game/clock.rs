//! A puzzle's timer. It runs only while the player can see the puzzle.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{Dialog, Game, Turn};
use crate::window::wake::{Alarm, reset_alarm};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CountedUntil>()
        .add_systems(First, count_time.after(reset_alarm))
        .add_systems(Update, run_clock)
        .add_systems(
            Last,
            save_clock
                .after(bevy::window::ExitSystems)
                .run_if(on_message::<AppExit>),
        );
}

/// Frames come every second while the clock runs, so a longer gap means that the computer slept.
const LONGEST_STEP_MS: u64 = 3000;

/// While the clock runs, the time in milliseconds up to which it has been counted.
#[derive(Resource, Default)]
struct CountedUntil(Option<u64>);

/// It comes before the frame's input, which may end the puzzle.
fn count_time(mut game: ResMut<Game>, alarm: Res<Alarm>, mut counted: ResMut<CountedUntil>) {
    if let Some(before) = counted.0.take() {
        let spent = (alarm.now().as_millis() as u64 - before).min(LONGEST_STEP_MS);
        // The board has not changed, so nothing that watches the game needs to run.
        game.bypass_change_detection().session.spend(spent);
    }
}

fn run_clock(
    game: Res<Game>,
    (turn, dialog): (Option<Res<State<Turn>>>, Res<State<Dialog>>),
    window: Single<&Window, With<PrimaryWindow>>,
    (mut alarm, mut counted): (ResMut<Alarm>, ResMut<CountedUntil>),
) {
    let table = game.session.game();
    let is_watched = window.focused && *dialog == Dialog::Closed;
    if table.kind().offers().timer
        && game.session.training().is_none()
        && table.is_clock_running()
        && is_watched
        && turn.is_some_and(|it| *it == Turn::Human)
    {
        counted.0 = Some(alarm.now().as_millis() as u64);
        alarm.within(Duration::from_millis(1000 - table.record().clock_ms % 1000));
    }
}

fn save_clock(game: Res<Game>) {
    game.session.save();
}
