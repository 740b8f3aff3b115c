//! Games as text, in and out: PGN, PDN, bare moves, positions and puzzle codes.
//!
//! `scan` cuts the text into tokens, `split` decides where each game starts and ends, and `draft`
//! plays its moves. What a tag means is in `tags`, for both directions. See `docs/formats.md`.

mod draft;
mod pdn;
mod scan;
mod split;
mod tags;
#[cfg(test)]
mod tests;
mod text;
mod write;

use std::cmp::Reverse;
use std::fmt;
use std::io::{self, Read};

pub(crate) use write::{extension, write_game, write_position};

use crate::games::{Kind, Line};
use crate::rules::{Message, Refusal, message};
use crate::table::{Choices, Ending, Record, Seat, Table};

/// The most bytes in a file: some 150,000 games of Othello.
pub(crate) const LARGEST: usize = 64 << 20;

/// How many games at the top of a file are tried in order to tell what is played in it.
const SAMPLE: usize = 3;

/// One game that was read.
#[derive(Clone, Debug)]
pub(crate) struct Transcript {
    pub(crate) kind: Kind,
    pub(crate) line: Line,
    /// Fit to print.
    pub(crate) names: [Option<String>; 2],
    pub(crate) event: Option<String>,
    pub(crate) date: Option<String>,
    pub(crate) ending: Option<Ending>,
    /// Who sat where, if the file says.
    pub(crate) choices: Option<Choices>,
}

impl Transcript {
    /// The game at its last move, with people in the seats.
    pub(crate) fn into_table(self) -> Table {
        let mut choices = Choices::usual(self.kind);
        choices.level = None;
        if !self.kind.is_puzzle() {
            choices.seats = [Seat::Human; 2];
        }
        let choices = self.choices.unwrap_or(choices);
        let record = Record {
            names: self.names,
            ending: self.ending,
            helped: !self.line.steps().is_empty(),
            ..Record::new(choices, &self.line, rand::random())
        };
        Table::assemble(record, self.line)
    }
}

/// Why one game of a file was not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadGame {
    /// The game's place in the file, from 1.
    pub(crate) game: usize,
    pub(crate) line: usize,
    pub(crate) cause: Refusal,
    /// How many moves were legal before it.
    played: usize,
}

impl fmt::Display for BadGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = self.cause.to_string();
        let joint = if cause.starts_with("move ") { ',' } else { ':' };
        write!(f, "game {}, line {}{joint} {cause}", self.game, self.line)
    }
}

impl From<BadGame> for Message {
    fn from(bad: BadGame) -> Self {
        message!("verbatim", text = bad.to_string())
    }
}

/// The text of a file or a paste. Its games are read one at a time, as they are asked for.
#[derive(Debug)]
pub(crate) struct Archive {
    text: String,
    /// What is played in the games whose tags do not say.
    kind: Kind,
    /// Whether a game of another kind is refused.
    strict: bool,
}

impl Archive {
    fn new(text: String, kind: Kind, strict: bool) -> Result<Self, Refusal> {
        if split::Games::new(&text, kind, strict).next().is_none() {
            return Err(Refusal::new("there is no game in the text"));
        }
        Ok(Self { text, kind, strict })
    }

    /// Each game in turn. One that is refused does not spoil the next.
    pub(crate) fn games(&self) -> impl Iterator<Item = Result<Transcript, BadGame>> {
        split::Games::new(&self.text, self.kind, self.strict)
    }
}

/// Reads games of any kind: the one in their tags, or else the first that fits, `expected` foremost.
pub(crate) fn read(bytes: &[u8], expected: Option<Kind>) -> Result<Archive, Refusal> {
    let text = text::clean(bytes)?;
    let fit = |kind: Kind| {
        let games = split::Games::new(&text, kind, false).take(SAMPLE);
        let (read, refused): (Vec<_>, Vec<_>) = games.partition(Result::is_ok);
        let played = refused
            .into_iter()
            .filter_map(Result::err)
            .map(|it| it.played);
        match read.is_empty() {
            true => (false, played.sum()),
            false => (true, SAMPLE - played.count()),
        }
    };
    let kinds = expected.into_iter().chain(Kind::all());
    let kind = kinds
        .min_by_key(|&kind| Reverse(fit(kind)))
        .unwrap_or_default();
    Archive::new(text, kind, false)
}

/// Reads games that must all be of one kind.
pub(crate) fn read_as(bytes: &[u8], kind: Kind) -> Result<Archive, Refusal> {
    Archive::new(text::clean(bytes)?, kind, true)
}

/// The bytes of a file, but no more than it takes to see that there are too many.
pub(crate) fn bytes_of(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(LARGEST as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
