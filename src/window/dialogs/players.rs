//! The names of two people at this screen, and whether they take turns to start.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::form::{Form, Submit, spawn_form};
use super::starter::is_for_two_people;
use crate::rules::message;
use crate::rules::notation::printable;
use crate::session::Request;
use crate::window::game::{Ask, Dialog};
use crate::window::hud::lit_if;
use crate::window::preferences::Preferences;
use crate::window::theme::widget::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Dialog::Starter),
        spawn_names.run_if(is_for_two_people),
    );
}

/// In characters.
const LONGEST_NAME: usize = 40;

fn spawn_names(mut commands: Commands, preferences: Res<Preferences>) {
    let field = |place: usize| {
        (
            message!("players-numbered", number = place + 1),
            preferences.players[place].as_deref().unwrap_or_default(),
        )
    };
    let words = [
        message!("ui-two-players"),
        message!("ui-names-advice"),
        message!("ui-save"),
    ];
    let body = spawn_form(&mut commands, Dialog::Starter, words, &[field(0), field(1)])
        .observe(save)
        .id();
    let toggle = |_: On<Activate>, mut commands: Commands, mut preferences: ResMut<Preferences>| {
        preferences.toggle(|it| &mut it.take_turns);
        commands.trigger(Ask(Request::Rename));
    };
    let take_turns = (
        button(message!("ui-take-turns")),
        lit_if(|now| now.settings.take_turns),
        observe(toggle),
    );
    let switch = commands.spawn((row(0.0), children![take_turns])).id();
    // After each field and its label.
    commands.entity(body).insert_child(4, switch);
}

fn save(
    _: On<Submit>,
    mut commands: Commands,
    mut form: Form,
    mut preferences: ResMut<Preferences>,
) {
    let names = [0, 1].map(|place| {
        form.text(place)
            .map(|name| shortened(&printable(&name), LONGEST_NAME))
    });
    preferences.change(|settings| settings.players.clone_from(&names));
    commands.trigger(Ask(Request::Rename));
    form.accept(Ok(()));
}
