//! Plays each [`AudioPlayer`] on a device that is open only while the player is active.
//!
//! Bevy's own output keeps its stream open for good, which costs an idle window half a percent of a
//! core, and never finds a device again once it has been unplugged.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use bevy::audio::{Decodable, Source};
use rodio::cpal::StreamError;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::hush::quietly;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let (sender, orders) = channel();
    let to_self = sender.clone();
    std::thread::spawn(move || serve(&orders, &to_self));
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
    /// The stream of a lost device spins until it is closed, so this cannot wait for the next sound.
    CloseIfLost,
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

fn serve(orders: &Receiver<Order>, to_self: &Sender<Order>) {
    let (mut device, mut next_try) = (None::<Device>, Instant::now());
    loop {
        let order = match device {
            Some(_) => orders.recv_timeout(LINGER).ok(),
            None => orders.recv().ok(),
        };
        device.take_if(|it| order.is_none() || it.is_lost.load(Relaxed));
        // With no device, one is sought for every sound, but not for every move of the mouse.
        let is_wanted = match order {
            Some(Order::Play(..)) => true,
            Some(Order::Open) => Instant::now() >= next_try,
            Some(Order::CloseIfLost) | None => false,
        };
        if is_wanted && device.is_none() {
            device = quietly(|| Device::open(to_self.clone()));
            next_try = Instant::now() + LINGER;
        }
        if let (Some(Order::Play(source, volume)), Some(device)) = (order, &device) {
            device.sink.mixer().add(source.decoder().amplify(volume));
        }
    }
}

struct Device {
    sink: MixerDeviceSink,
    is_lost: Arc<AtomicBool>,
}

impl Device {
    fn open(orders: Sender<Order>) -> Option<Self> {
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = is_lost.clone();
        let on_error = move |error| {
            // After an underrun the stream goes on.
            if !matches!(error, StreamError::BufferUnderrun) && !flag.swap(true, Relaxed) {
                let _ = orders.send(Order::CloseIfLost);
            }
        };
        let builder = DeviceSinkBuilder::from_default_device().ok()?;
        let builder = builder.with_error_callback(on_error);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, is_lost })
    }
}
