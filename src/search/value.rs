//! What a move is worth, in terms that hold for every game.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::rules::{Outcome, Side};

/// How a game ends for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Loss,
    Draw,
    Win,
}

impl Verdict {
    pub(crate) fn of(outcome: Outcome, side: Side) -> Self {
        match outcome {
            Outcome::Won(winner) if winner != side => Self::Loss,
            Outcome::Won(_) | Outcome::Solved => Self::Win,
            Outcome::Drawn => Self::Draw,
            Outcome::Lost => Self::Loss,
        }
    }

    pub(crate) fn from_sign(score: i32) -> Self {
        match score.cmp(&0) {
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Draw,
            Ordering::Greater => Self::Win,
        }
    }
}

/// The worth of a move to the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Value {
    /// Proved, with best play by both sides.
    Exact {
        verdict: Verdict,
        /// Plies until the game is won or lost, this move included, where that is known.
        plies: Option<u16>,
        /// The final lead, in a game that has a score.
        margin: Option<i16>,
    },
    Estimate {
        /// The expected result, from 0 for a loss to 1 for a win.
        chance: f32,
        /// The expected lead in pieces, in a game that counts them.
        lead: Option<f32>,
    },
}

impl Value {
    pub(crate) const DRAW: Self = Self::Exact {
        verdict: Verdict::Draw,
        plies: None,
        margin: None,
    };

    /// The expected result, from 0 for a loss to 1 for a win.
    pub(crate) fn chance(self) -> f32 {
        match self {
            Self::Exact { verdict, .. } => f32::from(verdict as u8) / 2.0,
            Self::Estimate { chance, .. } => chance,
        }
    }

    /// The result, if it is proved.
    pub(crate) fn verdict(self) -> Option<Verdict> {
        match self {
            Self::Exact { verdict, .. } => Some(verdict),
            Self::Estimate { .. } => None,
        }
    }

    /// The final lead, proved or expected, in a game that counts pieces.
    pub(crate) fn lead(self) -> Option<f32> {
        match self {
            Self::Exact { margin, .. } => margin.map(f32::from),
            Self::Estimate { lead, .. } => lead,
        }
    }

    /// The worth, to the other side, of a move whose best reply has this value.
    pub(crate) fn one_ply_earlier(self) -> Self {
        match self {
            Self::Exact {
                verdict,
                plies,
                margin,
            } => Self::Exact {
                verdict: Verdict::from_sign(1 - verdict as i32),
                plies: plies.map(|plies| plies.saturating_add(1)),
                margin: margin.map(|margin| -margin),
            },
            Self::Estimate { chance, lead } => Self::Estimate {
                chance: 1.0 - chance,
                lead: lead.map(|lead| -lead),
            },
        }
    }

    /// Orders values from worst to best: by result, then by lead, then quick wins and slow losses.
    pub(crate) fn compare(self, other: Self) -> Ordering {
        (self.chance().total_cmp(&other.chance())).then(self.finer().total_cmp(&other.finer()))
    }

    fn finer(self) -> f32 {
        match self {
            Self::Estimate { lead, .. } => lead.unwrap_or(0.0),
            Self::Exact {
                margin: Some(margin),
                ..
            } => f32::from(margin),
            Self::Exact { verdict, plies, .. } => {
                let plies = f32::from(plies.unwrap_or(u16::MAX));
                match verdict {
                    Verdict::Win => -plies,
                    Verdict::Draw => 0.0,
                    Verdict::Loss => plies,
                }
            }
        }
    }
}
