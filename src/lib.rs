//! Noughts: tic-tac-toe and other classic games.
//!
//! As a library it plays any of them: parse a [`Position`], list and play moves, read the
//! [`Outcome`], and ask for the computer's move. `docs/architecture.md` describes the inside.

// Part of the core is there for one front end alone.
#![cfg_attr(
    any(not(feature = "window"), target_family = "wasm"),
    allow(dead_code, unused_imports)
)]

#[cfg(all(target_family = "wasm", feature = "window"))]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod coach;
#[cfg(feature = "forge")]
mod forge;
mod formats;
mod games;
mod learn;
mod library;
mod lines;
#[cfg(not(target_family = "wasm"))]
mod net;
mod printing;
mod rules;
mod search;
mod session;
mod store;
mod table;
#[cfg(not(target_family = "wasm"))]
mod terminal;
mod text;
mod transcript;
#[cfg(not(target_family = "wasm"))]
mod whole_file;
#[cfg(feature = "window")]
pub mod window;

#[cfg(all(target_family = "wasm", feature = "window"))]
pub use browser::run;
#[cfg(not(target_family = "wasm"))]
pub use cli::run;
#[cfg(feature = "forge")]
pub use forge::run as run_forge;
pub use library::{Error, Game, Level, Outcome, Position, Side};
