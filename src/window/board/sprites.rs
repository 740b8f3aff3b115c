//! Figures as sprites and texts on the board.

use bevy::ecs::system::SystemParam;
use bevy::sprite::update_text2d_layout;

use super::layer::translation;
use super::{Board, Grid, Layer, Layout};
use crate::window::prelude::*;
use crate::window::theme::{Form, font};

pub(super) fn plugin(app: &mut App) {
    let systems = (sharpen_labels, sharpen_blocks);
    app.add_systems(
        PostUpdate,
        systems
            .before(update_text2d_layout)
            .before(TransformSystems::Propagate),
    );
}

/// Text of this height in cells. It is drawn at its size on the screen, so that it stays sharp.
#[derive(Component)]
struct Lettering(f32);

/// A block of this size in cells. It is drawn in whole pixels, or a hairline would vanish.
#[derive(Component)]
struct Block(Vec2);

/// Makes an entity show a figure.
pub(super) fn sprite(entity: &mut EntityCommands, figure: Figure, depth: f32) {
    let Figure {
        form,
        centre,
        size,
        paint,
        angle,
    } = figure;
    let transform = Transform::from_translation(translation(centre, depth));
    entity.insert((
        paint,
        transform.with_rotation(Quat::from_rotation_z(-angle)),
    ));
    let plain = Sprite::sized(size);
    match form {
        Form::Block => entity.insert((plain, Block(size))),
        Form::Rounded(radius) => entity.insert(rounded(size, radius)),
        Form::Art(art) => entity.insert(Sprite {
            image: art.handle(),
            ..plain
        }),
        Form::Text(text, weight) => entity.insert((
            Text2d(text),
            font(weight, 1.0),
            TextLayout::justify(Justify::Center),
            Lettering(size.y),
        )),
    };
}

/// Spawns figures, each just in front of the one before.
pub(super) fn spawn_stack(
    parent: &mut ChildSpawnerCommands,
    figures: impl IntoIterator<Item = Figure>,
    depth: f32,
) {
    for (place, figure) in figures.into_iter().enumerate() {
        sprite(
            &mut parent.spawn_empty(),
            figure,
            depth + place as f32 / 1024.0,
        );
    }
}

/// Cuts a disc into quarters and stretches what is between them.
fn rounded(size: Vec2, radius: f32) -> Sprite {
    // In pixels of the image, whose clear margin lets the edges be smooth at any angle.
    const HALF: f32 = 64.0;
    const RADIUS: f32 = 48.0;
    let scale = radius / RADIUS;
    Sprite {
        image: Art::Round.handle(),
        image_mode: SpriteImageMode::Sliced(TextureSlicer {
            border: BorderRect::all(HALF - 1.0),
            max_corner_scale: scale,
            ..default()
        }),
        ..Sprite::sized(size + 2.0 * (HALF - RADIUS) * scale)
    }
}

fn sharpen_labels(
    mut labels: Query<(Ref<Lettering>, &mut TextFont, &mut Transform)>,
    layout: Res<Layout>,
) {
    for (height, font, mut transform) in &mut labels {
        if height.is_added() || layout.is_changed() {
            // Sizes are rounded, because each distinct one costs a glyph atlas.
            let exact = height.0 * layout.cell;
            let step = if exact > 32.0 { 4.0 } else { 1.0 };
            let size = FontSize::Px(((exact / step).round() * step).max(1.0));
            font.map_unchanged(|font| &mut font.font_size)
                .set_if_neq(size);
            transform.scale = Vec2::splat(layout.cell.recip()).extend(1.0);
        }
    }
}

fn sharpen_blocks(
    mut blocks: Query<(Ref<Block>, &mut Sprite, &mut Transform)>,
    (layout, viewport): (Res<Layout>, Res<Viewport>),
) {
    let pixels = layout.cell * viewport.density;
    for (block, mut sprite, mut transform) in &mut blocks {
        if block.is_changed() || layout.is_changed() || viewport.is_changed() {
            sprite.custom_size = Some((block.0 * pixels).round().max(Vec2::ONE) / pixels);
        }
        if block.is_changed() {
            // An edge that fell on the very middle of a pixel could go to either side.
            transform.translation += Vec3::new(2e-4, 2e-4, 0.0);
        }
    }
}

/// Draws one kind of mark on the board. Each mark is an entity with the component `M`.
#[derive(SystemParam)]
pub(crate) struct Marks<'w, 's, M: Component> {
    commands: Commands<'w, 's>,
    board: Single<'w, 's, (Entity, &'static Board)>,
    drawn: Query<'w, 's, Entity, With<M>>,
}

impl<M: Component + Default> Marks<'_, '_, M> {
    pub(crate) fn grid(&self) -> Grid {
        self.board.1.grid
    }

    pub(crate) fn clear(&mut self) {
        for mark in &self.drawn {
            self.commands.entity(mark).try_despawn();
        }
    }

    /// Adds a mark whose figures are centred on a point of the grid.
    pub(crate) fn add(
        &mut self,
        layer: Layer,
        at: Vec2,
        figures: impl IntoIterator<Item = Figure>,
    ) -> EntityCommands<'_> {
        let transform = Transform::from_translation(translation(at, layer.depth()));
        let mut mark = self.commands.spawn((
            M::default(),
            transform,
            Visibility::Inherited,
            ChildOf(self.board.0),
        ));
        mark.with_children(|mark| spawn_stack(mark, figures, 0.0));
        mark
    }

    pub(crate) fn add_to_cell(
        &mut self,
        layer: Layer,
        spot: Spot,
        figure: Figure,
    ) -> EntityCommands<'_> {
        self.add(layer, self.grid().centre(spot), [figure])
    }

    /// Adds a line along a path, and a frame round the cell where it ends.
    pub(crate) fn add_route(&mut self, layer: Layer, path: &[Spot], paint: Paint) {
        let grid = self.grid();
        let Some(end) = path.last().map(|&end| grid.centre(end)) else {
            return;
        };
        let hop = |hop: &[Spot]| {
            Figure::line(grid.centre(hop[0]), grid.centre(hop[1]), 0.11, paint).moved(-end)
        };
        self.add(
            layer,
            end,
            path.windows(2)
                .map(hop)
                .chain([grid.style().frame(paint, true)]),
        );
    }
}
