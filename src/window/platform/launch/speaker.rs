//! Plays each [`AudioPlayer`] on a device that is open only while the player is active.
//!
//! Bevy's own output keeps its stream open for good, which costs an idle window half a percent of a
//! core, and never finds a device again once it has been unplugged.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use bevy::audio::{Decodable, Source};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::hush::quietly;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let (sender, orders) = channel();
    std::thread::spawn(move || serve(&orders));
    app.init_asset::<AudioSource>()
        .insert_resource(Speaker(sender))
        .add_observer(play)
        .add_systems(Update, get_ready.run_if(on_message::<CursorMoved>));
}

/// How long the device stays open after the last order. It is longer than any sound.
const LINGER: Duration = Duration::from_secs(3);

#[derive(Resource)]
struct Speaker(Sender<Order>);

enum Order {
    Open,
    /// A sound, and its linear volume.
    Play(AudioSource, f32),
}

fn play(
    add: On<Add, AudioPlayer>,
    players: Query<(&AudioPlayer, &PlaybackSettings)>,
    sources: Res<Assets<AudioSource>>,
    speaker: Res<Speaker>,
) {
    if let Ok((player, settings)) = players.get(add.entity)
        && let Some(source) = sources.get(&player.0)
    {
        // With no thread to play it, the game is silent.
        let _ = speaker
            .0
            .send(Order::Play(source.clone(), settings.volume.to_linear()));
    }
}

/// A mouse moves before it clicks, and so the device is open in time.
fn get_ready(speaker: Res<Speaker>, preferences: Res<Preferences>) {
    if !preferences.muted {
        let _ = speaker.0.send(Order::Open);
    }
}

fn serve(orders: &Receiver<Order>) {
    while let Ok(first) = orders.recv() {
        let (is_broken, opened) = (Arc::new(AtomicBool::new(false)), Instant::now());
        let device = quietly(|| open(is_broken.clone()));
        let later = std::iter::from_fn(|| orders.recv_timeout(LINGER).ok());
        for order in [first].into_iter().chain(later) {
            if let (Order::Play(source, volume), Some(device)) = (order, &device) {
                device.mixer().add(source.decoder().amplify(volume));
            }
            if is_broken.load(Relaxed) || device.is_none() && opened.elapsed() > LINGER {
                break;
            }
        }
    }
}

fn open(is_broken: Arc<AtomicBool>) -> Option<MixerDeviceSink> {
    let on_error = move |error| {
        // After an underrun the stream goes on.
        if !matches!(error, rodio::cpal::StreamError::BufferUnderrun) {
            is_broken.store(true, Relaxed);
        }
    };
    let builder = DeviceSinkBuilder::from_default_device().ok()?;
    let mut device = builder
        .with_error_callback(on_error)
        .open_sink_or_fallback()
        .ok()?;
    device.log_on_drop(false);
    Some(device)
}
