//! What is kept on disk.

mod folders;
mod settings;

pub(crate) use folders::Folders;
pub(crate) use settings::{Settings, ThemeChoice};
