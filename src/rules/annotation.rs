//! What the coach draws over the board.

use serde::{Deserialize, Serialize};

use super::{Side, Spot};

/// A cell, or the place of one of its notes, whether or not the player has written that note.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Point {
    pub(crate) spot: Spot,
    /// A digit from 1.
    pub(crate) note: Option<u8>,
}

/// The part that a point plays in an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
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
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Strength {
    /// If the first is false, the second is true. Books draw it solid.
    Strong,
    /// If the first is true, the second is false. Books draw it dashed.
    Weak,
}

/// One mark of a hint or an idea. A point has one ring at most, and both ends of a link have one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    /// A row of cells that would win, from one end to the other.
    Line {
        from: Spot,
        to: Spot,
    },
    Arrow {
        from: Spot,
        to: Spot,
    },
    /// A piece that is still to be played, and its place in the order of those.
    Ghost {
        at: Spot,
        side: Side,
        number: Option<u8>,
    },
    /// A move not to play.
    Cross {
        at: Spot,
    },
    /// The part of the board to look at, from its top left cell to its bottom right.
    Area {
        from: Spot,
        to: Spot,
    },
}

impl Annotation {
    /// A ring round a whole cell that an idea is about.
    pub(crate) fn ring(spot: Spot) -> Self {
        Self::Ring {
            at: Point { spot, note: None },
            role: Role::Opposes,
        }
    }

    /// The line through cells that are given in order, unless there are none.
    pub(crate) fn line(cells: &[Spot]) -> Option<Self> {
        let (from, to) = (*cells.first()?, *cells.last()?);
        Some(Self::Line { from, to })
    }

    /// An arrow for each hop of a path.
    pub(crate) fn arrows(path: &[Spot]) -> impl Iterator<Item = Self> {
        path.windows(2).map(|hop| Self::Arrow {
            from: hop[0],
            to: hop[1],
        })
    }

    /// Whether it is a line that runs through a cell.
    pub(crate) fn covers(&self, spot: Spot) -> bool {
        let Self::Line { from, to } = *self else {
            return false;
        };
        let offset = |end: Spot| {
            let along = |a: u8, b: u8| i32::from(a) - i32::from(b);
            (along(end.row, spot.row), along(end.column, spot.column))
        };
        let (a, b) = (offset(from), offset(to));
        a.0 * b.1 == a.1 * b.0 && a.0 * b.0 + a.1 * b.1 <= 0
    }
}
