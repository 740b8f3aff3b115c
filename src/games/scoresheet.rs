//! A game as a file has it, before any move is checked. Every reader of games makes one.

use std::borrow::Cow;

use super::Line;
use crate::rules::{Refusal, Side};

/// Far more than any archive gives a game.
const MOST_TAGS: usize = 256;

pub(crate) type Scoresheets<'a> = Box<dyn Iterator<Item = Scoresheet<'a>> + Send + 'a>;

#[derive(Debug, Default)]
pub(crate) struct Scoresheet<'a> {
    /// All that is not a move, under PGN's names. Each result that is written is a `Result`.
    pub(crate) tags: Tags,
    pub(crate) entries: Vec<Entry<'a>>,
    /// What stopped the reader after the last entry, and its line.
    pub(crate) fault: Option<(usize, Refusal)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry<'a> {
    pub(crate) role: Role,
    pub(crate) text: Cow<'a, str>,
    /// From 1, or 0 in a file that has no lines.
    pub(crate) line: usize,
    /// The move number under which it is written.
    pub(crate) number: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Setup,
    /// With its side, where the format gives that.
    Move(Option<Side>),
}

impl<'a> Entry<'a> {
    pub(crate) fn new(role: Role, text: impl Into<Cow<'a, str>>, line: usize) -> Self {
        Self {
            role,
            text: text.into(),
            line,
            number: None,
        }
    }
}

impl<'a> Scoresheet<'a> {
    pub(crate) fn push(&mut self, entry: Entry<'a>) {
        if self.entries.len() > Line::MOST_MOVES {
            let most = Line::MOST_MOVES;
            self.fail(entry.line, Refusal::TooManyMoves { most });
        } else if self.fault.is_none() {
            self.entries.push(entry);
        }
    }

    /// Spoils the game from here on. Only the first fault is kept.
    pub(crate) fn fail(&mut self, line: usize, cause: impl Into<Refusal>) {
        self.fault.get_or_insert_with(|| (line, cause.into()));
    }

    /// Spoils the whole game, whatever its moves are.
    pub(crate) fn refuse(&mut self, line: usize, cause: impl Into<Refusal>) {
        self.entries.clear();
        self.fault = Some((line, cause.into()));
    }
}

/// Names and values in the order in which they came. A name's case does not matter.
#[derive(Debug, Default)]
pub(crate) struct Tags(pub(crate) Vec<(String, String)>);

impl Tags {
    pub(crate) fn add(&mut self, name: &str, value: impl Into<String>) {
        if self.0.len() < MOST_TAGS {
            self.0.push((name.into(), value.into()));
        }
    }

    pub(crate) fn all<'t>(&'t self, name: &str) -> impl Iterator<Item = &'t str> {
        let named = self.0.iter().filter(|it| it.0.eq_ignore_ascii_case(name));
        named.map(|(_, value)| value.as_str())
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.all(name).next()
    }
}
