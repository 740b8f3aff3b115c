//! The dialogs in which a link, a name or a server's address is typed.

use super::Tell;
use crate::net::{Intent, Link, Name, ServerAddress};
use crate::window::dialogs::{Form, Submit, spawn_form};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Join), spawn_join_form)
        .add_systems(OnEnter(Dialog::Name), spawn_name_form)
        .add_systems(OnEnter(Dialog::Server), spawn_server_form);
}

fn spawn_join_form(mut commands: Commands) {
    let words = [
        message!("ui-join-title"),
        message!("ui-join-advice"),
        message!("ui-join"),
    ];
    spawn_form(
        &mut commands,
        Dialog::Join,
        words,
        (message!("ui-link"), ""),
    )
    .observe(join);
}

fn join(_: On<Submit>, mut commands: Commands, mut form: Form) {
    let link = form.text(0).unwrap_or_default();
    if form.accept(link.parse::<Link>()).is_some() {
        commands.trigger(Friend::Join(link));
    }
}

fn spawn_name_form(mut commands: Commands, preferences: Res<Preferences>) {
    let words = [
        message!("ui-name-title"),
        message!("ui-name-advice"),
        message!("ui-save"),
    ];
    let field = (
        message!("ui-name-title"),
        preferences.name.as_deref().unwrap_or_default(),
    );
    spawn_form(&mut commands, Dialog::Name, words, field).observe(save_name);
}

fn save_name(
    _: On<Submit>,
    mut commands: Commands,
    mut form: Form,
    mut preferences: ResMut<Preferences>,
) {
    let checked = Name::read(&form.text(0).unwrap_or_default());
    if let Some(name) = form.accept(checked) {
        preferences.change(|settings| settings.name = name.as_ref().map(Name::to_string));
        commands.trigger(Tell(Intent::Rename(name)));
    }
}

fn spawn_server_form(mut commands: Commands, preferences: Res<Preferences>) {
    let words = [
        message!("ui-server-title"),
        message!("ui-server-advice"),
        message!("ui-save"),
    ];
    let field = (
        message!("ui-server-title"),
        preferences.server.as_deref().unwrap_or_default(),
    );
    spawn_form(&mut commands, Dialog::Server, words, field).observe(save_server);
}

fn save_server(
    _: On<Submit>,
    mut commands: Commands,
    mut form: Form,
    mut preferences: ResMut<Preferences>,
) {
    let address = form.text(0);
    if form
        .accept(
            address
                .as_deref()
                .map(str::parse::<ServerAddress>)
                .transpose(),
        )
        .is_some()
    {
        preferences.change(|settings| settings.server.clone_from(&address));
        commands.set_state(Dialog::Settings);
    }
}
