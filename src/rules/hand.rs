//! What a player does to a board, before it adds up to a move.

use serde::{Deserialize, Serialize};

use super::Spot;
use super::scene::Piece;

/// One thing done with the pointer or the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Gesture {
    /// A click or a tap on a cell, or Enter or Space on the cursor's cell.
    Press(Spot),
    /// A right click or a long press.
    Mark(Spot),
    /// A middle click, or both buttons together.
    Chord(Spot),
    /// Chooses a cell and does nothing to it. One that `adds` keeps those chosen before.
    Select { spot: Spot, adds: bool },
    /// A piece was dragged to a cell, from another or else from a tool.
    Drop {
        piece: Piece,
        from: Option<Spot>,
        on: Spot,
    },
    /// A digit, or a lower-case letter that is not a shortcut of the front end.
    Key(char),
    /// A digit's key, with Shift.
    Shifted(char),
    /// Backspace or Delete.
    Erase,
    /// Enter, in a scene that has a tool for it.
    Confirm,
}

impl Gesture {
    /// The cell that it puts the cursor on.
    pub(crate) fn spot(self) -> Option<Spot> {
        match self {
            Self::Press(spot) | Self::Mark(spot) | Self::Chord(spot) => Some(spot),
            _ => None,
        }
    }
}

/// The settings that change what a gesture does, or what a puzzle shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Aids {
    /// A digit is picked first, and then goes into each cell that is pressed.
    pub(crate) digit_first: bool,
    /// An entry that differs from the solution is marked at once.
    pub(crate) show_wrong: bool,
    /// Marking a flag turns it into a question mark.
    pub(crate) question_marks: bool,
}

/// A move in the making. It belongs to the front end, and is never part of the history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hand {
    /// The cell that was pressed last, or that the arrow keys have reached.
    pub(crate) cursor: Option<Spot>,
    /// The cells that are chosen besides the cursor's.
    pub(crate) selected: Vec<Spot>,
    /// The digit that a press would write.
    pub(crate) digit: Option<u8>,
    /// The cells touched so far for a move that needs several.
    pub(crate) touched: Vec<Spot>,
    /// Values picked so far, such as the pegs of a guess.
    pub(crate) draft: Vec<Option<u8>>,
    /// Whether the puzzle's other way of entry is on, such as the pencil.
    pub(crate) alternate: bool,
    pub(crate) aids: Aids,
}

impl Hand {
    /// Drops the unfinished move. Call it whenever the position changes.
    pub(crate) fn let_go(&mut self) {
        self.touched.clear();
        self.draft.clear();
    }
}
