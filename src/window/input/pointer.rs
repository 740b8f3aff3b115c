//! The mouse and the touch screen.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::{Device, Grip, Input, Latest, Pointer};
use crate::rules::Gesture;
use crate::rules::scene::Board;
use crate::window::action::Action;
use crate::window::layout::Layout;
use crate::window::sitting::{Occurred, Sitting};
use crate::window::state::{OpenDialog, Panel};
use crate::window::ui::{Controls, Hit, Scroll};
use crate::window::wake::Awake;

/// How long a press must be held to count as a right click, in seconds.
const LONG_PRESS: f32 = 0.4;
/// A click this soon after the end is the second half of a double click, and starts no new game.
const DOUBLE_CLICK: f32 = 0.3;

pub(super) fn click_to_button(
    mut latest: ResMut<Latest>,
    mut controls: Controls,
    dialog: Res<OpenDialog>,
    mut actions: MessageWriter<Action>,
) {
    let Some(Input::Down(position)) = latest.0 else {
        return;
    };
    controls.drop_focus();
    match controls.hit(position) {
        Hit::Control(entity) => _ = actions.write_batch(controls.action_of(entity)),
        Hit::Surface => {}
        Hit::Nothing if dialog.is_some() => _ = actions.write(Action::Back),
        Hit::Nothing => return,
    }
    latest.0 = None;
}

pub(super) fn scroll_to_button(
    mut latest: ResMut<Latest>,
    controls: Controls,
    mut actions: MessageWriter<Action>,
) {
    let way = match &latest.0 {
        Some(Input::Wheel(way)) => *way,
        Some(Input::Key(stroke)) if stroke.key == Key::PageUp => Scroll::Back,
        Some(Input::Key(stroke)) if stroke.key == Key::PageDown => Scroll::On,
        _ => return,
    };
    if let Some(action) = controls.scrolling(way) {
        actions.write(action);
        latest.0 = None;
    }
}

pub(super) fn click_to_cell(
    latest: Res<Latest>,
    mut pointer: ResMut<Pointer>,
    (layout, sitting): (Res<Layout>, Res<Sitting>),
    time: Res<Time>,
    mut awake: ResMut<Awake>,
    mut actions: MessageWriter<Action>,
) {
    // Where holding has a meaning, a press can count only once it has proved short.
    let can_hold = sitting.scene().board == Board::Tiles;
    let gesture = match latest.0 {
        Some(Input::Down(at)) => {
            pointer.grip = layout.spot_at(at).map(|spot| Grip {
                spot,
                at,
                seconds: 0.0,
            });
            pointer
                .grip
                .filter(|_| !can_hold)
                .map(|grip| Gesture::Press(grip.spot))
        }
        Some(Input::Up(at)) => pointer
            .grip
            .zip(layout.spot_at(at))
            .and_then(|(grip, spot)| {
                let is_tap = can_hold && spot == grip.spot;
                let is_drop =
                    spot != grip.spot && sitting.hand().touched.last() == Some(&grip.spot);
                (is_tap || is_drop).then_some(Gesture::Press(spot))
            }),
        Some(Input::Alternate(at)) => layout.spot_at(at).map(Gesture::Mark),
        _ if can_hold && pointer.grip.is_some() => {
            awake.next_frame();
            let held = pointer.grip.take_if(|grip| {
                grip.seconds += time.delta_secs();
                grip.seconds >= LONG_PRESS
            });
            held.map(|grip| Gesture::Mark(grip.spot))
        }
        _ => None,
    };
    actions.write_batch(gesture.map(Action::Board));
}

pub(super) fn click_to_restart(
    latest: Res<Latest>,
    mut pointer: ResMut<Pointer>,
    (layout, panel, sitting): (Res<Layout>, Res<Panel>, Res<Sitting>),
    time: Res<Time<Real>>,
    mut actions: MessageWriter<Action>,
) {
    let is_too_soon = pointer
        .ended
        .is_some_and(|ended| time.elapsed_secs() < ended + DOUBLE_CLICK);
    let is_wanted = match &latest.0 {
        // A lost minefield is there to be studied, and is clicked too quickly to stop in time.
        Some(Input::Down(at)) => {
            layout.spot_at(*at).is_some() && sitting.scene().board != Board::Tiles
        }
        Some(Input::Key(stroke)) if matches!(stroke.key, Key::Enter | Key::Space) => {
            pointer.device = Device::Keys;
            true
        }
        _ => false,
    };
    if is_wanted && !is_too_soon && *panel != Panel::Review {
        actions.write(Action::NewGame);
    }
}

pub(super) fn time_the_ending(
    mut occurred: MessageReader<Occurred>,
    mut pointer: ResMut<Pointer>,
    time: Res<Time<Real>>,
) {
    for _ in occurred
        .read()
        .filter(|it| matches!(it, Occurred::Ended(_)))
    {
        pointer.ended = Some(time.elapsed_secs());
    }
}
