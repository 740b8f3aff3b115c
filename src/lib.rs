//! Noughts: tic-tac-toe and other classic games.
//!
//! A game is written once, as `rules` over plain values, in a folder of `games`. The `table` adds
//! all that a player can do with any game. The front ends show a table and send it requests.
//! Imports point one way:
//!
//! `cli` → `window`, `terminal`, `net` → `store`, `transcript` → `table` → `games` → `search` → `rules`

// Part of the core is there for one front end alone.
#![cfg_attr(
    any(not(feature = "window"), target_family = "wasm"),
    allow(dead_code, unused_imports)
)]

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod coach;
#[cfg(feature = "forge")]
mod forge;
mod formats;
mod games;
mod lines;
#[cfg(not(target_family = "wasm"))]
mod net;
mod rules;
mod search;
mod session;
mod store;
mod table;
#[cfg(not(target_family = "wasm"))]
mod terminal;
mod text;
mod transcript;
#[cfg(feature = "window")]
mod window;

#[cfg(target_family = "wasm")]
pub use browser::run;
#[cfg(not(target_family = "wasm"))]
pub use cli::run;
#[cfg(feature = "forge")]
pub use forge::run as run_forge;
