//! Follows the light or dark style of a Linux desktop, which the window system does not report.

use bevy::tasks::block_on;
use bevy::window::{WindowTheme, WindowThemeChanged};
use futures_util::StreamExt;
use zbus::zvariant::OwnedValue;

use crate::window::prelude::*;
use crate::window::wake::Mailbox;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, start_listening);
}

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

fn start_listening(window: Single<Entity, With<Window>>, mailbox: Res<Mailbox>) {
    let (window, mailbox) = (*window, mailbox.clone());
    let tell = move |value: OwnedValue| {
        let theme = match value.downcast_ref() {
            Ok(PREFERS_DARK) => WindowTheme::Dark,
            _ => WindowTheme::Light,
        };
        mailbox.send(move |world| _ = world.write_message(WindowThemeChanged { window, theme }));
    };
    // With no portal to ask, the theme stays light.
    std::thread::spawn(move || block_on(listen(tell)));
}

async fn listen(tell: impl Fn(OwnedValue)) -> zbus::Result<()> {
    let bus = zbus::Connection::session().await?;
    let (service, path) = (
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
    );
    let portal = zbus::Proxy::new(&bus, service, path, "org.freedesktop.portal.Settings").await?;
    let mut changes = portal
        .receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])
        .await?;
    tell(portal.call("Read", &SETTING).await?);
    while let Some(change) = changes.next().await {
        let (_, _, value): (String, String, OwnedValue) = change.body().deserialize()?;
        tell(value);
    }
    Ok(())
}
