//! The board as two sets of cells.

use super::shape::{Cell, Cells, Shape};
use crate::rules::{Rule, Side, Variant};

/// A position of tic-tac-toe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TicTacToe {
    marks: [Cells; 2],
    pub(super) shape: Shape,
    /// Whether a line loses.
    pub(super) is_misere: bool,
}

impl TicTacToe {
    pub(super) fn empty(variant: Variant) -> Self {
        Self {
            marks: [0; 2],
            shape: Shape::of(variant),
            is_misere: variant.rule == Some(Rule::Misere),
        }
    }

    pub(super) fn marks(&self, side: Side) -> Cells {
        self.marks[side]
    }

    pub(super) fn filled(&self) -> Cells {
        self.marks[Side::First] | self.marks[Side::Second]
    }

    pub(super) fn free(&self) -> Cells {
        self.shape.all() & !self.filled()
    }

    pub(super) fn with_mark(mut self, side: Side, cell: Cell) -> Self {
        self.marks[side] |= cell.bit();
        self
    }

    pub(super) fn owner(&self, cell: Cell) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.marks[side] & cell.bit() != 0)
    }

    /// The lines that a side has completed.
    pub(super) fn lines_of(&self, side: Side) -> impl Iterator<Item = Cells> + use<> {
        let (lines, marks) = (self.shape.lines().iter().copied(), self.marks[side]);
        lines.filter(move |&line| marks & line == line)
    }

    /// The lines that a side could still complete.
    pub(super) fn open_lines(&self, side: Side) -> impl Iterator<Item = Cells> + use<> {
        let (lines, others) = (self.shape.lines().iter().copied(), self.marks[!side]);
        lines.filter(move |&line| others & line == 0)
    }

    /// Who wins when a side completes a line.
    pub(super) fn winner_by_line_of(&self, side: Side) -> Side {
        if self.is_misere { !side } else { side }
    }
}
