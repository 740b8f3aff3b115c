//! How a game finds its positions among the lines of a file.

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
