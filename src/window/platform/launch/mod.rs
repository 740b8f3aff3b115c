//! Opens a real window.

#[cfg(target_os = "linux")]
mod desktop_theme;
#[cfg(not(target_family = "wasm"))]
mod graphics;
#[cfg(not(target_family = "wasm"))]
mod hush;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(not(target_family = "wasm"))]
mod speaker;

use bevy::app::PluginGroupBuilder;
use bevy::log::LogPlugin;
use bevy::platform::time::Instant;
use bevy::render::RenderPlugin;
use bevy::render::settings::RenderCreation;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::WindowResizeConstraints;

#[cfg(not(target_family = "wasm"))]
pub(crate) use native::start_engine;

use crate::games::Ruleset;
use crate::window::prelude::*;
use crate::window::theme::USUAL_WINDOW;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(First, read_the_time.before(TimeSystems))
        .add_systems(Update, name_window.run_if(resource_changed::<Game>));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(native::plugin);
    #[cfg(target_os = "linux")]
    app.add_plugins(desktop_theme::plugin);
}

#[cfg(target_family = "wasm")]
pub(crate) fn start_engine() -> App {
    let mut app = App::new();
    // Bevy's own panic hook would take the place of the one that tells the player.
    let plugins = engine().disable::<bevy::app::PanicHandlerPlugin>();
    let gpu = bevy::render::settings::WgpuSettings {
        power_preference: bevy::render::settings::PowerPreference::LowPower,
        ..default()
    };
    app.add_plugins(plugins.set(renderer(gpu.into())));
    app
}

fn engine() -> PluginGroupBuilder {
    let window = Window {
        title: message!("ui-program").into(),
        name: Some("noughts".into()),
        resolution: USUAL_WINDOW.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 120.0,
            min_height: 120.0,
            ..default()
        },
        position: WindowPosition::Centered(MonitorSelection::Primary),
        canvas: Some("canvas".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let plugins = DefaultPlugins.set(WindowPlugin {
        primary_window: Some(window),
        ..default()
    });
    match std::env::var_os("RUST_LOG") {
        Some(_) => plugins,
        None => plugins.disable::<LogPlugin>(),
    }
}

fn renderer(render_creation: RenderCreation) -> RenderPlugin {
    RenderPlugin {
        render_creation,
        // A window that sleeps would otherwise stay blank until the first input.
        synchronous_pipeline_compilation: true,
        ..default()
    }
}

/// Left alone, Bevy takes the time at which the last frame ended, which is stale after a sleep.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn name_window(game: Res<Game>, mut window: Single<&mut Window>) {
    let title = match game.session.game().ruleset() {
        game if game == Ruleset::default() => message!("ui-program"),
        game => message!("ui-window-title", game),
    };
    window
        .reborrow()
        .map_unchanged(|window| &mut window.title)
        .set_if_neq(title.into());
}
