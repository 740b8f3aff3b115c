//! How the board shows a win, a loss and a draw.

use super::animation::{Animation, Appearing, Cheering, Motion, Shrugging, Stretching};
use super::cells::Holds;
use super::layer::translation;
use super::pieces::reconcile_pieces;
use super::{BoardSystems, Cell, Layer, Marks};
use crate::rules::Outcome;
use crate::rules::scene::Piece;
use crate::window::game::game_just_ended;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (draw_winning_lines, veil_the_rest).run_if(resource_changed::<View>),
            animate_pieces.run_if(game_just_ended),
        )
            .in_set(BoardSystems::Show)
            .after(reconcile_pieces),
    );
}

/// The seconds that the last piece is given to arrive.
const ARRIVAL: f32 = 0.3;
const BEAT: f32 = 0.45;
/// The seconds that a cheer takes to cross the board.
const WAVE: f32 = 0.35;

/// The band through the pieces that won the game.
#[derive(Component, Default)]
pub struct WinningLine;

/// Dims a piece that had no part in the result.
#[derive(Component, Default)]
struct Veil;

fn draw_winning_lines(
    mut marks: Marks<WinningLine>,
    (game, view): (Res<Game>, Res<View>),
    mut was_drawn: Local<bool>,
) {
    let is_new = !std::mem::replace(&mut *was_drawn, !view.scene.winning_lines.is_empty());
    let (grid, is_loss) = (marks.grid(), Turn::of(&game.session) == Turn::Lost);
    let (layer, width, paint) = grid.style().winning_line(is_loss);
    marks.clear();
    for line in &view.scene.winning_lines {
        let ends = line.first().zip(line.last());
        let Some((from, to)) = ends.map(|(&from, &to)| (grid.centre(from), grid.centre(to))) else {
            continue;
        };
        let half = Vec2::X * from.distance(to) / 2.0;
        let place = Transform::from_translation(translation(from.midpoint(to), layer.depth()));
        let mut mark = marks.add(layer, Vec2::ZERO, [Figure::line(-half, half, width, paint)]);
        mark.insert(place.with_rotation(Quat::from_rotation_z(-(to - from).to_angle())));
        mark.insert_if(Animation::new(Stretching).after(ARRIVAL / 2.0), || is_new);
    }
}

fn veil_the_rest(
    mut marks: Marks<Veil>,
    (game, view): (Res<Game>, Res<View>),
    mut was_drawn: Local<bool>,
) {
    let scene = &view.scene;
    let has_veils = !scene.winning_lines.is_empty() || Turn::of(&game.session) == Turn::Drawn;
    let is_new = !std::mem::replace(&mut *was_drawn, has_veils);
    marks.clear();
    let Some(paint) = marks.grid().style().veil().filter(|_| has_veils) else {
        return;
    };
    let winners = scene.winning_lines.concat();
    for spot in scene.spots().filter(|spot| !winners.contains(spot)) {
        if let Some(outline) = scene.cell(spot).piece.map(piece::outline) {
            let arrival = Animation::new(Appearing).after(if winners.is_empty() {
                ARRIVAL + Shrugging::SECONDS
            } else {
                ARRIVAL
            });
            marks
                .add_to_cell(Layer::Moving, spot, Figure { paint, ..outline })
                .insert_if(arrival, || is_new);
        }
    }
}

fn animate_pieces(
    mut commands: Commands,
    cells: Query<(&Cell, &Holds)>,
    (game, view): (Res<Game>, Res<View>),
) {
    let (table, scene, turn) = (game.session.game(), &view.scene, Turn::of(&game.session));
    let line = scene.winning_lines.concat();
    let has_won = |cell: &Cell, piece: Piece| match (table.outcome(), table.kind().sides()) {
        _ if !line.is_empty() => line.contains(&cell.spot),
        (Some(Outcome::Won(side)), Some(sides)) => piece.ink == sides[side].piece.ink,
        (outcome, _) => outcome == Some(Outcome::Solved),
    };
    // The computer's pieces do not gloat.
    let beats = if turn == Turn::Won { 3.0 } else { 1.0 };
    for (cell, &Holds(held)) in &cells {
        let Some((piece, entity)) = held else {
            continue;
        };
        let across =
            f32::from(cell.spot.row + cell.spot.column) / f32::from(scene.rows + scene.columns);
        let mut entity = commands.entity(entity);
        if turn == Turn::Drawn {
            entity.insert(Animation::new(Shrugging).after(ARRIVAL));
        } else if has_won(cell, piece) {
            entity.insert(
                Animation::new(Cheering { beats })
                    .lasting(beats * BEAT)
                    .after(ARRIVAL + across * WAVE),
            );
        }
    }
}
