//! A guess at the worth of a quiet position. A man is worth about 100.

use super::Checkers;
use super::square::{CROWNING_ROWS, Mask};
use crate::rules::Side;

/// Squares 10, 11, 14, 15, 18, 19, 22 and 23.
const CENTRE: Mask = 0b11 << 10 | 0b11 << 14 | 0b11 << 19 | 0b11 << 23;

pub(super) fn evaluate(position: &Checkers) -> i32 {
    let worth = |side: Side| {
        let count = |mask: Mask| (position.pieces[side] & mask).count_ones() as i32;
        let guards = count(CROWNING_ROWS[!side] & !position.kings);
        100 * count(!0) + 30 * count(position.kings) + 4 * count(CENTRE) + 6 * guards
    };
    // A lead counts for more as the board empties.
    (worth(position.mover) - worth(!position.mover)) * 40 / (16 + position.count() as i32)
}
