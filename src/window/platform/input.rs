//! Gives each press, release and key a frame to itself.
//!
//! Bevy's picking reads a release against the last frame's hover, so it loses a tap that comes within
//! one frame. Spread out, none is lost, and each meets the screen that the one before it left.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::KeyboardInput;
use bevy::input::touch::TouchPhase;
use bevy::picking::PickingSystems;
use bevy::window::WindowEvent;

use crate::window::game::{Device, InputTime};
use crate::window::prelude::*;
use crate::window::wake::reset_alarm;

pub(super) fn plugin(app: &mut App) {
    let pace = pace_input
        .after(reset_alarm)
        .after(bevy::ecs::message::MessageUpdateSystems);
    app.add_systems(First, pace.before(PickingSystems::Input));
}

#[derive(Default)]
struct Backlog {
    /// Each with the time at which it arrived.
    events: VecDeque<(WindowEvent, Duration)>,
    read: MessageCursor<WindowEvent>,
}

fn needs_a_frame(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::MouseButtonInput(_) | WindowEvent::Ime(_) => true,
        WindowEvent::TouchInput(touch) => touch.phase != TouchPhase::Moved,
        WindowEvent::KeyboardInput(key) => key.state.is_pressed(),
        _ => false,
    }
}

fn pace_input(
    mut events: ResMut<Messages<WindowEvent>>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut touches: ResMut<Messages<TouchInput>>,
    mut compositions: ResMut<Messages<Ime>>,
    (mut alarm, mut time, mut device): (ResMut<Alarm>, ResMut<InputTime>, ResMut<Device>),
    mut backlog: Local<Backlog>,
) {
    let Backlog {
        events: waiting,
        read,
    } = &mut *backlog;
    for event in read.read(&events) {
        // A held key must not run ahead of slow frames.
        if waiting.is_empty() || !matches!(event, WindowEvent::KeyboardInput(key) if key.repeat) {
            waiting.push_back((event.clone(), alarm.now()));
        }
    }
    events.clear();
    keys.clear();
    touches.clear();
    compositions.clear();

    time.0 = alarm.now();
    while let Some((event, arrived)) = waiting.pop_front() {
        match &event {
            WindowEvent::KeyboardInput(key) => _ = keys.write(key.clone()),
            WindowEvent::TouchInput(touch) => _ = touches.write(*touch),
            WindowEvent::Ime(composition) => _ = compositions.write(composition.clone()),
            _ => {}
        }
        let is_last = needs_a_frame(&event);
        if is_last {
            device.set_if_neq(match event {
                WindowEvent::TouchInput(_) => Device::TouchScreen,
                _ => Device::MouseAndKeys,
            });
        }
        events.write(event);
        if is_last {
            time.0 = arrived;
            alarm.next_frame();
            break;
        }
    }
    read.clear(&events);
}
