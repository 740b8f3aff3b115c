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

#[derive(Default)]
pub(super) struct Keeper {
    /// By the id that the game has at its table.
    slots: HashMap<GameId, Slot>,
    /// The new game that is to replace the others of its kind.
    successor: Option<GameId>,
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
        let name = Folder::Unfinished.file(self.id);
        self.claim = self.claim.take().or_else(|| files.claim(&name));
        let seen = match &self.state {
            State::Unfinished { bytes, .. } => Some(bytes),
            State::Unsaved | State::Finished => None,
        };
        self.claim.is_some() && files.read(&name).is_ok_and(|found| found.as_ref() == seen)
    }

    fn save(&mut self, files: &Files, table: &Table) {
        if matches!(&self.state, State::Unfinished { record, .. } if **record == *table.record()) {
            return;
        }
        if !self.owns_file(files) || is_in_history(files, self.id) {
            *self = Self::new(GameId::new());
            self.claim = files.claim(&Folder::Unfinished.file(self.id));
        }
        let bytes = Saved::encode(table, self.id);
        if files.write(&Folder::Unfinished.file(self.id), &bytes, Survives::Kill) {
            let record = Box::new(table.record().clone());
            self.state = State::Unfinished { record, bytes };
        }
    }

    fn finish(&mut self, files: &Files, table: &Table) {
        if matches!(self.state, State::Finished) {
            return;
        }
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
                files.remove(&Folder::Unfinished.file(self.id));
            }
            (self.state, self.claim) = (State::Finished, None);
        }
    }
}

impl Keeper {
    pub(super) fn keep(&mut self, files: &Files, table: &Table) {
        let record = table.record();
        let is_finished = table.outcome().is_some();
        if record.moves.is_empty() && record.ending.is_none()
            || table.awaiting() == Awaiting::Deal
            || is_remote(record) && !is_finished
        {
            return;
        }
        let slot = self.slots.entry(record.id);
        let slot = slot.or_insert_with(|| Slot::new(record.id));
        if is_finished {
            slot.finish(files, table);
        } else {
            slot.save(files, table);
        }

        let (id, is_stored) = (slot.id, !matches!(slot.state, State::Unsaved));
        let mut steps = table.line().steps().iter();
        if self.successor == Some(record.id)
            && is_stored
            && steps.any(|step| record.choices.seats[step.side] == Seat::Human)
        {
            self.successor = None;
            for (other, _) in unfinished(files, Some(table.kind())) {
                if other.record.id != id && other.record.line().is_ok() {
                    self.remove(files, other.record.id);
                }
            }
        }
    }

    pub(super) fn replace_with(&mut self, id: GameId) {
        self.successor = Some(id);
    }

    pub(super) fn resume(&mut self, files: &Files, kind: Option<Kind>) -> Option<Table> {
        unfinished(files, kind)
            .into_iter()
            .find_map(|(saved, bytes)| {
                let id = saved.record.id;
                // A kill came between filing the finished game and removing this one.
                if is_in_history(files, id) {
                    self.remove(files, id);
                    return None;
                }
                let table = Table::from_record(saved.record)
                    .map_err(|cause| files.report(&Folder::Unfinished.file(id), &cause.into()))
                    .ok()?;
                let record = Box::new(table.record().clone());
                let slot = Slot {
                    id,
                    state: State::Unfinished { record, bytes },
                    claim: self.take_claim(id),
                };
                self.slots.insert(id, slot);
                Some(table)
            })
    }

    /// Removes an unfinished game's file, unless another copy has the claim on it.
    fn remove(&mut self, files: &Files, id: GameId) {
        let name = Folder::Unfinished.file(id);
        if let Some(_claim) = self.take_claim(id).or_else(|| files.claim(&name)) {
            files.remove(&name);
        }
    }

    fn take_claim(&mut self, id: GameId) -> Option<Claim> {
        let slots = self.slots.values_mut().filter(|slot| slot.id == id);
        slots.filter_map(|slot| slot.claim.take()).next()
    }
}

/// The games that can be resumed, the latest first, each with its file's bytes.
fn unfinished(files: &Files, kind: Option<Kind>) -> Vec<(Saved, Vec<u8>)> {
    let load = |id| {
        files.load(&Folder::Unfinished.file(id), |bytes| {
            Ok((Saved::decode(&bytes, id)?, bytes))
        })
    };
    let ids = Folder::Unfinished.ids(files).into_iter();
    let mut games: Vec<_> = ids.filter_map(load).collect();
    games.retain(|(Saved { record, .. }, _)| {
        kind.is_none_or(|kind| kind == record.choices.game) && !is_remote(record)
    });
    games.sort_by_key(|(saved, _)| Reverse(saved.saved));
    games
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
