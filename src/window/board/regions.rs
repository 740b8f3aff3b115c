//! Blocks of cells: which are open, who has won each, and which a move would open.

use super::cursor::{Aim, aimed_spot};
use super::{BoardSystems, Grid, Layer, Layout, Marks};
use crate::rules::scene::Region;
use crate::window::prelude::*;
use crate::window::theme::set;

pub(super) fn plugin(app: &mut App) {
    let has_moved = resource_changed::<View>.or_else(resource_changed::<Aim>);
    app.add_systems(
        Update,
        (
            mark_regions.run_if(resource_changed::<View>),
            mark_destinations.run_if(has_moved),
        )
            .in_set(BoardSystems::Show),
    );
}

/// The light under a region in which the next move can be made.
#[derive(Component, Default)]
pub struct OpenRegion;

/// The large piece on a region that is won.
#[derive(Component, Default)]
pub struct WonRegion;

/// The outline of a region to which the move that is aimed at would send the other side.
#[derive(Component, Default)]
pub struct Destination;

fn area(grid: Grid, region: &Region) -> Rect {
    Rect::from_corners(grid.centre(region.from), grid.centre(region.to)).inflate(0.5)
}

/// A veil over a won region's cells, and its winner's piece.
pub(super) fn won(grid: Grid, region: &Region) -> Option<[Figure; 2]> {
    let area = area(grid, region);
    let veil = Paint::themed(|it| it.paper.with_alpha(if it.is_dark() { 0.95 } else { 0.74 }));
    let piece = piece::outline(region.piece?).scaled(1.1 * area.width());
    Some([
        Figure::block(area.inflate(-0.06), veil),
        piece.moved(area.center()),
    ])
}

fn mark_regions(mut open: Marks<OpenRegion>, mut closed: Marks<WonRegion>, view: Res<View>) {
    let grid = open.grid();
    let light =
        Paint::themed(|it| blend(it.glow, set::GOLD, if it.is_dark() { 0.1 } else { 0.22 }));
    open.clear();
    closed.clear();
    for region in &view.scene.regions {
        if region.is_open {
            let lit = Figure::rounded(area(grid, region).inflate(-0.09), 0.14, light);
            open.add(Layer::Cells, Vec2::ZERO, [lit]);
        }
        if let Some([veil, piece]) = won(grid, region) {
            // The line that wins the game runs between the two.
            closed.add(Layer::Front, Vec2::ZERO, [veil]);
            closed.add(Layer::Overlay, Vec2::ZERO, [piece]);
        }
    }
}

fn mark_destinations(
    mut marks: Marks<Destination>,
    view: Res<View>,
    aim: Res<Aim>,
    layout: Res<Layout>,
    game: Res<Game>,
) {
    let (grid, scene) = (marks.grid(), &view.scene);
    marks.clear();
    let spot = aimed_spot(*aim, &view, &layout).filter(|_| Turn::of(&game.session) == Turn::Human);
    let choice = scene
        .choices
        .iter()
        .find(|it| it.path.last().copied() == spot);
    for &place in choice.iter().flat_map(|choice| &choice.opens) {
        let Rect { min, max } = area(grid, &scene.regions[usize::from(place)]).inflate(-0.13);
        let corners = [min, min.with_x(max.x), max, min.with_y(max.y), min];
        let sides = corners
            .windows(2)
            .map(|it| Figure::line(it[0], it[1], 0.06, Paint::ACCENT));
        marks.add(Layer::Overlay, Vec2::ZERO, sides);
    }
}
