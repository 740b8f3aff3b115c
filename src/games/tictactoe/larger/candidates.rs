//! The moves that are worth trying. Each one that is left out is no better than one that is kept.

use std::cmp::Reverse;

use crate::games::tictactoe::TicTacToe;
use crate::games::tictactoe::shape::{BOARDS, Cell, Cells};
use crate::rules::{Duel, Side};

const MOST_CELLS: usize = (BOARDS.longest as usize).pow(2);

/// A line that is complete, in the unit of [`weight`].
pub(super) const WHOLE_LINE: u32 = 1 << BOARDS.longest;

/// The chance that coin tosses would give a side all of the cells that a line lacks.
pub(super) fn weight(gap: Cells) -> u32 {
    WHOLE_LINE >> gap.count_ones()
}

pub(super) fn has_several(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

impl TicTacToe {
    /// The cells that each of a side's open lines lacks.
    pub(super) fn gaps(&self, side: Side) -> impl Iterator<Item = Cells> + use<> {
        let free = self.free();
        self.open_lines(side).map(move |line| line & free)
    }
}

/// The lines of one side that are close to complete.
#[derive(Clone, Copy, Default)]
pub(super) struct Threats {
    /// The cells that would complete a line.
    pub(super) last_cells: Cells,
    /// The cells that would leave a line one short.
    pub(super) forcing: Cells,
    /// Those that are in two such lines. They may still both lack the same cell.
    crossing: Cells,
}

impl Threats {
    pub(super) fn of(at: &TicTacToe, side: Side) -> Self {
        let mut threats = Self::default();
        at.gaps(side).for_each(|gap| threats.add(gap));
        threats
    }

    pub(super) fn add(&mut self, gap: Cells) {
        let rest = gap & gap.wrapping_sub(1);
        if rest == 0 {
            self.last_cells |= gap;
        } else if !has_several(rest) {
            self.crossing |= self.forcing & gap;
            self.forcing |= gap;
        }
    }

    /// Each cell that would threaten to complete lines in two or more others, and those others.
    fn forks(self, at: &TicTacToe, side: Side) -> impl Iterator<Item = (Cell, Cells)> {
        let fork = move |cell| (cell, Self::of(&at.with_mark(side, cell), side).last_cells);
        let crossings = Cell::all_in(self.crossing).map(fork);
        crossings.filter(|&(_, threatened)| has_several(threatened))
    }
}

/// The candidates of an unfinished position, the likeliest first. There is at least one.
pub(super) fn of(at: &TicTacToe) -> Vec<Cell> {
    let mut moves = Vec::new();
    let threats = Side::BOTH.map(|side| Threats::of(at, side));
    push(at, threats, &mut moves);
    moves
}

pub(super) fn push(at: &TicTacToe, threats: [Threats; 2], moves: &mut Vec<Cell>) {
    let (start, allowed) = (moves.len(), allowed(at, threats));
    if has_several(allowed) {
        push_undominated(at, allowed, moves);
    }
    if moves.len() == start {
        let any = if allowed == 0 { at.free() } else { allowed };
        moves.extend(Cell::all_in(any).next());
    }
}

/// The cells that the threats on the board leave open. With none, every move loses.
fn allowed(at: &TicTacToe, threats: [Threats; 2]) -> Cells {
    let (side, lowest) = (at.turn(), |cells: Cells| cells & cells.wrapping_neg());
    let (own, other) = (threats[side], threats[!side]);
    if at.is_misere {
        return at.free() & !own.last_cells;
    } else if own.last_cells != 0 {
        return lowest(own.last_cells);
    } else if other.last_cells != 0 {
        return lowest(other.last_cells);
    } else if let Some((fork, _)) = own.forks(at, side).next() {
        return fork.bit();
    }
    // A fork must be spoilt, or put off by a threat of one's own.
    let spoilers = |(fork, threatened): (Cell, Cells)| match threatened.count_ones() {
        2 => fork.bit() | threatened,
        _ => fork.bit(),
    };
    let forks = other.forks(at, !side).map(spoilers);
    forks.fold(at.free(), |cells, spoilers| cells & spoilers) | own.forcing
}

/// If every open line through one cell also goes through another, the second is at least as good:
/// whatever follows from the first can be copied with the two swapped. In misère it is the first.
fn push_undominated(at: &TicTacToe, allowed: Cells, moves: &mut Vec<Cell>) {
    let (mut weights, mut shared) = ([0; MOST_CELLS], [at.free(); MOST_CELLS]);
    for gap in Side::BOTH.into_iter().flat_map(|side| at.gaps(side)) {
        let weight = weight(gap);
        for Cell(cell) in Cell::all_in(gap) {
            weights[usize::from(cell)] += weight;
            shared[usize::from(cell)] &= gap;
        }
    }
    let (start, mut kept) = (moves.len(), allowed);
    for cell in Cell::all_in(allowed) {
        let stronger = shared[usize::from(cell.0)] & !cell.bit();
        match at.is_misere {
            false if stronger & kept != 0 => kept &= !cell.bit(),
            true if kept & cell.bit() != 0 => kept &= !stronger,
            _ => {}
        }
    }
    moves.extend(Cell::all_in(kept));
    match at.is_misere {
        false => moves[start..].sort_by_key(|cell| Reverse(weights[usize::from(cell.0)])),
        true => moves[start..].sort_by_key(|cell| weights[usize::from(cell.0)]),
    }
}
