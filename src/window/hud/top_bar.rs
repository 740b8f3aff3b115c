//! The bar above the board: the way to the menu, the status, and the sound.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::gauge::{counts, timer};
use super::shown_if;
use super::status::status;
use crate::rules::message;
use crate::window::game::{Dialog, Screen, enter};
use crate::window::preferences::Preferences;
use crate::window::theme::widget::*;
use crate::window::theme::{Art, BAR};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Board), spawn_top_bar);
}

fn spawn_top_bar(mut commands: Commands) {
    let bar = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: px(BAR),
        ..row(4.0)
    };
    // Equal ends keep the status in the middle, as long as there is room for that.
    let end = |justify_content| Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        justify_content,
        ..row(0.0)
    };
    let toggle_sound = |_: On<Activate>, mut preferences: ResMut<Preferences>| {
        preferences.toggle(|it| &mut it.muted)
    };
    commands.spawn((
        (
            padded(8.0, 0.0, bar),
            Pickable::default(),
            TabGroup::new(0),
            DespawnOnExit(Screen::Board),
        ),
        children![
            (
                end(JustifyContent::Start),
                children![
                    (
                        icon_button(Art::Games, message!("ui-all-games")),
                        enter(Screen::Menu)
                    ),
                    counts(),
                    timer()
                ],
            ),
            status(),
            (
                end(JustifyContent::End),
                children![
                    (
                        icon_button(Art::Sound, message!("ui-mute")),
                        shown_if(|now| !now.settings.muted),
                        observe(toggle_sound)
                    ),
                    (
                        icon_button(Art::Muted, message!("ui-unmute")),
                        shown_if(|now| now.settings.muted),
                        observe(toggle_sound)
                    ),
                    (
                        icon_button(Art::More, message!("ui-more")),
                        enter(Dialog::More)
                    ),
                ],
            ),
        ],
    ));
}
