//! The window sleeps until there is input, news from another thread, or an alarm.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

use crate::table::Waker;

pub(super) fn plugin(app: &mut App) {
    let mailbox = Mailbox {
        queue: default(),
        waker: waker(app.world()),
    };
    app.insert_resource(mailbox)
        .init_resource::<Alarm>()
        .init_resource::<WinitSettings>()
        .add_systems(Startup, limit_time_steps)
        .add_systems(First, (reset_alarm, empty_mailbox).after(TimeSystems))
        .add_systems(Update, despawn_expired)
        .add_systems(Last, plan_sleep);
}

/// Images and pipelines take a few frames to reach the screen.
const FIRST_FRAMES: u32 = 4;
const LONGEST_SLEEP: Duration = Duration::from_secs(600);
/// Times this close are taken for the same.
const SLACK: Duration = Duration::from_millis(15);

/// When the next frame is needed. Whoever waits for a time sets it anew in every frame.
#[derive(Resource, Default)]
pub(super) struct Alarm {
    now: Duration,
    due: Option<Duration>,
}

impl Alarm {
    /// The real time since the start.
    pub(super) fn now(&self) -> Duration {
        self.now
    }

    pub(super) fn next_frame(&mut self) {
        self.within(Duration::ZERO);
    }

    pub(super) fn within(&mut self, wait: Duration) {
        self.due = Some(self.due.unwrap_or(Duration::MAX).min(self.now + wait));
    }

    /// Whether a time has come. If not, there will be a frame when it does.
    pub(super) fn has_come(&mut self, time: Duration) -> bool {
        if time > self.now {
            self.within(time - self.now);
        }
        time <= self.now
    }
}

/// Despawns its entity at this time of the [`Alarm`].
#[derive(Component)]
pub(super) struct Expires(pub(super) Duration);

/// Lets other threads, and a web page, send commands to the world.
#[derive(Resource, Clone)]
pub(super) struct Mailbox {
    queue: Arc<Mutex<CommandQueue>>,
    waker: Waker,
}

impl Mailbox {
    pub(super) fn send(&self, command: impl FnOnce(&mut World) + Send + 'static) {
        self.queue().push(command);
        (self.waker)();
    }

    fn queue(&self) -> MutexGuard<'_, CommandQueue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn waker(&self) -> Waker {
        self.waker.clone()
    }
}

pub(super) fn waker(world: &World) -> Waker {
    let proxy = world
        .get_resource::<EventLoopProxyWrapper>()
        .map(|proxy| (**proxy).clone());
    Arc::new(move || {
        if let Some(proxy) = &proxy {
            // It fails only once the window has closed.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    })
}

/// Animations run on virtual time, which must not leap after a sleep.
fn limit_time_steps(mut time: ResMut<Time<Virtual>>) {
    time.set_max_delta(Duration::from_millis(50));
}

pub(super) fn reset_alarm(mut alarm: ResMut<Alarm>, time: Res<Time<Real>>) {
    (alarm.now, alarm.due) = (time.elapsed(), None);
}

fn empty_mailbox(mut commands: Commands, mailbox: Res<Mailbox>) {
    commands.append(&mut mailbox.queue());
}

fn despawn_expired(
    mut commands: Commands,
    all: Query<(Entity, &Expires)>,
    mut alarm: ResMut<Alarm>,
) {
    for (entity, expires) in &all {
        if alarm.has_come(expires.0) {
            commands.entity(entity).try_despawn();
        }
    }
}

fn plan_sleep(
    (alarm, mailbox): (Res<Alarm>, Res<Mailbox>),
    frames: Res<bevy::diagnostic::FrameCount>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut planned: Local<Option<Duration>>,
) {
    let due = alarm.due.unwrap_or(Duration::MAX);
    // A browser loses a wake-up that is sent during a frame.
    let has_mail = !mailbox.queue().is_empty();
    if has_mail || due <= alarm.now + SLACK || frames.0 < FIRST_FRAMES {
        redraw.write(RequestRedraw);
    }
    // Bevy draws a frame whenever the mode changes, so a plan that still holds is left alone.
    if due > alarm.now + SLACK && planned.is_none_or(|planned| planned.abs_diff(due) > SLACK) {
        *planned = Some(due);
        let mode = UpdateMode::reactive_low_power((due - alarm.now).min(LONGEST_SLEEP));
        (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
    }
}
