//! What can be counted on a board, and in a line of play. A square is a mask of one bit.

use super::Line;
use crate::games::othello::board::{Board, CORNERS, Squares, spread};
use crate::games::othello::kernel::{Kernel, Portable};
use crate::games::othello::{Othello, scene};
use crate::rules::Side;
use crate::rules::annotation::Annotation;

pub(super) const X_SQUARES: u64 = 0x0042_0000_0000_4200;
const TOP_AND_BOTTOM: u64 = 0x7e00_0000_0000_007e;
const SIDES: u64 = 0x0081_8181_8181_8100;

/// With more empty squares than this, regions are too open to be counted.
const ENDGAME: u32 = 18;
const LARGEST_REGION: u32 = 7;

/// The square of a line's move. A pass has none, and nor has a move past the end.
pub(super) fn square(line: &Line, ply: usize) -> u64 {
    let square = line.moves.get(ply).and_then(|mv| mv.square());
    square.map_or(0, |square| 1 << square)
}

/// The squares that a side takes in the first `plies` of a line.
pub(super) fn taken(line: &Line, side: Side, plies: usize) -> u64 {
    line.turns_of(side, plies).map(|it| square(line, it)).sum()
}

/// The discs that a line's move turns over.
pub(super) fn flipped(line: &Line, ply: usize) -> u64 {
    line.positions[ply].board.theirs & line.positions[ply + 1].board.theirs
}

/// An arrow to a line's move from the disc that closes its longest run.
pub(super) fn flank(line: &Line, ply: usize) -> Option<Annotation> {
    let (to, turned) = (line.moves[ply].square()?, flipped(line, ply));
    let beyond = |next: u32| {
        let onward = |at: u32| at + next - to;
        let run = std::iter::successors(Some(next), |&at| {
            (turned >> at & 1 == 1).then(|| onward(at))
        });
        run.enumerate().last()
    };
    let runs = Squares(spread(1 << to) & turned).filter_map(beyond);
    let (from, to) = (scene::spot(runs.max()?.1), scene::spot(to));
    Some(Annotation::Arrow { from, to })
}

/// The squares on which the side to move can play after so many plies, if the game is still on.
pub(super) fn moves_at(line: &Line, ply: usize) -> Option<u64> {
    let board = line.positions.get(ply)?.board;
    (!board.is_over()).then(|| board.moves())
}

/// Those of some moves that are not beside an empty corner.
pub(super) fn safe(board: Board, moves: u64) -> u64 {
    moves & (CORNERS | !spread(CORNERS & board.empty()))
}

/// The discs that touch an empty square.
pub(super) fn frontier(position: &Othello, side: Side) -> u64 {
    position.discs(side) & spread(position.board.empty())
}

/// How many more of those a side has than the other.
pub(super) fn exposure(position: &Othello, side: Side) -> i32 {
    count(frontier(position, side)) - count(frontier(position, !side))
}

/// Discs that can never be turned over.
pub(super) fn stable(position: &Othello, side: Side) -> u64 {
    Portable.stable(Board {
        mine: position.discs(!side),
        theirs: position.discs(side),
    })
}

/// Whether a move turns over only discs that touch no empty square.
pub(super) fn is_quiet(line: &Line, ply: usize) -> bool {
    let empty = line.positions[ply + 1].board.empty();
    square(line, ply) != 0 && flipped(line, ply) & spread(empty) == 0
}

/// Whether a move goes on an edge, between two of the other side's discs.
pub(super) fn is_wedge(line: &Line, ply: usize) -> bool {
    let (at, theirs) = (square(line, ply), line.positions[ply].board.theirs);
    let is_between = |step: u32| at & theirs << step & theirs >> step != 0;
    at & TOP_AND_BOTTOM != 0 && is_between(1) || at & SIDES != 0 && is_between(8)
}

/// The small group of empty squares in which a line starts, and who fills the last of them.
pub(super) fn region(line: &Line) -> Option<(u64, Side)> {
    let board = line.positions[0].board;
    let mut region = square(line, 0);
    while spread(region) & board.empty() != region {
        region = spread(region) & board.empty();
    }
    let last =
        (1..=line.moves.len()).find(|&ply| line.positions[ply].board.empty() & region == 0)?;
    let is_small = (1..=LARGEST_REGION).contains(&region.count_ones()) && region != board.empty();
    (is_small && board.empties() <= ENDGAME).then(|| (region, line.positions[last - 1].turn))
}

pub(super) fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}
