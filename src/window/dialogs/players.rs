//! The names of two people at this screen, and whether they take turns to start.

use super::form::{Form, Submit, spawn_form_with};
use super::settings::switch;
use super::starter::is_for_two_people;
use crate::rules::notation::printable;
use crate::window::prelude::*;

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
    let take_turns = switch(message!("ui-take-turns"), |it| &mut it.take_turns);
    let more = (row(0.0), children![take_turns]);
    spawn_form_with(
        &mut commands,
        Dialog::Starter,
        words,
        &[field(0), field(1)],
        more,
    )
    .observe(save);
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
