//! The bar above the board: the way to the menu, the status, and the sound.

use bevy::input_focus::tab_navigation::TabGroup;

use super::gauge::{counts, timer};
use super::shown_if;
use super::status::status;
use crate::window::preferences::toggle;
use crate::window::prelude::*;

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
    let menu = (
        icon_button(Art::Games, message!("ui-all-games")),
        enter(Screen::Menu),
    );
    let left = (
        end(JustifyContent::Start),
        children![menu, counts(), timer()],
    );
    let mute = sound_button(Art::Sound, message!("ui-mute"), false);
    let unmute = sound_button(Art::Muted, message!("ui-unmute"), true);
    let more = (
        icon_button(Art::More, message!("ui-more")),
        enter(Dialog::More),
    );
    let right = (end(JustifyContent::End), children![mute, unmute, more]);
    commands.spawn((
        padded(8.0, 0.0, bar),
        Pickable::default(),
        TabGroup::new(0),
        DespawnOnExit(Screen::Board),
        children![left, status(), right],
    ));
}

fn sound_button(art: Art, tip: Message, is_muted: bool) -> impl Bundle {
    let shown = shown_if(move |now| now.settings.muted == is_muted);
    (icon_button(art, tip), shown, toggle(|it| &mut it.muted))
}
