//! How good a move was, next to the best one.

use serde::{Deserialize, Serialize};

use crate::rules::{Message, message};
use crate::search::{Value, Verdict};

/// The least drop in estimated chances that earns each mark.
const DROPS: [(f32, Mark); 3] = [
    (0.28, Mark::Blunder),
    (0.16, Mark::Mistake),
    (0.08, Mark::Inaccuracy),
];

/// The least part of a proved margin whose loss is worth a remark.
const NOTABLE_MARGIN: i32 = 8;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Mark {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    pub(crate) fn of(played: Value, best: Value) -> Self {
        if played.compare(best).is_ge() {
            return Self::Best;
        }
        match (played.verdict(), best.verdict()) {
            (Some(kept), Some(had)) if kept < had => Self::Blunder,
            _ => {
                let drop = best.chance() - played.chance();
                let earned = DROPS.iter().find(|&&(least, _)| drop >= least);
                let least = [Self::Good, Self::Inaccuracy][usize::from(is_careless(played, best))];
                earned.map_or(least, |&(_, mark)| mark)
            }
        }
    }

    /// Whether the move deserves an explanation.
    pub(crate) fn is_bad(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// The key by which a message picks its words for it.
    pub(crate) fn key(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// What books print after such a move.
    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Self::Best | Self::Good => "",
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

/// Whether a move misses a win now, allows one that the best does not, or drops much of the margin.
pub(super) fn is_careless(played: Value, best: Value) -> bool {
    let details = |value| match value {
        Value::Exact { plies, margin, .. } => (plies, margin.map(i32::from)),
        Value::Estimate { .. } => (None, None),
    };
    match (details(played), details(best), played.verdict()) {
        ((_, Some(kept)), (_, Some(had)), _) => had - kept >= NOTABLE_MARGIN,
        _ if played.compare(best).is_ge() => false,
        (_, (Some(1), _), _) => best.verdict() == Some(Verdict::Win),
        ((Some(2), _), _, Some(Verdict::Loss)) => true,
        _ => false,
    }
}

impl From<Mark> for Message {
    fn from(mark: Mark) -> Self {
        message!("review-mark", mark = mark.key())
    }
}

crate::text::display_as_message!(Mark);
