//! Games in and out: the clipboard, and a dropped file.

use std::fs::File;
use std::path::Path;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, channel};

use bevy::clipboard::{Clipboard, ClipboardRead};
use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::entry::Entry;
use super::library::Library;
use super::notice::Notice;
use super::preferences::Preferences;
use super::room::{Rooms, Wish};
use super::sitting::{Play, Sitting};
use super::state::Screen;
use super::wake::Awake;
use crate::games::Kind;
use crate::rules::Refusal;
use crate::table::{Awaiting, Seat, Table, Waker};
use crate::transcript::{self, BadGame, Transcript};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Imported>().add_systems(
        Update,
        (copy, paste, read_dropped_file, open_imported)
            .chain()
            .in_set(Phase::Table),
    );
}

/// The most games of one file that the window lists.
const MOST_GAMES: usize = 10_000;

type Games = Vec<Result<Transcript, BadGame>>;

#[derive(Resource, Default)]
pub(super) struct Imported {
    pub(super) games: Games,
    reading: Option<Mutex<Receiver<Result<Games, Refusal>>>>,
}

impl Imported {
    /// Reads in the background, because an archive can take seconds.
    fn start(
        &mut self,
        expected: Kind,
        wake: Waker,
        bytes: impl FnOnce() -> Result<Vec<u8>, Refusal> + Send + 'static,
    ) {
        let (sender, receiver) = channel();
        self.reading = Some(Mutex::new(receiver));
        let read = move || {
            let archive = bytes().and_then(|bytes| transcript::read(&bytes, Some(expected)));
            if sender
                .send(archive.map(|archive| archive.games().take(MOST_GAMES + 1).collect()))
                .is_ok()
            {
                wake();
            }
        };
        // A browser has no threads, but no dropped files either: only pastes, which are short.
        if cfg!(target_family = "wasm") {
            read();
        } else {
            std::thread::spawn(read);
        }
    }
}

fn copy(
    mut actions: MessageReader<Action>,
    (sitting, rooms): (Res<Sitting>, Res<Rooms>),
    mut clipboard: ResMut<Clipboard>,
    mut notice: ResMut<Notice>,
) {
    let table = sitting.table();
    for action in actions.read() {
        let (what, text) = match (action, &rooms.current) {
            (Action::CopyGame, _) => ("Game", transcript::write_game(table)),
            (Action::CopyPosition, _) => match table.line().positions()[0]
                .puzzle()
                .map(|puzzle| puzzle.code())
            {
                None => ("Position", transcript::write_position(table)),
                Some(Some(code)) => ("Puzzle code", code),
                Some(None) => return notice.remark("The puzzle has no code until it has begun."),
            },
            (Action::CopyLink, Some(room)) => ("Link", room.link.clone()),
            _ => continue,
        };
        match clipboard.set_text(text) {
            Ok(()) => notice.remark(format!("{what} copied.")),
            Err(cause) => notice.warn(format!("Nothing was copied: {cause}.")),
        }
    }
}

fn paste(
    mut actions: ParamSet<(MessageReader<Action>, MessageWriter<Action>)>,
    (mut clipboard, mut fetching): (ResMut<Clipboard>, Local<Option<ClipboardRead>>),
    (mut entry, mut imported): (ResMut<Entry>, ResMut<Imported>),
    mut play: Play,
    mut awake: ResMut<Awake>,
) {
    if actions
        .p0()
        .read()
        .filter(|action| **action == Action::Paste)
        .count()
        > 0
    {
        *fetching = Some(clipboard.fetch_text());
    }
    let Some(fetched) = fetching.as_mut().map(ClipboardRead::poll_result) else {
        return;
    };
    awake.next_frame();
    match fetched {
        None => return,
        Some(Err(_)) => play.notice.remark("There is no text to paste."),
        Some(Ok(text)) if entry.is_open() => entry.type_in(text.trim()),
        Some(Ok(text)) if text.trim().starts_with("http") => {
            _ = actions
                .p1()
                .write(Action::Friend(Wish::Join(text.trim().into())))
        }
        Some(Ok(text)) => imported.start(play.sitting.table().kind(), awake.waker(), || {
            Ok(text.into_bytes())
        }),
    }
    *fetching = None;
}

fn read_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    sitting: Res<Sitting>,
    mut imported: ResMut<Imported>,
    awake: Res<Awake>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            imported.start(sitting.table().kind(), awake.waker(), move || {
                bytes_at(&path)
            });
        }
    }
}

fn bytes_at(path: &Path) -> Result<Vec<u8>, Refusal> {
    let unreadable = |cause| Refusal::new(format!("cannot read {}: {cause}", path.display()));
    File::open(path)
        .and_then(transcript::bytes_of)
        .map_err(unreadable)
}

fn open_imported(
    mut actions: MessageReader<Action>,
    (mut imported, mut library): (ResMut<Imported>, ResMut<Library>),
    mut play: Play,
    preferences: Res<Preferences>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let picked = actions.read().filter_map(|action| match action {
        Action::OpenImported(index) => Some(*index),
        _ => None,
    });
    let mut picked = picked.last();
    let read = imported
        .reading
        .as_mut()
        .and_then(|reading| reading.get_mut().ok()?.try_recv().ok());
    if let Some(read) = read {
        imported.reading = None;
        match read {
            Err(cause) => play.notice.warn(cause.sentence()),
            Ok(games) if games.len() == 1 => (imported.games, picked) = (games, Some(0)),
            Ok(mut games) => {
                if games.len() > MOST_GAMES {
                    games.truncate(MOST_GAMES);
                    play.notice
                        .warn(format!("Only the first {MOST_GAMES} games are listed."));
                } else if let Some(refusal) = games.iter().find_map(|game| game.as_ref().err()) {
                    let refused = games.iter().filter(|game| game.is_err()).count();
                    play.notice.warn(format!(
                        "{refused} of {} games could not be read. The first: {refusal}.",
                        games.len()
                    ));
                }
                (imported.games, library.page) = (games, 0);
                (*screen).set_if_neq(Screen::Imported);
            }
        }
    }
    match picked.and_then(|index| imported.games.get(index)) {
        None => {}
        Some(Err(refusal)) => play.notice.warn(format!("Not read: {refusal}.")),
        Some(Ok(game)) => {
            library.put_away(play.sitting.table());
            play.notice.clear();
            play.start(seated(game.clone().into_table(), &preferences));
            (*screen).set_if_neq(Screen::Board);
        }
    }
}

/// A game that goes on is played on against the usual opponent, with the player to move.
fn seated(table: Table, preferences: &Preferences) -> Table {
    let mut choices = preferences.choices_for(table.kind());
    match (table.awaiting(), choices.computer()) {
        (Awaiting::Human(side), Some(level)) if !table.kind().is_puzzle() => {
            (choices.seats[side], choices.seats[!side]) = (Seat::Human, Seat::Computer(level));
            Table::from_line(choices, table.line().clone(), rand::random())
        }
        _ => table,
    }
}
