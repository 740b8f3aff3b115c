//! A level, or the opponent that finds its own.

use serde::{Deserialize, Serialize};

use crate::rules::{Arg, Level, Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Difficulty {
    /// It follows the player's rating, so each game has a strength of its own.
    Adaptive,
    #[serde(untagged)]
    Fixed(Level),
}

impl Difficulty {
    /// Those at which the computer plays a game for two.
    pub(crate) const OPPONENTS: [Self; 6] = [
        Self::Fixed(Level::Random),
        Self::Fixed(Level::Easy),
        Self::Fixed(Level::Medium),
        Self::Fixed(Level::Hard),
        Self::Fixed(Level::Expert),
        Self::Adaptive,
    ];

    /// The name on the command line and in files.
    pub(crate) fn id(self) -> &'static str {
        self.level().map_or("adaptive", Level::id)
    }

    /// The one with this id, in either case.
    pub(crate) fn from_id(id: &str) -> Option<Self> {
        let is_adaptive = id.eq_ignore_ascii_case(Self::Adaptive.id());
        (Level::from_id(id).map(Self::Fixed)).or(is_adaptive.then_some(Self::Adaptive))
    }

    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Self::Adaptive => None,
            Self::Fixed(level) => Some(level),
        }
    }
}

impl From<Level> for Difficulty {
    fn from(level: Level) -> Self {
        Self::Fixed(level)
    }
}

impl From<Difficulty> for Message {
    fn from(difficulty: Difficulty) -> Self {
        (difficulty.level()).map_or(message!("level-adaptive"), Into::into)
    }
}

impl From<Difficulty> for Arg {
    fn from(difficulty: Difficulty) -> Self {
        Self::Message(difficulty.into())
    }
}
