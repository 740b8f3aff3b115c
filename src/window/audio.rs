//! Sound effects.

use std::time::Duration;

use bevy::audio::Volume;
use bevy::prelude::*;

use super::game::{Game, Moved, Refused, Turn, View, game_just_ended};
use super::preferences::Preferences;
use super::wake::{Alarm, Expires};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sounds>()
        .add_observer(cue_move)
        .add_observer(cue_refusal)
        .add_systems(
            OnEnter(Turn::Won),
            cue_result(Sound::Win).run_if(game_just_ended),
        )
        .add_systems(
            OnEnter(Turn::Lost),
            cue_result(Sound::Lose).run_if(game_just_ended),
        )
        .add_systems(
            OnEnter(Turn::Drawn),
            cue_result(Sound::Draw).run_if(game_just_ended),
        )
        .add_systems(
            Update,
            (
                cue_volume_sample.run_if(resource_changed::<Preferences>),
                play_cues,
            )
                .chain(),
        );
}

/// The gap between a move's sound and the sound of the result.
const BEFORE_RESULT: Duration = Duration::from_millis(200);
const BEFORE_FLIP: Duration = Duration::from_millis(100);
/// More than the longest sound lasts. With no device, a player would otherwise wait for ever.
const LIFETIME: Duration = Duration::from_secs(2);

/// A sound effect. Its entity gets an [`AudioPlayer`] when it is due, unless the sound is off.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sound {
    Move,
    Land,
    Flip,
    Refuse,
    Win,
    Lose,
    Draw,
}

/// In the order of [`Sound`].
const FILES: [&[u8]; 7] = [
    include_bytes!("../../assets/sounds/move.wav"),
    include_bytes!("../../assets/sounds/land.wav"),
    include_bytes!("../../assets/sounds/flip.wav"),
    include_bytes!("../../assets/sounds/refuse.wav"),
    include_bytes!("../../assets/sounds/win.wav"),
    include_bytes!("../../assets/sounds/lose.wav"),
    include_bytes!("../../assets/sounds/draw.wav"),
];

#[derive(Resource)]
struct Sounds([Handle<AudioSource>; 7]);

impl FromWorld for Sounds {
    fn from_world(world: &mut World) -> Self {
        let mut sources = world.resource_mut::<Assets<AudioSource>>();
        Self(FILES.map(|wav| sources.add(AudioSource { bytes: wav.into() })))
    }
}

/// The time at which a sound is due.
#[derive(Component)]
pub(super) struct Cue(Duration);

fn cue_move(
    moved: On<Moved>,
    mut commands: Commands,
    view: Res<View>,
    game: Res<Game>,
    alarm: Res<Alarm>,
) {
    let mut cue = |sound, wait| _ = commands.spawn((sound, Cue(alarm.now() + wait)));
    let (behaviour, hops) = (view.scene.behaviour, moved.path.len().max(2) as u32 - 1);
    if moved.path.is_empty() && game.session.game().kind().offers().opponents {
        return;
    }
    match behaviour.pieces_fall {
        true => cue(Sound::Land, moved.landing),
        false if behaviour.pieces_travel => {
            (1..=hops).for_each(|hop| cue(Sound::Move, moved.landing * hop / hops));
        }
        false => cue(Sound::Move, Duration::ZERO),
    }
    if behaviour.pieces_flip {
        cue(Sound::Flip, BEFORE_FLIP);
    }
}

fn cue_refusal(_: On<Refused>, mut commands: Commands) {
    commands.spawn((Sound::Refuse, Cue(Duration::ZERO)));
}

/// The result follows the sounds of the move that brought it about.
pub(super) fn cue_result(sound: Sound) -> impl Fn(Commands, Query<&Cue>, Res<Alarm>) {
    move |mut commands, cues, alarm| {
        let last = cues
            .iter()
            .map(|cue| cue.0)
            .fold(alarm.now(), Duration::max);
        commands.spawn((sound, Cue(last + BEFORE_RESULT)));
    }
}

fn cue_volume_sample(
    mut commands: Commands,
    preferences: Res<Preferences>,
    mut last: Local<Option<u8>>,
) {
    if last
        .replace(preferences.volume)
        .is_some_and(|last| last != preferences.volume)
    {
        commands.spawn((Sound::Move, Cue(Duration::ZERO)));
    }
}

fn play_cues(
    mut commands: Commands,
    all: Query<(Entity, &Sound, Option<&Cue>)>,
    (sounds, preferences): (Res<Sounds>, Res<Preferences>),
    mut alarm: ResMut<Alarm>,
) {
    // Loudness is heard on something like a square law.
    let volume = Volume::Linear((f32::from(preferences.volume) / 100.0).powi(2));
    for (entity, &sound, cue) in &all {
        if preferences.muted {
            commands.entity(entity).try_despawn();
        } else if cue.is_some_and(|cue| alarm.has_come(cue.0)) {
            commands.entity(entity).remove::<Cue>().insert((
                AudioPlayer(sounds.0[sound as usize].clone()),
                PlaybackSettings::DESPAWN.with_volume(volume),
                Expires(alarm.now() + LIFETIME),
            ));
        }
    }
}
