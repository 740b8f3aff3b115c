//! What is particular to one game in the files that hold its games.

use super::drawing::Drawing;
use super::input::InputFormat;
use super::scoresheet::{Scoresheet, Scoresheets, Tags};
use crate::rules::{Message, Refusal, Side, Variant};

/// A game starts from [`Self::USUAL`], and changes what it must.
#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    pub(crate) input: InputFormat,

    /// Whether a word is written as one move is, legal or not.
    pub(crate) is_move: fn(Variant, &str) -> bool,
    /// Whether each move is a digit, so that an id or a score can look like moves.
    pub(crate) moves_are_digits: bool,
    /// What stands between the squares of one move, perhaps with spaces round it.
    pub(crate) joints: &'static [char],
    /// How a move is written among others, where that is not how one is typed.
    pub(crate) listing: Option<fn(Variant) -> Message>,
    /// How a board is drawn in letters, if it is. That then says where one ends in a file.
    pub(super) drawing: Option<fn(Variant) -> Drawing>,
    /// For any other board: how many bytes at the start of a text are meant as one.
    pub(crate) board_length: fn(&str) -> Option<usize>,

    /// What else a side is called.
    pub(crate) side_aliases: &'static [(&'static str, Side)],
    /// Whether tags name the game by something other than its name.
    pub(crate) is_named_by: fn(&Tags) -> bool,
    /// Puts a scoresheet into the game's own notation. `line` is where the game starts.
    pub(crate) translate: fn(sheet: &mut Scoresheet, line: usize),
    /// The games of a file in a binary format of the game's own. `None` means that it is in none.
    pub(crate) read_bytes: fn(&[u8]) -> Option<Result<Scoresheets<'_>, Refusal>>,
    /// The same for a format that is text.
    pub(crate) read_text: fn(&str) -> Option<Scoresheets<'_>>,

    pub(crate) extension: &'static str,
    /// What every export says beside the usual tags.
    pub(crate) tags: &'static [(&'static str, &'static str)],
    pub(crate) setup_tag: &'static str,
    /// The side whose moves are numbered in a game that starts from a set-up.
    pub(crate) numbered_after_setup: Side,
    /// Whether a position that was reached from the start is copied as its moves, not as a board.
    pub(crate) copies_moves: bool,
}

impl Dialect {
    pub(crate) const USUAL: Self = Self {
        input: InputFormat::USUAL,
        is_move: |_, _| false,
        moves_are_digits: false,
        joints: &[],
        listing: None,
        drawing: None,
        board_length: |_| None,
        side_aliases: &[],
        is_named_by: |_| false,
        translate: |_, _| {},
        read_bytes: |_| None,
        read_text: |_| None,
        extension: "pgn",
        tags: &[],
        setup_tag: "Position",
        numbered_after_setup: Side::First,
        copies_moves: false,
    };
}
