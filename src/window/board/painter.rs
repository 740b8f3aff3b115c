//! Keeps one sprite in the world for each stroke.

use std::collections::HashMap;
use std::mem::discriminant;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Figure, Stroke};
use crate::window::art::{Art, Gallery};
use crate::window::layout::Layout;

/// Marks the sprites of one part of the board, and says how far to the front they are.
pub(super) trait Layer: Component + Default {
    const DEPTH: f32;
}

/// The strokes that are on show, by group and by place in the group.
type Painted = HashMap<(usize, usize), (Entity, Stroke)>;

#[derive(SystemParam)]
pub(super) struct Painter<'w, 's> {
    commands: Commands<'w, 's>,
    layout: Res<'w, Layout>,
    gallery: Res<'w, Gallery>,
    painted: Local<'s, Painted>,
}

impl Painter<'_, '_> {
    /// Spawns, changes and despawns sprites until the layer shows these strokes.
    ///
    /// A group is usually a cell, so that a change in one cell leaves the others' sprites alone.
    pub(super) fn paint<L: Layer>(&mut self, groups: impl IntoIterator<Item = Vec<Stroke>>) {
        let mut before = std::mem::take(&mut *self.painted);
        for (group, strokes) in groups.into_iter().enumerate() {
            for (place, stroke) in strokes.into_iter().enumerate() {
                let (entity, old) = match before.remove(&(group, place)) {
                    // A sprite that was once sliced keeps its slices, so it cannot become another figure.
                    Some((entity, old))
                        if discriminant(&old.figure) == discriminant(&stroke.figure) =>
                    {
                        (entity, Some(old))
                    }
                    other => {
                        before.extend(other.map(|stale| ((group, place), stale)));
                        (self.commands.spawn(L::default()).id(), None)
                    }
                };
                if old.as_ref() != Some(&stroke) || self.layout.is_changed() {
                    let depth = L::DEPTH + place as f32 / 1024.0 + f32::from(stroke.lifted);
                    self.dress(entity, &stroke, depth);
                }
                self.painted.insert((group, place), (entity, stroke));
            }
        }
        for (entity, _) in before.into_values() {
            self.commands.entity(entity).despawn();
        }
    }

    fn dress(&mut self, entity: Entity, stroke: &Stroke, depth: f32) {
        let (layout, gallery) = (&*self.layout, &*self.gallery);
        let size = stroke.size * layout.cell;
        let mut transform = Transform {
            translation: layout.to_world(stroke.centre).extend(depth),
            rotation: Quat::from_rotation_z(-stroke.angle),
            scale: stroke.scale.extend(1.0),
        };
        let mut sprite = Sprite::from_color(stroke.colour, size);
        let mut entity = self.commands.entity(entity);
        match &stroke.figure {
            Figure::Text(text) => {
                entity.insert((
                    Text2d::new(text),
                    gallery.font(size.y),
                    TextColor(stroke.colour),
                    TextLayout::justify(Justify::Center),
                    transform,
                ));
                return;
            }
            Figure::Block => {
                // A hairline would vanish, or vary in width, if its edges fell between pixels.
                let pixels = (size * layout.density).round().max(Vec2::ONE);
                sprite.custom_size = Some(pixels / layout.density);
                transform.translation += Vec3::new(0.01, 0.01, 0.0);
            }
            Figure::Art(art) => sprite.image = gallery.image(*art),
            Figure::Rounded(radius) => {
                sprite = rounded(sprite, size, radius * layout.cell, gallery)
            }
        }
        entity.insert((sprite, transform));
    }
}

/// Cuts a disc into quarters and stretches what is between them.
fn rounded(sprite: Sprite, size: Vec2, radius: f32, gallery: &Gallery) -> Sprite {
    // In pixels of the image, whose clear margin lets the edges be smooth at any angle.
    const HALF: f32 = 64.0;
    const RADIUS: f32 = 48.0;
    let scale = (radius / RADIUS).max(0.001);
    Sprite {
        image: gallery.image(Art::Round),
        custom_size: Some(size + 2.0 * (HALF - RADIUS) * scale),
        image_mode: SpriteImageMode::Sliced(TextureSlicer {
            border: BorderRect::all(HALF - 1.0),
            max_corner_scale: scale,
            ..default()
        }),
        ..sprite
    }
}
