//! A puzzle's timer. It runs only while the player can see the puzzle and has begun.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{Dialog, Game, Turn, View};
use crate::window::wake::Alarm;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, run_clock).add_systems(
        Last,
        save_clock
            .after(bevy::window::ExitSystems)
            .run_if(on_message::<AppExit>),
    );
}

/// Frames come every second while the clock runs, so a longer gap means that the computer slept.
const LONGEST_STEP_MS: u64 = 3000;

fn run_clock(
    (mut game, view): (ResMut<Game>, Res<View>),
    (turn, dialog): (Option<Res<State<Turn>>>, Res<State<Dialog>>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut alarm: ResMut<Alarm>,
    mut counted_until: Local<Option<u64>>,
) {
    // The board has not changed, so nothing that watches the game needs to run.
    let session = &mut game.bypass_change_detection().session;
    let now = alarm.now().as_millis() as u64;
    if let Some(before) = counted_until.take() {
        session.spend((now - before).min(LONGEST_STEP_MS));
    }
    let table = session.game();
    let has_begun = table.cursor() > 0 || view.hand.cursor.is_some() || !view.hand.draft.is_empty();
    let is_watched = window.focused && *dialog == Dialog::Closed;
    if table.kind().offers().timer
        && has_begun
        && is_watched
        && turn.is_some_and(|it| *it == Turn::Human)
    {
        *counted_until = Some(now);
        alarm.within(Duration::from_millis(1000 - table.record().clock_ms % 1000));
    }
}

fn save_clock(game: Res<Game>) {
    game.session.save();
}
