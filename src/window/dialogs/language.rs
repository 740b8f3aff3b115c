//! The list of languages, each under its own name.

use bevy::input_focus::AutoFocus;
use bevy::text::FontCx;
use bevy::ui::Checked;

use super::spawn_sheet;
use crate::text::Language;
use crate::window::language::LanguageChosen;
use crate::window::prelude::*;
use crate::window::theme::Letters;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Language), (add_letters, spawn_languages));
}

fn add_letters(mut fonts: ResMut<FontCx>) {
    Letters::of_the_names().add("names", &mut fonts);
}

fn spawn_languages(mut commands: Commands, preferences: Res<Preferences>) {
    let system = (None, String::from(message!("ui-language-system")));
    let languages = Language::all().map(|it| (Some(it), it.name().into()));
    let mut body = spawn_sheet(&mut commands, Dialog::Language, message!("ui-language"));
    body.with_children(|body| {
        body.spawn(column(1.0)).with_children(|list| {
            for (language, name) in [system].into_iter().chain(languages) {
                let is_present = language == preferences.language;
                list.spawn((item(name, ""), trigger(LanguageChosen(language))))
                    .insert_if((Checked, AutoFocus), || is_present);
            }
        });
    });
}
