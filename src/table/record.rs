//! A game as plain data: the autosave, the history entry, and what a server sends.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Choices;
use crate::games::{Line, Ruleset};
use crate::learn::Strength;
use crate::rules::{Level, MoveText, Outcome, Refusal, Side};

/// All that there is to know about one game. Its positions are replayed from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) version: u32,
    pub(crate) id: GameId,
    pub(crate) started: Timestamp,
    #[serde(flatten)]
    pub(crate) choices: Choices,
    /// The players' names, where they gave any.
    #[serde(default)]
    pub(crate) names: [Option<String>; 2],
    /// The first position, unless it is the game's usual one. For a puzzle, the deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) setup: Option<String>,
    /// What the computer's choices among moves come from.
    pub(crate) seed: u64,
    /// How well the adaptive opponent plays in this game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) strength: Option<Strength>,
    pub(crate) moves: Vec<MoveText>,
    /// How many of the moves are on the board. The rest can be redone.
    pub(crate) cursor: usize,
    /// The values picked so far for the next move, such as the pegs of a guess.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) draft: Vec<Option<u8>>,
    /// How hard a puzzle is that the player typed in or brought.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) grade: Option<Level>,
    /// How the players ended the game after the last move, where the rules did not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ending: Option<Ending>,
    /// Time spent at a puzzle, in milliseconds.
    #[serde(default)]
    pub(crate) clock_ms: u64,
    /// Whether the player had the coach's help, took back a move against an opponent, or went on
    /// after the end. Such a game sets no best time, and is not rated.
    #[serde(default)]
    pub(crate) helped: bool,
    /// Whether its result would not be the player's own work, and so counts for nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) practice: bool,
    /// The game that this one split from when two copies went on with it. Only one of them counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) fork_of: Option<GameId>,
}

impl Record {
    pub(crate) const VERSION: u32 = 1;

    /// The record of a game that has come as far as `line`.
    pub(crate) fn new(choices: Choices, line: &Line, seed: u64) -> Self {
        Self {
            version: Self::VERSION,
            id: GameId::new(),
            started: Timestamp::now(),
            choices,
            names: [None, None],
            setup: line.setup().map(str::to_owned),
            seed,
            strength: None,
            moves: line.steps().iter().map(|step| step.mv.clone()).collect(),
            cursor: line.steps().len(),
            draft: Vec::new(),
            grade: None,
            ending: None,
            clock_ms: 0,
            helped: false,
            practice: false,
            fork_of: None,
        }
    }

    /// Replays every move, those past the cursor too.
    pub(crate) fn line(&self) -> Result<Line, Refusal> {
        if self.cursor > self.moves.len() {
            return Err(Refusal::CursorPastEnd);
        }
        let moves = self.moves.iter().map(MoveText::as_str);
        let game = Ruleset::new(self.choices.game, self.choices.variant)?;
        Line::replay(game, self.setup.as_deref(), moves)
    }
}

/// An end that the moves do not bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    Resigned(Side),
    DrawAgreed,
    /// This side lost on time.
    OutOfTime(Side),
    /// A file gives this result, and no cause.
    Recorded(Outcome),
}

impl Ending {
    pub(crate) fn outcome(self) -> Outcome {
        match self {
            Self::Resigned(side) | Self::OutOfTime(side) => Outcome::Won(!side),
            Self::DrawAgreed => Outcome::Drawn,
            Self::Recorded(outcome) => outcome,
        }
    }
}

/// Tells games apart. As text it is sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct GameId(u64);

impl GameId {
    pub(crate) fn new() -> Self {
        Self(rand::random())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}
