//! The finished games.

use std::sync::Arc;

use bevy::ui::{Checkable, Checked};

use super::list::{List, Row, Rows, list};
use super::{readable, short_names, spawn_page, unfinished};
use crate::games::Kind;
use crate::rules::{Hand, Outcome};
use crate::store::{Finished, Store, local_time, minutes_and_seconds};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::History), (spawn_screen, list_games).chain());
}

/// How a game ended for the one person at this screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Won,
    Lost,
    Drawn,
}

impl Verdict {
    fn of(game: &Finished) -> Option<Self> {
        Some(match game.outcome {
            Outcome::Drawn => Self::Drawn,
            Outcome::Won(side) if game.choices.lone_human()? != side => Self::Lost,
            Outcome::Lost => game.choices.lone_human().map(|_| Self::Lost)?,
            Outcome::Won(_) | Outcome::Solved => game.choices.lone_human().map(|_| Self::Won)?,
        })
    }
}

/// A button that, while it is checked, narrows the list.
#[derive(Component, Clone, Copy, PartialEq)]
enum Filter {
    Game(Kind),
    Verdict(Verdict),
}

impl Filter {
    fn passes(self, game: &Finished) -> bool {
        match self {
            Self::Game(kind) => game.choices.game == kind,
            Self::Verdict(verdict) => Verdict::of(game) == Some(verdict),
        }
    }
}

fn spawn_screen(mut commands: Commands, game: Res<Game>) {
    let history = game.session.store().history();
    let verdicts = [
        (Verdict::Won, message!("ui-won")),
        (Verdict::Lost, message!("ui-lost")),
        (Verdict::Drawn, message!("ui-drawn")),
    ];
    let filters = Kind::all().map(|kind| (Filter::Game(kind), kind.info().title()));
    let filters = filters.chain(verdicts.map(|(verdict, label)| (Filter::Verdict(verdict), label)));
    spawn_page(&mut commands, Screen::History, message!("ui-history")).with_children(|page| {
        page.spawn(readable(wrapping_row(5.0)))
            .with_children(|chips| {
                for (filter, label) in
                    filters.filter(|(filter, _)| history.iter().any(|game| filter.passes(game)))
                {
                    chips.spawn((filter, chip(label), observe(toggle_filter)));
                }
            });
        page.spawn(list());
    });
}

fn chip(label: Message) -> impl Bundle {
    (
        rounded(
            16.0,
            Node {
                height: px(32),
                ..plate()
            },
        ),
        (pressable(label.clone(), ButtonStyle::Raised), Checkable),
        children![face(label, Weight::Bold, SMALL, Paint::TEXT)],
    )
}

/// One game and one verdict can be chosen at a time.
fn toggle_filter(
    press: On<Activate>,
    mut commands: Commands,
    filters: Query<(Entity, &Filter, Has<Checked>)>,
) -> Result {
    let (_, pressed, was_checked) = filters.get(press.entity)?;
    for (entity, filter, _) in &filters {
        if std::mem::discriminant(filter) == std::mem::discriminant(pressed) {
            commands.entity(entity).remove::<Checked>();
        }
    }
    commands
        .entity(press.entity)
        .insert_if(Checked, || !was_checked);
    commands.run_system_cached(list_games);
    Ok(())
}

fn list_games(
    mut commands: Commands,
    list: Single<Entity, With<List>>,
    filters: Query<&Filter, With<Checked>>,
    game: Res<Game>,
) {
    let store = game.session.store().clone();
    let mut games = store.history();
    games.retain(|game| filters.iter().all(|filter| filter.passes(game)));
    let if_empty = if filters.is_empty() {
        message!("ui-no-history")
    } else {
        message!("ui-no-match")
    };
    commands.entity(*list).insert(Rows::new(
        games.into_iter().map(move |game| row(&game, &store)),
        if_empty,
    ));
}

fn row(game: &Arc<Finished>, store: &Store) -> Row {
    let (table, kind) = (store.finished_game(game.id), game.choices.ruleset());
    let names = short_names(&game.names);
    let time = minutes_and_seconds(game.clock_ms);
    let result = match (Verdict::of(game), game.outcome) {
        (Some(_), Outcome::Solved) if !game.practice => {
            (message!("ui-solved-in", time), Paint::GOOD)
        }
        (Some(Verdict::Won), Outcome::Won(_)) => (message!("ui-you-won"), Paint::GOOD),
        (Some(Verdict::Lost), _) => (message!("ui-you-lost"), Paint::BAD),
        (_, Outcome::Won(side)) => (
            message!("ui-wins", name = game.choices.player(side, &names)),
            Paint::TEXT,
        ),
        (_, outcome) => (kind.outcome_name(outcome), Paint::TEXT),
    };
    let players = game.choices.players_and_mode(&names, game.grade);
    Row {
        picture: table.map(|table| table.scene(&Hand::default())),
        title: kind.to_string(),
        note: message!("ui-history-note", players, is_practice = game.practice).into(),
        result: (result.0.into(), result.1),
        detail: local_time(game.ended),
        open: Some(unfinished::open(game.id)),
        discard: None,
    }
}
