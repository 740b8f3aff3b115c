//! The window's use of the store: the autosave, going back to a game, and the history.

use std::io::{self, Write};
use std::sync::Arc;

use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::notice::Notice;
use super::preferences::Preferences;
use super::sitting::{Occurred, Play, Sitting};
use super::state::{Dialog, Screen};
use crate::store::{Finished, Standing, Store, statistics};
use crate::table::{Choices, Seat, Table};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::History), read_history)
        .add_systems(OnEnter(Screen::Statistics), read_history)
        .add_systems(Update, fetch_game.in_set(Phase::Table))
        .add_systems(
            Update,
            (autosave, show_warnings).chain().in_set(Phase::Arrange),
        )
        .add_systems(
            Last,
            save_clock
                .after(bevy::window::ExitSystems)
                .run_if(on_message::<AppExit>),
        );
}

#[derive(Resource)]
pub(super) struct Library {
    store: Store,
    pub(super) history: Vec<Arc<Finished>>,
    pub(super) standings: Vec<Standing>,
    /// The page of the history or the statistics that is on show, from 0.
    pub(super) page: usize,
}

impl Library {
    pub(super) fn new(store: Store) -> Self {
        Self {
            store,
            history: Vec::new(),
            standings: Vec::new(),
            page: 0,
        }
    }

    fn refresh(&mut self) {
        self.history = self.store.history();
        self.standings = statistics(&self.history);
    }

    /// The quickest solution of such a puzzle, as of the last look at the history.
    pub(super) fn best_time(&self, choices: &Choices) -> Option<String> {
        let is_like = |it: &&Standing| {
            (it.game, it.level, it.mode) == (choices.game, choices.level, choices.mode.as_deref())
        };
        self.standings.iter().find(is_like)?.best_time()
    }

    /// Saves a game that is about to leave the table, whose clock has run on since the last move.
    pub(super) fn put_away(&self, table: &Table) {
        if table.outcome().is_none() {
            self.store.keep(table);
        }
    }

    pub(super) fn store(&self) -> &Store {
        &self.store
    }
}

fn read_history(mut library: ResMut<Library>) {
    library.refresh();
    library.page = 0;
}

fn fetch_game(
    mut actions: MessageReader<Action>,
    mut library: ResMut<Library>,
    mut preferences: ResMut<Preferences>,
    mut play: Play,
) {
    for action in actions.read() {
        if matches!(action, Action::Visit(_) | Action::Recall(_)) {
            library.put_away(play.sitting.table());
        }
        match *action {
            Action::Visit(kind) => {
                let choices = preferences.choices_for(kind);
                preferences.change(|settings| settings.remember(choices.clone()));
                let table = play.sitting.table();
                if table.kind() != kind || table.outcome().is_some() {
                    let unfinished = library.store.latest_unfinished(Some(kind));
                    play.open(unfinished.unwrap_or_else(|| Table::new(choices, rand::random())));
                }
            }
            Action::Recall(id) => {
                if let Some(table) = library.store.finished_game(id) {
                    play.open(table);
                }
            }
            Action::Open(Dialog::Opponent) if play.sitting.table().kind().is_puzzle() => {
                library.refresh()
            }
            Action::TurnPage(page) => library.page = page,
            _ => {}
        }
    }
}

fn autosave(mut occurred: MessageReader<Occurred>, sitting: Res<Sitting>, library: Res<Library>) {
    let changes: Vec<_> = occurred
        .read()
        .filter(|it| !matches!(it, Occurred::Refused(_)))
        .collect();
    if changes.contains(&&Occurred::Opened) && sitting.table().cursor() == 0 {
        library.store.replace_with(sitting.table());
    }
    // A finished game that is only being looked at is in the history already, or is not ours.
    let has_ended = changes.iter().any(|it| matches!(it, Occurred::Ended(_)));
    let is_watched = sitting.table().choices().seats == [Seat::Remote; 2];
    if has_ended && !is_watched || !changes.is_empty() && sitting.table().outcome().is_none() {
        library.store.keep(sitting.table());
    }
}

fn save_clock(sitting: Res<Sitting>, library: Res<Library>) {
    library.put_away(sitting.table());
}

fn show_warnings(library: Res<Library>, mut notice: ResMut<Notice>) {
    let warnings = library.store.take_warnings();
    for warning in &warnings {
        let _ = writeln!(io::stderr(), "noughts: {warning}");
    }
    match warnings.as_slice() {
        [] => {}
        [only] => notice.warn(only.clone()),
        [first, more @ ..] => {
            notice.warn(format!("{first} ({} more on standard error.)", more.len()))
        }
    }
}
