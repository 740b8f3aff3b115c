//! An argument on the board: rings, lines, arrows, and pieces that are still to be played.

use super::page::Drawing;
use crate::rules::annotation::{Annotation, Point, Role, Strength};
use crate::window::board::{BoardSystems, Layer, Marks};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<View>.or_else(state_changed::<Panel>);
    app.add_systems(
        Update,
        draw_annotations.run_if(is_stale).in_set(BoardSystems::Show),
    );
}

/// Lengths, in cells.
const RING: f32 = 0.36;
const LINE: f32 = 0.035;
const DASH: f32 = 0.16;
const HEAD: f32 = 0.26;

/// What edges a line, so that it shows on a piece of any colour.
const CASING: Color = Color::srgb(0.09, 0.08, 0.07);

/// One mark of a hint or of an idea.
#[derive(Component, Default)]
pub struct HintMark;

fn draw_annotations(
    mut marks: Marks<HintMark>,
    (game, view, panel): (Res<Game>, Res<View>, Res<State<Panel>>),
) {
    let (grid, scene) = (marks.grid(), &view.scene);
    let (style, sides) = (grid.style(), game.session.game().kind().sides());
    let place = |at: Point| grid.centre(at.spot) + at.note.map_or(Vec2::ZERO, piece::note_place);
    // The cells of a small board are large on the screen.
    let width = (0.015 + 0.01 * f32::from(scene.columns)).min(0.1);
    let stroke = |parts: &[(Vec2, Vec2)], paint| cased(parts, width, paint);
    let paint = style.idea();
    marks.clear();
    for annotation in Drawing::of(&game.session, scene.behaviour, **panel).marks {
        let (layer, at, figures) = match annotation {
            Annotation::Ring { at, role } => match at.note {
                Some(digit) => (Layer::Carried, place(at), ring(digit, role)),
                None => (Layer::Badges, place(at), target(scene.columns, paint)),
            },
            Annotation::Link { from, to, strength } => (
                Layer::Badges,
                Vec2::ZERO,
                link(place(from), place(to), strength),
            ),
            Annotation::Line { from, to } => {
                let ends = (grid.centre(from), grid.centre(to));
                (Layer::Overlay, Vec2::ZERO, stroke(&[ends], paint))
            }
            Annotation::Arrow { from, to } => {
                let parts = arrow(grid.centre(from), grid.centre(to));
                (Layer::Carried, Vec2::ZERO, stroke(&parts, paint))
            }
            Annotation::Cross { at } => {
                let arms = [Vec2::splat(0.18), Vec2::new(0.18, -0.18)].map(|arm| (-arm, arm));
                (
                    Layer::Carried,
                    grid.centre(at),
                    stroke(&arms, Tone::Bad.bright()),
                )
            }
            Annotation::Ghost { at, side, number } => {
                let badge = number.map(|number| order(number, 2.6 * width + 0.1));
                marks.add(Layer::Carried, grid.centre(at), badge.into_iter().flatten());
                let figures = sides
                    .into_iter()
                    .flat_map(|it| piece::figures(it[side].piece));
                let faint = figures.map(|it| it.scaled(0.74).faded(0.55));
                (Layer::Numbers, grid.centre(at), faint.collect())
            }
            Annotation::Area { from, to } => {
                let area = Rect::from_corners(grid.centre(from), grid.centre(to)).inflate(0.48);
                (
                    Layer::Overlay,
                    Vec2::ZERO,
                    outline(area, width, style.tone(Tone::Doubtful)),
                )
            }
        };
        marks.add(layer, at, figures);
    }
}

fn cased(parts: &[(Vec2, Vec2)], width: f32, paint: Paint) -> Vec<Figure> {
    let lines = |width, paint: Paint| {
        parts
            .iter()
            .map(move |&(from, to)| Figure::line(from, to, width, paint))
    };
    lines(1.5 * width, CASING.into())
        .chain(lines(width, paint))
        .collect()
}

/// It stops short of both cells' middles, so that the hops of a path stay apart.
fn arrow(from: Vec2, to: Vec2) -> [(Vec2, Vec2); 3] {
    let (tail, tip) = (from.move_towards(to, 0.2), to.move_towards(from, 0.14));
    let barb = |angle| {
        (
            tip,
            tip + HEAD * Vec2::from_angle(angle).rotate((from - to).normalize()),
        )
    };
    [(tail, tip), barb(0.55), barb(-0.55)]
}

/// The ring round a cell that an idea is about. It is smaller where a nought could be taken for it.
fn target(columns: u8, paint: Paint) -> Vec<Figure> {
    match columns {
        ..=4 => vec![
            Figure::art(Art::Disc, 0.25, CASING),
            Figure::art(Art::Disc, 0.22, paint),
        ],
        _ => vec![Figure::art(Art::BoldCircle, 0.92, paint)],
    }
}

fn order(number: u8, size: f32) -> [Figure; 2] {
    let disc = Figure::art(Art::Disc, size, CASING);
    let digit = Figure::text(number, Weight::Bold, 0.72 * size, Color::WHITE);
    [disc, digit].map(|figure| figure.moved(Vec2::new(0.28, -0.28)))
}

fn outline(area: Rect, width: f32, paint: Paint) -> Vec<Figure> {
    let Rect { min, max } = area;
    let corners = [min, min.with_x(max.x), max, min.with_y(max.y), min];
    let sides = corners.windows(2);
    sides
        .map(|it| Figure::line(it[0], it[1], 0.8 * width, paint))
        .collect()
}

/// Roles differ in shape as well as in colour: what is false is hollow, and what goes is struck out.
fn ring(digit: u8, role: Role) -> Vec<Figure> {
    let (paint, is_true) = match role {
        Role::Supports => (Paint::ACCENT, true),
        Role::Placed => (Paint::GOOD, true),
        Role::Opposes => (Paint::DOUBTFUL, false),
        Role::Removed => (Paint::BAD, false),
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
