//! The cells. Each is an entity for as long as its board is, and is the sprite of its own ground.

use super::animation::{Animation, Vanishing};
use super::layer::translation;
use super::sprites::{spawn_stack, sprite};
use super::{Board, BoardSystems, Layer};
use crate::rules::Scene;
use crate::rules::scene::{self, Ground};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_cells).add_systems(
        Update,
        show_grounds
            .run_if(resource_changed::<View>)
            .in_set(BoardSystems::Show),
    );
}

/// How much later a tile opens for each cell that it is further from the press, in seconds.
const RIPPLE: f32 = 0.025;
const LONGEST_RIPPLE: f32 = 0.3;

/// One cell of the board. Its piece is its child.
#[derive(Component)]
#[require(Visibility, Holds, Shown)]
pub struct Cell {
    pub(crate) spot: Spot,
}

impl Cell {
    /// Its row and its column in the game, from 0. A board may be turned round for the player.
    pub fn place(&self) -> (u8, u8) {
        (self.spot.row, self.spot.column)
    }
}

/// The piece in a cell, and its entity.
#[derive(Component, Default)]
pub(super) struct Holds(pub(super) Option<(scene::Piece, Entity)>);

/// The entities of a board's cells, row by row. Each row is the child of an entity of its own.
#[derive(Component)]
pub(crate) struct Cells(pub(in crate::window) Vec<(Entity, Vec<Entity>)>);

impl Cells {
    pub(crate) fn get(&self, spot: Spot) -> Option<Entity> {
        self.0
            .get(usize::from(spot.row))?
            .1
            .get(usize::from(spot.column))
            .copied()
    }
}

/// What a cell's ground was last drawn from, and the child that holds its notes and the like.
#[derive(Component, Default)]
struct Shown {
    content: Option<scene::Cell>,
    details: Option<Entity>,
}

fn spawn_cells(
    add: On<Add, Board>,
    mut commands: Commands,
    board: Single<&Board>,
    view: Res<View>,
) {
    let rows = (0..view.scene.rows).map(|row| {
        let parent = commands
            .spawn((
                Transform::default(),
                Visibility::Inherited,
                ChildOf(add.entity),
            ))
            .id();
        let cells = (0..view.scene.columns).map(|column| {
            let spot = Spot::new(row, column);
            let place = translation(board.grid.centre(spot), Layer::Cells.depth());
            commands
                .spawn((
                    Cell { spot },
                    Transform::from_translation(place),
                    ChildOf(parent),
                ))
                .id()
        });
        (parent, cells.collect())
    });
    let cells = Cells(rows.collect());
    commands.entity(add.entity).insert(cells);
}

fn show_grounds(
    mut commands: Commands,
    mut cells: Query<(Entity, &Cell, &mut Shown)>,
    board: Single<&Board>,
    view: Res<View>,
) {
    let (grid, style) = (board.grid, board.grid.style());
    for (entity, &Cell { spot }, mut shown) in &mut cells {
        let content = view.scene.cell(spot);
        if shown.content.as_ref() == Some(content) {
            continue;
        }
        let before = shown.content.replace(content.clone());
        match style.ground(content) {
            Some(ground) => sprite(
                &mut commands.entity(entity),
                ground.moved(grid.centre(spot)),
                Layer::Cells.depth(),
            ),
            None => _ = commands.entity(entity).remove::<Sprite>(),
        }

        shown
            .details
            .take()
            .into_iter()
            .for_each(|old| commands.entity(old).despawn());
        let details = style.details(content);
        if !details.is_empty() {
            let mut child =
                commands.spawn((Transform::default(), Visibility::Inherited, ChildOf(entity)));
            child.with_children(|child| spawn_stack(child, details, Layer::Lines.depth_in_cell()));
            shown.details = Some(child.id());
        }

        let was_covered =
            before.filter(|it| it.ground == Ground::Covered && content.ground != Ground::Covered);
        if let Some(lid) = was_covered.and_then(|before| style.ground(&before)) {
            let delay = (distance_from_move(&view.scene, spot) * RIPPLE).min(LONGEST_RIPPLE);
            let mut child =
                commands.spawn((Animation::new(Vanishing).after(delay), ChildOf(entity)));
            sprite(&mut child, lid, Layer::Moving.depth_in_cell());
        }
    }
}

/// How many cells a spot is from where the last move ended.
pub(super) fn distance_from_move(scene: &Scene, spot: Spot) -> f32 {
    scene
        .last_move
        .last()
        .map_or(0.0, |&end| distance(end, spot).into())
}

/// In the steps of a king.
pub(super) fn distance(from: Spot, to: Spot) -> u8 {
    from.row
        .abs_diff(to.row)
        .max(from.column.abs_diff(to.column))
}
