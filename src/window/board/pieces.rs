//! The pieces. A move spawns and changes just those that it touches; after a jump through the game,
//! one system brings the rest into line with the scene.

use bevy::ecs::system::SystemParam;

use super::animation::{Animation, Falling, Flipping, FlippingAway, Growing, Sliding, Vanishing};
use super::cells::{Holds, distance, distance_from_move};
use super::layout::ABOVE_THE_BOARD;
use super::sprites::spawn_stack;
use super::{Board, BoardSystems, Cell, Cells, Layer};
use crate::rules::scene;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(drop_piece.run_if(|view: Res<View>| view.scene.behaviour.pieces_fall))
        .add_observer(slide_piece.run_if(|view: Res<View>| view.scene.behaviour.pieces_travel))
        .add_observer(flip_pieces.run_if(|view: Res<View>| view.scene.behaviour.pieces_flip))
        .add_systems(
            Update,
            reconcile_pieces
                .run_if(resource_changed::<View>)
                .in_set(BoardSystems::Show),
        );
}

/// How much later a piece turns over for each cell that it is further from the move, in seconds.
const RIPPLE: f32 = 0.05;

/// A piece that is on the board. It is the child of its [`Cell`].
#[derive(Component)]
pub struct Piece;

#[derive(SystemParam)]
pub(super) struct Pieces<'w, 's> {
    commands: Commands<'w, 's>,
    board: Single<'w, 's, (&'static Board, &'static Cells)>,
    cells: Query<'w, 's, &'static mut Holds, With<Cell>>,
    view: Res<'w, View>,
}

impl Pieces<'_, '_> {
    fn held(&self, spot: Spot) -> Option<(scene::Piece, Entity)> {
        self.cells.get(self.board.1.get(spot)?).ok()?.0
    }

    /// The cells that do not hold what the scene has in them.
    fn stale(&self) -> Vec<Spot> {
        let scene = &self.view.scene;
        scene
            .spots()
            .filter(|&spot| self.held(spot).map(|it| it.0) != scene.cell(spot).piece)
            .collect()
    }

    /// Takes a piece out of its cell. What `exit` adds to it must despawn it in the end.
    fn take(&mut self, spot: Spot, exit: impl Bundle) {
        let cell = self
            .board
            .1
            .get(spot)
            .and_then(|cell| self.cells.get_mut(cell).ok());
        if let Some((_, piece)) = cell.and_then(|mut holds| holds.0.take()) {
            self.commands.entity(piece).remove::<Piece>().insert(exit);
        }
    }

    /// Spawns the piece that the scene has in a cell, in the place of any that is still there.
    fn put(&mut self, spot: Spot, entrance: impl Bundle) {
        self.take(spot, Animation::new(Vanishing).lasting(0.0));
        let (Some(cell), Some(piece)) = (self.board.1.get(spot), self.view.scene.cell(spot).piece)
        else {
            return;
        };
        let size = self.board.0.grid.style().piece_size();
        let figures = piece::figures(piece)
            .into_iter()
            .map(|figure| figure.scaled(size));
        let mut entity = self.commands.spawn((
            Piece,
            at_rest(),
            Visibility::Inherited,
            entrance,
            ChildOf(cell),
        ));
        entity.with_children(|piece| spawn_stack(piece, figures, 0.0));
        if let Ok(mut holds) = self.cells.get_mut(cell) {
            holds.0 = Some((piece, entity.id()));
        }
    }
}

/// The transform of a piece in the middle of its cell.
pub(super) fn at_rest() -> Transform {
    Transform::from_xyz(0.0, 0.0, Layer::Pieces.depth_in_cell())
}

fn drop_piece(moved: On<Moved>, mut pieces: Pieces) {
    if let [spot] = moved.path[..] {
        let height = pieces.board.0.grid.centre(spot).y - ABOVE_THE_BOARD;
        pieces.put(
            spot,
            Animation::new(Falling { height }).lasting(moved.landing.as_secs_f32()),
        );
    }
}

fn slide_piece(moved: On<Moved>, mut pieces: Pieces, transforms: Query<&Transform>) {
    let [from, .., to] = moved.path[..] else {
        return;
    };
    let (grid, seconds) = (pieces.board.0.grid, moved.landing.as_secs_f32());
    let offset = |&spot: &Spot| (grid.centre(spot) - grid.centre(to)) * Vec2::new(1.0, -1.0);
    let mut way: Vec<_> = moved.path.iter().map(offset).collect();
    // A piece that was dragged goes on from where it was let go.
    let held = pieces
        .held(from)
        .and_then(|(_, piece)| transforms.get(piece).ok());
    way[0] += held.map_or(Vec2::ZERO, |it| it.translation.xy());
    let hop_seconds = seconds / (way.len() - 1) as f32;

    pieces.take(from, Animation::new(Vanishing).lasting(0.0));
    pieces.put(to, Animation::new(Sliding { way }).lasting(seconds));
    for spot in pieces.stale() {
        // A piece that is captured goes as the other passes over it.
        let passes = |hop: &[Spot]| hop.iter().all(|&end| distance(end, spot) == 1);
        if let Some(hop) = moved.path.windows(2).position(passes) {
            pieces.take(
                spot,
                Animation::new(Vanishing).after((hop as f32 + 0.5) * hop_seconds),
            );
        }
    }
}

fn flip_pieces(_: On<Moved>, mut pieces: Pieces) {
    for spot in pieces.stale() {
        if pieces.held(spot).is_some() {
            let away = Animation::new(FlippingAway)
                .after(distance_from_move(&pieces.view.scene, spot) * RIPPLE);
            let back = Animation::new(Flipping).after(away.end());
            pieces.take(spot, away);
            pieces.put(spot, back);
        }
    }
}

pub(super) fn reconcile_pieces(mut pieces: Pieces, new_boards: Query<(), Added<Board>>) {
    for spot in pieces.stale() {
        match (new_boards.is_empty(), pieces.view.scene.cell(spot).piece) {
            (false, _) => pieces.put(spot, ()),
            (true, Some(_)) => pieces.put(spot, Animation::new(Growing)),
            (true, None) => pieces.take(spot, Animation::new(Vanishing)),
        }
    }
}
