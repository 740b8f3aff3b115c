//! The games of the file that was read last.

use std::sync::Arc;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::tab_navigation::{NavAction, TabNavigation};
use bevy::input_focus::{AutoFocus, FocusedInput};
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::text::EditableText;

use super::list::{List, Row, Rows, list};
use super::{readable, spawn_page};
use crate::rules::Hand;
use crate::table::{Awaiting, Seat, Table};
use crate::transcript::{BadGame, Transcript};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Archive), spawn_screen)
        .add_systems(Update, search.run_if(in_state(Screen::Archive)));
}

type Entry = Result<Transcript, BadGame>;

#[derive(Component)]
struct SearchField;

#[derive(Resource)]
pub(crate) struct Archive {
    games: Arc<[Entry]>,
    /// For each game, all that a search can find it by, in lower case.
    index: Vec<String>,
    /// What was last searched for. It is still there on the way back from a game.
    query: String,
}

impl Archive {
    /// It takes a while, so it is best done off the main thread.
    pub(crate) fn new(games: Vec<Entry>) -> Self {
        let words = |(place, game)| {
            let Row {
                title,
                note,
                result,
                detail,
                ..
            } = describe(place, game);
            [title, note, result.0, detail].join("\n").to_lowercase()
        };
        Self {
            index: games.iter().enumerate().map(words).collect(),
            games: games.into(),
            query: String::new(),
        }
    }
}

/// Opens a file's only game, or else lists them all.
pub(crate) fn open_games(In(archive): In<Archive>, mut commands: Commands) {
    if let [only] = &archive.games[..] {
        return commands.run_system_cached_with(open_game, only.clone());
    }
    let mut refused = archive.games.iter().filter_map(|game| game.as_ref().err());
    if let Some(first) = refused.next() {
        let (first, refused, count) = (
            Message::from(first.clone()),
            1 + refused.count(),
            archive.games.len(),
        );
        commands.trigger(Notice::Warning(message!(
            "ui-some-unread",
            refused,
            count,
            first
        )));
    }
    commands.insert_resource(archive);
    commands.set_state(Screen::Archive);
}

fn open_game(In(game): In<Entry>, mut commands: Commands, preferences: Res<Preferences>) {
    let mut game = match game {
        Ok(game) => game,
        Err(cause) => {
            return commands.trigger(Notice::Warning(message!(
                "ui-unread",
                cause = Message::from(cause)
            )));
        }
    };
    // A game that goes on is played on against the usual opponent, with the player to move.
    let mut usual = preferences.choices_for(game.rules.kind());
    usual.variant = game.rules.variant();
    if let (Awaiting::Human(side), Some(level)) =
        (game.clone().into_table().awaiting(), usual.computer())
        && game.choices.is_none()
        && game.rules.offers().opponents
    {
        (usual.seats[side], usual.seats[!side]) = (Seat::Human, level.into());
        (game.choices, game.names) = (Some(usual), [None, None]);
    }
    let remarks: Vec<_> = game.remarks.iter().cloned().map(Message::from).collect();
    commands.trigger(Ask(Request::Bring(Box::new(game.into_table()))));
    commands.set_state_if_neq(Screen::Board);
    match remarks.is_empty() {
        true => commands.trigger(Notice::Clear),
        false => commands.trigger(Notice::Warning(message!("ui-read-with-remarks", remarks))),
    }
}

fn spawn_screen(mut commands: Commands, archive: If<Res<Archive>>) {
    let field = (
        SearchField,
        text_field(message!("ui-search"), &archive.query),
        AutoFocus,
        observe(leave_field),
    );
    let advice = aside(message!("ui-search-advice", count = archive.games.len()));
    spawn_page(&mut commands, Screen::Archive, message!("ui-archive"))
        .with_child((readable(column(4.0)), children![advice, field]))
        .with_child(list());
}

/// Bevy's field keeps these keys to itself.
fn leave_field(
    key: On<FocusedInput<KeyboardInput>>,
    mut commands: Commands,
    navigation: TabNavigation,
    (mut focus, mut visible): (ResMut<InputFocus>, ResMut<InputFocusVisible>),
) {
    match (
        &key.input.logical_key,
        navigation.navigate(&focus, NavAction::Next),
    ) {
        _ if !key.input.state.is_pressed() => {}
        (Key::Escape, _) => commands.set_state(Screen::Archive.back()),
        (Key::Enter | Key::ArrowDown, Ok(first)) => {
            focus.set(first, FocusCause::Navigated);
            visible.0 = true;
        }
        _ => {}
    }
}

/// Lists the games that have every word of the query.
fn search(
    mut commands: Commands,
    list: Single<(Entity, Has<Rows>), With<List>>,
    field: Single<&EditableText, With<SearchField>>,
    mut archive: If<ResMut<Archive>>,
) {
    let ((list, is_filled), query) = (*list, field.value().to_string());
    if is_filled && query == archive.query {
        return;
    }
    let words = query.to_lowercase();
    let is_found = |place: &usize| {
        words
            .split_whitespace()
            .all(|word| archive.index[*place].contains(word))
    };
    let (found, games): (Vec<_>, _) = (
        (0..archive.games.len()).filter(is_found).collect(),
        archive.games.clone(),
    );
    commands.entity(list).insert(Rows::new(
        found
            .into_iter()
            .map(move |place| row(place, &games[place])),
        message!("ui-no-match"),
    ));
    archive.query = query;
}

fn row(place: usize, game: &Entry) -> Row {
    let opened = game.clone();
    Row {
        picture: game
            .as_ref()
            .ok()
            .map(|game| game.line.last().scene(&Hand::default())),
        open: Some(Box::new(move |commands| {
            commands.run_system_cached_with(open_game, opened.clone())
        })),
        ..describe(place, game)
    }
}

fn describe(place: usize, game: &Entry) -> Row {
    let number = place + 1;
    let (title, note, result, paint) = match game {
        Err(bad) => (
            message!("ui-game-number", number),
            bad.cause.sentence(),
            message!("ui-not-read"),
            Paint::BAD,
        ),
        Ok(game) => {
            let table: Table = game.clone().into_table();
            let title = match game.rules.offers().opponents {
                true => table.choices().players(&game.names),
                false => game.rules.title(),
            };
            let result = table.outcome().map_or(message!("ui-not-finished"), |it| {
                game.rules.outcome_name(it)
            });
            let facts: Vec<_> = game.event.iter().chain(&game.date).collect();
            (
                title,
                message!("ui-archive-note", facts),
                result,
                Paint::TEXT,
            )
        }
    };
    let moves = game.as_ref().ok().map(|game| game.line.steps().len());
    Row {
        picture: None,
        title: title.into(),
        note: note.into(),
        result: (result.into(), paint),
        detail: message!("ui-archive-detail", number, moves).into(),
        open: None,
        discard: None,
    }
}
