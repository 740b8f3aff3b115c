//! The settings.

use super::spawn_sheet;
use crate::store::{Settings, TEXT_SIZES, ThemeChoice};
use crate::text::Language;
use crate::window::CAN_GO_ONLINE;
use crate::window::hud::lit_if;
use crate::window::preferences::{change, toggle};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Settings), spawn_settings);
}

fn spawn_settings(mut commands: Commands, preferences: Res<Preferences>) {
    let language = children![(button(Language::current().name()), enter(Dialog::Language))];
    let sizes = SpawnIter(TEXT_SIZES.map(text_size).into_iter());
    let themes = children![
        theme(ThemeChoice::System, message!("ui-theme-system")),
        theme(ThemeChoice::Light, message!("ui-theme-light")),
        theme(ThemeChoice::Dark, message!("ui-theme-dark")),
        theme(ThemeChoice::HighContrast, message!("ui-theme-contrast")),
    ];
    let off = switch(message!("ui-volume-off"), |it| &mut it.muted);
    let levels = SpawnIter([20, 40, 60, 80, 100].map(volume).into_iter());
    let board = children![
        switch(message!("ui-cell-numbers"), |it| &mut it.cell_numbers),
        switch(message!("ui-reduce-motion"), |it| &mut it.reduced_motion),
    ];
    let puzzles = children![
        switch(message!("ui-show-clock"), |it| &mut it.show_clock),
        switch(message!("ui-show-wrong"), |it| &mut it.aids.show_wrong),
        switch(message!("ui-question-marks"), |it| &mut it
            .aids
            .question_marks),
    ];
    let mut body = spawn_sheet(&mut commands, Dialog::Settings, message!("ui-settings"));
    body.with_child(group(message!("ui-language"), language))
        .with_child(group(message!("ui-text-size"), Children::spawn(sizes)))
        .with_child(group(message!("ui-theme"), themes))
        .with_child(group(
            message!("ui-volume"),
            Children::spawn((Spawn(off), levels)),
        ))
        .with_child(group(message!("ui-board"), board))
        .with_child(group(message!("ui-puzzles"), puzzles));
    if CAN_GO_ONLINE {
        let short = |value: &Option<String>| value.as_deref().map(|it| shortened(it, 24));
        let name = button(message!("ui-name-is", name = short(&preferences.name)));
        let server = button(message!(
            "ui-server-is",
            server = short(&preferences.server)
        ));
        let forms = children![(name, enter(Dialog::Name)), (server, enter(Dialog::Server))];
        body.with_child(group(message!("ui-playing-a-friend"), forms));
    }
}

fn group(title: Message, buttons: impl Bundle) -> impl Bundle {
    (
        column(4.0),
        children![aside(title), (wrapping_row(6.0), buttons)],
    )
}

fn theme(theme: ThemeChoice, label: Message) -> impl Bundle {
    let lit = lit_if(move |now| now.settings.theme == theme);
    (button(label), lit, change(move |it| it.theme = theme))
}

fn text_size(percent: u8) -> impl Bundle {
    (
        button(message!("ui-text-size-is", percent)),
        lit_if(move |now| now.settings.text_size == percent),
        change(move |it| it.text_size = percent),
    )
}

fn volume(level: u8) -> impl Bundle {
    (
        button(level.to_string()),
        lit_if(move |now| !now.settings.muted && level.abs_diff(now.settings.volume) < 10),
        change(move |it| (it.volume, it.muted) = (level, false)),
    )
}

pub(super) fn switch(label: Message, setting: fn(&mut Settings) -> &mut bool) -> impl Bundle {
    let lit = lit_if(move |now| *setting(&mut now.settings.clone()));
    (button(label), lit, toggle(setting))
}
