//! What only a window on a desktop has: a console beside it, an icon, and the chance of no display.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::audio::AudioPlugin;
use bevy::ecs::system::NonSendMarker;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;

use super::engine;
use crate::rules::{Refusal, refusals};
use crate::window::game::Ended;
use crate::window::language::ConsoleLanguage;
use crate::window::prelude::*;
use crate::window::theme::decode;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(print_result)
        .add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

refusals! {
    enum Unavailable in "ui" {
        NoDisplay,
        NoGpu,
        WindowFailed { cause: String },
    }
}

/// Bevy panics where it finds no display, so that is caught here.
pub(crate) fn start_engine() -> Result<App, Refusal> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    // Bevy's Ctrl-C handler waits for the next frame, which a sleeping window never has.
    let plugins = (engine().disable::<TerminalCtrlCHandlerPlugin>())
        .disable::<RenderPlugin>()
        .add_after::<RenderPlugin>(super::graphics::plugin);
    let plugins = (plugins.disable::<AudioPlugin>(), super::speaker::plugin);
    let mut app = App::new();
    let started = super::hush::quietly(|| {
        panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)))
    });
    panic::set_hook(hook);
    let Err(payload) = started else {
        let can_draw = app.get_sub_app(RenderApp).is_some();
        return can_draw.then_some(app).ok_or(Unavailable::NoGpu.into());
    };
    let literal = payload.downcast_ref::<&str>().copied();
    let cause = literal
        .or(payload.downcast_ref::<String>().map(String::as_str))
        .unwrap_or_default();
    Err(Refusal::from(match cause {
        _ if cause.contains("event loop") => Unavailable::NoDisplay,
        _ => Unavailable::WindowFailed {
            cause: cause.lines().next().unwrap_or_default().into(),
        },
    }))
}

fn print_result(_: On<Ended>, game: Res<Game>, language: Res<ConsoleLanguage>) {
    if let Some(result) = game.session.game().result_line() {
        let result = language.speak(|| result.to_string());
        // The game goes on even if nobody reads the output.
        let _ = writeln!(io::stdout(), "{result}");
    }
}

fn set_icon(_main_thread: NonSendMarker) {
    let image = decode(include_bytes!("../../../../assets/images/noughts.png"));
    let size = image.size();
    let icon = winit::window::Icon::from_rgba(image.data.unwrap_or_default(), size.x, size.y).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        windows
            .windows
            .values()
            .for_each(|window| window.set_window_icon(icon.clone()))
    });
}
