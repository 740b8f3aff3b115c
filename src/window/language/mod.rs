//! Changing the language of the window.

#[cfg(target_family = "wasm")]
mod fetched;

use bevy::text::FontCx;

use crate::text::Language;
use crate::window::game::AtBoard;
use crate::window::prelude::*;
use crate::window::theme::Letters;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, add_letters)
        .add_observer(change_language);
}

/// The player wants this language, or else that of the system.
#[derive(Event, Clone, Copy)]
pub(super) struct LanguageChosen(pub(super) Option<Language>);

/// The language of what the window prints, which a script may be reading.
#[cfg(not(target_family = "wasm"))]
#[derive(Resource, Deref)]
pub(super) struct ConsoleLanguage(pub(super) Language);

fn add_letters(mut fonts: ResMut<FontCx>) {
    let language = Language::current();
    Letters::of(language).prefer(language.tag(), &mut fonts);
}

/// Words are made when a screen is entered, so the screen is entered anew.
fn change_language(
    chosen: On<LanguageChosen>,
    mut commands: Commands,
    (mut preferences, mut game): (ResMut<Preferences>, ResMut<Game>),
    (screen, panel): (Res<State<Screen>>, Option<Res<State<Panel>>>),
    mut alarm: ResMut<Alarm>,
) {
    let language = chosen.0.unwrap_or_else(Language::of_the_system);
    #[cfg(target_family = "wasm")]
    if !language.is_loaded() {
        return commands.run_system_cached_with(fetched::fetch, (language, *chosen));
    }
    preferences.change(|settings| settings.language = chosen.0);
    language.adopt();
    commands.run_system_cached(add_letters);
    commands.trigger(Notice::Clear);
    commands.set_state(Dialog::Closed);
    commands.set_state(**screen);
    if let Some(panel) = panel {
        commands.set_state(**panel);
    }
    commands.run_system_cached(respawn_bottom_bar);
    game.set_changed();
    alarm.next_frame();
}

/// Bevy does not enter a state anew if it is computed from two others.
fn respawn_bottom_bar(
    mut commands: Commands,
    at_board: Option<Res<State<AtBoard>>>,
    parts: Query<Entity, With<DespawnOnExit<AtBoard>>>,
) {
    for part in &parts {
        commands.entity(part).despawn();
    }
    if let Some(at_board) = at_board {
        commands.run_schedule(OnEnter(**at_board));
    }
}
