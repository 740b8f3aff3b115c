//! What a player does to a board, before it adds up to a move.

use serde::{Deserialize, Serialize};

use super::Spot;

/// One thing done with the pointer or the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Gesture {
    /// A click or a tap on a cell, or Enter or Space on the cursor's cell.
    Press(Spot),
    /// A right click or a long press.
    Mark(Spot),
    /// A digit, or a lower-case letter that is not a shortcut of the front end.
    Key(char),
    /// Backspace or Delete.
    Erase,
    /// Enter, in a scene that has a tool for it.
    Confirm,
}

/// A move in the making. It belongs to the front end, and is never part of the history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hand {
    /// The cell that was pressed last, or that the arrow keys have reached.
    pub(crate) cursor: Option<Spot>,
    /// The cells touched so far for a move that needs several.
    pub(crate) touched: Vec<Spot>,
    /// Values picked so far, such as the pegs of a guess.
    pub(crate) draft: Vec<Option<u8>>,
    /// Whether the puzzle's other way of entry is on, such as the pencil.
    pub(crate) alternate: bool,
}

impl Hand {
    /// Drops the unfinished move. Call it whenever the position changes.
    pub(crate) fn let_go(&mut self) {
        self.touched.clear();
        self.draft.clear();
    }
}
