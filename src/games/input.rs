//! How a game finds its positions among the lines of a file.

use crate::rules::Refusal;

/// What is particular to one game in a file of positions.
#[derive(Clone, Copy)]
pub(crate) struct InputFormat {
    /// Finds the next position. In most games that is one line.
    pub(crate) frame: fn(&Passage) -> Frame,
    /// The names of a table's column of positions, in lower case and without spaces.
    pub(crate) columns: &'static [&'static str],
    /// Whether a line that stands under a table's header belongs to the table.
    pub(crate) is_table_row: fn(&str) -> bool,
    /// Where a line's comment starts.
    pub(crate) find_comment: fn(&str) -> Option<usize>,
    /// Whether a line that is only a comment parts two positions, as a blank line does.
    pub(crate) comment_is_blank: bool,
    /// The position on a line that may also hold something else, such as its score.
    /// `after_score` says whether the last line did.
    pub(crate) find_position: fn(line: &str, after_score: bool) -> Result<&str, Refusal>,
    pub(crate) read_xml: Option<XmlReader>,
}

/// Gives the positions of an XML file, or `None` if it is not of the game's own kind.
pub(crate) type XmlReader = fn(&str) -> Option<Vec<Query>>;

impl InputFormat {
    pub(crate) const USUAL: Self = Self {
        frame: |_| Frame::Take(1),
        columns: &[
            "moves",
            "gamemoves",
            "movelist",
            "movesequence",
            "sequence",
            "transcript",
            "position",
            "pos",
            "board",
            "fen",
        ],
        is_table_row: |_| true,
        find_comment: |line| line.find('#'),
        comment_is_blank: false,
        find_position: |line, _| Ok(line),
        read_xml: None,
    };
}

/// The text of one position, and the line on which it starts.
#[derive(Debug)]
pub(crate) struct Query {
    pub(crate) line: u64,
    pub(crate) text: Result<String, Refusal>,
}

/// Lines that have been read and not yet used. There is at least one, and the first is not blank.
#[derive(Debug)]
pub(crate) struct Passage<'a> {
    pub(crate) lines: &'a [String],
    /// Whether no word or number has come before them, except in comments.
    pub(crate) first: bool,
    pub(crate) rest: Rest,
}

/// What follows a passage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rest {
    /// More, which can be read at once.
    Arrived,
    /// Perhaps more, but the sender may be waiting for an answer.
    Awaited,
    Nothing,
}

/// What to do with the start of a passage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Frame {
    /// This many lines are one position, good or bad.
    Take(usize),
    /// This many lines are no position, but something like a title or a border.
    Skip(usize),
    /// It depends on the next line.
    Wait,
}
