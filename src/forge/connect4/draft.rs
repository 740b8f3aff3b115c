//! The book while it is being written.

use std::collections::HashMap;
use std::error::Error;
use std::{fs, io};

use super::{BOOK, Made, save};
use crate::games::connect4::board::Board;
use crate::games::connect4::book::Book;
use crate::games::connect4::score::Bounds;

/// As many as fit in two million bytes.
const MOST_ENTRIES: usize = 250_000;
/// Past this, the room that is left is kept for the positions that the stages ask for.
const CROWDED: usize = 190_000;

pub(super) struct Draft(HashMap<u64, (Board, Bounds)>);

impl Draft {
    /// The book as it was last saved, if it was.
    pub(super) fn load() -> Result<Self, Box<dyn Error>> {
        let bytes = match fs::read(BOOK) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|error| format!("cannot read {BOOK}: {error}"))?,
        };
        let entries = Book::new(&bytes).entries();
        let draft = Self(
            entries
                .map(|entry| (entry.0.symmetric_code(), entry))
                .collect(),
        );
        if draft.encode() != bytes {
            return Err(format!("{BOOK} is damaged; remove it to start again").into());
        }
        Ok(draft)
    }

    pub(super) fn save(&self) -> Made {
        if self.len() > MOST_ENTRIES {
            return Err(format!("the book is full at {MOST_ENTRIES} entries").into());
        }
        save(BOOK, &self.encode())
    }

    pub(super) fn encode(&self) -> Vec<u8> {
        Book::encode(self.0.values().copied())
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn is_crowded(&self) -> bool {
        self.len() >= CROWDED
    }

    pub(super) fn bounds(&self, board: Board) -> Bounds {
        self.0
            .get(&board.symmetric_code())
            .map_or(Bounds::UNKNOWN, |entry| entry.1)
    }

    pub(super) fn add(&mut self, board: Board, bounds: Bounds) {
        if board.ply() <= Book::LAST_PLY {
            let bounds = bounds.and(self.bounds(board));
            assert!(
                bounds.low <= bounds.high,
                "two proofs disagree on {board:?}"
            );
            self.0.insert(board.symmetric_code(), (board, bounds));
        }
    }
}
