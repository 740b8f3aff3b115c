//! What opens in front of a screen, and takes all input until it is closed.

mod confirm;
mod form;
mod help;
mod language;
mod more;
mod opponent;
mod path;
mod paused;
mod players;
mod settings;
mod starter;
mod variant;

use bevy::input_focus::tab_navigation::{NavAction, TabGroup, TabNavigation};
use bevy::input_focus::{AutoFocus, FocusCause, InputFocus, InputFocusVisible};
use bevy::math::CompassOctant;
use bevy::ui::Checked;

pub(super) use form::{Form, Submit, spawn_form};

use crate::table::Choices;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        opponent::plugin,
        starter::plugin,
        players::plugin,
        more::plugin,
        help::plugin,
        variant::plugin,
    ))
    .add_plugins((
        settings::plugin,
        language::plugin,
        paused::plugin,
        confirm::plugin,
        path::plugin,
    ))
    .add_observer(move_focus)
    .add_systems(Update, hold_focus);
}

#[derive(Component)]
struct Backdrop;

/// It keeps presses from the screen, and a press on it closes the dialog.
fn backdrop(dialog: Dialog, paint: Paint) -> impl Bundle {
    let close = |press: On<Pointer<Press>>,
                 mut commands: Commands,
                 last: Res<LastClick>,
                 alarm: Res<Alarm>| {
        if press.original_event_target() == press.entity && !last.is_echoed_by(&press, &alarm) {
            commands.set_state(Dialog::Closed);
        }
    };
    (
        (
            Backdrop,
            covering(centred(row(0.0))),
            paint,
            GlobalZIndex(10),
            DespawnOnExit(dialog),
        ),
        (Pickable::default(), TabGroup::modal(), observe(close)),
    )
}

/// Spawns a card in the middle of the window, with a title and a way to close it, and gives its body.
pub(super) fn spawn_sheet<'a>(
    commands: &'a mut Commands,
    dialog: Dialog,
    title: Message,
) -> EntityCommands<'a> {
    let backdrop = commands
        .spawn(backdrop(dialog, Color::BLACK.with_alpha(0.55).into()))
        .id();
    let node = Node {
        width: percent(95),
        max_width: px(480),
        max_height: percent(96),
        ..column(2.0)
    };
    let close = (close_button(), enter(Dialog::Closed));
    let header = (
        padded(6.0, 0.0, row(0.0)),
        children![heading(title), spring(), close],
    );
    let card = commands
        .spawn((
            card(padded(12.0, 10.0, node)),
            ChildOf(backdrop),
            children![header],
        ))
        .id();
    commands.spawn((scrolling(padded(6.0, 6.0, column(10.0))), ChildOf(card)))
}

/// Spawns a list at a corner of the board, and gives its body.
fn spawn_popup<'a>(commands: &'a mut Commands, dialog: Dialog, place: Node) -> EntityCommands<'a> {
    let backdrop = commands.spawn(backdrop(dialog, Color::NONE.into())).id();
    let node = Node {
        position_type: PositionType::Absolute,
        flex_direction: FlexDirection::Column,
        min_width: px(200),
        max_height: percent(86),
        ..place
    };
    let card = commands.spawn((card(node), ChildOf(backdrop))).id();
    commands.spawn((scrolling(padded(6.0, 6.0, column(1.0))), ChildOf(card)))
}

fn above_the_bar(left: f32) -> Node {
    Node {
        left: px(left),
        bottom: px(BAR - 2.0),
        ..default()
    }
}

/// Adds an item that starts a game with other choices. The present ones are lit.
fn spawn_choice(
    list: &mut ChildSpawnerCommands,
    present: &Choices,
    choices: Choices,
    label: Message,
    remark: String,
) {
    let is_present = choices == *present;
    list.spawn((
        item(label, remark),
        ask(Request::Choose(choices)),
        enter(Dialog::Closed),
    ))
    .insert_if((Checked, AutoFocus), || is_present);
}

/// Keys go to the dialog, and never to a button behind it.
fn hold_focus(
    backdrop: Single<Entity, With<Backdrop>>,
    parents: Query<&ChildOf>,
    navigation: TabNavigation,
    mut focus: ResMut<InputFocus>,
) {
    let is_inside = focus
        .get()
        .is_some_and(|it| parents.root_ancestor(it) == *backdrop);
    if !is_inside && let Ok(first) = navigation.initialize(*backdrop, NavAction::First) {
        focus.set(first, FocusCause::Navigated);
    }
}

fn move_focus(
    press: On<KeyPress>,
    _dialog: Single<(), With<Backdrop>>,
    navigation: TabNavigation,
    (mut focus, mut visible): (ResMut<InputFocus>, ResMut<InputFocusVisible>),
) {
    let action = match press.arrow() {
        Some(CompassOctant::North | CompassOctant::West) => NavAction::Previous,
        Some(_) => NavAction::Next,
        None => return,
    };
    if let Ok(next) = navigation.navigate(&focus, action) {
        focus.set(next, FocusCause::Navigated);
        visible.0 = true;
    }
}
