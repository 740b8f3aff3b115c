//! The shape of a board.

use crate::rules::Scene;
use crate::rules::scene::{Behaviour, Look};
use crate::window::prelude::*;

/// The width of a cell that is easy to hit, in logical pixels.
pub(crate) const EASY_CELL: f32 = 32.0;

/// The cells of a scene, in a space where a cell is 1 by 1 and `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Grid {
    pub(super) look: Look,
    pub(super) behaviour: Behaviour,
    pub(super) size: Vec2,
    pub(super) is_turned: bool,
    /// Whether the scene's rows run down the screen.
    pub(super) is_sideways: bool,
}

/// A line between cells, from one edge of the board to the other.
pub(crate) struct Divider {
    pub(super) from: Vec2,
    pub(super) to: Vec2,
    pub(super) is_heavy: bool,
}

impl Grid {
    pub(super) fn of(scene: &Scene, viewer: Option<Side>) -> Self {
        Self {
            look: scene.look,
            behaviour: scene.behaviour,
            size: Vec2::new(scene.columns.into(), scene.rows.into()),
            is_turned: scene.is_turned_for(viewer),
            is_sideways: false,
        }
    }

    /// On its side, if it may be turned and its cells would be too small as it is.
    pub(super) fn fitting(self, room: Vec2) -> Self {
        let cell = |size: Vec2| (room / size).min_element();
        let is_cramped = cell(self.size) < EASY_CELL && room.y > 1.2 * room.x;
        match self.behaviour.turns_to_fit && is_cramped && self.size.x > self.size.y {
            true => Self {
                size: self.size.yx(),
                is_sideways: true,
                ..self
            },
            false => self,
        }
    }

    /// Swaps a column and a row for a place on the screen, or the other way round.
    pub(super) fn transposed(&self, point: Vec2) -> Vec2 {
        if self.is_sideways { point.yx() } else { point }
    }

    pub(crate) fn centre(&self, spot: Spot) -> Vec2 {
        self.turn(self.transposed(Vec2::new(spot.column.into(), spot.row.into())) + 0.5)
    }

    pub(super) fn turn(&self, point: Vec2) -> Vec2 {
        if self.is_turned {
            self.size - point
        } else {
            point
        }
    }

    pub(super) fn cells(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.size)
    }

    pub(super) fn lines(self) -> impl Iterator<Item = Divider> {
        [Vec2::X, Vec2::Y].into_iter().flat_map(move |axis| {
            (1..self.size.dot(axis) as u8).map(move |count| Divider {
                from: axis * f32::from(count),
                to: axis * f32::from(count) + axis.yx() * self.size,
                is_heavy: self
                    .behaviour
                    .heavy_every
                    .is_some_and(|every| count % every == 0),
            })
        })
    }
}
