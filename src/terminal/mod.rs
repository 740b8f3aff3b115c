//! The text front end.

mod board;
mod console;
mod online;
mod online_input;
mod play;

pub(crate) use console::Console;
pub(crate) use online::{online_waker, play_online};
pub(crate) use play::play;
