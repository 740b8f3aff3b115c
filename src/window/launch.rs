//! Opens a real window.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use bevy::ecs::system::NonSendMarker;
use bevy::log::LogPlugin;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{PowerPreference, WgpuSettings};
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::{WindowCreated, WindowResizeConstraints};
use bevy::winit::WINIT_WINDOWS;

use super::layout::USUAL_WINDOW;
use super::online::Online;
use super::room::Rooms;
use super::sitting::{Occurred, Sitting};
use super::{GamePlugin, Opening, Phase};
use crate::games::Kind;
use crate::net::Session;
use crate::store::Store;
use crate::table::{Choices, Seat, Table, Waker};

/// A display and a GPU that are ready for the game.
pub(crate) struct Desktop(App);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unavailable {
    #[error("there is no display")]
    Display,
    #[error("there is no usable GPU")]
    Gpu,
    #[error("a window cannot be opened ({0})")]
    Other(String),
}

impl Desktop {
    /// Starts the engine. Bevy panics where it finds no display or GPU, so that is caught here.
    pub(crate) fn connect() -> Result<Self, Unavailable> {
        let hook = panic::take_hook();
        panic::set_hook(Box::new(|_| {}));
        let mut app = App::new();
        let started = super::hush::quietly(|| {
            panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(engine())))
        });
        panic::set_hook(hook);
        let Err(payload) = started else {
            return Ok(Self(app));
        };
        let literal = payload.downcast_ref::<&str>().copied();
        let message = literal
            .or(payload.downcast_ref::<String>().map(String::as_str))
            .unwrap_or_default();
        Err(match message {
            _ if message.contains("event loop") => Unavailable::Display,
            _ if message.contains("GPU") => Unavailable::Gpu,
            _ => Unavailable::Other(message.lines().next().unwrap_or_default().into()),
        })
    }

    /// Plays in a room, which is shown as soon as the server answers.
    pub(crate) fn attend(mut self, session: Session, store: Store) {
        self.0.world_mut().get_resource_or_init::<Online>().session = Some(session);
        let seats = [Seat::Human, Seat::Remote];
        let table = Table::new(
            Choices {
                seats,
                ..Choices::usual(Kind::default())
            },
            0,
        );
        self.play(Opening {
            table,
            store,
            muted: false,
        });
    }

    /// Wakes the window from another thread.
    pub(crate) fn waker(&self) -> Waker {
        super::wake::waker(self.0.world())
    }

    /// Plays until the window is closed.
    pub(crate) fn play(mut self, opening: Opening) {
        #[cfg(target_os = "linux")]
        self.0.add_plugins(super::desktop_theme::plugin);
        self.0
            .add_plugins(GamePlugin(opening))
            .add_systems(First, read_the_time.before(TimeSystems))
            .add_systems(
                Update,
                (
                    print_result,
                    print_link,
                    name_window,
                    set_icon.run_if(on_message::<WindowCreated>),
                )
                    .in_set(Phase::Sound),
            )
            .run();
    }
}

fn engine() -> impl PluginGroup {
    let window = Window {
        title: "Noughts".into(),
        name: Some("noughts".into()),
        resolution: USUAL_WINDOW.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 120.0,
            min_height: 120.0,
            ..default()
        },
        position: WindowPosition::Centered(MonitorSelection::Primary),
        fit_canvas_to_parent: true,
        ..default()
    };
    let gpu = WgpuSettings {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(RenderPlugin {
            render_creation: gpu.into(),
            // A window that sleeps would otherwise stay blank until the first input.
            synchronous_pipeline_compilation: true,
            ..default()
        });
    match std::env::var_os("RUST_LOG") {
        Some(_) => plugins,
        None => plugins.disable::<LogPlugin>(),
    }
}

/// Left alone, Bevy takes the time at which the last frame ended, which is stale after a sleep.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn print_result(mut occurred: MessageReader<Occurred>, sitting: Res<Sitting>) {
    for _ in occurred
        .read()
        .filter(|it| matches!(it, Occurred::Ended(_)))
    {
        // The game goes on even if nobody reads the output.
        let _ = writeln!(
            io::stdout(),
            "{}",
            sitting.table().result_line().unwrap_or_default()
        );
    }
}

fn print_link(rooms: Res<Rooms>, sitting: Res<Sitting>, mut printed: Local<String>) {
    if let Some(room) = rooms
        .current
        .as_ref()
        .filter(|room| sitting.is_shared() && room.link != *printed)
    {
        printed.clone_from(&room.link);
        let _ = writeln!(io::stdout(), "{}", room.link);
    }
}

fn name_window(sitting: Res<Sitting>, mut window: Single<&mut Window>) {
    let title = match sitting.table().kind() {
        kind if kind == Kind::default() => "Noughts".into(),
        kind => format!("Noughts: {kind}"),
    };
    if window.title != title {
        window.title = title;
    }
}

fn set_icon(_main_thread: NonSendMarker) {
    let image = super::art::decode(include_bytes!("../../assets/images/noughts.png"));
    let size = image.size();
    let icon = winit::window::Icon::from_rgba(image.data.unwrap_or_default(), size.x, size.y).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        windows
            .windows
            .values()
            .for_each(|window| window.set_window_icon(icon.clone()))
    });
}

pub(super) fn report(warning: &str) {
    let _ = writeln!(io::stderr(), "noughts: {warning}");
}
