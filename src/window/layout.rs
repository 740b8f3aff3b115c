//! Where the board is. Drawing and hit-testing both ask the one [`Layout`], so they always agree.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::Phase;
use super::sitting::Sitting;
use super::state::Panel;
use crate::rules::scene::Board;
use crate::rules::{Scene, Side, Spot};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .add_systems(Update, fit_to_window.in_set(Phase::Arrange));
}

/// The height of the bar above the board, and of the one below it.
pub(super) const BAR: f32 = 56.0;
/// A board of 600 by 600 between the two bars.
pub(super) const USUAL_WINDOW: Vec2 = Vec2::new(600.0, 600.0 + 2.0 * BAR);

/// The room that the bars and dialogs need. In a smaller window they are zoomed out.
const LEAST_ROOM: Vec2 = Vec2::new(424.0, 480.0);
const LEAST_ZOOM: f32 = 0.25;
/// The zoom changes in steps, because each size of text costs a glyph atlas.
const ZOOM_STEP: f32 = 0.05;

/// The cells of a scene, in a space where a cell is 1 by 1 and `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Grid {
    board: Board,
    pub(super) size: Vec2,
    pub(super) turned: bool,
}

impl Grid {
    pub(super) fn of(scene: &Scene, viewer: Option<Side>) -> Self {
        Self {
            board: scene.board,
            size: Vec2::new(scene.columns.into(), scene.rows.into()),
            turned: scene.is_turned_for(viewer),
        }
    }

    pub(super) fn centre(&self, spot: Spot) -> Vec2 {
        self.turn(Vec2::new(spot.column.into(), spot.row.into()) + 0.5)
    }

    pub(super) fn spot_at(&self, point: Vec2) -> Option<Spot> {
        let mut point = self.turn(point);
        if self.board == Board::Rack && self.extent().contains(point) {
            point.y = point.y.clamp(0.5, self.size.y - 0.5);
        }
        let inside = point.cmpge(Vec2::ZERO).all() && point.cmplt(self.size).all();
        inside.then(|| Spot::new(point.y as u8, point.x as u8))
    }

    fn turn(&self, point: Vec2) -> Vec2 {
        if self.turned {
            self.size - point
        } else {
            point
        }
    }

    /// The cells and the border round them.
    pub(super) fn border(&self) -> Rect {
        let cells = Rect::from_corners(Vec2::ZERO, self.size);
        match self.board {
            Board::Lines => cells,
            Board::Rack => Rect::new(-0.16, -0.16, self.size.x + 0.16, self.size.y + 0.42),
            Board::Felt => cells.inflate(0.42),
            Board::Chequered | Board::Pegs => cells.inflate(0.2),
            Board::Boxed => cells.inflate(0.04),
            Board::Tiles => cells.inflate(0.14),
        }
    }

    /// All the room that the board needs: a rack has a disc waiting above it.
    pub(super) fn extent(&self) -> Rect {
        let mut extent = self.border();
        if self.board == Board::Rack {
            extent.min.y = -1.12;
        }
        extent
    }
}

/// Lengths are in logical pixels from the window's top left, unless they are said to be otherwise.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(super) struct Layout {
    pub(super) grid: Grid,
    pub(super) window: Vec2,
    /// Physical pixels to a logical one.
    pub(super) density: f32,
    /// Logical pixels to a unit of the bars and panels.
    pub(super) zoom: f32,
    pub(super) cell: f32,
    origin: Vec2,
    /// Where the panel or the tools go, in units of `zoom`.
    pub(super) dock: Option<Dock>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Dock {
    pub(super) area: Rect,
    pub(super) is_beside: bool,
}

impl Layout {
    /// `dock` is the width that a dock needs beside the board, and the height it needs below it.
    fn new(grid: Grid, window: Vec2, density: f32, dock: Option<Vec2>) -> Self {
        // A minimised window has no size. It is laid out as the smallest that has room for the bars.
        let window = window.max(LEAST_ROOM * LEAST_ZOOM);
        let fit = (window / USUAL_WINDOW).min_element();
        // Bars grow more slowly than the board, and shrink only as far as their buttons must.
        let zoom = match fit >= 1.0 {
            true => fit.powf(0.7),
            false => (window / LEAST_ROOM).min_element().min(1.0),
        };
        let zoom = (zoom / ZOOM_STEP + 0.2).floor() * ZOOM_STEP;
        let between = Rect::new(
            0.0,
            BAR * zoom,
            window.x,
            (window.y - BAR * zoom).max(BAR * zoom),
        );
        let gap = if grid.board == Board::Lines {
            0.0
        } else {
            16.0 * zoom
        };
        let cell_in = |room: Vec2| ((room - gap) / grid.extent().size()).min_element().max(0.5);

        let needs = dock.unwrap_or_default() * zoom;
        let is_beside = cell_in(between.size() - needs.with_y(0.0))
            > cell_in(between.size() - needs.with_x(0.0));
        let taken = if is_beside {
            needs.with_y(0.0)
        } else {
            needs.with_x(0.0)
        };
        // Whole physical pixels keep lines sharp and leave no seam between cells.
        let snap = |length: f32| (length * density).round() / density;
        let cell = (cell_in(between.size() - taken) * density).floor().max(1.0) / density;
        let board = grid.extent().size() * cell;
        let centre = between.center() - taken / 2.0;
        let edge = centre + (board + gap) / 2.0;
        let area = match is_beside {
            true => Rect::new(edge.x, between.min.y, edge.x + needs.x, between.max.y),
            false => Rect::new(0.0, edge.y, window.x, edge.y + needs.y),
        };
        let area = Rect::from_corners(area.min / zoom, area.max / zoom);
        Self {
            grid,
            window,
            density,
            zoom,
            cell,
            origin: (centre - grid.extent().center() * cell).map(snap),
            dock: dock.map(|_| Dock { area, is_beside }),
        }
    }

    /// The window's size in units of `zoom`.
    pub(super) fn room(&self) -> Vec2 {
        self.window / self.zoom
    }

    pub(super) fn to_window(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.cell
    }

    pub(super) fn to_world(&self, point: Vec2) -> Vec2 {
        (self.to_window(point) - self.window / 2.0) * Vec2::new(1.0, -1.0)
    }

    pub(super) fn to_grid(&self, position: Vec2) -> Vec2 {
        (position - self.origin) / self.cell
    }

    /// The cell under a position of the pointer.
    pub(super) fn spot_at(&self, position: Vec2) -> Option<Spot> {
        self.grid.spot_at(self.to_grid(position))
    }
}

fn fit_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    sitting: Res<Sitting>,
    panel: Res<Panel>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let dock = match *panel {
        Panel::Closed if sitting.scene().tools.is_empty() => None,
        Panel::Closed if sitting.scene().tools.len() > 3 => Some(Vec2::new(184.0, 100.0)),
        Panel::Closed => Some(Vec2::new(184.0, 48.0)),
        Panel::Moves => Some(Vec2::new(280.0, 150.0)),
        Panel::Review => Some(Vec2::new(320.0, 236.0)),
    };
    let grid = Grid::of(sitting.scene(), sitting.viewer());
    layout.set_if_neq(Layout::new(
        grid,
        window.size(),
        window.scale_factor(),
        dock,
    ));
    if ui_scale.0 != layout.zoom {
        ui_scale.0 = layout.zoom;
    }
}
