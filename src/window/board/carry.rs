//! A piece that follows the pointer.

use super::cells::Holds;
use super::layer::translation;
use super::pieces::at_rest;
use super::pointer::{Grip, SLACK};
use super::{Board, BoardSystems, Cells, Layer, Layout};
use crate::rules::Gesture;
use crate::rules::scene::Piece;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let carry = (carry_piece, carry_copy).run_if(resource_changed::<Grip>);
    app.add_observer(float)
        .add_systems(Update, carry.in_set(BoardSystems::Show));
}

/// Shows a copy of a piece at a place in the window, or takes it away.
#[derive(Event)]
struct Float(Option<(Piece, Vec2)>);

/// That copy. It is a node, so that it can pass over the tools.
#[derive(Component)]
struct Floating;

/// Lets a tool's piece be dragged to the board.
pub(crate) fn draggable(piece: Piece) -> impl Bundle {
    let follow = move |drag: On<Pointer<Drag>>, mut commands: Commands| {
        let has_left = drag.distance.length() > SLACK;
        commands.trigger(Float(
            has_left.then_some((piece, drag.pointer_location.position)),
        ));
    };
    let drop = move |end: On<Pointer<DragEnd>>, mut commands: Commands, layout: Res<Layout>| {
        commands.trigger(Float(None));
        if let Some(on) = layout.spot_at(end.pointer_location.position) {
            commands.trigger(Act(Gesture::Drop {
                piece,
                from: None,
                on,
            }));
        }
    };
    let cancel = |_: On<Pointer<Cancel>>, mut commands: Commands| commands.trigger(Float(None));
    (observe(follow), observe(drop), observe(cancel))
}

fn float(
    float: On<Float>,
    mut commands: Commands,
    old: Query<Entity, With<Floating>>,
    (layout, viewport): (Res<Layout>, Res<Viewport>),
) {
    old.iter().for_each(|old| commands.entity(old).despawn());
    if let Some((piece, position)) = float.0 {
        let size = layout.cell / viewport.zoom;
        let area = Rect::from_center_size(position / viewport.zoom, Vec2::splat(size));
        commands.spawn((
            (
                Floating,
                placed(area),
                GlobalZIndex(5),
                DespawnOnExit(Screen::Board),
            ),
            children![piece::icon(piece, size)],
        ));
    }
}

fn carry_copy(mut commands: Commands, grip: Res<Grip>, view: Res<View>) {
    if view.scene.behaviour.takes_drops {
        let carried = grip
            .0
            .and_then(|held| held.copied(&view.scene).zip(held.dragged_to));
        commands.trigger(Float(carried));
    }
}

fn carry_piece(
    (grip, view, layout): (Res<Grip>, Res<View>, Res<Layout>),
    board: Single<(&Board, &Cells)>,
    cells: Query<&Holds>,
    mut transforms: Query<&mut Transform>,
    mut carried: Local<Option<Entity>>,
) {
    if let Some(mut transform) = carried
        .take()
        .and_then(|piece| transforms.get_mut(piece).ok())
    {
        *transform = at_rest();
    }
    if let Some(position) = grip.0.and_then(|held| held.dragged_to)
        && let Some(&from) = view.hand.touched.first()
        && let Some(&Holds(Some((_, piece)))) =
            board.1.get(from).and_then(|cell| cells.get(cell).ok())
        && let Ok(mut transform) = transforms.get_mut(piece)
    {
        let offset = layout.to_grid(position) - board.0.grid.centre(from);
        transform.translation = translation(offset, Layer::Carried.depth_in_cell());
        transform.scale = Vec3::new(1.08, 1.08, 1.0);
        *carried = Some(piece);
    }
}
