//! An animation is a component, which is removed when it ends. The window is awake while any exists.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::Layer;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let arrivals = (
        animate::<Appearing>,
        animate::<Growing>,
        animate::<Falling>,
        animate::<Sliding>,
        animate::<Flipping>,
    );
    let endings = (
        animate::<Stretching>,
        animate::<Cheering>,
        animate::<Shrugging>,
    );
    let exits = (animate::<FlippingAway>, animate::<Vanishing>);
    let all = (animate::<Resizing>, arrivals, endings, exits).chain();
    app.add_systems(PostUpdate, all.before(TransformSystems::Propagate));
}

pub(super) trait Motion: Send + Sync + 'static {
    /// How long it usually takes.
    const SECONDS: f32 = 0.22;
    /// Whether the entity is despawned at the end.
    const IS_EXIT: bool = false;

    /// `done` goes from 0 to 1.
    fn pose(&self, done: f32, transform: &mut Transform);
}

#[derive(Component)]
pub(super) struct Animation<M: Motion> {
    motion: M,
    /// In seconds. It is below zero until the motion starts.
    elapsed: f32,
    length: f32,
}

impl<M: Motion> Animation<M> {
    pub(super) fn new(motion: M) -> Self {
        Self {
            motion,
            elapsed: 0.0,
            length: M::SECONDS,
        }
    }

    pub(super) fn lasting(self, length: f32) -> Self {
        Self { length, ..self }
    }

    pub(super) fn after(self, delay: f32) -> Self {
        Self {
            elapsed: -delay,
            ..self
        }
    }

    /// The seconds until it is over.
    pub(super) fn end(&self) -> f32 {
        self.length - self.elapsed
    }
}

fn animate<M: Motion>(
    mut commands: Commands,
    mut animated: Query<(Entity, &mut Animation<M>, &mut Transform)>,
    (time, preferences): (Res<Time>, Res<Preferences>),
    mut alarm: ResMut<Alarm>,
) {
    for (entity, mut animation, mut transform) in &mut animated {
        if !animation.is_added() {
            animation.elapsed += time.delta_secs();
        }
        let is_over = preferences.reduced_motion || animation.end() <= 0.0;
        let done = if is_over {
            1.0
        } else {
            animation.elapsed.max(0.0) / animation.length
        };
        animation.motion.pose(done, &mut transform);
        match (is_over, M::IS_EXIT) {
            (false, _) => alarm.next_frame(),
            (true, false) => _ = commands.entity(entity).try_remove::<Animation<M>>(),
            (true, true) => commands.entity(entity).try_despawn(),
        }
    }
}

/// Depth is left alone, so that the parts of a piece keep their order.
fn flat(scale: f32) -> Vec3 {
    Vec3::new(scale, scale, 1.0)
}

/// Something that is not there until its time comes.
pub(super) struct Appearing;

impl Motion for Appearing {
    const SECONDS: f32 = f32::EPSILON;

    fn pose(&self, done: f32, transform: &mut Transform) {
        transform.scale = flat(done);
    }
}

pub(super) struct Growing;

impl Motion for Growing {
    fn pose(&self, done: f32, transform: &mut Transform) {
        transform.scale = flat(EaseFunction::BackOut.sample_clamped(done));
    }
}

pub(super) struct Vanishing;

impl Motion for Vanishing {
    const SECONDS: f32 = 0.15;
    const IS_EXIT: bool = true;

    fn pose(&self, done: f32, transform: &mut Transform) {
        transform.scale = flat(1.0 - done);
    }
}

pub(super) struct Falling {
    pub(super) height: f32,
}

impl Motion for Falling {
    fn pose(&self, done: f32, transform: &mut Transform) {
        transform.translation.y = self.height * (1.0 - done * done);
    }
}

/// Hops from point to point.
pub(super) struct Sliding {
    pub(super) way: Vec<Vec2>,
}

impl Motion for Sliding {
    fn pose(&self, done: f32, transform: &mut Transform) {
        let hops = done * (self.way.len() - 1) as f32;
        let hop = (hops as usize).min(self.way.len() - 2);
        let along = EaseFunction::SmoothStep.sample_clamped(hops - hop as f32);
        let layer = if done < 1.0 {
            Layer::Moving
        } else {
            Layer::Pieces
        };
        transform.translation = self.way[hop]
            .lerp(self.way[hop + 1], along)
            .extend(layer.depth_in_cell());
        transform.scale = flat(1.0 + 0.48 * along * (1.0 - along));
    }
}

/// The old face of a piece that turns over.
pub(super) struct FlippingAway;

impl Motion for FlippingAway {
    const SECONDS: f32 = 0.12;
    const IS_EXIT: bool = true;

    fn pose(&self, done: f32, transform: &mut Transform) {
        transform.scale.x = (done * FRAC_PI_2).cos();
    }
}

/// The new face of a piece that turns over.
pub(super) struct Flipping;

impl Motion for Flipping {
    const SECONDS: f32 = FlippingAway::SECONDS;

    fn pose(&self, done: f32, transform: &mut Transform) {
        transform.scale.x = (done * FRAC_PI_2).sin();
    }
}

/// A line that is drawn outwards from its middle.
pub(super) struct Stretching;

impl Motion for Stretching {
    const SECONDS: f32 = 0.3;

    fn pose(&self, done: f32, transform: &mut Transform) {
        transform.scale.x = EaseFunction::CubicOut.sample_clamped(done);
    }
}

/// A winning piece that swells and sways, once for each beat.
pub(super) struct Cheering {
    pub(super) beats: f32,
}

impl Motion for Cheering {
    fn pose(&self, done: f32, transform: &mut Transform) {
        // Until it starts, the piece may still be arriving.
        if done > 0.0 {
            let beat = (done * self.beats).fract();
            transform.scale = flat(1.0 + 0.2 * (beat * PI).sin());
            transform.rotation = Quat::from_rotation_z(0.14 * (beat * TAU).sin());
        }
    }
}

/// A piece that sinks a little and comes back, when nobody has won.
pub(super) struct Shrugging;

impl Motion for Shrugging {
    const SECONDS: f32 = 0.6;

    fn pose(&self, done: f32, transform: &mut Transform) {
        if done > 0.0 {
            transform.scale = flat(1.0 - 0.72 * done * (1.0 - done));
        }
    }
}

/// The whole board, on its way to another place and size.
pub(super) struct Resizing {
    pub(super) from: Transform,
    pub(super) to: Transform,
}

impl Motion for Resizing {
    fn pose(&self, done: f32, transform: &mut Transform) {
        let done = EaseFunction::CubicOut.sample_clamped(done);
        transform.translation = self.from.translation.lerp(self.to.translation, done);
        transform.scale = self.from.scale.lerp(self.to.scale, done);
    }
}
