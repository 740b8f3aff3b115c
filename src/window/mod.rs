//! The Bevy front end. Entities show a session and send it requests; they never hold the game.
//!
//! Add [`GamePlugin`] to an app that has Bevy's default plugins. The states and components here are
//! what a headless test needs in order to see what a player would.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use noughts::window::GamePlugin;
//!
//! App::new().add_plugins((DefaultPlugins, GamePlugin::default())).run();
//! ```

// A module imports only from the groups above its own.
mod wake;

mod preferences;

mod game;
mod theme;

mod prelude;

mod audio;
mod board;
mod language;

mod hud;

mod coach;
mod screens;
mod training;

mod dialogs;

#[cfg(not(target_family = "wasm"))]
mod online;

mod platform;

mod plugin;

pub use audio::Sound;
pub use board::{Board, Cell, GridLine, LastMove, LegalMove, Number, Piece};
pub use board::{Destination, OpenRegion, WonRegion};
pub use board::{Preview, RefusedCell, SunkCell, WinningLine};
pub use coach::{BadMove, GoodMove, HintMark, MoveValue};
pub use game::{Dialog, Game, Panel, Screen, Turn};
pub use hud::{Headline, NoticeText};
pub use plugin::GamePlugin;
pub(crate) use plugin::{Desktop, Opening};
pub use training::TeacherText;

/// A page in a browser cannot open the sockets that a room needs.
const CAN_GO_ONLINE: bool = cfg!(not(target_family = "wasm"));
