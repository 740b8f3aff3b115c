//! A line of text that the player types into a dialog.

use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::preferences::Preferences;
use super::room::Wish;
use super::state::{Dialog, OpenDialog};
use crate::rules::Refusal;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Entry>()
        .add_systems(Update, edit.in_set(Phase::State));
}

/// In characters.
const LONGEST: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Name,
    Server,
    Link,
}

#[derive(Resource, Default)]
pub(super) struct Entry {
    field: Option<Field>,
    pub(super) text: String,
    /// Why the text was not taken.
    pub(super) refusal: Option<String>,
}

impl Entry {
    pub(super) fn is_open(&self) -> bool {
        self.field.is_some()
    }

    pub(super) fn type_in(&mut self, text: &str) {
        let room = LONGEST.saturating_sub(self.text.chars().count());
        self.text.extend(
            text.chars()
                .filter(|letter| !letter.is_control())
                .take(room),
        );
        self.refusal = None;
    }
}

fn edit(
    mut actions: ParamSet<(MessageReader<Action>, MessageWriter<Action>)>,
    mut entry: ResMut<Entry>,
    mut dialog: ResMut<OpenDialog>,
    mut preferences: ResMut<Preferences>,
) {
    let field = match dialog.0 {
        Some(Dialog::Entry(field)) => Some(field),
        _ => None,
    };
    if entry.field != field {
        let text = match field {
            Some(Field::Name) => preferences.name.clone(),
            Some(Field::Server) => preferences.server.clone(),
            Some(Field::Link) | None => None,
        };
        *entry = Entry {
            field,
            text: text.unwrap_or_default(),
            refusal: None,
        };
    }
    let is_submitted = actions
        .p0()
        .read()
        .filter(|action| **action == Action::Submit)
        .count()
        > 0;
    let Some(field) = field.filter(|_| is_submitted) else {
        return;
    };
    let text = Some(entry.text.trim().to_owned()).filter(|text| !text.is_empty());
    if let Err(cause) = check(field, text.as_deref()) {
        entry.refusal = Some(cause.sentence());
        return;
    }
    dialog.0 = None;
    match field {
        Field::Name => preferences.change(|settings| settings.name.clone_from(&text)),
        Field::Server => preferences.change(|settings| settings.server.clone_from(&text)),
        Field::Link => {
            _ = actions
                .p1()
                .write(Action::Friend(Wish::Join(text.unwrap_or_default())))
        }
    }
}

#[cfg(target_family = "wasm")]
fn check(_: Field, _: Option<&str>) -> Result<(), Refusal> {
    Err(Refusal::new("this page cannot play over a network"))
}

#[cfg(not(target_family = "wasm"))]
fn check(field: Field, text: Option<&str>) -> Result<(), Refusal> {
    use crate::net::{Link, Name, ServerAddress};
    match (field, text) {
        (Field::Link, _) => text.unwrap_or_default().parse::<Link>().map(drop),
        (Field::Name, Some(text)) => Name::read(text).map(drop),
        (Field::Server, Some(text)) => text.parse::<ServerAddress>().map(drop),
        (_, None) => Ok(()),
    }
}
