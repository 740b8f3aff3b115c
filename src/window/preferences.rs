//! The settings, as this window has them.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::store::{Settings, Store};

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

    pub(super) fn toggle(&mut self, switch: fn(&mut Settings) -> &mut bool) {
        let was_on = *switch(&mut self.settings);
        self.change(|settings| *switch(settings) = !was_on);
    }
}

/// Makes a button change the settings.
pub(crate) fn change(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> impl Bundle {
    observe(move |_: On<Activate>, mut settings: ResMut<Preferences>| settings.change(&change))
}

/// Makes a button turn a setting on or off.
pub(crate) fn toggle(switch: fn(&mut Settings) -> &mut bool) -> impl Bundle {
    observe(move |_: On<Activate>, mut settings: ResMut<Preferences>| settings.toggle(switch))
}
