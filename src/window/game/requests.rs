//! What a player can ask for. A button, a key and a screen reader trigger the same events.

use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;
use bevy::ui_widgets::{Activate, observe};

use super::{Game, Refused, Turn, View};
use crate::rules::Gesture;
use crate::session::{Request, Session};
use crate::window::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(carry_out).add_observer(take_gesture);
}

/// A request to the session.
#[derive(Event, Clone)]
pub(crate) struct Ask(pub(in crate::window) Request);

/// Something done to the board, which may add up to a move.
#[derive(Event, Clone)]
pub(crate) struct Act(pub(in crate::window) Gesture);

/// Back from a lesson or from drills to where they were started.
#[derive(Event, Clone)]
pub(crate) struct StopTraining;

/// Games going in and out of the window.
#[derive(Event, Clone)]
pub(crate) enum Transfer {
    CopyGame,
    CopyPosition,
    /// Puts this link on the clipboard.
    CopyLink(String),
    Paste,
    /// Asks which file to read.
    Open,
    Read(std::path::PathBuf),
    Export,
    /// Saves the puzzle as a PDF.
    Print,
}

/// Ways into and out of a room.
#[derive(Event, Clone)]
pub(crate) enum Friend {
    Invite,
    Join(String),
    Rejoin,
    Leave,
}

/// Makes a button trigger an event.
pub(crate) fn trigger<E>(event: E) -> impl Bundle
where
    E: Clone + for<'a> Event<Trigger<'a>: Default>,
{
    observe(move |_: On<Activate>, mut commands: Commands| commands.trigger(event.clone()))
}

/// Makes a button send a request to the session.
pub(crate) fn ask(request: Request) -> impl Bundle {
    trigger(Ask(request))
}

/// Makes a button enter a state.
pub(crate) fn enter<S: FreelyMutableState>(state: S) -> impl Bundle {
    observe(move |_: On<Activate>, mut next: ResMut<NextState<S>>| {
        (*next).set_if_neq(state.clone())
    })
}

/// In a room, these requests go to the server instead.
pub(crate) fn is_for_the_friend(session: &Session, request: &Request) -> bool {
    let is_over = session.game().outcome().is_some();
    session.is_shared()
        && match request {
            Request::Undo | Request::Resign => !is_over,
            Request::NewGame => is_over,
            _ => false,
        }
}

fn carry_out(ask: On<Ask>, mut commands: Commands, mut game: ResMut<Game>) {
    if !is_for_the_friend(&game.session, &ask.0)
        && let Err(cause) = game.session.request(ask.0.clone())
    {
        commands.trigger(Refused { cause, spot: None });
    }
}

fn take_gesture(
    act: On<Act>,
    mut commands: Commands,
    (mut game, mut view): (ResMut<Game>, ResMut<View>),
    mut preferences: ResMut<Preferences>,
) {
    if Turn::of(&game.session) != Turn::Human {
        return;
    }
    let session = &mut game.session;
    let mv = session.table().position().respond(&mut view.hand, act.0);
    session.keep_draft(&view.hand.draft);
    if view.hand.aids != preferences.aids {
        preferences.change(|settings| settings.aids = view.hand.aids);
    }
    let played = mv.and_then(|mv| mv.map_or(Ok(()), |mv| session.request(Request::Play(mv))));
    if let Err(cause) = played {
        let spot = view.hand.cursor;
        commands.trigger(Refused { cause, spot });
    }
}
