//! The Bevy front end. Entities show the table and send it requests; they never hold the game.

mod access;
mod action;
mod art;
mod audio;
mod board;
mod clock;
mod coach;
mod computer;
mod entry;
mod export;
mod input;
mod launch;
mod layout;
mod library;
mod notice;
#[cfg(not(target_family = "wasm"))]
mod online;
mod preferences;
mod room;
mod score;
mod sitting;
mod state;
mod study;
#[cfg(test)]
mod tests;
mod theme;
mod transfer;
mod ui;
mod wake;
#[cfg(not(target_family = "wasm"))]
mod widen;

use bevy::prelude::*;

pub(crate) use launch::Desktop;

use crate::store::Store;
use crate::table::Table;

/// What the window opens on.
#[derive(Clone)]
pub(crate) struct Opening {
    pub(crate) table: Table,
    pub(crate) store: Store,
    /// Silences this run, whatever the settings say.
    pub(crate) muted: bool,
}

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// The window's events become actions.
    Input,
    /// Actions and the computer's replies go to the table.
    Table,
    /// The states, and all else that follows from the table, catch up with it.
    State,
    Arrange,
    Draw,
    Sound,
}

/// The whole game. It adds no engine plugin, so that tests can run it with no display.
struct GamePlugin(Opening);

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        let Opening {
            table,
            store,
            muted,
        } = self.0.clone();
        let phases = (
            Phase::Input,
            Phase::Table,
            Phase::State,
            Phase::Arrange,
            Phase::Draw,
            Phase::Sound,
        );
        app.configure_sets(Update, phases.chain())
            .insert_resource(preferences::Preferences::new(store.clone(), muted))
            .insert_resource(library::Library::new(store))
            .insert_resource(sitting::Sitting::new(table))
            .init_resource::<room::Rooms>()
            .add_message::<action::Action>()
            .add_plugins((
                art::plugin,
                theme::plugin,
                wake::plugin,
                state::plugin,
                layout::plugin,
            ))
            .add_plugins((
                input::plugin,
                sitting::plugin,
                computer::plugin,
                clock::plugin,
                score::plugin,
            ))
            .add_plugins((
                preferences::plugin,
                library::plugin,
                notice::plugin,
                coach::plugin,
                study::plugin,
            ))
            .add_plugins((entry::plugin, transfer::plugin, export::plugin))
            .add_plugins((board::plugin, ui::plugin, audio::plugin, access::plugin));
        #[cfg(not(target_family = "wasm"))]
        app.add_plugins((online::plugin, widen::plugin));
    }
}
