//! The choice between the window and the terminal.

use super::Failure;
use crate::net::Client;
use crate::rules::message;
use crate::session::{Plan, game_to_reopen};
use crate::store::Store;
use crate::table::{Table, Waker};
use crate::terminal;
#[cfg(feature = "window")]
use crate::window::{Desktop, Opening};

pub(super) enum FrontEnd {
    Terminal,
    #[cfg(feature = "window")]
    Window(Box<Desktop>),
}

impl FrontEnd {
    /// The window, unless the terminal was asked for or a window cannot be had.
    pub(super) fn open(wants_terminal: bool) -> Self {
        if wants_terminal {
            return Self::Terminal;
        }
        #[cfg(feature = "window")]
        let cause = match Desktop::connect() {
            Ok(desktop) => {
                let desktop = desktop.speaking(super::language::of_the_player());
                return Self::Window(Box::new(desktop));
            }
            Err(cause) => cause,
        };
        #[cfg(not(feature = "window"))]
        let cause = message!("cli-no-window");
        super::failure::complain(message!("cli-terminal-instead", cause));
        Self::Terminal
    }

    #[cfg_attr(
        not(feature = "window"),
        expect(unused_variables, reason = "the terminal has no sound")
    )]
    pub(super) fn play(self, table: Table, store: Store, muted: bool) -> Result<(), Failure> {
        match self {
            Self::Terminal => terminal::play(table, store)?,
            #[cfg(feature = "window")]
            Self::Window(desktop) => desktop.play(Opening {
                table,
                store,
                muted,
            }),
        }
        Ok(())
    }

    /// Starts a lesson or drills. With none, the window opens on the courses.
    pub(super) fn train(self, plan: Option<Plan>, store: Store) -> Result<(), Failure> {
        let table = game_to_reopen(&store);
        match (self, plan) {
            (Self::Terminal, Some(plan)) => terminal::train(plan, table, store)?,
            (Self::Terminal, None) => super::learn::list(&store)?,
            #[cfg(feature = "window")]
            (Self::Window(desktop), plan) => {
                Self::Window(Box::new(desktop.learning(plan))).play(table, store, false)?;
            }
        }
        Ok(())
    }

    /// What a client calls when it has news for this front end.
    pub(super) fn waker(&self) -> Waker {
        match self {
            Self::Terminal => terminal::online_waker(),
            #[cfg(feature = "window")]
            Self::Window(desktop) => desktop.waker(),
        }
    }

    pub(super) fn play_online(
        self,
        client: Client,
        store: Store,
        is_host: bool,
    ) -> Result<(), Failure> {
        match self {
            Self::Terminal => terminal::play_online(client, store, is_host)?,
            #[cfg(feature = "window")]
            Self::Window(desktop) => desktop.attend(client, store),
        }
        Ok(())
    }
}
