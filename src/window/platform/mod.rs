//! What the game needs from the system that it runs on.

mod clipboard;
mod files;
mod input;
pub(super) mod launch;
#[cfg(target_family = "wasm")]
mod page;
mod screen_reader;
#[cfg(not(target_family = "wasm"))]
mod widen;

use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        input::plugin,
        clipboard::plugin,
        files::plugin,
        screen_reader::plugin,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(widen::plugin);
    #[cfg(target_family = "wasm")]
    app.add_plugins(page::plugin);
}
