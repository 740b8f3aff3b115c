//! The window sleeps until there is input, a reply, or something in motion.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

use crate::table::Waker;

pub(super) fn plugin(app: &mut App) {
    let waker = waker(app.world());
    app.insert_resource(Awake {
        waker,
        frames: FIRST_FRAMES,
        ticking: false,
    })
    .init_resource::<WinitSettings>()
    .add_systems(Startup, limit_time_steps)
    .add_systems(Last, plan_sleep);
}

pub(super) fn waker(world: &World) -> Waker {
    let proxy = world
        .get_resource::<EventLoopProxyWrapper>()
        .map(|proxy| (**proxy).clone());
    Arc::new(move || {
        // It fails only once the window has closed.
        let _ = proxy
            .as_ref()
            .map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    })
}

/// Images and pipelines take a few frames to reach the screen.
const FIRST_FRAMES: u8 = 6;

#[derive(Resource)]
pub(super) struct Awake {
    waker: Waker,
    frames: u8,
    ticking: bool,
}

impl Awake {
    /// Asks for another frame at once.
    pub(super) fn next_frame(&mut self) {
        self.frames = self.frames.max(1);
    }

    /// Asks for another frame within a second.
    pub(super) fn next_second(&mut self) {
        self.ticking = true;
    }

    pub(super) fn waker(&self) -> Waker {
        self.waker.clone()
    }
}

/// Animations and pauses run on virtual time, which must not leap after a sleep.
fn limit_time_steps(mut time: ResMut<Time<Virtual>>) {
    time.set_max_delta(Duration::from_millis(50));
}

fn plan_sleep(
    mut awake: ResMut<Awake>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if awake.frames > 0 {
        awake.frames -= 1;
        redraw.write(RequestRedraw);
    }
    let seconds = if std::mem::take(&mut awake.ticking) {
        1
    } else {
        600
    };
    let mode = UpdateMode::reactive_low_power(Duration::from_secs(seconds));
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
