//! What outlasts a run: settings, games and the player's progress. See `docs/formats.md`.
//!
//! Nothing here fails. What cannot be read or written becomes a warning, and play goes on.

mod autosave;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod files;
#[cfg(not(target_family = "wasm"))]
mod folders;
mod history;
mod preferences;
mod progress;
mod saved;
mod settings;
mod shown;
mod statistics;
mod storage;
#[cfg(test)]
pub(crate) mod tests;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) use files::{Unreadable, decode};
#[cfg(not(target_family = "wasm"))]
pub(crate) use folders::Folders;
pub(crate) use history::{Finished, local_time};
pub(crate) use saved::Saved;
pub(crate) use settings::{Settings, TEXT_SIZES, ThemeChoice};
pub(crate) use statistics::{Standing, minutes_and_seconds, statistics};
pub(crate) use storage::Storage;
#[cfg(target_family = "wasm")]
pub(crate) use storage::Survives;

use crate::games::Kind;
use crate::rules::{Message, message};
use crate::table::{Awaiting, GameId, Seat, Table};
use shown::Shown;

/// The player's stored things. Clones share one state.
#[derive(Clone)]
pub(crate) struct Store(Arc<Parts>);

/// Each part has its own lock, so that listing the history never holds up a save.
struct Parts {
    files: files::Files,
    preferences: Mutex<preferences::Preferences>,
    autosave: Mutex<autosave::Autosave>,
    /// What this copy last wrote as the game on show.
    shown: Mutex<Option<Shown>>,
    history: Mutex<history::History>,
    progress: Mutex<progress::Unsaved>,
}

impl Store {
    /// The store in `NOUGHTS_HOME`, or else in the platform's folders. No file is touched yet.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn open() -> Self {
        if let Some(folders) = folders::Folders::find() {
            return Self::in_folders(folders);
        }
        let store = Self::in_memory();
        store.0.files.report_unsaved(message!("warning-no-home"));
        store
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn in_folders(folders: Folders) -> Self {
        Self::on(disk::Disk::new(folders))
    }

    /// A store that ends with the program.
    pub(crate) fn in_memory() -> Self {
        Self::on(storage::Memory::default())
    }

    pub(crate) fn on(storage: impl Storage + 'static) -> Self {
        Self(Arc::new(Parts {
            files: files::Files::new(Box::new(storage)),
            preferences: Mutex::default(),
            autosave: Mutex::default(),
            shown: Mutex::default(),
            history: Mutex::default(),
            progress: Mutex::default(),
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

    /// Files a game that has begun as unfinished or finished, and sets aside the other unfinished
    /// ones of its kind. Call it after every change; it writes only news.
    pub(crate) fn keep(&self, table: &Table) {
        locked(&self.0.autosave).keep(&self.0.files, table);
    }

    /// The unfinished game that was saved last, of one kind or of any.
    pub(crate) fn latest_unfinished(&self, kind: Option<Kind>) -> Option<Table> {
        locked(&self.0.autosave).latest(&self.0.files, kind)
    }

    /// Tries again to write the games and the progress that the disk refused.
    pub(crate) fn flush(&self) {
        locked(&self.0.autosave).flush(&self.0.files);
        locked(&self.0.progress).flush(&self.0.files);
    }

    /// Every unfinished game, the latest first.
    pub(crate) fn unfinished(&self) -> Vec<Saved> {
        autosave::all(&self.0.files)
    }

    pub(crate) fn unfinished_game(&self, id: GameId) -> Option<Table> {
        locked(&self.0.autosave).resume(&self.0.files, id)
    }

    /// The id in the lists of a table's game, which differs once two copies have gone on with it.
    pub(crate) fn stored_id(&self, table: &Table) -> Option<GameId> {
        locked(&self.0.autosave).stored_id(table.record().id)
    }

    /// Deletes an unfinished game, and tells whether it could: another copy may have it in play.
    pub(crate) fn discard(&self, id: GameId) -> bool {
        locked(&self.0.autosave).discard(&self.0.files, id)
    }

    /// Notes which game is on show. It writes only news.
    pub(crate) fn show(&self, table: &Table) {
        let is_online = table.outcome().is_none() && table.choices().seats.contains(&Seat::Remote);
        let shown = Shown::new(table.record(), self.stored_id(table));
        let mut last = locked(&self.0.shown);
        let is_news = last.as_ref() != Some(&shown) && table.awaiting() != Awaiting::Deal;
        if is_news && !is_online && shown.write(&self.0.files) {
            *last = Some(shown);
        }
    }

    /// The game that was on show last, as it stands now.
    pub(crate) fn last_shown(&self) -> Option<Table> {
        let Shown { id, game, .. } = Shown::read(&self.0.files)?;
        let stored = self.unfinished_game(id).or_else(|| self.finished_game(id));
        stored.or_else(|| {
            let mut record = game?;
            // Two copies that start from an empty board play two games, not forks of one.
            if record.setup.is_none() && !record.practice {
                record.id = GameId::new();
            }
            Table::from_record(record).ok()
        })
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
    pub(crate) fn take_warnings(&self) -> Vec<Message> {
        self.0.files.take_warnings()
    }
}

/// What the locks guard is whole between any two statements, so a panic elsewhere spoils nothing.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
