//! The finished games.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::files::{Files, Unreadable};
use super::saved::{Folder, Saved};
use crate::rules::notation::printable;
use crate::rules::{Level, Message, Outcome};
use crate::table::{Choices, GameId, Table};

/// A game as the history lists it. Its moves are replayed only when it is opened.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finished {
    pub(crate) id: GameId,
    pub(crate) choices: Choices,
    pub(crate) names: [Option<String>; 2],
    pub(crate) ended: Timestamp,
    pub(crate) outcome: Outcome,
    /// The result line, such as `White wins 30-34`.
    pub(crate) result: String,
    pub(crate) setup: Option<String>,
    /// The moves, one a line. One string is a fraction of the size of many.
    moves: String,
    pub(crate) grade: Option<Level>,
    pub(crate) clock_ms: u64,
    pub(crate) helped: bool,
    pub(crate) practice: bool,
    /// The same for all the forks of one game.
    pub(super) origin: GameId,
}

impl Finished {
    fn decode(bytes: &[u8], id: GameId) -> Result<Self, Unreadable> {
        let saved = Saved::decode(bytes, id)?;
        let (Some(outcome), Some(result)) = (saved.outcome, saved.result) else {
            return Err(Unreadable::NoResult);
        };
        let record = saved.record;
        let moves: Vec<_> = record.moves.iter().map(|mv| mv.as_str()).collect();
        Ok(Self {
            id,
            moves: moves.join("\n"),
            choices: record.choices,
            names: record.names.map(|name| name.as_deref().map(printable)),
            ended: saved.saved,
            outcome,
            result: printable(&result),
            setup: record.setup,
            grade: record.grade,
            clock_ms: record.clock_ms,
            helped: record.helped,
            practice: record.practice,
            origin: record.fork_of.unwrap_or(id),
        })
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = &str> {
        self.moves.lines()
    }

    pub(crate) fn players(&self) -> Message {
        self.choices.players(&self.names)
    }
}

/// The local day and time, such as `2031-05-04 18:30`.
pub(crate) fn local_time(time: Timestamp) -> String {
    let local = time.to_zoned_datetime(TimeZone::system());
    local.strftime("%Y-%m-%d %H:%M").to_string()
}

/// The files that have been read. A finished game never changes, so none is read twice.
#[derive(Default)]
pub(super) struct History(HashMap<GameId, Arc<Finished>>);

impl History {
    pub(super) fn list(&mut self, files: &Files) -> Vec<Arc<Finished>> {
        let mut known = std::mem::take(&mut self.0);
        for id in Folder::History.ids(files) {
            let decode = |bytes: Vec<u8>| Finished::decode(&bytes, id).map(Arc::new);
            let game = known.remove(&id);
            let game = game.or_else(|| files.load(&Folder::History.file(id), decode));
            self.0.extend(game.map(|game| (id, game)));
        }
        let mut games: Vec<_> = self.0.values().cloned().collect();
        games.sort_by_key(|game| Reverse((game.ended, game.id)));
        games
    }
}

pub(super) fn open(files: &Files, id: GameId) -> Option<Table> {
    files.load(&Folder::History.file(id), |bytes| {
        Ok(Table::from_record(Saved::decode(&bytes, id)?.record)?)
    })
}
