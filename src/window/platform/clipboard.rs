//! Copying and pasting games.

use bevy::clipboard::{Clipboard, ClipboardRead};

use super::files::read_games;
use crate::transcript::{write_game, write_position};
use crate::window::CAN_GO_ONLINE;
use crate::window::prelude::*;
use crate::window::wake::Mailbox;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy)
        .add_observer(start_pasting)
        .add_systems(Update, paste.run_if(resource_exists::<Pasting>));
}

/// A browser hands the clipboard's text over only after a while.
#[derive(Resource)]
struct Pasting(ClipboardRead);

fn copy(
    transfer: On<Transfer>,
    mut commands: Commands,
    game: Res<Game>,
    mut clipboard: ResMut<Clipboard>,
) {
    let session = &game.session;
    let (text, done) = match (&*transfer, session.game().line().positions()[0].puzzle()) {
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
        _ => return,
    };
    commands.trigger(match clipboard.set_text(text) {
        Ok(()) => Notice::Remark(done),
        Err(cause) => Notice::Warning(message!("ui-not-copied", cause = cause.to_string())),
    });
}

fn start_pasting(transfer: On<Transfer>, mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    if matches!(*transfer, Transfer::Paste) {
        commands.insert_resource(Pasting(clipboard.fetch_text()));
    }
}

fn paste(
    mut commands: Commands,
    mut pasting: ResMut<Pasting>,
    (game, mailbox): (Res<Game>, Res<Mailbox>),
    mut alarm: ResMut<Alarm>,
) {
    alarm.next_frame();
    let Some(fetched) = pasting.0.poll_result() else {
        return;
    };
    commands.remove_resource::<Pasting>();
    match fetched {
        Err(_) => commands.trigger(Notice::Remark(message!("ui-nothing-to-paste"))),
        Ok(text) if text.trim().starts_with("http") && CAN_GO_ONLINE => {
            commands.trigger(Friend::Join(text.trim().into()))
        }
        Ok(text) if text.trim().starts_with("http") => {
            commands.trigger(Notice::Warning(message!("ui-link-in-page")))
        }
        Ok(text) => read_games(&mailbox, Some(game.session.game().ruleset()), || {
            Ok(text.into_bytes())
        }),
    }
}
