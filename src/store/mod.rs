//! What outlasts a run: settings, unfinished games and the history. See `docs/formats.md`.
//!
//! Nothing here fails. What cannot be read or written becomes a warning, and play goes on.

#[cfg(not(target_family = "wasm"))]
mod disk;
mod files;
#[cfg(not(target_family = "wasm"))]
mod folders;
mod history;
mod keeping;
mod preferences;
mod saved;
mod settings;
mod statistics;
mod storage;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) use files::{Unreadable, decode};
#[cfg(not(target_family = "wasm"))]
pub(crate) use folders::Folders;
pub(crate) use history::Finished;
pub(crate) use settings::{Settings, ThemeChoice};
pub(crate) use statistics::{Standing, statistics};
pub(crate) use storage::Storage;
#[cfg(target_family = "wasm")]
pub(crate) use storage::Survives;

use crate::games::Kind;
use crate::table::{GameId, Table};

/// The player's stored things. Clones share one state.
#[derive(Clone)]
pub(crate) struct Store(Arc<Parts>);

/// Each part has its own lock, so that listing the history never holds up a save.
struct Parts {
    files: files::Files,
    preferences: Mutex<preferences::Preferences>,
    keeper: Mutex<keeping::Keeper>,
    history: Mutex<history::History>,
}

impl Store {
    /// The store in `NOUGHTS_HOME`, or else in the platform's folders. No file is touched yet.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn open() -> Self {
        if let Some(folders) = folders::Folders::find() {
            return Self::on(disk::Disk::new(folders));
        }
        let store = Self::in_memory();
        let cause = "there is no home folder (set NOUGHTS_HOME)";
        store.0.files.report_unsaved(cause);
        store
    }

    /// A store that ends with the program.
    pub(crate) fn in_memory() -> Self {
        Self::on(storage::Memory::default())
    }

    pub(crate) fn on(storage: impl Storage + 'static) -> Self {
        Self(Arc::new(Parts {
            files: files::Files::new(Box::new(storage)),
            preferences: Mutex::default(),
            keeper: Mutex::default(),
            history: Mutex::default(),
        }))
    }

    /// Reads the settings afresh.
    pub(crate) fn settings(&self) -> Settings {
        locked(&self.0.preferences).read(&self.0.files)
    }

    /// Applies a change to the settings as they are stored now, and gives the result.
    pub(crate) fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Settings {
        locked(&self.0.preferences).change(&self.0.files, change)
    }

    /// Files the game as unfinished or finished. Call it after every change; it writes only news.
    pub(crate) fn keep(&self, table: &Table) {
        locked(&self.0.keeper).keep(&self.0.files, table);
    }

    /// The unfinished game that was saved last, of one kind or of any.
    pub(crate) fn latest_unfinished(&self, kind: Option<Kind>) -> Option<Table> {
        locked(&self.0.keeper).resume(&self.0.files, kind)
    }

    /// Lets a new game replace the unfinished ones of its kind, as soon as a person moves in it.
    pub(crate) fn replace_with(&self, table: &Table) {
        locked(&self.0.keeper).replace_with(table.record().id);
    }

    /// The finished games, the newest first. Only the first call reads every file.
    pub(crate) fn history(&self) -> Vec<Arc<Finished>> {
        locked(&self.0.history).list(&self.0.files)
    }

    /// A game of the history, at its last move.
    pub(crate) fn finished_game(&self, id: GameId) -> Option<Table> {
        history::open(&self.0.files, id)
    }

    /// Sentences for the player. Each is given once.
    pub(crate) fn take_warnings(&self) -> Vec<String> {
        self.0.files.take_warnings()
    }
}

/// What the locks guard is whole between any two statements, so a panic elsewhere spoils nothing.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
