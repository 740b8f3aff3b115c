//! The settings, as this window has them.

use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use crate::store::{Settings, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, change_preferences.in_set(Phase::Table));
}

#[derive(Resource, Deref)]
pub(super) struct Preferences {
    #[deref]
    settings: Settings,
    store: Store,
}

impl Preferences {
    pub(super) fn new(store: Store, muted: bool) -> Self {
        let mut settings = store.settings();
        settings.muted |= muted;
        Self { settings, store }
    }

    /// Changes the settings here and on disk, where another window may have changed others.
    pub(super) fn change(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.store.change_settings(change);
    }
}

fn change_preferences(mut actions: MessageReader<Action>, mut preferences: ResMut<Preferences>) {
    for action in actions.read() {
        let (muted, reduced) = (preferences.muted, preferences.reduced_motion);
        match *action {
            Action::ToggleMute => preferences.change(|it| it.muted = !muted),
            Action::ToggleMotion => preferences.change(|it| it.reduced_motion = !reduced),
            Action::SetVolume(volume) => {
                preferences.change(|it| (it.volume, it.muted) = (volume, false))
            }
            Action::SetTheme(theme) => preferences.change(|it| it.theme = theme),
            _ => {}
        }
    }
}
