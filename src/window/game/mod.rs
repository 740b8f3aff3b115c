//! The session as a resource, the requests that go to it, and the events and states that follow it.

mod clock;
mod events;
mod keys;
mod requests;
mod states;
mod turn;

use bevy::input_focus::InputFocusSystems;
use bevy::picking::PickingSystems;
use bevy::prelude::*;

pub(super) use events::{Ended, JustEnded, Moved, Notice, Opened, Refused, game_just_ended};
pub(super) use keys::{Device, Dismissible, InputTime, KeyPress};
pub(super) use requests::{
    Act, Ask, Friend, StopTraining, Transfer, ask, enter, is_for_the_friend, trigger,
};
pub(super) use states::{AtBoard, Company, GameOver, InTraining};
pub use states::{Dialog, Panel, Screen, Turn};
pub(super) use turn::{Pondering, Wait};

use crate::rules::notation::spaced;
use crate::rules::{Hand, Scene};
use crate::session::{Request, Session};

pub(super) fn plugin(app: &mut App) {
    // All of this comes before `StateTransition`, so a press is drawn and heard in its own frame.
    let sets = (
        GameSystems::Collect,
        GameSystems::Publish,
        GameSystems::Follow,
    )
        .chain();
    app.configure_sets(
        PreUpdate,
        sets.after(PickingSystems::Last)
            .after(InputFocusSystems::Dispatch),
    )
    .init_resource::<View>()
    .add_plugins((states::plugin, requests::plugin, events::plugin))
    .add_plugins((turn::plugin, clock::plugin, keys::plugin));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum GameSystems {
    /// The computer's replies and a friend's moves reach the session.
    Collect,
    /// What has changed in the session becomes events.
    Publish,
    /// The states are told where the game stands.
    Follow,
}

/// The game in progress.
#[derive(Resource)]
pub struct Game {
    pub(super) session: Session,
}

impl Game {
    pub(super) fn new(session: Session) -> Self {
        Self { session }
    }

    /// The request to look so many moves on, or back, as far as the game or a demonstration goes.
    pub(super) fn step(&self, by: isize) -> Request {
        let table = self.session.table();
        let ply = table.cursor().saturating_add_signed(by);
        let ply = ply.min(table.line().steps().len());
        match self.session.demo() {
            Some(_) => Request::Browse(ply),
            None => Request::Look(ply),
        }
    }

    /// The moves that lead to the position on show, with spaces between them.
    pub fn moves(&self) -> String {
        let table = self.session.table();
        spaced(&table.record().moves[..table.cursor()])
    }
}

/// The position on show, with the move that the player is putting together.
#[derive(Resource)]
pub(super) struct View {
    pub(super) hand: Hand,
    pub(super) scene: Scene,
}

impl FromWorld for View {
    fn from_world(world: &mut World) -> Self {
        let hand = Hand::default();
        let scene = world.resource::<Game>().session.table().scene(&hand);
        Self { hand, scene }
    }
}
