//! The games, and the types through which everything else handles any of them.

mod code;
mod dialect;
mod drawing;
mod duel;
pub(crate) mod input;
mod kind;
mod line;
mod position;
mod puzzle;
mod ruleset;
pub(crate) mod scoresheet;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) mod checkers;
pub(crate) mod connect4;
pub(crate) mod gomoku;
pub(crate) mod mastermind;
pub(crate) mod minesweeper;
pub(crate) mod othello;
pub(crate) mod sudoku;
pub(crate) mod tictactoe;
pub(crate) mod ultimate;

pub(crate) use dialect::Dialect;
pub(crate) use kind::Kind;
pub(crate) use line::Line;
pub(crate) use position::{Appraisal, Position, Step};
pub(crate) use ruleset::Ruleset;

/// Every game, in the order of the menu.
#[rustfmt::skip]
static GAMES: &[kind::Entry] = &[
    duel::entry::<tictactoe::TicTacToe>(tictactoe::DIALECT),
    duel::entry::<ultimate::Ultimate>(ultimate::DIALECT),
    duel::entry::<gomoku::Gomoku>(gomoku::DIALECT),
    duel::entry::<connect4::ConnectFour>(connect4::DIALECT),
    duel::entry::<othello::Othello>(othello::DIALECT),
    duel::entry::<checkers::Checkers>(checkers::DIALECT),
    puzzle::entry::<sudoku::Sudoku>(sudoku::INPUT),
    puzzle::entry::<minesweeper::Minesweeper>(minesweeper::INPUT),
    puzzle::entry::<mastermind::Mastermind>(mastermind::INPUT),
];
