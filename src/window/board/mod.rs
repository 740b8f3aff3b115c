//! The board, as sprites under one parent. Within it a cell is 1 by 1.

mod animation;
mod carry;
mod cells;
mod cursor;
mod ending;
mod grid;
mod layer;
mod layout;
mod marks;
mod miniature;
mod pieces;
mod pointer;
mod regions;
mod sink;
mod sprites;
mod styles;
mod zoom;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ui::picking_backend::UiPickingCamera;

pub(super) use carry::draggable;
pub use cells::Cell;
pub(super) use cells::Cells;
pub use cursor::Preview;
pub use ending::WinningLine;
pub(super) use grid::{EASY_CELL, Grid};
pub(super) use layer::Layer;
pub(super) use layout::{Banner, Docked, Layout};
pub use marks::{LastMove, LegalMove, RefusedCell};
pub(super) use miniature::miniature;
pub use pieces::Piece;
pub use regions::{Destination, OpenRegion, WonRegion};
pub use sink::SunkCell;
pub(super) use sprites::Marks;
pub(super) use zoom::Zoom;

use sprites::sprite;

use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let may_be_stale = resource_changed::<View>
        .or_else(resource_changed::<Viewport>)
        .or_else(state_changed::<Screen>);
    let sets = (
        BoardSystems::Spawn,
        BoardSystems::Arrange,
        BoardSystems::Show,
    )
        .chain();
    app.configure_sets(Update, sets.run_if(in_state(Screen::Board)))
        .add_plugins((
            layout::plugin,
            sprites::plugin,
            cells::plugin,
            pieces::plugin,
        ))
        .add_plugins((animation::plugin, marks::plugin, ending::plugin))
        .add_plugins((pointer::plugin, cursor::plugin, zoom::plugin))
        .add_plugins((carry::plugin, sink::plugin, regions::plugin))
        .add_observer(clear_board)
        .add_observer(spawn_surface)
        .add_observer(spawn_grid_lines)
        .add_observer(spawn_numbers)
        .add_systems(Startup, spawn_camera)
        .add_systems(
            Update,
            (
                spawn_board.run_if(may_be_stale).in_set(BoardSystems::Spawn),
                show_numbers
                    .run_if(resource_changed::<Preferences>)
                    .in_set(BoardSystems::Show),
            ),
        );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum BoardSystems {
    Spawn,
    /// The board and what is docked beside it get their places in the window.
    Arrange,
    /// Cells, pieces and marks catch up with the view.
    Show,
}

/// The parent of all that is on the board. Its transform alone fits the board to the window.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Board {
    pub(super) grid: Grid,
}

/// A line between two rows or two columns.
#[derive(Component)]
pub struct GridLine;

/// The number by which a cell is typed.
#[derive(Component)]
pub struct Number;

fn spawn_camera(mut commands: Commands) {
    // The images have smooth edges of their own, and colours should come out as they are written.
    commands.spawn((
        Camera2d,
        UiPickingCamera,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

fn clear_board(_: On<Opened>, mut commands: Commands, board: Single<Entity, With<Board>>) {
    commands.entity(*board).despawn();
}

/// A game keeps its board, unless a deal changes the size or the screen is turned.
fn spawn_board(
    mut commands: Commands,
    board: Option<Single<(Entity, &Board)>>,
    (game, viewport): (Res<Game>, Res<Viewport>),
    mut view: ResMut<View>,
) {
    let grid = Grid::of(&view.scene, game.session.game().choices().lone_human());
    let grid = grid.fitting(viewport.between_bars().size());
    match board.as_deref() {
        Some((_, board)) if board.grid == grid => return,
        Some((old, _)) => commands.entity(*old).despawn(),
        None => {}
    }
    commands.spawn((Board { grid }, DespawnOnExit(Screen::Board)));
    // The marks of the view went with the old board.
    view.set_changed();
}

fn spawn_surface(
    add: On<Add, Board>,
    mut commands: Commands,
    board: Single<&Board>,
    view: Res<View>,
) {
    let (grid, style) = (board.grid, board.grid.style());
    let front = style
        .front(grid)
        .into_iter()
        .chain(style.coordinates(grid, &view.scene));
    commands.entity(add.entity).with_children(|board| {
        sprites::spawn_stack(board, style.surface(grid), Layer::Surface.depth());
        sprites::spawn_stack(board, front, Layer::Front.depth());
    });
}

fn spawn_grid_lines(add: On<Add, Board>, mut commands: Commands, board: Single<&Board>) {
    for line in board.grid.lines() {
        let depth = Layer::Lines.depth() + if line.is_heavy { 0.01 } else { 0.0 };
        if let Some(figure) = board.grid.style().grid_line(line) {
            sprite(
                &mut commands.spawn((GridLine, ChildOf(add.entity))),
                figure,
                depth,
            );
        }
    }
}

fn spawn_numbers(
    add: On<Add, Board>,
    mut commands: Commands,
    board: Single<&Board>,
    (view, preferences): (Res<View>, Res<Preferences>),
) {
    let (grid, scene) = (board.grid, &view.scene);
    for spot in scene.spots().filter(|&spot| scene.cell(spot).numbered) {
        let figure = grid
            .style()
            .number(&scene.cell(spot).name, grid.cells().size().max_element())
            .moved(grid.centre(spot));
        let mut number =
            commands.spawn((Number, number_visibility(&preferences), ChildOf(add.entity)));
        sprite(&mut number, figure, Layer::Numbers.depth());
    }
}

fn show_numbers(mut numbers: Query<&mut Visibility, With<Number>>, preferences: Res<Preferences>) {
    for mut visibility in &mut numbers {
        visibility.set_if_neq(number_visibility(&preferences));
    }
}

fn number_visibility(preferences: &Preferences) -> Visibility {
    match preferences.cell_numbers {
        true => Visibility::Inherited,
        false => Visibility::Hidden,
    }
}
