//! The finished games.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::files::{Files, Unreadable};
use super::saved::{Folder, Saved};
use crate::rules::notation::printable;
use crate::rules::{Outcome, Refusal, Side};
use crate::table::{Choices, GameId, Seat, Table};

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
    pub(crate) clock_ms: u64,
    pub(crate) helped: bool,
}

impl Finished {
    fn decode(bytes: &[u8], id: GameId) -> Result<Self, Unreadable> {
        let saved = Saved::decode(bytes, id)?;
        let (Some(outcome), Some(result)) = (saved.outcome, saved.result) else {
            return Err(Refusal::new("the result is missing").into());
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
            clock_ms: record.clock_ms,
            helped: record.helped,
        })
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = &str> {
        self.moves.lines()
    }

    /// The local day and time of the end, such as `2031-05-04 18:30`.
    pub(crate) fn date(&self) -> String {
        let local = self.ended.to_zoned_datetime(TimeZone::system());
        local.strftime("%Y-%m-%d %H:%M").to_string()
    }

    /// Who played, such as `You against Medium`; for a puzzle, its level.
    pub(crate) fn players(&self) -> String {
        let choices = &self.choices;
        if choices.game.is_puzzle() {
            return choices.level.map_or("Custom".into(), |it| it.to_string());
        }
        let [first, second] = Side::BOTH.map(|side| match &self.names[side] {
            _ if choices.lone_human() == Some(side) => "You".into(),
            Some(name) => name.clone(),
            None if choices.seats[side] == Seat::Human => choices.game.side_name(side).into(),
            None => choices.seats[side].to_string(),
        });
        format!("{first} against {second}")
    }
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
