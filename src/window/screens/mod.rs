//! The screens that take the board's place.

mod archive;
mod course;
mod entry;
mod history;
mod learn;
mod list;
mod menu;
mod progress;
mod statistics;
mod unfinished;

use bevy::input_focus::FocusCause;
use bevy::input_focus::InputFocusVisible;
use bevy::input_focus::tab_navigation::{NavAction, TabGroup, TabNavigation};
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigator;

pub(super) use archive::{Archive, open_games};
pub(super) use menu::MenuFooter;
pub(super) use unfinished::Discarding;

use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        unfinished::plugin,
        history::plugin,
        statistics::plugin,
    ))
    .add_plugins((archive::plugin, list::plugin))
    .add_plugins((learn::plugin, course::plugin, progress::plugin))
    .add_observer(
        steer_focus.run_if(in_state(Dialog::Closed).and_then(not(in_state(Screen::Board)))),
    );
}

/// Spawns a screen with a title and a way back. What is added to it comes below those.
fn spawn_page<'a>(
    commands: &'a mut Commands,
    screen: Screen,
    title: Message,
) -> EntityCommands<'a> {
    let header = (
        padded(
            8.0,
            0.0,
            Node {
                height: px(BAR),
                ..row(6.0)
            },
        ),
        children![
            (
                icon_button(Art::Back, message!("ui-back-tip")),
                enter(screen.back())
            ),
            spring(),
            heading(title),
            spring(),
            (
                icon_button(Art::Gear, message!("ui-settings")),
                enter(Dialog::Settings)
            ),
        ],
    );
    commands.spawn((
        covering(column(0.0)),
        TabGroup::new(0),
        DespawnOnExit(screen),
        children![header],
    ))
}

/// Two names that fit one row.
fn short_names(names: &[Option<String>; 2]) -> [Option<String>; 2] {
    Side::BOTH.map(|side| names[side].as_deref().map(|name| shortened(name, 12)))
}

/// A column in the middle of a page, as wide as is good to read.
fn readable(node: Node) -> Node {
    padded(
        12.0,
        4.0,
        Node {
            width: percent(100),
            max_width: px(664),
            align_self: AlignSelf::Center,
            ..node
        },
    )
}

fn steer_focus(
    press: On<KeyPress>,
    mut navigator: AutoDirectionalNavigator,
    tabs: TabNavigation,
    mut visible: ResMut<InputFocusVisible>,
) {
    let Some(direction) = press.arrow() else {
        return;
    };
    visible.0 = true;
    // At an edge the focus stays where it is.
    if navigator.input_focus().is_some() {
        let _ = navigator.navigate(direction);
    } else if let Ok(first) = tabs.navigate(&default(), NavAction::First) {
        navigator
            .manual_directional_navigation
            .focus
            .set(first, FocusCause::Navigated);
    }
}
