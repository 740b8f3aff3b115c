//! What is drawn on the board for the player's sake: the last move, the legal ones, and a refusal.

use std::time::Duration;

use super::animation::{Animation, Appearing};
use super::styles::MoveStage;
use super::{BoardSystems, Layer, Marks};
use crate::window::game::Wait;
use crate::window::prelude::*;
use crate::window::theme::set;
use crate::window::wake::Expires;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mark_refusal).add_systems(
        Update,
        (mark_last_move, mark_legal_moves)
            .run_if(resource_changed::<View>)
            .in_set(BoardSystems::Show),
    );
}

const REFUSAL: Duration = Duration::from_millis(450);

/// The mark on a cell of the last move.
#[derive(Component, Default)]
pub struct LastMove;

/// The mark on a cell where a move can start or go on.
#[derive(Component, Default)]
pub struct LegalMove;

/// The mark on a cell where a move was just refused.
#[derive(Component, Default)]
pub struct RefusedCell;

fn mark_last_move(mut marks: Marks<LastMove>, view: Res<View>, wait: Res<Wait>, alarm: Res<Alarm>) {
    let (scene, landing) = (&view.scene, wait.landed.saturating_sub(alarm.now()));
    marks.clear();
    // A winning line says more.
    let mark = marks
        .grid()
        .style()
        .last_move()
        .filter(|_| scene.winning_lines.is_empty());
    let Some((layer, figure)) = mark else { return };
    let waits = scene.behaviour.pieces_fall && !landing.is_zero();
    for &spot in &scene.last_move {
        let arrival = Animation::new(Appearing).after(landing.as_secs_f32());
        marks
            .add_to_cell(layer, spot, figure.clone())
            .insert_if(arrival, || waits);
    }
}

fn mark_legal_moves(mut marks: Marks<LegalMove>, game: Res<Game>, view: Res<View>) {
    let (scene, touched, style) = (&view.scene, &view.hand.touched, marks.grid().style());
    marks.clear();
    if !scene.behaviour.shows_moves || Turn::of(&game.session) != Turn::Human {
        return;
    }
    let onward = scene
        .choices
        .iter()
        .filter(|choice| choice.path.starts_with(touched));
    let mut next: Vec<Spot> = onward
        .filter_map(|choice| choice.path.get(touched.len()))
        .copied()
        .collect();
    next.sort_unstable();
    next.dedup();
    for &spot in touched.first().into_iter().chain(&next) {
        let stage = match scene.cell(spot).piece {
            _ if touched.first() == Some(&spot) => MoveStage::Held,
            Some(_) => MoveStage::Piece,
            None => MoveStage::Empty,
        };
        marks.add_to_cell(Layer::Underlay, spot, style.legal_move(stage));
    }
    if touched.len() > 1 {
        marks.add_route(Layer::Underlay, touched, set::GOLD.into());
    }
}

/// Where pieces fall, the whole column is refused.
fn mark_refusal(
    refused: On<Refused>,
    mut marks: Marks<RefusedCell>,
    view: Res<View>,
    alarm: Res<Alarm>,
) {
    let (scene, style) = (&view.scene, marks.grid().style());
    marks.clear();
    let Some(pressed) = refused.spot else { return };
    let is_meant = |spot: &Spot| {
        *spot == pressed || scene.behaviour.pieces_fall && spot.column == pressed.column
    };
    for spot in scene.spots().filter(is_meant) {
        let frame = style.frame(style.tone(Tone::Bad), true);
        marks
            .add_to_cell(Layer::Overlay, spot, frame)
            .insert(Expires(alarm.now() + REFUSAL));
    }
}
