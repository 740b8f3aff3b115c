//! The file that holds one game.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{self, Files, Unreadable};
use crate::rules::Outcome;
use crate::table::{GameId, Record, Table};

/// Where a game is filed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Folder {
    /// The latest unfinished game of each kind.
    Unfinished,
    /// The other unfinished games, which start-up never lists.
    Earlier,
    History,
}

impl Folder {
    fn name(self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::Earlier => "earlier",
            Self::History => "history",
        }
    }

    pub(super) fn file(self, id: GameId) -> String {
        format!("{}/{id}.json", self.name())
    }

    /// The games in the folder. Files with other names are not ours.
    pub(super) fn ids(self, files: &Files) -> Vec<GameId> {
        let id = |name: String| GameId::try_from(name.strip_suffix(".json")?.to_owned()).ok();
        files.list(self.name()).into_iter().filter_map(id).collect()
    }
}

/// A record, and what the history lists about it without replaying it.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Saved {
    #[serde(flatten)]
    pub(crate) record: Record,
    pub(crate) saved: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) outcome: Option<Outcome>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) result: Option<String>,
}

impl Saved {
    /// The file for a table that is stored as `id`.
    pub(super) fn encode(table: &Table, id: GameId) -> Vec<u8> {
        let mut record = table.record().clone();
        if record.id != id {
            record.fork_of.get_or_insert(record.id);
            record.id = id;
        }
        if table.outcome().is_some() {
            record.cursor = record.moves.len();
        }
        let saved = Self {
            record,
            saved: Timestamp::now(),
            outcome: table.outcome(),
            result: table.result_line().map(|it| it.in_english()),
        };
        let mut bytes = serde_json::to_vec(&saved).expect("a record is plain data");
        bytes.push(b'\n');
        bytes
    }

    /// The name of a file decides its id, so a file that was copied is a game of its own.
    pub(super) fn decode(bytes: &[u8], id: GameId) -> Result<Self, Unreadable> {
        let mut saved: Self = files::decode(bytes, Record::VERSION)?;
        saved.record.id = id;
        Ok(saved)
    }
}
