//! A puzzle's timer. It runs only while the player can see the puzzle and has begun.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::Phase;
use super::sitting::Sitting;
use super::state::{OpenDialog, Turn};
use super::wake::Awake;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, run_clock.in_set(Phase::Arrange));
}

/// Frames come every second while the clock runs, so a longer gap means that the computer slept.
const LONGEST_STEP: Duration = Duration::from_secs(3);

fn run_clock(
    mut sitting: ResMut<Sitting>,
    (turn, dialog): (Option<Res<State<Turn>>>, Res<OpenDialog>),
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time<Real>>,
    mut counted_until: Local<Option<u128>>,
    mut awake: ResMut<Awake>,
) {
    let now = time.elapsed().as_millis();
    if let Some(before) = counted_until.take() {
        sitting
            .bypass_change_detection()
            .spend((now - before).min(LONGEST_STEP.as_millis()) as u64);
    }
    let table = sitting.table();
    let has_begun =
        table.cursor() > 0 || sitting.hand().cursor.is_some() || !sitting.hand().draft.is_empty();
    let is_watched =
        window.focused && dialog.is_none() && turn.is_some_and(|turn| *turn == Turn::Human);
    if table.kind().is_puzzle() && has_begun && is_watched {
        *counted_until = Some(now);
        awake.next_second();
    }
}
