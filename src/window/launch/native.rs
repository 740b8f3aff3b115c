//! What only a window on a desktop has: a console beside it, an icon, and the chance of no display.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;

use super::{Desktop, engine};
use crate::games::Kind;
use crate::net::Session;
use crate::store::Store;
use crate::table::{Choices, Seat, Table, Waker};
use crate::window::online::Online;
use crate::window::room::Rooms;
use crate::window::sitting::{Occurred, Sitting};
use crate::window::{Opening, Phase, art, wake};

pub(super) fn plugin(app: &mut App) {
    let set_icon = set_icon.run_if(on_message::<WindowCreated>);
    app.add_systems(
        Update,
        (print_result, print_link, set_icon).in_set(Phase::Sound),
    );
    #[cfg(target_os = "linux")]
    app.add_plugins(super::desktop_theme::plugin);
}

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
        // Bevy's Ctrl-C handler waits for the next frame, which a sleeping window never has.
        let plugins = engine().disable::<TerminalCtrlCHandlerPlugin>();
        let mut app = App::new();
        let started = super::hush::quietly(|| {
            panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)))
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
        wake::waker(self.0.world())
    }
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

fn set_icon(_main_thread: NonSendMarker) {
    let image = art::decode(include_bytes!("../../../assets/images/noughts.png"));
    let size = image.size();
    let icon = winit::window::Icon::from_rgba(image.data.unwrap_or_default(), size.x, size.y).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        windows
            .windows
            .values()
            .for_each(|window| window.set_window_icon(icon.clone()))
    });
}
