//! The games, and the types through which everything else handles any of them.

mod code;
mod duel;
mod kind;
mod line;
mod position;
mod puzzle;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) mod checkers;
pub(crate) mod connect4;
pub(crate) mod mastermind;
pub(crate) mod minesweeper;
pub(crate) mod othello;
pub(crate) mod sudoku;
pub(crate) mod tictactoe;

pub(crate) use kind::Kind;
pub(crate) use line::Line;
pub(crate) use position::{Appraisal, Position, Step};

/// Every game, in the order of the menu.
#[rustfmt::skip]
static GAMES: &[kind::Entry] = &[
    duel::entry::<tictactoe::TicTacToe>(),
    duel::entry::<connect4::ConnectFour>(),
    duel::entry::<othello::Othello>(),
    duel::entry::<checkers::Checkers>(),
    puzzle::entry::<sudoku::Sudoku>(),
    puzzle::entry::<minesweeper::Minesweeper>(),
    puzzle::entry::<mastermind::Mastermind>(),
];
