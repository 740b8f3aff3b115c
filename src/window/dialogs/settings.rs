//! The settings.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::spawn_sheet;
use crate::rules::{Message, message};
use crate::store::{Settings, ThemeChoice};
use crate::window::CAN_GO_ONLINE;
use crate::window::game::{Dialog, enter};
use crate::window::hud::lit_if;
use crate::window::preferences::Preferences;
use crate::window::theme::widget::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Settings), spawn_settings);
}

fn spawn_settings(mut commands: Commands, preferences: Res<Preferences>) {
    spawn_sheet(&mut commands, Dialog::Settings, message!("ui-settings")).with_children(|body| {
        spawn_group(body, message!("ui-theme"), |row| {
            row.spawn(theme(ThemeChoice::System, message!("ui-theme-system")));
            row.spawn(theme(ThemeChoice::Light, message!("ui-theme-light")));
            row.spawn(theme(ThemeChoice::Dark, message!("ui-theme-dark")));
            row.spawn(theme(
                ThemeChoice::HighContrast,
                message!("ui-theme-high-contrast"),
            ));
        });
        spawn_group(body, message!("ui-volume"), |row| {
            row.spawn(switch(
                message!("ui-volume-off"),
                |it| it.muted,
                |it| &mut it.muted,
            ));
            for level in [20, 40, 60, 80, 100] {
                row.spawn(volume(level));
            }
        });
        spawn_group(body, message!("ui-board"), |row| {
            row.spawn(switch(
                message!("ui-cell-numbers"),
                |it| it.cell_numbers,
                |it| &mut it.cell_numbers,
            ));
            row.spawn(switch(
                message!("ui-reduce-motion"),
                |it| it.reduced_motion,
                |it| &mut it.reduced_motion,
            ));
        });
        if CAN_GO_ONLINE {
            let short = |value: &Option<String>| value.as_deref().map(|it| shortened(it, 24));
            spawn_group(body, message!("ui-playing-a-friend"), |row| {
                row.spawn((
                    button(message!("ui-name-is", name = short(&preferences.name))),
                    enter(Dialog::Name),
                ));
                row.spawn((
                    button(message!(
                        "ui-server-is",
                        server = short(&preferences.server)
                    )),
                    enter(Dialog::Server),
                ));
            });
        }
    });
}

fn spawn_group(
    body: &mut ChildSpawnerCommands,
    title: Message,
    buttons: impl FnOnce(&mut ChildSpawnerCommands),
) {
    body.spawn(column(4.0))
        .with_child(aside(title))
        .with_children(|group| {
            group.spawn(wrapping_row(6.0)).with_children(buttons);
        });
}

fn theme(theme: ThemeChoice, label: Message) -> impl Bundle {
    let choose = move |_: On<Activate>, mut preferences: ResMut<Preferences>| {
        preferences.change(|it| it.theme = theme)
    };
    (
        button(label),
        lit_if(move |now| now.settings.theme == theme),
        observe(choose),
    )
}

fn volume(level: u8) -> impl Bundle {
    let choose = move |_: On<Activate>, mut preferences: ResMut<Preferences>| {
        preferences.change(|it| (it.volume, it.muted) = (level, false));
    };
    let is_chosen =
        lit_if(move |now| !now.settings.muted && level.abs_diff(now.settings.volume) < 10);
    (button(level.to_string()), is_chosen, observe(choose))
}

fn switch(
    label: Message,
    is_on: fn(&Settings) -> bool,
    setting: fn(&mut Settings) -> &mut bool,
) -> impl Bundle {
    let toggle =
        move |_: On<Activate>, mut preferences: ResMut<Preferences>| preferences.toggle(setting);
    (
        button(label),
        lit_if(move |now| is_on(now.settings)),
        observe(toggle),
    )
}
