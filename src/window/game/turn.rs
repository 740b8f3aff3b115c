//! The work that nobody at this screen does: the computer's move, a forced pass, and the coach's.

use std::time::Duration;

use bevy::prelude::*;

use super::{Ask, Game, GameSystems, Moved, Refused, Turn};
use crate::session::Request;
use crate::table::Awaiting;
use crate::window::wake::Alarm;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wait>()
        .init_resource::<Pondering>()
        .add_observer(wait_for_landing)
        .add_systems(OnEnter(Turn::Computer), (start_waiting, start_thinking))
        .add_systems(OnEnter(Turn::Passing), start_waiting)
        .add_systems(OnExit(Turn::Computer), stop_pondering)
        .add_systems(
            PreUpdate,
            (
                (notice_long_thought, play_reply)
                    .chain()
                    .run_if(in_state(Turn::Computer)),
                pass.run_if(in_state(Turn::Passing)),
                collect_advice,
            )
                .in_set(GameSystems::Collect),
        );
}

/// The least time before a reply. An instant one would be hard to follow.
const PAUSE: Duration = Duration::from_millis(450);
/// The least time between a piece's coming to rest and the reply.
const AFTER_LANDING: Duration = Duration::from_millis(150);
const LONG_THOUGHT: Duration = Duration::from_millis(800);
/// The time for which a forced pass is announced before it is played.
const PASS: Duration = Duration::from_millis(1300);

/// The pause before a move that nobody here makes.
#[derive(Resource, Default)]
pub(crate) struct Wait {
    since: Duration,
    /// When the last move's piece is at rest.
    pub(crate) landed: Duration,
}

/// Whether the computer has thought for long enough that the player should be told.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Pondering(pub(in crate::window) bool);

fn wait_for_landing(moved: On<Moved>, mut wait: ResMut<Wait>, alarm: Res<Alarm>) {
    wait.landed = alarm.now() + moved.landing;
}

fn start_waiting(mut wait: ResMut<Wait>, mut alarm: ResMut<Alarm>) {
    wait.since = alarm.now();
    alarm.next_frame();
}

fn start_thinking(mut game: ResMut<Game>) {
    game.bypass_change_detection().session.think();
}

fn notice_long_thought(
    wait: Res<Wait>,
    mut alarm: ResMut<Alarm>,
    mut pondering: ResMut<Pondering>,
) {
    pondering.set_if_neq(Pondering(alarm.has_come(wait.since + LONG_THOUGHT)));
}

fn stop_pondering(mut pondering: ResMut<Pondering>) {
    pondering.0 = false;
}

fn play_reply(
    mut commands: Commands,
    mut game: ResMut<Game>,
    wait: Res<Wait>,
    mut alarm: ResMut<Alarm>,
) {
    let due = (wait.since + PAUSE).max(wait.landed + AFTER_LANDING);
    if game.session.awaiting() != Awaiting::Deal && !alarm.has_come(due) {
        return;
    }
    let session = &mut game.bypass_change_detection().session;
    let before = (session.game().revision(), session.awaiting());
    // Some requests drop the search and leave the turn as it was.
    session.think();
    if let Err(cause) = session.take_turn() {
        commands.trigger(Refused { cause, spot: None });
    }
    if before != (session.game().revision(), session.awaiting()) {
        game.set_changed();
    }
}

fn pass(mut commands: Commands, game: Res<Game>, wait: Res<Wait>, mut alarm: ResMut<Alarm>) {
    if alarm.has_come(wait.since + PASS) && Turn::of(&game.session) == Turn::Passing {
        commands.trigger(Ask(Request::Pass));
    }
}

fn collect_advice(mut commands: Commands, mut game: ResMut<Game>) {
    match game.bypass_change_detection().session.poll_coach() {
        Ok(false) => return,
        Ok(true) => {}
        Err(cause) => commands.trigger(Refused { cause, spot: None }),
    }
    game.set_changed();
}
