//! Tests of the built program. They share one binary, because each would link Bevy again.

mod checkers;
mod commands;
mod connect4;
mod engine;
mod family;
mod files;
mod keeping;
mod languages;
mod learning;
mod library;
mod mastermind;
mod minesweeper;
mod online;
mod othello;
mod positions;
mod protocol_1;
mod release_1;
mod server;
mod server_care;
mod server_limits;
mod sudoku;
mod sudoku_explain;
mod support;
mod terminal;
mod training;
mod variants;
#[cfg(feature = "window")]
mod window;
mod wire;
