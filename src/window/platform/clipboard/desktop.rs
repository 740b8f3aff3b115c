//! The desktop's clipboard.

use bevy::clipboard::Clipboard;

use crate::window::prelude::*;

/// `done` is what the player is told once the text is copied.
pub(super) fn copy(
    In((text, done)): In<(String, Message)>,
    mut commands: Commands,
    mut clipboard: ResMut<Clipboard>,
) {
    commands.trigger(match clipboard.set_text(text) {
        Ok(()) => Notice::Remark(done),
        Err(cause) => Notice::Warning(message!("ui-not-copied", cause = cause.to_string())),
    });
}

pub(super) fn paste(mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
    commands.run_system_cached_with(super::open_pasted, text.unwrap_or_default());
}
