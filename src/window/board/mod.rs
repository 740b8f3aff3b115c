//! The board, as sprites in world space. They show the table and never hold the game.

mod badges;
mod marks;
mod motion;
mod painter;
mod piece;
mod stroke;
mod surface;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

#[cfg(test)]
pub(super) use marks::Preview;
pub(super) use motion::{Motions, landing_time};
use painter::{Layer, Painter};
pub(super) use piece::piece_strokes;
pub(super) use stroke::{Figure, Stroke};

use super::Phase;
use super::layout::{Grid, Layout};
use super::sitting::Sitting;
use super::theme::Palette;
use crate::rules::Scene;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Motions>()
        .add_systems(Startup, spawn_camera)
        .add_systems(
            Update,
            (
                motion::start_motions,
                (
                    spawn_surface,
                    spawn_cells,
                    spawn_grid_lines,
                    spawn_numbers,
                    spawn_pieces,
                    spawn_front,
                ),
                (
                    marks::spawn_underlays,
                    marks::spawn_preview,
                    marks::spawn_overlays,
                    badges::spawn_badges,
                ),
            )
                .chain()
                .in_set(Phase::Draw),
        );
}

macro_rules! layers {
    ($($(#[$doc:meta])* $name:ident $depth:literal,)*) => {$(
        $(#[$doc])*
        #[derive(Component, Default)]
        pub(super) struct $name;

        impl Layer for $name {
            const DEPTH: f32 = $depth;
        }
    )*};
}

layers! {
    Surface 0.0,
    /// What a cell has under its piece.
    CellGround 2.0,
    Underlay 4.0,
    GridLine 6.0,
    /// A cell's number, or a coordinate at the edge.
    Number 14.0,
    PieceSprite 10.0,
    /// The frame of a rack, which discs fall behind.
    Front 12.0,
    Overlay 16.0,
    /// The value of a move, or the chance of a mine.
    Badge 18.0,
}

/// What it takes to draw a scene.
#[derive(Clone, Copy)]
struct Easel<'a> {
    scene: &'a Scene,
    grid: Grid,
    palette: &'a Palette,
}

#[derive(SystemParam)]
struct OnShow<'w> {
    sitting: Res<'w, Sitting>,
    layout: Res<'w, Layout>,
    palette: Res<'w, Palette>,
    motions: Res<'w, Motions>,
}

impl OnShow<'_> {
    fn easel(&self) -> Easel<'_> {
        Easel {
            scene: self.sitting.scene(),
            grid: self.layout.grid,
            palette: &self.palette,
        }
    }
}

/// A whole scene at rest, back to front, and the area that it covers.
pub(super) fn picture(scene: &Scene, palette: &Palette) -> (Vec<Stroke>, Rect) {
    let easel = Easel {
        scene,
        grid: Grid::of(scene, None),
        palette,
    };
    let still = Motions::default();
    let mut strokes = easel.surface();
    strokes.extend(scene.spots().flat_map(|spot| easel.ground(spot, &still)));
    strokes.extend(easel.grid_lines());
    strokes.extend(scene.spots().flat_map(|spot| easel.pieces_at(spot, &still)));
    (strokes, easel.grid.border())
}

fn spawn_camera(mut commands: Commands) {
    // The images have smooth edges of their own, and colours should come out as they are written.
    commands.spawn((
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

fn spawn_surface(show: OnShow, mut painter: Painter) {
    painter.paint::<Surface>([show.easel().surface()]);
}

fn spawn_cells(show: OnShow, mut painter: Painter) {
    let easel = show.easel();
    painter.paint::<CellGround>(
        easel
            .scene
            .spots()
            .map(|spot| easel.ground(spot, &show.motions)),
    );
}

fn spawn_grid_lines(show: OnShow, mut painter: Painter) {
    painter.paint::<GridLine>([show.easel().grid_lines()]);
}

fn spawn_numbers(show: OnShow, mut painter: Painter) {
    painter.paint::<Number>([show.easel().numbers()]);
}

fn spawn_pieces(show: OnShow, mut painter: Painter) {
    let easel = show.easel();
    painter.paint::<PieceSprite>(
        easel
            .scene
            .spots()
            .map(|spot| easel.pieces_at(spot, &show.motions)),
    );
}

fn spawn_front(show: OnShow, mut painter: Painter) {
    painter.paint::<Front>([show.easel().front()]);
}
