//! What lies in front of what, on the board.

use crate::window::prelude::*;

/// From the back to the front.
#[derive(Clone, Copy)]
pub(crate) enum Layer {
    Surface,
    /// What a cell has under its piece.
    Cells,
    Underlay,
    Lines,
    Preview,
    Pieces,
    /// A piece that passes over others.
    Moving,
    /// The frame of a rack, which discs fall behind.
    Front,
    Numbers,
    Overlay,
    /// The value of a move, or the chance of a mine.
    Badges,
    /// A piece that the pointer has picked up.
    Carried,
}

impl Layer {
    pub(super) fn depth(self) -> f32 {
        self as u8 as f32
    }

    /// The depth for a child of a cell.
    pub(super) fn depth_in_cell(self) -> f32 {
        self.depth() - Self::Cells.depth()
    }
}

/// A point of the grid in the board's own space, where `y` grows upwards.
pub(super) fn translation(point: Vec2, depth: f32) -> Vec3 {
    Vec3::new(point.x, -point.y, depth)
}
