//! Guessing, where deduction has stalled.

use super::board::{Board, but_lowest};
use super::lanes::Lanes;
use super::{Grid, Solutions};

const LANE_NUMBERS: [u16; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

#[inline(always)]
pub(super) fn solve<L: Lanes>(grid: &Grid) -> Solutions {
    let mut board = Board::<L>::new(grid);
    let mut untried = Vec::new();
    let mut first = None;
    loop {
        if board.settle() {
            if let Some(other) = split(&mut board) {
                untried.push(other);
                continue;
            }
            match first {
                None => first = Some(board.grid()),
                Some(first) => return Solutions::Several(first, board.grid()),
            }
        }
        match untried.pop() {
            Some(next) => board = next,
            None => return first.map_or(Solutions::None, Solutions::One),
        }
    }
}

/// Guesses a digit, and returns the board on which that guess is wrong. A solved board has none.
#[inline(always)]
fn split<L: Lanes>(board: &mut Board<L>) -> Option<Board<L>> {
    // Each cell's candidates but the lowest, which leaves none in a solved cell.
    let mut higher = board.0;
    for cells in &mut higher {
        *cells = but_lowest(*cells);
    }
    let (place, lane) = busiest(&fewest(&higher)?, &higher);
    let cell = L::from_array(LANE_NUMBERS).equals(L::splat(lane));
    let mut other = *board;
    other.0[place] = other.0[place].without(cell) | (higher[place] & cell);
    board.0[place] = board.0[place] ^ (higher[place] & cell);
    Some(other)
}

/// Marks the open cells that have the fewest candidates, if any cell is open.
#[inline(always)]
fn fewest<L: Lanes>(open: &[L; 9]) -> Option<[L; 9]> {
    let mut rest = *open;
    for _ in 2..=9 {
        let (mut marked, mut any) = (rest, L::splat(0));
        for place in 0..9 {
            rest[place] = but_lowest(rest[place]);
            marked[place] = marked[place] & rest[place].equals(L::splat(0));
            any = any | marked[place];
        }
        if !any.is_zero() {
            return Some(marked);
        }
    }
    None
}

/// The place and lane of the marked cell that sees the most open cells, where a guess tells most.
#[inline(always)]
fn busiest<L: Lanes>(marked: &[L; 9], open: &[L; 9]) -> (usize, u16) {
    let zero = L::splat(0);
    // A score has the count in its high byte, then four bits of place and four of lane.
    let (mut rows, mut columns) = ([zero; 3], [zero; 3]);
    for place in 0..9 {
        let one = L::splat(0x100).where_any(open[place]);
        rows[place / 3] = rows[place / 3].plus(one);
        columns[place % 3] = columns[place % 3].plus(one);
    }
    let in_box = rows[0].plus(rows[1]).plus(rows[2]);
    for line in 0..3 {
        let ([a, b], [c, d]) = (rows[line].across(), columns[line].down());
        rows[line] = a.plus(b).plus(in_box);
        columns[line] = c.plus(d).plus(L::from_array(LANE_NUMBERS));
    }
    let mut best = zero;
    for place in 0..9 {
        let score = rows[place / 3].plus(columns[place % 3]) | L::splat(place as u16 * 16);
        best = best.max(score.where_any(marked[place]));
    }
    let best = best.to_array().into_iter().fold(0, u16::max);
    (usize::from(best >> 4 & 15), best & 15)
}
