//! Reading games from a file, and writing the game to one.

#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "page.rs")]
mod system;

use std::fs::File;

use crate::games::{Kind, Ruleset};
use crate::printing::{self, Printout};
use crate::rules::{Refusal, refusals};
use crate::transcript;
use crate::window::prelude::*;
use crate::window::screens::{Archive, open_games};
use crate::window::wake::Mailbox;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_or_export)
        .add_systems(Update, read_dropped_files);
}

/// The most games of one file that the window lists.
const MOST_GAMES: usize = 10_000;

refusals! {
    enum FileError in "ui" {
        CannotRead { path: String, cause: String },
    }
}

fn open_or_export(
    transfer: On<Transfer>,
    mut commands: Commands,
    mut game: ResMut<Game>,
    mailbox: Res<Mailbox>,
) {
    let table = game.session.game();
    match (*transfer).clone() {
        Transfer::Open => system::pick_file(&mailbox),
        Transfer::Read(path) => read_games(&mailbox, Some(table.ruleset()), move || {
            let bytes = File::open(&path).and_then(transcript::bytes_of);
            bytes.map_err(|cause| {
                FileError::CannotRead {
                    path: path.display().to_string(),
                    cause: cause.to_string(),
                }
                .into()
            })
        }),
        Transfer::Export => {
            let (kind, text) = (table.kind(), transcript::write_game(table));
            commands.trigger(save(kind, transcript::extension(kind), text.as_bytes()));
        }
        Transfer::Print => match Printout::of(table.position()) {
            Some(puzzle) => {
                commands.trigger(save(
                    table.kind(),
                    "pdf",
                    &printing::pdf(table.kind(), &[puzzle]),
                ));
                // The sheet has the solution.
                game.session.mark_helped();
            }
            None => commands.trigger(Notice::Remark(message!("ui-nothing-to-print"))),
        },
        _ => {}
    }
}

/// Saves a file that is named for the game and the day, and tells where.
fn save(kind: Kind, extension: &str, bytes: &[u8]) -> Notice {
    let today = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::system());
    let stem = format!("{}-{}", kind.info().id, today.strftime("%Y-%m-%d"));
    match system::save(&stem, extension, bytes) {
        Ok(place) => Notice::Advice(message!("ui-saved-as", place)),
        Err(cause) => Notice::Warning(message!("ui-not-exported", cause = cause.to_string())),
    }
}

fn read_dropped_files(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(Transfer::Read(path_buf.clone()));
        }
    }
}

/// Reads in the background, because an archive can take seconds.
pub(super) fn read_games(
    mailbox: &Mailbox,
    expected: Option<Ruleset>,
    bytes: impl FnOnce() -> Result<Vec<u8>, Refusal> + Send + 'static,
) {
    let mailbox = mailbox.clone();
    system::in_background(move || {
        let read = bytes().and_then(|bytes| transcript::read(&bytes, expected));
        let games = read.map(|archive| archive.games().take(MOST_GAMES + 1).collect::<Vec<_>>());
        let is_cut = games.as_ref().is_ok_and(|games| games.len() > MOST_GAMES);
        let archive = games.map(|games| Archive::new(games.into_iter().take(MOST_GAMES).collect()));
        mailbox.send(move |world| {
            let mut commands = world.commands();
            match archive {
                Ok(archive) => commands.run_system_cached_with(open_games, archive),
                Err(cause) => commands.trigger(Notice::Warning(cause.sentence())),
            }
            if is_cut {
                commands.trigger(Notice::Warning(message!(
                    "ui-only-the-first",
                    count = MOST_GAMES
                )));
            }
        });
    });
}
