//! Who sits at a table, and what is chosen before a game.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::games::Kind;
use crate::rules::{Level, Outcome, Side, Variant};

/// Who makes one side's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Seat {
    /// A person at this screen.
    Human,
    /// A person somewhere else.
    Remote,
    #[serde(untagged)]
    Computer(Level),
}

impl Seat {
    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Human | Self::Remote => None,
        }
    }
}

impl FromStr for Seat {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        let level = Level::from_id(text).map(Self::Computer);
        level.ok_or("expected human, random, easy, medium, hard or expert")
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.pad("Human"),
            Self::Remote => f.pad("Friend"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

/// What a player picks before a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Choices {
    pub(crate) game: Kind,
    #[serde(default, skip_serializing_if = "Variant::is_usual")]
    pub(crate) variant: Variant,
    pub(crate) seats: [Seat; 2],
    /// A puzzle's difficulty, unless the player brought the puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) level: Option<Level>,
    /// The id of a puzzle's mode, unless it is the default one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) mode: Option<String>,
}

impl Choices {
    /// How a game is played until the player says otherwise.
    pub(crate) fn usual(game: Kind) -> Self {
        let seats = if game == Kind::default() {
            [Seat::Computer(Level::Random), Seat::Human]
        } else if !game.offers().opponents {
            [Seat::Human, Seat::Computer(Level::Expert)]
        } else {
            [Seat::Human, Seat::Computer(Level::Medium)]
        };
        Self {
            game,
            variant: Variant::default(),
            seats,
            level: game.offers().deals.then_some(Level::Easy),
            mode: None,
        }
    }

    /// The side of the person at this screen, if there is exactly one.
    pub(crate) fn lone_human(&self) -> Option<Side> {
        match self.seats.map(|seat| seat == Seat::Human) {
            [true, false] => Some(Side::First),
            [false, true] => Some(Side::Second),
            _ => None,
        }
    }

    /// The level of the first computer at the table.
    pub(crate) fn computer(&self) -> Option<Level> {
        self.seats.into_iter().find_map(Seat::level)
    }
}

/// A running score. A solved puzzle counts for the first side, and a lost one for the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) wins: [u64; 2],
    pub(crate) draws: u64,
}

impl Tally {
    pub(crate) fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Won(side) => self.wins[side] += 1,
            Outcome::Solved => self.wins[Side::First] += 1,
            Outcome::Lost => self.wins[Side::Second] += 1,
            Outcome::Drawn => self.draws += 1,
        }
    }
}
