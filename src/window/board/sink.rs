//! Covered cells sink while a press that would open them is held.

use super::cells::distance;
use super::pointer::Grip;
use super::{BoardSystems, Layer, Layout, Marks};
use crate::rules::scene::{Cell, Ground, Shape};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let sink = sink_cells.run_if(resource_changed::<Grip>);
    app.add_systems(Update, sink.in_set(BoardSystems::Show));
}

/// The mark on a covered cell that is held down.
#[derive(Component, Default)]
pub struct SunkCell;

fn sink_cells(
    mut marks: Marks<SunkCell>,
    (grip, view, layout): (Res<Grip>, Res<View>, Res<Layout>),
    turn: Res<State<Turn>>,
) {
    marks.clear();
    let scene = &view.scene;
    let is_live = scene.behaviour.hold_marks && *turn == Turn::Human;
    let Some(held) = grip
        .0
        .filter(|held| is_live && held.waits && scene.contains(held.spot))
    else {
        return;
    };
    if held
        .dragged_to
        .is_some_and(|at| layout.spot_at(at) != Some(held.spot))
    {
        return;
    }
    let pressed = scene.cell(held.spot);
    let is_number = pressed.ground == Ground::Plain && pressed.piece.is_some();
    let reach = u8::from(held.is_chord || is_number);
    let can_sink = |cell: &Cell| {
        cell.ground == Ground::Covered && cell.piece.is_none_or(|it| it.shape != Shape::Flag)
    };
    let open = marks.grid().style().ground(&Cell::default());
    for spot in scene
        .spots()
        .filter(|&spot| distance(spot, held.spot) <= reach)
    {
        if let Some(figure) = open.clone().filter(|_| can_sink(scene.cell(spot))) {
            marks.add_to_cell(Layer::Underlay, spot, figure);
        }
    }
}
