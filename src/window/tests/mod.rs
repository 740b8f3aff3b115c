//! The real plugin on a headless `App`, driven by the events that a window would send.

mod access;
mod coach;
mod computer;
mod games;
mod harness;
mod online;
mod screens;
mod tictactoe;
