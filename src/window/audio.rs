//! Sound effects.

use bevy::audio::Volume;
use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::board::landing_time;
use super::preferences::Preferences;
use super::sitting::{Occurred, Sitting};
use super::state::Turn;
use super::wake::Awake;
use crate::rules::scene::Board;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sounds>()
        .add_systems(OnEnter(Turn::Won), cue_ending(Sound::Win))
        .add_systems(OnEnter(Turn::Lost), cue_ending(Sound::Lose))
        .add_systems(OnEnter(Turn::Drawn), cue_ending(Sound::Draw))
        .add_systems(
            Update,
            (cue_moves, cue_volume_sample, play_cues)
                .chain()
                .in_set(Phase::Sound),
        );
}

/// The gap between a move's sound and the sound of the result, in seconds.
const BEFORE_RESULT: f32 = 0.2;
/// More than the longest sound lasts. With no device, a player would otherwise wait for ever.
const LIFETIME: f32 = 3.0;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sound {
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
struct Sounds {
    sources: [Handle<AudioSource>; 7],
    /// Sounds to come, and the seconds until each.
    cues: Vec<(Sound, f32)>,
    /// The sound of the state that was entered. It plays only if the game has really just ended.
    ending: Option<Sound>,
}

impl FromWorld for Sounds {
    fn from_world(world: &mut World) -> Self {
        let mut sources = world.resource_mut::<Assets<AudioSource>>();
        Self {
            sources: FILES.map(|wav| sources.add(AudioSource { bytes: wav.into() })),
            cues: Vec::new(),
            ending: None,
        }
    }
}

#[derive(Component)]
struct Started(f32);

fn cue_ending(sound: Sound) -> impl Fn(ResMut<Sounds>) {
    move |mut sounds| sounds.ending = Some(sound)
}

fn cue_moves(
    mut occurred: MessageReader<Occurred>,
    sitting: Res<Sitting>,
    preferences: Res<Preferences>,
    mut sounds: ResMut<Sounds>,
) {
    let (board, ending) = (sitting.scene().board, sounds.ending.take());
    let mut landing = 0.0;
    for occurrence in occurred.read() {
        match occurrence {
            Occurred::Moved(step)
                if step.path.is_empty() && !sitting.table().kind().is_puzzle() => {}
            Occurred::Moved(step) => {
                landing = if preferences.reduced_motion {
                    0.0
                } else {
                    landing_time(board, step)
                };
                let hops = step.path.len().max(2) - 1;
                sounds.cues.extend(match board {
                    Board::Rack => vec![(Sound::Land, landing)],
                    Board::Felt => vec![(Sound::Move, 0.0), (Sound::Flip, 0.1)],
                    Board::Chequered => (1..=hops)
                        .map(|hop| (Sound::Move, landing * hop as f32 / hops as f32))
                        .collect(),
                    _ => vec![(Sound::Move, 0.0)],
                });
            }
            Occurred::Refused(_) => sounds.cues.push((Sound::Refuse, 0.0)),
            Occurred::Ended(_) => sounds
                .cues
                .extend(ending.map(|sound| (sound, landing + BEFORE_RESULT))),
            Occurred::Jumped | Occurred::Opened => {}
        }
    }
}

fn cue_volume_sample(mut actions: MessageReader<Action>, mut sounds: ResMut<Sounds>) {
    for _ in actions
        .read()
        .filter(|action| matches!(action, Action::SetVolume(_)))
    {
        sounds.cues.push((Sound::Move, 0.0));
    }
}

fn play_cues(
    mut commands: Commands,
    mut sounds: ResMut<Sounds>,
    players: Query<(Entity, &Started)>,
    (time, real): (Res<Time>, Res<Time<Real>>),
    preferences: Res<Preferences>,
    mut awake: ResMut<Awake>,
) {
    let Sounds { sources, cues, .. } = &mut *sounds;
    if preferences.muted {
        cues.clear();
    }
    // Loudness is heard on something like a square law.
    let volume = Volume::Linear((f32::from(preferences.volume.min(100)) / 100.0).powi(2));
    for (sound, _) in cues.extract_if(.., |&mut (_, wait)| wait <= 0.0) {
        let player = AudioPlayer(sources[sound as usize].clone());
        commands.spawn((
            sound,
            player,
            PlaybackSettings::DESPAWN.with_volume(volume),
            Started(real.elapsed_secs()),
        ));
    }
    for (_, wait) in cues {
        *wait -= time.delta_secs();
        awake.next_frame();
    }
    for (player, started) in &players {
        if preferences.muted || real.elapsed_secs() > started.0 + LIFETIME {
            commands.entity(player).try_despawn();
        }
    }
}
