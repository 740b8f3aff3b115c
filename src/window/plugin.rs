//! The whole game as one plugin.

#[cfg(not(target_family = "wasm"))]
use std::path::Path;

use bevy::prelude::*;

use super::game::Game;
use super::preferences::Preferences;
use super::wake::Mailbox;
use super::{
    audio, board, coach, dialogs, game, hud, language, platform, screens, theme, training, wake,
};
use crate::session::Session;
use crate::store::Store;
use crate::table::Table;
#[cfg(not(target_family = "wasm"))]
use {
    super::language::ConsoleLanguage,
    super::online::{self, Online},
    crate::session::game_to_reopen,
    crate::store::Folders,
    crate::table::{Choices, Seat},
    crate::text::Language,
};

/// What the window opens on.
#[derive(Clone)]
pub(crate) struct Opening {
    pub(crate) table: Table,
    pub(crate) store: Store,
    /// Silences this run, whatever the settings say.
    pub(crate) muted: bool,
}

/// The whole game. It adds none of the engine's default plugins, so it also runs with no display.
pub struct GamePlugin {
    opening: Opening,
    /// Where the seats of games over the network are kept.
    #[cfg(not(target_family = "wasm"))]
    folders: Option<Folders>,
}

impl GamePlugin {
    fn new(opening: Opening) -> Self {
        Self {
            opening,
            #[cfg(not(target_family = "wasm"))]
            folders: Folders::find(),
        }
    }
}

/// Goes on with the player's last game.
#[cfg(not(target_family = "wasm"))]
impl Default for GamePlugin {
    fn default() -> Self {
        let store = Store::open();
        store.settings().language().adopt();
        Self::with_store(store)
    }
}

#[cfg(not(target_family = "wasm"))]
impl GamePlugin {
    fn with_store(store: Store) -> Self {
        let (table, muted) = (game_to_reopen(&store), false);
        Self::new(Opening {
            table,
            store,
            muted,
        })
    }

    /// Keeps games and settings in this folder, in place of the player's own.
    ///
    /// ```
    /// let home = tempfile::tempdir().unwrap();
    /// let plugin = noughts::window::GamePlugin::in_folder(home.path());
    /// ```
    pub fn in_folder(home: &Path) -> Self {
        let folders = Folders::within(home);
        Self {
            folders: Some(folders.clone()),
            ..Self::with_store(Store::in_folders(folders))
        }
    }

    /// Opens on a position, written as for [`Position::parse`](crate::Position::parse). Each side
    /// is played by the computer at a level, or else by a person.
    ///
    /// ```
    /// use noughts::{Level, window::GamePlugin};
    ///
    /// let home = tempfile::tempdir().unwrap();
    /// let plugin = GamePlugin::in_folder(home.path());
    /// plugin.opening("tictactoe".parse()?, "0 4", [None, Some(Level::Hard)])?;
    /// # Ok::<(), noughts::Error>(())
    /// ```
    pub fn opening(
        mut self,
        game: crate::Game,
        position: &str,
        computers: [Option<crate::Level>; 2],
    ) -> Result<Self, crate::Error> {
        let choices = Choices {
            seats: computers
                .map(|level| level.map_or(Seat::Human, |it| Seat::Computer(it.inner()))),
            ..Choices::usual_in(game.0)
        };
        let line = game.0.read_position(position).map_err(crate::Error)?;
        self.opening.table = Table::from_line(choices, line, rand::random());
        Ok(self)
    }
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        let Opening {
            table,
            store,
            muted,
        } = self.opening.clone();
        let waker = app
            .add_plugins(wake::plugin)
            .world()
            .resource::<Mailbox>()
            .waker();
        app.insert_resource(Preferences::new(store.clone(), muted))
            .insert_resource(Game::new(Session::new(store, table, Some(waker))))
            .add_plugins((
                game::plugin,
                theme::plugin,
                language::plugin,
                audio::plugin,
                board::plugin,
                hud::plugin,
            ))
            .add_plugins((
                coach::plugin,
                dialogs::plugin,
                screens::plugin,
                training::plugin,
                platform::plugin,
            ));
        #[cfg(not(target_family = "wasm"))]
        app.insert_resource(online::SeatFolders(self.folders.clone()))
            .add_plugins(online::plugin);
    }
}

/// A display and a GPU that are ready for the game.
pub(crate) struct Desktop(App);

impl Desktop {
    /// Plays until the window is closed.
    pub(crate) fn play(mut self, opening: Opening) {
        self.0
            .add_plugins((GamePlugin::new(opening), platform::launch::plugin))
            .run();
    }

    /// The canvas of the web page.
    #[cfg(target_family = "wasm")]
    pub(crate) fn in_page() -> Self {
        Self(platform::launch::start_engine())
    }
}

#[cfg(not(target_family = "wasm"))]
impl Desktop {
    pub(crate) fn connect() -> Result<Self, crate::rules::Refusal> {
        platform::launch::start_engine().map(Self)
    }

    /// The window takes this language. What it prints stays in the present one.
    pub(crate) fn speaking(mut self, language: Language) -> Self {
        (self.0).insert_resource(ConsoleLanguage(Language::current()));
        language.adopt();
        self
    }

    /// Opens on a lesson or on drills, or else on the courses.
    pub(crate) fn learning(mut self, plan: Option<crate::session::Plan>) -> Self {
        self.0
            .add_systems(Startup, move |mut commands: Commands| match plan.clone() {
                Some(plan) => commands.trigger(game::Ask(crate::session::Request::Train(plan))),
                None => commands.set_state(game::Screen::Learn),
            });
        self
    }

    /// Plays in a room, which is shown as soon as the server answers.
    pub(crate) fn attend(mut self, client: crate::net::Client, store: Store) {
        self.0.insert_resource(Online::new(client));
        let choices = Choices {
            seats: [Seat::Human, Seat::Remote],
            ..Choices::usual(default())
        };
        let (table, muted) = (Table::new(choices, 0), false);
        self.play(Opening {
            table,
            store,
            muted,
        });
    }

    /// Wakes the window from another thread.
    pub(crate) fn waker(&self) -> crate::table::Waker {
        wake::waker(self.0.world())
    }
}
