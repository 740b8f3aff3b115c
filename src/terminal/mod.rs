//! The text front end.

mod board;
mod console;
mod play;

pub(crate) use console::Console;
pub(crate) use play::play;
