//! Noughts: tic-tac-toe and other classic games.
//!
//! A game is written once, as `rules` over plain values, in a folder of `games`. The `table` adds
//! all that a player can do with any game. The front ends show a table and send it requests.
//! Imports point one way:
//!
//! `cli` → `window`, `terminal`, `net` → `store`, `transcript` → `table` → `games` → `search` → `rules`

#![allow(dead_code, unused_imports)]

mod cli;
#[cfg(feature = "forge")]
mod forge;
mod games;
mod lines;
mod net;
mod rules;
mod search;
mod store;
mod table;
mod terminal;
mod transcript;
#[cfg(feature = "window")]
mod window;

pub use cli::run;
#[cfg(feature = "forge")]
pub use forge::run as run_forge;
