//! The options with which a game can be played.

use serde::{Deserialize, Serialize};

/// How a game differs from its usual form. The default differs in nothing.
///
/// An option that is not known cannot be ignored, as the moves would then mean another game.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Variant {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) board: Option<BoardSize>,
    /// How many pieces in a row make a line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) line: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rule: Option<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BoardSize {
    pub(crate) width: u8,
    pub(crate) height: u8,
}

/// A change to how a game is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Rule {
    /// Whoever makes a line loses.
    Misere,
    /// A line that is too long does not win.
    Exact,
    /// With no line, a count decides in place of a draw.
    Tiebreak,
}

impl Variant {
    pub(crate) fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}
