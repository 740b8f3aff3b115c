//! Perfect play: the quickest win, or else a draw, or else the slowest loss.

use rand::seq::{IndexedRandom, SliceRandom};

use super::board::{Board, Column};
use super::book::Book;
use super::score::Bounds;
use super::solver::Solver;
use super::solver::node::Node;
use crate::rules::GameRng;

/// The book leaves the expert once it is this far ahead: the game is then too short for any later
/// search to be slow.
#[cfg(any(test, feature = "forge"))]
pub(crate) const RUNAWAY_SCORE: i32 = 8;

/// One of the best moves of an unfinished position, unless the solver gives up. Which one depends
/// on the random numbers and the book alone, never on what the table happens to hold.
pub(super) fn choose(board: Board, solver: &mut Solver, rng: &mut GameRng) -> Option<Column> {
    if Node::new(board).is_none() {
        return solver.solve(board)?.1;
    }
    let score = solver
        .narrow(board, Bounds::UNKNOWN, Bounds::is_exact)
        .exact()?;
    let booked = booked_moves(board, score, |child| solver.book.bounds(child));
    if let Some(&column) = booked.choose(rng) {
        return Some(column);
    }
    let mut columns: Vec<_> = board.free_columns().collect();
    columns.shuffle(rng);
    if board.ply() < Book::LAST_PLY {
        // Refuting a move is dear this early, so the likeliest go first.
        columns.sort_by_key(|column| column.distance_from_centre());
    }
    for column in columns {
        if -solver.ask(board.after(column), 1 - score)?.score >= score {
            return Some(column);
        }
    }
    None
}

/// The most central of the moves that `book` proves to get `score`. The book's generator follows
/// just these, so that it covers every game that the expert can play.
pub(crate) fn booked_moves(
    board: Board,
    score: i32,
    book: impl Fn(Board) -> Bounds,
) -> Vec<Column> {
    let is_best = |&column: &Column| book(board.after(column)).flipped().low >= score;
    let mut columns: Vec<_> = board.free_columns().filter(is_best).collect();
    let nearest = columns.first().map(|column| column.distance_from_centre());
    columns.retain(|column| Some(column.distance_from_centre()) == nearest);
    columns
}
