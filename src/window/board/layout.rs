//! Where the board is. Drawing and hit-testing both ask the one [`Layout`], so they always agree.

use super::animation::{Animation, Resizing};
use super::{Board, BoardSystems, EASY_CELL, Grid};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<Lens>()
        .add_systems(
            Update,
            (fit_to_window, place_board, place_docked)
                .chain()
                .in_set(BoardSystems::Arrange),
        );
}

/// Where a piece waits above a board in which pieces fall.
pub(super) const ABOVE_THE_BOARD: f32 = -0.64;

impl Grid {
    fn spot_at(&self, point: Vec2) -> Option<Spot> {
        let mut point = self.turn(point);
        if self.behaviour.pieces_fall && self.extent().contains(point) {
            point.y = point.y.clamp(0.5, self.size.y - 0.5);
        }
        let inside = point.cmpge(Vec2::ZERO).all() && point.cmplt(self.size).all();
        let point = self.transposed(point);
        inside.then(|| Spot::new(point.y as u8, point.x as u8))
    }

    /// All the room that the board needs.
    fn extent(&self) -> Rect {
        let mut extent = self.border();
        extent.min -= self.style().margin();
        if self.behaviour.pieces_fall {
            extent.min.y = ABOVE_THE_BOARD - 0.48;
        }
        extent
    }
}

/// Gives a node a place beside or below the board. Of several, the one of highest rank shows.
#[derive(Component, Clone, Copy)]
pub(crate) struct Docked {
    /// The width that it needs beside the board, and the height that it needs below it.
    pub(crate) needs: Vec2,
    pub(crate) rank: u8,
    /// Whether the one of the next rank shows too, between this one and the board or above it.
    pub(crate) shares: bool,
}

/// Keeps this height free between the top bar and the board.
#[derive(Component)]
pub(crate) struct Banner(pub(crate) f32);

/// How closely the board is looked at, and where.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) struct Lens {
    /// At 1 the whole board shows.
    pub(super) scale: f32,
    /// The point of the grid that is in the middle of the frame.
    pub(super) centre: Vec2,
}

impl Default for Lens {
    fn default() -> Self {
        Self {
            scale: 1.0,
            centre: Vec2::ZERO,
        }
    }
}

/// Lengths are in logical pixels from the window's top left.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    pub(super) grid: Grid,
    window: Vec2,
    density: f32,
    /// The room for the board, and how much of its width and height stays free.
    pub(super) frame: Rect,
    gap: f32,
    /// The cell with which the whole board fits the frame.
    fitted: f32,
    pub(super) cell: f32,
    origin: Vec2,
    dock: Rect,
    pub(crate) is_dock_beside: bool,
}

impl Layout {
    fn new(grid: Grid, viewport: Viewport, banner: f32, dock: Vec2, lens: Lens) -> Self {
        let (mut between, zoom) = (viewport.between_bars(), viewport.zoom);
        between.min.y += banner * zoom;
        // Bare lines have a margin of their own.
        let gap = if grid.border() == grid.cells() {
            0.0
        } else {
            16.0 * zoom
        };
        let cell_in = |room: Vec2| ((room - gap) / grid.extent().size()).min_element().max(0.5);

        let [beside, below] = [Vec2::X, Vec2::Y].map(|axis| dock * zoom * axis);
        let is_dock_beside = cell_in(between.size() - beside) > cell_in(between.size() - below);
        let taken = if is_dock_beside { beside } else { below };
        let frame = Rect {
            max: between.max - taken,
            ..between
        };
        let mut layout = Self {
            grid,
            window: viewport.window,
            density: viewport.density,
            frame,
            gap,
            fitted: cell_in(frame.size()),
            is_dock_beside,
            ..default()
        };

        let lens = layout.limit(lens);
        layout.cell = layout.cell_at(lens.scale);
        let origin = frame.center() - lens.centre * layout.cell;
        layout.origin = (origin * viewport.density).round() / viewport.density;
        let edge =
            (frame.center() + (grid.extent().size() * layout.cell + gap) / 2.0).min(frame.max);
        layout.dock = match is_dock_beside {
            true => Rect::new(edge.x, between.min.y, edge.x + taken.x, between.max.y),
            false => Rect::new(0.0, edge.y, between.max.x, edge.y + taken.y),
        };
        layout
    }

    /// Whole physical pixels keep lines sharp and leave no seam between cells.
    pub(super) fn cell_at(&self, scale: f32) -> f32 {
        (self.fitted * scale * self.density).floor().max(1.0) / self.density
    }

    pub(crate) fn can_zoom(&self) -> bool {
        self.grid.size.element_product() >= 81.0 || self.fitted < EASY_CELL
    }

    pub(crate) fn is_zoomed(&self) -> bool {
        self.cell > self.cell_at(1.0)
    }

    /// The nearest lens that leaves no more of the frame empty than it must.
    pub(super) fn limit(&self, lens: Lens) -> Lens {
        let closest = match self.can_zoom() {
            true => (2.0 * EASY_CELL / self.fitted).max(2.0),
            false => 1.0,
        };
        let (scale, extent) = (lens.scale.clamp(1.0, closest), self.grid.extent());
        let in_view = (self.frame.size() - self.gap) / self.cell_at(scale);
        let play = (extent.size() - in_view).max(Vec2::ZERO) / 2.0;
        let centre = lens
            .centre
            .clamp(extent.center() - play, extent.center() + play);
        Lens { scale, centre }
    }

    pub(super) fn to_grid(&self, position: Vec2) -> Vec2 {
        (position - self.origin) / self.cell
    }

    /// The cell under a position of the pointer.
    pub(super) fn spot_at(&self, position: Vec2) -> Option<Spot> {
        let is_hidden = self.is_zoomed() && !self.frame.contains(position);
        (self.grid.spot_at(self.to_grid(position))).filter(|_| !is_hidden)
    }

    pub(crate) fn area_of(&self, spot: Spot) -> Rect {
        Rect::from_center_size(
            self.origin + self.grid.centre(spot) * self.cell,
            Vec2::splat(self.cell),
        )
    }

    fn board_transform(&self) -> Transform {
        let corner = (self.origin - self.window / 2.0) * Vec2::new(1.0, -1.0);
        Transform::from_translation(corner.extend(0.0))
            .with_scale(Vec3::new(self.cell, self.cell, 1.0))
    }
}

/// The one or two that show, from the top down.
fn on_show<'a>(docked: impl Iterator<Item = &'a Docked>) -> Vec<Docked> {
    let mut docked: Vec<_> = docked.copied().collect();
    docked.sort_by_key(|it| it.rank);
    let count = docked.last().map_or(0, |it| 1 + usize::from(it.shares));
    docked.split_off(docked.len().saturating_sub(count))
}

fn fit_to_window(
    board: Single<&Board>,
    (docked, banners): (Query<&Docked>, Query<&Banner>),
    (viewport, lens): (Res<Viewport>, Res<Lens>),
    mut layout: ResMut<Layout>,
) {
    let needs = on_show(docked.iter()).into_iter().map(|it| it.needs);
    let dock = needs.reduce(|one, other| Vec2::new(one.x.max(other.x), one.y + other.y));
    layout.set_if_neq(Layout::new(
        board.grid,
        *viewport,
        banners.iter().map(|it| it.0).sum(),
        dock.unwrap_or_default(),
        *lens,
    ));
}

/// The board follows the window and the fingers at once, and glides aside for what is docked.
fn place_board(
    mut commands: Commands,
    board: Single<(Entity, Ref<Board>, &mut Transform)>,
    (layout, viewport, lens): (Res<Layout>, Res<Viewport>, Res<Lens>),
) {
    let (entity, board, mut transform) = board.into_inner();
    let (from, to) = (*transform, layout.board_transform());
    if board.is_added() || viewport.is_changed() || lens.is_changed() {
        *transform = to;
        commands.entity(entity).remove::<Animation<Resizing>>();
    } else if layout.is_changed() {
        commands
            .entity(entity)
            .insert(Animation::new(Resizing { from, to }));
    }
}

fn place_docked(
    mut docked: Query<(&Docked, &mut Node)>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
) {
    let shown = on_show(docked.iter().map(|(it, _)| it));
    let whole = Rect::from_corners(
        layout.dock.min / viewport.zoom,
        layout.dock.max / viewport.zoom,
    );
    // Beside the board, what is at the top has less width, and so needs more height.
    let divide = match shown[..] {
        [_, _] if layout.is_dock_beside => whole.center().y,
        [upper, _] => whole.min.y + upper.needs.y,
        _ => whole.max.y,
    };
    for (docked, mut node) in &mut docked {
        let place = shown.iter().position(|it| it.rank == docked.rank);
        let [top, bottom] = match place {
            Some(1) => [divide, whole.max.y],
            _ => [whole.min.y, divide],
        };
        let placed = Node {
            position_type: PositionType::Absolute,
            left: px(whole.min.x),
            top: px(top),
            width: px(whole.width()),
            height: px(bottom - top),
            ..node.clone()
        };
        node.set_if_neq(placed);
        show(node, place.is_some());
    }
}
