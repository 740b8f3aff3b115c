//! Copying and pasting games.

#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "page.rs")]
mod system;

use super::files::read_games;
use crate::transcript::{write_game, write_position};
use crate::window::prelude::*;
use crate::window::wake::Mailbox;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_or_paste);
}

fn copy_or_paste(transfer: On<Transfer>, mut commands: Commands, game: Res<Game>) {
    let session = &game.session;
    let (text, done) = match (&*transfer, session.game().position().puzzle()) {
        (Transfer::CopyGame, _) => (write_game(session.game()), message!("ui-game-copied")),
        (Transfer::CopyLink(link), _) => (link.clone(), message!("ui-link-copied")),
        (Transfer::CopyPosition, None) => (
            write_position(session.table()),
            message!("ui-position-copied"),
        ),
        (Transfer::CopyPosition, Some(puzzle)) => match puzzle.code() {
            Some(code) => (code, message!("ui-code-copied")),
            None => return commands.trigger(Notice::Remark(message!("ui-no-code-yet"))),
        },
        (Transfer::Paste, _) => return commands.run_system_cached(system::paste),
        _ => return,
    };
    commands.run_system_cached_with(system::copy, (text, done));
}

fn open_pasted(
    In(text): In<String>,
    mut commands: Commands,
    game: Res<Game>,
    mailbox: Res<Mailbox>,
) {
    match text.trim() {
        "" => commands.trigger(Notice::Remark(message!("ui-nothing-to-paste"))),
        link if link.starts_with("http") => commands.trigger(Friend::Join(link.into())),
        _ => read_games(&mailbox, Some(game.session.game().ruleset()), || {
            Ok(text.into_bytes())
        }),
    }
}
