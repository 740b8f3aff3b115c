//! Autosave: files a game after each change, and brings it back.
//!
//! A copy of the program changes a game's file only while it has the claim on it and the file is
//! as that copy last saw it. Otherwise it goes on under a new id, so no copy overwrites another.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::files::Files;
use super::saved::{Folder, Saved};
use super::storage::{Claim, Survives};
use crate::games::Kind;
use crate::table::{Awaiting, GameId, Record, Seat, Table};

/// Where an unfinished game may be. After a kill in mid-move it is in both, and the first holds.
const PLACES: [Folder; 2] = [Folder::Unfinished, Folder::Earlier];

#[derive(Default)]
pub(super) struct Autosave {
    /// By the id that the game has at its table.
    slots: HashMap<GameId, Slot>,
    /// The games that could not be written, to be tried again.
    waiting: Vec<Table>,
}

/// What this copy knows of one game's file.
struct Slot {
    /// The table's id, until the game forks.
    id: GameId,
    state: State,
    claim: Option<Claim>,
}

enum State {
    Unsaved,
    Unfinished { record: Box<Record>, bytes: Vec<u8> },
    Finished,
}

impl Slot {
    fn new(id: GameId) -> Self {
        Self {
            id,
            state: State::Unsaved,
            claim: None,
        }
    }

    /// Takes the claim, and tells whether the unfinished game's file is this copy's to change.
    fn owns_file(&mut self, files: &Files) -> bool {
        self.claim = self.claim.take().or_else(|| claim(files, self.id));
        let seen = match &self.state {
            State::Unfinished { bytes, .. } => Some(bytes),
            State::Unsaved | State::Finished => None,
        };
        let read = |folder: Folder| files.read(&folder.file(self.id)).transpose();
        let found = PLACES.into_iter().find_map(read).transpose();
        self.claim.is_some() && found.is_ok_and(|found| found.as_ref() == seen)
    }

    fn is_current(&self, table: &Table) -> bool {
        match &self.state {
            State::Unsaved => false,
            State::Unfinished { record, .. } => **record == *table.record(),
            State::Finished => true,
        }
    }

    fn save(&mut self, files: &Files, table: &Table) {
        if !self.owns_file(files) || is_in_history(files, self.id) {
            *self = Self::new(GameId::new());
            self.claim = claim(files, self.id);
        }
        let bytes = Saved::encode(table, self.id);
        if files.write(&Folder::Unfinished.file(self.id), &bytes, Survives::Kill) {
            files.remove(&Folder::Earlier.file(self.id));
            let record = Box::new(table.record().clone());
            self.state = State::Unfinished { record, bytes };
        }
    }

    fn finish(&mut self, files: &Files, table: &Table) {
        if matches!(self.state, State::Unfinished { .. }) && !self.owns_file(files) {
            *self = Self::new(GameId::new());
        }
        let filed = files.read(&Folder::History.file(self.id));
        let is_this_game = |bytes: &[u8]| {
            Saved::decode(bytes, self.id).is_ok_and(|saved| is_same(&saved.record, table.record()))
        };
        let id = match filed {
            Ok(None) => Some(self.id),
            Ok(Some(bytes)) if is_this_game(&bytes) => None,
            _ => Some(GameId::new()),
        };
        let write = |id| {
            let bytes = Saved::encode(table, id);
            files.write(&Folder::History.file(id), &bytes, Survives::PowerCut)
        };
        if id.is_none_or(write) {
            if matches!(self.state, State::Unfinished { .. }) {
                remove(files, self.id);
            }
            *self = Self::new(id.unwrap_or(self.id));
            self.state = State::Finished;
        }
    }
}

impl Autosave {
    pub(super) fn keep(&mut self, files: &Files, table: &Table) {
        let id = table.record().id;
        let is_due = table.outcome().is_some()
            || table.is_begun() && table.awaiting() != Awaiting::Deal && !is_remote(table.record());
        if is_due {
            self.waiting.retain(|other| other.record().id != id);
            self.waiting.push(table.clone());
        }
        self.flush(files);
        // A game that has left the table is free for another copy to resume or discard.
        for (_, slot) in self.slots.iter_mut().filter(|(other, _)| **other != id) {
            slot.claim = None;
        }
    }

    /// Writes the games that wait, the oldest first.
    pub(super) fn flush(&mut self, files: &Files) {
        let mut waiting = std::mem::take(&mut self.waiting);
        let had_any = !waiting.is_empty();
        waiting.retain(|table| !self.write(files, table));
        if had_any && waiting.is_empty() {
            files.report_saved();
        }
        self.waiting = waiting;
    }

    /// Whether the game is now stored as it stands.
    fn write(&mut self, files: &Files, table: &Table) -> bool {
        let id = table.record().id;
        let slot = self.slots.entry(id).or_insert_with(|| Slot::new(id));
        let was_latest = files.has(&Folder::Unfinished.file(slot.id));
        if table.outcome().is_some() {
            if !matches!(slot.state, State::Finished) {
                slot.finish(files, table);
            }
            return matches!(slot.state, State::Finished);
        }
        if !slot.is_current(table) || files.has(&Folder::Earlier.file(slot.id)) {
            slot.save(files, table);
        }
        let (id, is_stored) = (slot.id, slot.is_current(table));
        if is_stored && !was_latest {
            self.set_others_aside(files, table.kind(), id);
        }
        is_stored
    }

    /// Moves the other games of a kind to where start-up does not look, unless they are in play.
    fn set_others_aside(&mut self, files: &Files, kind: Kind, latest: GameId) {
        for (Saved { record, .. }, bytes) in list(files, Folder::Unfinished) {
            if record.choices.game == kind
                && record.id != latest
                && record.line().is_ok()
                && let Some(_claim) = self.claim(files, record.id)
                && files.write(&Folder::Earlier.file(record.id), &bytes, Survives::PowerCut)
            {
                files.remove(&Folder::Unfinished.file(record.id));
            }
        }
    }

    /// The id under which a table's game is stored, if it is.
    pub(super) fn stored_id(&self, id: GameId) -> Option<GameId> {
        let slot = self.slots.get(&id)?;
        (!matches!(slot.state, State::Unsaved)).then_some(slot.id)
    }

    pub(super) fn latest(&mut self, files: &Files, kind: Option<Kind>) -> Option<Table> {
        let mut games = list(files, Folder::Unfinished).into_iter();
        games.find_map(|(saved, bytes)| {
            let is_wanted = kind.is_none_or(|kind| kind == saved.record.choices.game);
            is_wanted.then(|| self.open(files, Folder::Unfinished, saved.record, bytes))?
        })
    }

    pub(super) fn resume(&mut self, files: &Files, id: GameId) -> Option<Table> {
        PLACES.into_iter().find_map(|folder| {
            let (saved, bytes) = load(files, folder, id)?;
            self.open(files, folder, saved.record, bytes)
        })
    }

    fn open(
        &mut self,
        files: &Files,
        folder: Folder,
        record: Record,
        bytes: Vec<u8>,
    ) -> Option<Table> {
        let id = record.id;
        // The disk is behind with this game.
        if let Some(table) = self.waiting.iter().find(|table| table.record().id == id) {
            return table.outcome().is_none().then(|| table.clone());
        }
        // A kill came between filing the finished game and removing this one.
        if is_in_history(files, id) {
            self.discard(files, id);
            return None;
        }
        let table = Table::from_record(record)
            .map_err(|cause| files.report(&folder.file(id), &cause.into()))
            .ok()?;
        let record = Box::new(table.record().clone());
        let slot = Slot {
            id,
            state: State::Unfinished { record, bytes },
            claim: self.take_claim(id),
        };
        self.slots.insert(id, slot);
        Some(table)
    }

    /// Removes an unfinished game, and tells whether it could: another copy may have it in play.
    pub(super) fn discard(&mut self, files: &Files, id: GameId) -> bool {
        let Some(_claim) = self.claim(files, id) else {
            return false;
        };
        self.waiting.retain(|table| table.record().id != id);
        self.slots.retain(|_, slot| slot.id != id);
        remove(files, id);
        true
    }

    fn claim(&mut self, files: &Files, id: GameId) -> Option<Claim> {
        self.take_claim(id).or_else(|| claim(files, id))
    }

    fn take_claim(&mut self, id: GameId) -> Option<Claim> {
        let slots = self.slots.values_mut().filter(|slot| slot.id == id);
        slots.filter_map(|slot| slot.claim.take()).next()
    }
}

/// Every unfinished game, the latest first.
pub(super) fn all(files: &Files) -> Vec<Saved> {
    let mut games = list(files, Folder::Unfinished);
    let mut earlier = list(files, Folder::Earlier);
    earlier.retain(|(old, _)| games.iter().all(|(it, _)| it.record.id != old.record.id));
    games.extend(earlier);
    games.retain(|(saved, _)| !is_in_history(files, saved.record.id));
    games.sort_by_key(|(saved, _)| Reverse(saved.saved));
    games.into_iter().map(|(saved, _)| saved).collect()
}

/// The games of a folder that can be resumed, the latest first, each with its file's bytes.
fn list(files: &Files, folder: Folder) -> Vec<(Saved, Vec<u8>)> {
    let ids = folder.ids(files).into_iter();
    let mut games: Vec<_> = ids.filter_map(|id| load(files, folder, id)).collect();
    games.retain(|(saved, _)| !is_remote(&saved.record));
    games.sort_by_key(|(saved, _)| Reverse(saved.saved));
    games
}

fn load(files: &Files, folder: Folder, id: GameId) -> Option<(Saved, Vec<u8>)> {
    files.load(&folder.file(id), |bytes| {
        Ok((Saved::decode(&bytes, id)?, bytes))
    })
}

/// One claim covers a game in either place.
fn claim(files: &Files, id: GameId) -> Option<Claim> {
    files.claim(&Folder::Unfinished.file(id))
}

fn remove(files: &Files, id: GameId) {
    for folder in PLACES.into_iter().rev() {
        files.remove(&folder.file(id));
    }
}

fn is_in_history(files: &Files, id: GameId) -> bool {
    let filed = files.read(&Folder::History.file(id)).ok().flatten();
    filed.is_some_and(|bytes| Saved::decode(&bytes, id).is_ok())
}

fn is_remote(record: &Record) -> bool {
    record.choices.seats.contains(&Seat::Remote)
}

fn is_same(a: &Record, b: &Record) -> bool {
    (&a.choices, &a.setup, &a.moves, a.ending) == (&b.choices, &b.setup, &b.moves, b.ending)
}
