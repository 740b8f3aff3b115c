//! Which game is on show, so that the next start opens it. The file is only a bookmark: one that
//! cannot be read is written over.

use serde::{Deserialize, Serialize};

use super::files::{self, Files};
use crate::table::{GameId, Record};

const NAME: &str = "session/shown.json";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Shown {
    version: u32,
    pub(super) id: GameId,
    /// The game itself, if it has no file: it is not begun, or it came finished from elsewhere.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) game: Option<Record>,
}

impl Shown {
    pub(super) fn new(record: &Record, stored_as: Option<GameId>) -> Self {
        Self {
            version: Record::VERSION,
            id: stored_as.unwrap_or(record.id),
            game: stored_as.is_none().then(|| record.clone()),
        }
    }

    pub(super) fn read(files: &Files) -> Option<Self> {
        files::decode(&files.read(NAME).ok()??, Record::VERSION).ok()
    }

    pub(super) fn write(&self, files: &Files) -> bool {
        let bytes = serde_json::to_vec(self).expect("a record is plain data");
        let claim = files.claim(NAME);
        claim.is_some() && files.write_quietly(NAME, &bytes)
    }
}
