//! The tags that mean something to us, as they are read and as they are written.

use jiff::tz::TimeZone;

use super::pdn;
use crate::games::{Kind, Line};
use crate::rules::notation::{printable, quoted};
use crate::rules::{Outcome, Refusal, Side};
use crate::table::{Ending, Seat, Table};

/// The most letters of a player's name that are kept.
const LONGEST_NAME: usize = 64;

/// Far more than any archive gives a game.
const MOST_TAGS: usize = 256;

#[derive(Debug, Default)]
pub(super) struct Tags(pub(super) Vec<(String, String)>);

impl Tags {
    pub(super) fn add(&mut self, name: &str, value: impl Into<String>) {
        if self.0.len() < MOST_TAGS {
            self.0.push((name.into(), value.into()));
        }
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        let tag = self.0.iter().find(|tag| tag.0.eq_ignore_ascii_case(name));
        tag.map(|(_, value)| value.as_str())
    }

    /// Whether a tag that comes next must belong to another game, as no game has two of it.
    pub(super) fn would_repeat(&self, name: &str) -> bool {
        let once = ["Event", "Game", "FEN", "Position"];
        once.iter().any(|it| it.eq_ignore_ascii_case(name)) && self.get(name).is_some()
    }

    /// The game that the tags name, if they name one of ours.
    pub(super) fn kind(&self) -> Result<Option<Kind>, Refusal> {
        let named = ["Game", "Variant", "GameType"].into_iter();
        let named = named.filter_map(|name| self.get(name)?.parse().ok()).next();
        Ok(pdn::kind(self)?.or(named))
    }

    /// The line with no move yet: from the set-up tag, or else from the opening position.
    pub(super) fn opening(&self, kind: Kind) -> Result<Line, Refusal> {
        if pdn::is_for(kind) {
            pdn::check_rules(self)?;
        }
        let setups = ["Position", "FEN", "SetUp"].map(|name| self.get(name));
        // In PGN, `SetUp` only says whether there is a `FEN`.
        let is_setup = |text: &&str| !["", "0", "1"].contains(text);
        let Some(text) = setups.into_iter().flatten().find(is_setup) else {
            return Ok(Line::from_start(kind));
        };
        let foreign = || Refusal::new(format!("{} is not a position of {kind}", quoted(text)));
        let position = kind.read_setup(text).ok_or_else(foreign).flatten();
        Ok(Line::from_setup(position.map_err(|it| it.at("set-up"))?))
    }

    pub(super) fn names(&self, kind: Kind) -> [Option<String>; 2] {
        Side::BOTH.map(|side| {
            let name = self.get(kind.sides()?[side].name)?;
            let name: String = name.chars().take(LONGEST_NAME).collect();
            (!["", "?"].contains(&name.as_str())).then(|| printable(&name))
        })
    }

    /// How the players ended the game, where the tags say that they did.
    pub(super) fn ending(&self, kind: Kind) -> Option<Ending> {
        let (cause, result) = (self.get("Termination")?, self.get("Result")?);
        let [first, second] = Side::BOTH.map(Ending::Resigned);
        [first, second, Ending::DrawAgreed]
            .into_iter()
            .find(|&ending| {
                cause.eq_ignore_ascii_case(termination(ending))
                    && result == result_mark(kind, Some(ending.outcome()))
            })
    }

    /// The tags with which a table's game is exported.
    pub(super) fn of(table: &Table) -> Self {
        let (record, kind) = (table.record(), table.kind());
        let mut tags = Self::default();
        tags.add("Game", kind.info().id);
        if pdn::is_for(kind) {
            tags.add("GameType", pdn::GAME_TYPE);
        }
        let date = record.started.to_zoned_datetime(TimeZone::system());
        tags.add("Date", date.strftime("%Y.%m.%d").to_string());
        for side in Side::BOTH.into_iter().filter(|_| !kind.is_puzzle()) {
            let player = match (&record.names[side], record.choices.seats[side]) {
                (Some(name), _) => printable(name),
                (None, Seat::Computer(level)) => format!("Computer, {level}"),
                (None, _) => "?".into(),
            };
            tags.add(&kind.side_name(side).to_string(), player);
        }
        match super::write::setup(table) {
            Some(setup) if pdn::is_for(kind) => {
                tags.add("SetUp", "1");
                tags.add("FEN", setup);
            }
            Some(setup) => tags.add("Position", setup),
            None => {}
        }
        let score = table
            .line()
            .last()
            .result_detail()
            .map(String::from)
            .filter(|it| is_score(it));
        let score = score.filter(|_| table.outcome().is_some() && record.ending.is_none());
        tags.add(
            "Result",
            score.unwrap_or(result_mark(kind, table.outcome()).into()),
        );
        if let Some(ending) = record.ending {
            tags.add("Termination", termination(ending));
        }
        tags
    }
}

/// The mark that ends a game's moves. The first side's points come first.
pub(super) fn result_mark(_kind: Kind, outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won(Side::First) | Outcome::Solved) => "1-0",
        Some(Outcome::Won(Side::Second) | Outcome::Lost) => "0-1",
        Some(Outcome::Drawn) => "1/2-1/2",
        None => "*",
    }
}

fn termination(ending: Ending) -> &'static str {
    match ending {
        Ending::Resigned(_) => "resignation",
        Ending::DrawAgreed => "agreement",
        Ending::OutOfTime(_) => "time forfeit",
        Ending::Recorded(_) => "normal",
    }
}

/// Whether a word is two counts, such as `28-36`.
pub(super) fn is_score(word: &str) -> bool {
    let counts = word.split_once('-');
    counts.is_some_and(|(a, b)| a.parse::<u8>().is_ok() && b.parse::<u8>().is_ok())
}
