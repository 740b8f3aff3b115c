//! What the coach draws on the board.

use super::page::Drawing;
use crate::window::board::{BoardSystems, Layer, Marks};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<View>.or_else(state_changed::<Panel>);
    app.add_systems(
        Update,
        (mark_commentary, mark_values)
            .run_if(is_stale)
            .in_set(BoardSystems::Show),
    );
}

/// With more legal moves than this, only the best few show their worth.
const CROWDED: usize = 36;
const BEST_OF_A_CROWD: usize = 10;

/// The mark on a move that the coach recommends.
#[derive(Component, Default)]
pub struct GoodMove;

/// The mark on a move that the coach faults.
#[derive(Component, Default)]
pub struct BadMove;

/// The mark on a cell that a reason speaks of.
#[derive(Component, Default)]
struct Evidence;

/// The label that says what a move is worth, or how likely a mine is.
#[derive(Component, Default)]
pub struct MoveValue;

fn mark_commentary(
    (mut good, mut bad, mut evidence): (Marks<GoodMove>, Marks<BadMove>, Marks<Evidence>),
    (game, view, panel): (Res<Game>, Res<View>, Res<State<Panel>>),
) {
    let (commentary, style) = (
        Drawing::of(&game.session, view.scene.behaviour, **panel),
        good.grid().style(),
    );
    good.clear();
    bad.clear();
    evidence.clear();
    // Where no piece travels, the cells of one move are not a way from here to there.
    let parts = |path: &'_ [Spot]| -> Vec<Vec<Spot>> {
        let length = if view.scene.behaviour.pieces_travel {
            path.len().max(1)
        } else {
            1
        };
        path.chunks(length).map(<[Spot]>::to_vec).collect()
    };
    for path in commentary.bad.iter().flat_map(|path| parts(path)) {
        bad.add_route(Layer::Overlay, &path, style.tone(Tone::Bad));
    }
    for path in commentary.good.iter().flat_map(|path| parts(path)) {
        good.add_route(Layer::Overlay, &path, style.tone(Tone::Good));
    }
    let is_a_move = |spot| {
        commentary
            .bad
            .iter()
            .chain(&commentary.good)
            .any(|path| path.last() == Some(spot))
    };
    for &spot in commentary.evidence.iter().filter(|spot| !is_a_move(spot)) {
        let (layer, figure) = style.evidence();
        evidence.add_to_cell(layer, spot, figure);
    }
}

fn mark_values(mut marks: Marks<MoveValue>, game: Res<Game>) {
    let (grid, session) = (marks.grid(), &game.session);
    marks.clear();
    for (spot, words) in session.hint().iter().flat_map(|hint| &hint.figures) {
        marks.add(
            Layer::Badges,
            grid.centre(*spot),
            grid.style().badge(&words.to_string(), Tone::Plain),
        );
    }
    // They are small enough to leave the player's own in sight.
    for &(spot, shown) in session.hint().iter().flat_map(|hint| &hint.pieces) {
        marks.add(
            Layer::Badges,
            grid.centre(spot),
            piece::figures(shown).into_iter().map(|it| it.scaled(0.58)),
        );
    }
    let options = session.analysis().unwrap_or_default();
    let shown = if options.len() > CROWDED {
        BEST_OF_A_CROWD
    } else {
        CROWDED
    };
    for (rank, option) in options.iter().take(shown).enumerate() {
        let place = match option.path[..] {
            [] => continue,
            [only] => grid.centre(only),
            // Two pieces may go to one square, so the label stays on the way there.
            [.., from, to] => grid.centre(from).lerp(grid.centre(to), 0.68),
        };
        let tone = match option.value.chance() {
            0.55.. => Tone::Good,
            0.45.. => Tone::Plain,
            _ => Tone::Bad,
        };
        // The best moves stand out, even where all lose.
        let is_best = rank == 0 || option.value.compare(options[0].value).is_eq();
        let badge = grid
            .style()
            .badge(&option.badge().to_string(), tone)
            .into_iter();
        marks.add(
            Layer::Badges,
            place,
            badge.map(|it| match is_best {
                true => it.scaled(1.2),
                false => it.scaled(0.85),
            }),
        );
    }
}
