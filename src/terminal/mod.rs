//! The text front end.

mod board;
mod coach;
mod console;
mod online;
mod online_input;
mod play;

pub(crate) use coach::review_text;
pub(crate) use console::Console;
pub(crate) use online::{online_waker, play_online};
pub(crate) use play::play;
