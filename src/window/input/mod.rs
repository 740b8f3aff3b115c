//! Turns the window's events into actions.
//!
//! Events are taken in order, and each press or key gets a frame to itself. So none is lost
//! however quickly they come, and each meets the screen that the one before it left.

mod keys;
mod pointer;

use std::collections::VecDeque;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Phase;
use super::layout::Layout;
use super::state::{OpenDialog, Turn, game_is_over};
use super::ui::Scroll;
use super::wake::Awake;
use crate::rules::{Hand, Spot};

pub(super) fn plugin(app: &mut App) {
    let board_is_in_reach = |dialog: Res<OpenDialog>| dialog.is_none();
    app.init_resource::<Pointer>()
        .init_resource::<Latest>()
        .init_resource::<Backlog>()
        .add_systems(
            Update,
            (
                (take_next_event, pointer::time_the_ending),
                (
                    pointer::click_to_button,
                    pointer::scroll_to_button,
                    keys::key_to_entry,
                    keys::key_to_button,
                    keys::key_to_shortcut,
                )
                    .chain(),
                (
                    (pointer::click_to_cell, keys::key_to_cell)
                        .chain()
                        .run_if(in_state(Turn::Human)),
                    pointer::click_to_restart.run_if(game_is_over),
                )
                    .run_if(board_is_in_reach),
            )
                .chain()
                .in_set(Phase::Input),
        );
}

/// How far a touchpad scrolls for one step.
const PIXELS_A_NOTCH: f32 = 80.0;

/// This frame's input. The first system that has a use for it takes it.
#[derive(Resource, Default)]
struct Latest(Option<Input>);

#[derive(Clone, Debug, PartialEq)]
enum Input {
    Down(Vec2),
    Up(Vec2),
    /// The right button.
    Alternate(Vec2),
    Wheel(Scroll),
    Key(Keystroke),
}

#[derive(Clone, Debug, PartialEq)]
struct Keystroke {
    key: Key,
    place: KeyCode,
    /// Control, or Command on a Mac.
    command: bool,
    shift: bool,
}

#[derive(Resource, Default)]
struct Backlog {
    events: VecDeque<WindowEvent>,
    command: bool,
    shift: bool,
    /// How far the wheel has turned since its last step, in notches.
    wheel: f32,
    /// Whether the last frame's input ended a press, which that frame still needed to know about.
    was_let_go: bool,
}

/// Where the player's attention is.
#[derive(Resource, Default)]
pub(super) struct Pointer {
    position: Option<Vec2>,
    /// What was used last.
    device: Device,
    /// A press on the board that has not been let go.
    grip: Option<Grip>,
    /// When the last game ended, in seconds of real time.
    ended: Option<f32>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Device {
    #[default]
    Mouse,
    Finger,
    Keys,
}

#[derive(Clone, Copy)]
struct Grip {
    spot: Spot,
    at: Vec2,
    seconds: f32,
}

impl Pointer {
    /// Where the mouse is, if that is what the player uses.
    pub(super) fn hovering(&self) -> Option<Vec2> {
        self.position.filter(|_| self.device == Device::Mouse)
    }

    /// Where the pointer is, once it has moved off from a press that is still held.
    pub(super) fn dragging(&self) -> Option<Vec2> {
        const SLACK: f32 = 6.0;
        self.position.filter(|position| {
            self.grip
                .is_some_and(|grip| grip.at.distance(*position) > SLACK)
        })
    }

    pub(super) fn shows_cursor(&self) -> bool {
        self.device == Device::Keys
    }

    /// The cell that the player is about to press.
    pub(super) fn aim(&self, layout: &Layout, hand: &Hand) -> Option<Spot> {
        match self.device {
            Device::Keys => hand.cursor,
            _ => layout.spot_at(self.hovering()?),
        }
    }
}

fn take_next_event(
    mut events: MessageReader<WindowEvent>,
    mut backlog: ResMut<Backlog>,
    mut pointer: ResMut<Pointer>,
    mut latest: ResMut<Latest>,
    mut awake: ResMut<Awake>,
) {
    for event in events.read() {
        // A held key must not run ahead of slow frames.
        let is_repeat = matches!(event, WindowEvent::KeyboardInput(key) if key.repeat);
        if !is_repeat || backlog.events.is_empty() {
            backlog.events.push_back(event.clone());
        }
    }
    if std::mem::take(&mut backlog.was_let_go) {
        pointer.grip = None;
    }
    latest.0 = None;
    while latest.0.is_none()
        && let Some(event) = backlog.events.pop_front()
    {
        latest.0 = backlog.read(event, &mut pointer);
    }
    backlog.was_let_go = matches!(latest.0, Some(Input::Up(_)));
    if latest.0.is_some() {
        awake.next_frame();
    }
}

impl Backlog {
    fn read(&mut self, event: WindowEvent, pointer: &mut Pointer) -> Option<Input> {
        match event {
            WindowEvent::CursorMoved(moved) => {
                (pointer.position, pointer.device) = (Some(moved.position), Device::Mouse)
            }
            WindowEvent::CursorLeft(_) => pointer.position = None,
            WindowEvent::KeyboardFocusLost(_) => (self.command, self.shift) = (false, false),
            WindowEvent::MouseButtonInput(press) => {
                pointer.device = Device::Mouse;
                return match (press.button, press.state) {
                    (MouseButton::Left, ButtonState::Pressed) => pointer.position.map(Input::Down),
                    (MouseButton::Left, ButtonState::Released) => {
                        Some(Input::Up(pointer.position.unwrap_or(Vec2::NEG_ONE)))
                    }
                    (MouseButton::Right, ButtonState::Pressed) => {
                        pointer.position.map(Input::Alternate)
                    }
                    _ => None,
                };
            }
            WindowEvent::MouseWheel(turn) => {
                self.wheel += match turn.unit {
                    MouseScrollUnit::Line => turn.y,
                    MouseScrollUnit::Pixel => turn.y / PIXELS_A_NOTCH,
                };
                if self.wheel.abs() >= 1.0 {
                    let is_back = std::mem::take(&mut self.wheel) > 0.0;
                    return Some(Input::Wheel(if is_back {
                        Scroll::Back
                    } else {
                        Scroll::On
                    }));
                }
            }
            WindowEvent::TouchInput(touch) => {
                (pointer.position, pointer.device) = (Some(touch.position), Device::Finger);
                match touch.phase {
                    TouchPhase::Started => return Some(Input::Down(touch.position)),
                    TouchPhase::Ended => return Some(Input::Up(touch.position)),
                    TouchPhase::Canceled => pointer.grip = None,
                    TouchPhase::Moved => {}
                }
            }
            WindowEvent::KeyboardInput(input) => match input.logical_key {
                Key::Control | Key::Super | Key::Meta => self.command = input.state.is_pressed(),
                Key::Shift => self.shift = input.state.is_pressed(),
                key if input.state.is_pressed() => {
                    return Some(Input::Key(Keystroke {
                        key,
                        place: input.key_code,
                        command: self.command,
                        shift: self.shift,
                    }));
                }
                _ => {}
            },
            _ => {}
        }
        None
    }
}
