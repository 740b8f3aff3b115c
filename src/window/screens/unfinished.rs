//! Every unfinished game, to be resumed or discarded.

use super::list::{List, Row, Rows, list};
use super::{short_names, spawn_page};
use crate::rules::{Hand, Scene};
use crate::store::{Saved, local_time};
use crate::table::{GameId, Record, Table};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::Unfinished),
        (spawn_screen, list_games).chain(),
    )
    .add_systems(OnExit(Dialog::Discard), list_games);
}

/// The game that the player is asked about.
#[derive(Resource, Clone)]
pub(crate) struct Discarding {
    pub(crate) id: GameId,
    pub(crate) description: Message,
}

pub(super) fn scene_of(record: &Record) -> Option<Scene> {
    Some(
        Table::from_record(record.clone())
            .ok()?
            .scene(&Hand::default()),
    )
}

/// Puts a stored game on the board.
pub(super) fn open(id: GameId) -> super::list::Action {
    Box::new(move |commands| {
        commands.trigger(Ask(Request::Open(id)));
        commands.set_state(Screen::Board);
    })
}

fn spawn_screen(mut commands: Commands) {
    spawn_page(&mut commands, Screen::Unfinished, message!("ui-unfinished")).with_child(list());
}

fn list_games(mut commands: Commands, list: Single<Entity, With<List>>, game: Res<Game>) {
    let rows = game.session.store().unfinished().into_iter().map(row);
    commands
        .entity(*list)
        .insert(Rows::new(rows, message!("ui-no-unfinished")));
}

fn row(Saved { record, saved, .. }: Saved) -> Row {
    let (game, players) = (
        record.choices.ruleset(),
        record
            .choices
            .players_and_mode(&short_names(&record.names), record.grade),
    );
    let progress = message!(
        "ui-progress",
        moves = record.cursor,
        is_practice = record.practice
    );
    let description = message!(
        "ui-discard-detail",
        game,
        players = players.clone(),
        progress = progress.clone()
    );
    let discarding = Discarding {
        id: record.id,
        description,
    };
    Row {
        picture: scene_of(&record),
        title: game.to_string(),
        note: players.into(),
        result: (progress.into(), Paint::TEXT),
        detail: local_time(saved),
        open: Some(open(record.id)),
        discard: Some(Box::new(move |commands| {
            commands.insert_resource(discarding.clone());
            commands.set_state(Dialog::Discard);
        })),
    }
}
