//! A hint's argument on the board: rings round notes, and the links between them.

use crate::rules::annotation::{Annotation, Point, Role, Strength};
use crate::window::board::{BoardSystems, Layer, Marks};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let draw = draw_annotations.run_if(resource_changed::<View>);
    app.add_systems(Update, draw.in_set(BoardSystems::Show));
}

/// Lengths, in cells.
const RING: f32 = 0.36;
const LINE: f32 = 0.035;
const DASH: f32 = 0.16;

/// A ring or a link of a hint.
#[derive(Component, Default)]
pub struct HintMark;

fn draw_annotations(mut marks: Marks<HintMark>, game: Res<Game>) {
    let grid = marks.grid();
    let place = |at: Point| grid.centre(at.spot) + at.note.map_or(Vec2::ZERO, piece::note_place);
    marks.clear();
    for annotation in game.session.hint().iter().flat_map(|hint| &hint.marks) {
        match *annotation {
            Annotation::Ring { at, role } => {
                marks.add(Layer::Carried, place(at), ring(at.note, role))
            }
            Annotation::Link { from, to, strength } => marks.add(
                Layer::Badges,
                Vec2::ZERO,
                link(place(from), place(to), strength),
            ),
        };
    }
}

/// Roles differ in shape as well as in colour: what is false is hollow, and what goes is struck out.
fn ring(note: Option<u8>, role: Role) -> Vec<Figure> {
    let (paint, is_true) = match role {
        Role::Supports => (Paint::ACCENT, true),
        Role::Placed => (Paint::GOOD, true),
        Role::Opposes => (Paint::DOUBTFUL, false),
        Role::Removed => (Paint::BAD, false),
    };
    let Some(digit) = note else {
        return vec![Figure::art(Art::Circle, 1.0, paint)];
    };
    let mut figures = vec![Figure::art(Art::Disc, RING, paint)];
    figures.extend((!is_true).then(|| Figure::art(Art::Disc, 0.84 * RING, Paint::CARD)));
    let ink = if is_true { Paint::PAPER } else { paint };
    figures.push(Figure::text(digit, Weight::Bold, 0.26, ink));
    let slash = Vec2::new(0.11, -0.11);
    figures.extend((role == Role::Removed).then(|| Figure::line(-slash, slash, 0.02, paint)));
    figures
}

fn link(from: Vec2, to: Vec2, strength: Strength) -> Vec<Figure> {
    let (parts, drawn) = match strength {
        Strength::Strong => (1.0, 1.0),
        Strength::Weak => ((from.distance(to) / DASH).ceil(), 0.4),
    };
    let along = |part: f32| from.lerp(to, part / parts);
    let dash = |part| Figure::line(along(part), along(part + drawn), LINE, Paint::ACCENT);
    (0..parts as u8).map(f32::from).map(dash).collect()
}
