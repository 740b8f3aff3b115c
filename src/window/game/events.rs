//! What has happened in the session, for the observers that animate, sound and speak.

use std::io::{self, Write};
use std::time::Duration;

use bevy::prelude::*;

use super::states::Activity;
use super::{Game, GameSystems, Turn, View};
use crate::games::Step;
use crate::rules::{Hand, Message, Refusal, Scene, Spot, message};
use crate::table::{self, GameId};
use crate::window::preferences::Preferences;
use crate::window::wake::Alarm;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            (publish_events, publish_warnings).in_set(GameSystems::Publish),
            (follow_turn, follow_activity).in_set(GameSystems::Follow),
        ),
    );
}

/// Another game is on the table.
#[derive(Event)]
pub(crate) struct Opened;

/// A move by either side. The path of a pass is empty.
#[derive(Event, Deref)]
pub(crate) struct Moved {
    #[deref]
    step: Step,
    /// How long it takes until the piece is at rest.
    pub(crate) landing: Duration,
}

/// The game came to its end just now, as opposed to being shown again.
#[derive(Event)]
pub(crate) struct Ended;

/// A request was refused, at this cell if it was a move.
#[derive(Event)]
pub(crate) struct Refused {
    pub(crate) cause: Refusal,
    pub(crate) spot: Option<Spot>,
}

/// Something to tell the player. It takes the place of the last notice.
#[derive(Event, Clone)]
pub(crate) enum Notice {
    /// It goes by itself.
    Remark(Message),
    /// It stays until the position changes.
    Advice(Message),
    /// Advice for which the board makes room.
    Hint(Message),
    /// A hint with a button for its next step.
    Clue(Message),
    /// It stays until the player closes it.
    Warning(Message),
    /// The same, with a button that goes back to a game with a friend.
    Rejoin(Message),
    Clear,
}

/// The game that ended last in this window, and when.
#[derive(Resource)]
pub(crate) struct JustEnded {
    pub(crate) game: GameId,
    pub(crate) at: Duration,
}

/// A run condition: whether the game has ended in this frame.
pub(crate) fn game_just_ended(ended: Option<Res<JustEnded>>, alarm: Res<Alarm>) -> bool {
    ended.is_some_and(|ended| ended.at == alarm.now())
}

fn landing_time(scene: &Scene, step: &Step) -> Duration {
    Duration::from_millis(match step.path[..] {
        [to] if scene.behaviour.pieces_fall => 150 + 28 * u64::from(to.row),
        [_, ref hops @ ..] if scene.behaviour.pieces_travel => 200 * hops.len() as u64,
        _ => 0,
    })
}

fn publish_events(
    mut commands: Commands,
    (mut game, mut view): (ResMut<Game>, ResMut<View>),
    (preferences, alarm): (Res<Preferences>, Res<Alarm>),
    mut turn: ResMut<NextState<Turn>>,
) {
    // A run condition would take this system's own change to the view for news.
    if !game.is_changed() && !view.is_changed() && view.hand.aids == preferences.aids {
        return;
    }
    let session = &mut game.bypass_change_detection().session;
    let events = session.take_events();
    if events.contains(&table::Event::Opened) {
        view.hand = Hand::default();
    }
    if !events.is_empty() {
        view.hand.let_go();
        turn.set(Turn::of(session));
    }
    view.hand.aids = preferences.aids;
    view.hand.draft.clone_from(&session.table().record().draft);
    view.scene = session.table().scene(&view.hand);
    if view.scene.gives_away {
        session.mark_helped();
    }
    for event in events {
        match event {
            table::Event::Opened => commands.trigger(Opened),
            table::Event::Moved(step) => {
                let landing = match preferences.reduced_motion {
                    true => Duration::ZERO,
                    false => landing_time(&view.scene, &step),
                };
                commands.trigger(Moved { step, landing });
            }
            // Whatever shows the view catches up with it.
            table::Event::Jumped => {}
            table::Event::Ended(_) => {
                let (game, at) = (session.game().record().id, alarm.now());
                commands.insert_resource(JustEnded { game, at });
                commands.trigger(Ended);
            }
        }
    }
}

fn publish_warnings(mut commands: Commands, game: Res<Game>) {
    let warnings = game.session.store().take_warnings();
    for warning in &warnings {
        // Play goes on even if nobody reads the console.
        let _ = writeln!(io::stderr(), "noughts: {warning}");
    }
    if let [first, rest @ ..] = &warnings[..] {
        let warning = message!("ui-warnings", first = first.clone(), more = rest.len());
        commands.trigger(Notice::Warning(warning));
    }
}

fn follow_turn(game: Res<Game>, mut turn: ResMut<NextState<Turn>>) {
    (*turn).set_if_neq(Turn::of(&game.session));
}

fn follow_activity(game: Res<Game>, mut activity: ResMut<NextState<Activity>>) {
    (*activity).set_if_neq(match game.session.training() {
        Some(_) => Activity::Training,
        None => Activity::Playing,
    });
}
