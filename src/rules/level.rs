//! The strength of the computer, or the difficulty of a puzzle.

use serde::{Deserialize, Serialize};

use super::messages;

messages! {
    /// For a puzzle, `Random` stands for any one of [`Self::GRADES`].
    #[derive(Copy, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub(crate) enum Level in "level" {
        Random,
        Easy,
        Medium,
        Hard,
        Expert,
        /// A difficulty that only some puzzles offer. No computer plays at it.
        Master,
    }
}

impl Level {
    /// The levels that every game takes.
    pub(crate) const ALL: [Self; 5] = [
        Self::Random,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
    ];

    /// The levels at which every puzzle is dealt.
    pub(crate) const GRADES: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// [`Self::ALL`], and those that only some games take.
    pub(crate) fn every() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain([Self::Master])
    }

    /// The name on the command line and in files.
    pub(crate) fn id(self) -> &'static str {
        ["random", "easy", "medium", "hard", "expert", "master"][self as usize]
    }

    /// The level with this id, in either case.
    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::every().find(|level| level.id().eq_ignore_ascii_case(id))
    }
}
