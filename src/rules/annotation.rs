//! What a hint draws over the board.

use serde::{Deserialize, Serialize};

use super::Spot;

/// A cell, or the place of one of its notes, whether or not the player has written that note.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Point {
    pub(crate) spot: Spot,
    /// A digit from 1.
    pub(crate) note: Option<u8>,
}

/// The part that a point plays in an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    /// It is part of the pattern. In a chain, it is supposed to be true.
    Supports,
    /// It stands against those: a fin, the second colour, or what a chain supposes to be false.
    Opposes,
    /// It is proved true.
    Placed,
    /// It is proved false.
    Removed,
}

/// How two points depend on each other. A point may stand for others that act with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Strength {
    /// If the first is false, the second is true. Books draw it solid.
    Strong,
    /// If the first is true, the second is false. Books draw it dashed.
    Weak,
}

/// One mark of a hint. A point has one ring at most, and both ends of a link have one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Annotation {
    Ring {
        at: Point,
        role: Role,
    },
    Link {
        from: Point,
        to: Point,
        strength: Strength,
    },
}
