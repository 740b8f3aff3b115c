//! Games as files, in and out. `docs/game-files.md` says what is read and written.
//!
//! [`read`] recognises the format. That format's reader (`pgn`, `plain`, `puzzle`, `spreadsheet`,
//! or one in a game's [`Dialect`](crate::games::Dialect)) makes a scoresheet of each game, and
//! `replay` checks it against the rules.

mod fault;
mod movetext;
mod pgn;
mod plain;
mod players;
mod puzzle;
mod replay;
mod result;
mod scan;
mod shape;
mod split;
mod spreadsheet;

#[cfg(test)]
mod tests;
mod text;
mod trim;
mod write;

use std::cmp::Reverse;
use std::io::{self, Read};

use fault::Unreadable;
pub(crate) use fault::{BadGame, Remark};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use spreadsheet::Spreadsheet;
pub(crate) use write::{extension, write_game, write_position};

use crate::formats::foreign;
use crate::games::input::Query;
use crate::games::scoresheet::Scoresheet;
use crate::games::{Kind, Line, Ruleset};
use crate::lines::decode;
use crate::rules::Refusal;
use crate::table::{Choices, Ending, Record, Seat, Table};

/// The most bytes in a file: some 150,000 games of Othello.
pub(crate) const LARGEST: usize = 64 << 20;

/// How many games at the top of a file are tried in order to tell what is played in it.
const SAMPLE: usize = 3;
/// More first moves than this are many.
const WIDE: usize = 20;
/// So many legal moves before a fault show which game is meant.
const CONVINCING: usize = 3;

/// One game that was read. Its names, event and date are fit to print.
#[derive(Clone, Debug)]
pub(crate) struct Transcript {
    pub(crate) rules: Ruleset,
    pub(crate) line: Line,
    pub(crate) names: [Option<String>; 2],
    pub(crate) event: Option<String>,
    pub(crate) date: Option<String>,
    pub(crate) ending: Option<Ending>,
    /// Who sat where, if the file says.
    pub(crate) choices: Option<Choices>,
    /// What the player should know about how the game was read.
    pub(crate) remarks: Vec<Remark>,
}

impl Transcript {
    /// The game at its last move, with people in the seats unless the file says otherwise.
    pub(crate) fn into_table(self) -> Table {
        let choices = self.choices.unwrap_or_else(|| {
            let usual = Choices::usual_in(self.rules);
            let has_two = self.rules.offers().opponents;
            Choices {
                seats: if has_two {
                    [Seat::Human; 2]
                } else {
                    usual.seats
                },
                level: None,
                ..usual
            }
        });
        let day = self
            .date
            .and_then(|it| Date::strptime(write::DATE, it).ok());
        let noon = day.and_then(|it| TimeZone::system().to_timestamp(it.at(12, 0, 0, 0)).ok());
        let record = Record {
            started: noon.unwrap_or_else(Timestamp::now),
            names: self.names,
            ending: self.ending,
            helped: !self.line.steps().is_empty(),
            ..Record::new(choices, &self.line, rand::random())
        };
        Table::brought(record, self.line)
    }
}

/// A file or a paste. Its games are read one at a time, as they are asked for.
#[derive(Debug)]
pub(crate) struct Archive {
    content: Content,
    /// What is played in the games whose tags do not say.
    rules: Ruleset,
    /// Whether a game of another kind is refused.
    strict: bool,
}

#[derive(Debug)]
enum Content {
    /// In a binary format that only this game has.
    OwnBytes(Kind, Vec<u8>),
    OwnText(Kind, String),
    Xml(Kind, Vec<Query>),
    Spreadsheet(Spreadsheet),
    /// PGN, PDN, boards and plain moves, which one text may mix.
    Text(String),
}

/// A game as its reader hands it over.
struct Written<'a> {
    sheet: Scoresheet<'a>,
    /// The line on which it starts.
    line: usize,
    remarks: Vec<Remark>,
}

impl<'a> Written<'a> {
    fn new(sheet: Scoresheet<'a>, line: usize) -> Self {
        let remarks = Vec::new();
        Self {
            sheet,
            line,
            remarks,
        }
    }
}

impl Content {
    fn recognise(bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.len() > LARGEST {
            let mebibytes = LARGEST >> 20;
            return Err(Unreadable::TooLarge { mebibytes }.into());
        }
        for kind in Kind::all() {
            if (kind.dialect().read_bytes)(bytes).transpose()?.is_some() {
                return Ok(Self::OwnBytes(kind, bytes.to_vec()));
            }
        }
        let decoded = decode(bytes);
        let xml = |kind: Kind| Some(Self::Xml(kind, kind.input().read_xml?(&decoded)?));
        if let Some(xml) = Kind::all().find_map(xml) {
            return Ok(xml);
        }
        // A format may be read for one game, and foreign for all others.
        let reader = |text: &str| Kind::all().find(|it| (it.dialect().read_text)(text).is_some());
        if !foreign::is_for_several_games(bytes) || reader(&decoded).is_none() {
            foreign::check(bytes)?;
        }
        let text = text::clean(&decoded)?;
        if let Some(kind) = reader(&text) {
            return Ok(Self::OwnText(kind, text));
        }
        text::refuse_json(&text)?;
        let table = Spreadsheet::read(&text).transpose()?;
        Ok(table.map_or(Self::Text(text), Self::Spreadsheet))
    }

    fn owner(&self) -> Option<Kind> {
        match *self {
            Self::OwnBytes(kind, _) | Self::OwnText(kind, _) | Self::Xml(kind, _) => Some(kind),
            Self::Spreadsheet(_) | Self::Text(_) => None,
        }
    }

    fn written(&self, rules: Ruleset) -> Box<dyn Iterator<Item = Written<'_>> + Send + '_> {
        let sheets = match self {
            Self::OwnBytes(kind, bytes) => (kind.dialect().read_bytes)(bytes).and_then(Result::ok),
            Self::OwnText(kind, text) => (kind.dialect().read_text)(text),
            Self::Xml(_, puzzles) => return Box::new(puzzles.iter().map(puzzle::listed)),
            Self::Spreadsheet(table) => return Box::new(table.games(rules)),
            Self::Text(text) => return Box::new(split::Games::new(text, rules)),
        };
        Box::new(
            sheets
                .into_iter()
                .flatten()
                .map(|sheet| Written::new(sheet, 0)),
        )
    }

    fn games(
        &self,
        rules: Ruleset,
        strict: bool,
    ) -> impl Iterator<Item = Result<Transcript, BadGame>> + Send {
        let numbered = (1..).zip(self.written(rules));
        numbered.map(move |(number, game)| replay::replay(game, number, rules, strict))
    }
}

impl Archive {
    fn new(content: Content, rules: Ruleset, strict: bool) -> Result<Self, Refusal> {
        if content.written(rules).next().is_none() {
            return Err(Unreadable::NoGame.into());
        }
        Ok(Self {
            content,
            rules,
            strict,
        })
    }

    /// Each game in turn. One that is refused does not spoil the next.
    pub(crate) fn games(&self) -> impl Iterator<Item = Result<Transcript, BadGame>> + Send {
        self.content.games(self.rules, self.strict)
    }
}

/// Reads games of any kind: the one in their tags, or else the best fit, `expected` foremost.
pub(crate) fn read(bytes: &[u8], expected: Option<Ruleset>) -> Result<Archive, Refusal> {
    let content = Content::recognise(bytes)?;
    // A game with many first moves takes nearly any text that another does, so it yields to that.
    let is_wide = |it: Ruleset| it.offers().opponents && it.start().legal_moves().len() > WIDE;
    let fit = |rules: Ruleset| {
        let is_likely = Some(rules) == expected || !is_wide(rules);
        let games = content.games(rules, false).take(SAMPLE);
        let (read, refused): (Vec<_>, Vec<_>) = games.partition(Result::is_ok);
        let played = refused
            .into_iter()
            .filter_map(Result::err)
            .map(|it| it.played);
        let moves: usize = played.clone().sum();
        match (read.is_empty(), is_likely) {
            (false, true) => (3, SAMPLE - played.count()),
            (true, true) if moves >= CONVINCING => (2, moves),
            (false, false) => (1, SAMPLE - played.count()),
            (true, _) => (0, moves),
        }
    };
    let usual = Kind::all().map(Ruleset::from);
    let mut candidates = expected.into_iter().chain(usual);
    let rules = match content.owner() {
        Some(owner) => candidates.find(|it| it.kind() == owner),
        None => candidates.min_by_key(|&rules| Reverse(fit(rules))),
    };
    Archive::new(content, rules.unwrap_or_default(), false)
}

/// Reads games that must all be of one kind, and in any variant that is given.
pub(crate) fn read_as(bytes: &[u8], wanted: impl Into<Ruleset>) -> Result<Archive, Refusal> {
    let (content, wanted) = (Content::recognise(bytes)?, wanted.into());
    match content.owner().map(Ruleset::from) {
        Some(found) if found.kind() != wanted.kind() => {
            Err(Unreadable::OtherGame { found, wanted }.into())
        }
        _ => Archive::new(content, wanted, true),
    }
}

/// The bytes of a file, but no more than it takes to see that there are too many.
pub(crate) fn bytes_of(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(LARGEST as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
