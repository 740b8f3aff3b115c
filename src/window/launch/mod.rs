//! Opens a real window.

#[cfg(target_os = "linux")]
mod desktop_theme;
#[cfg(not(target_family = "wasm"))]
mod hush;
#[cfg(not(target_family = "wasm"))]
mod native;

use bevy::app::PluginGroupBuilder;
use bevy::log::LogPlugin;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{PowerPreference, WgpuSettings};
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::WindowResizeConstraints;

use super::layout::USUAL_WINDOW;
use super::sitting::Sitting;
use super::{GamePlugin, Opening, Phase};
use crate::games::Kind;

/// A display and a GPU that are ready for the game.
pub(crate) struct Desktop(App);

impl Desktop {
    /// The canvas of the web page.
    #[cfg(target_family = "wasm")]
    pub(crate) fn in_page() -> Self {
        let mut app = App::new();
        // Bevy's own panic hook would take the place of the one that tells the player.
        app.add_plugins(engine().disable::<bevy::app::PanicHandlerPlugin>());
        Self(app)
    }

    /// Plays until the window is closed.
    pub(crate) fn play(mut self, opening: Opening) {
        #[cfg(not(target_family = "wasm"))]
        self.0.add_plugins(native::plugin);
        self.0
            .add_plugins(GamePlugin(opening))
            .add_systems(First, read_the_time.before(TimeSystems))
            .add_systems(Update, name_window.in_set(Phase::Draw))
            .run();
    }
}

fn engine() -> PluginGroupBuilder {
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
        canvas: Some("canvas".into()),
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

fn name_window(sitting: Res<Sitting>, mut window: Single<&mut Window>) {
    let title = match sitting.table().kind() {
        kind if kind == Kind::default() => "Noughts".into(),
        kind => format!("Noughts: {kind}"),
    };
    if window.title != title {
        window.title = title;
    }
}
