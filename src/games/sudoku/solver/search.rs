//! Guessing, where deduction has stalled.

use super::board::{Board, but_lowest};
use super::lanes::Lanes;
use super::{Grid, Solutions};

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
    let mut rest = board.0;
    for cells in &mut rest {
        *cells = but_lowest(*cells);
    }
    let open = rest;
    for _ in 2..=9 {
        for place in 0..9 {
            rest[place] = but_lowest(rest[place]);
            let fewest = rest[place].equals(L::splat(0)) & open[place];
            if let Some(lane) = fewest.to_array().iter().position(|&digits| digits != 0) {
                let (mut other, mut chosen) = (*board, [0; 16]);
                chosen[lane] = u16::MAX;
                let higher = open[place] & L::from_array(chosen);
                board.0[place] = board.0[place] ^ higher;
                other.0[place] = other.0[place].without(L::from_array(chosen)) | higher;
                return Some(other);
            }
        }
    }
    None
}
