//! A guess at who stands better, for the levels short of perfect.

use super::bits::{self, CELLS, DIRECTIONS, EVEN_ROWS, ODD_ROWS};
use super::board::Board;

const THREAT: i32 = 8;
/// More for a threat on a row that falls to its owner when the board fills up.
const WELL_PLACED_THREAT: i32 = 14;

/// For the side to move.
pub(super) fn of(board: Board) -> i32 {
    let (own_rows, other_rows) = match board.ply() % 2 {
        0 => (ODD_ROWS, EVEN_ROWS),
        _ => (EVEN_ROWS, ODD_ROWS),
    };
    prospects(board.mover, board.waiter, own_rows)
        - prospects(board.waiter, board.mover, other_rows)
}

/// A point for each disc in each line that is still open, and more for threats.
fn prospects(discs: u64, others: u64, good_rows: u64) -> i32 {
    let count = |cells: u64| cells.count_ones() as i32;
    let mut points = 0;
    for step in DIRECTIONS {
        let open = bits::line_starts(CELLS & !others, step);
        points += count(open & discs)
            + count(open & discs >> step)
            + count(open & discs >> (2 * step))
            + count(open & discs >> (3 * step));
    }
    let threats = bits::threats(discs, discs | others);
    points + THREAT * count(threats) + WELL_PLACED_THREAT * count(threats & good_rows)
}
