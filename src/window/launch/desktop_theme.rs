//! Follows the light or dark style of a Linux desktop, which the window system does not report.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use bevy::prelude::*;
use bevy::tasks::block_on;
use futures_util::StreamExt;
use zbus::zvariant::OwnedValue;

use crate::window::theme::SystemIsDark;
use crate::window::{Phase, wake};

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u8 = 1;

pub(super) fn plugin(app: &mut App) {
    let (scheme, wake) = (Arc::new(AtomicU8::new(0)), wake::waker(app.world()));
    let heard = scheme.clone();
    let tell = move |value: OwnedValue| {
        heard.store(value.downcast_ref::<u32>().unwrap_or(0) as u8, Relaxed);
        wake();
    };
    // With no portal to ask, the theme stays light.
    std::thread::spawn(move || block_on(listen(tell)));
    let follow =
        move |mut dark: ResMut<SystemIsDark>| dark.0 = scheme.load(Relaxed) == PREFERS_DARK;
    app.add_systems(Update, follow.in_set(Phase::Input));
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
