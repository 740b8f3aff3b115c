//! Proves or refutes that one side, the attacker, can force a win.

use std::collections::HashMap;

use super::candidates::{self, Threats, WHOLE_LINE, has_several, weight};
use crate::games::tictactoe::TicTacToe;
use crate::games::tictactoe::shape::{Cell, Cells, Shape};
use crate::rules::{CancelToken, Duel, Game, Outcome, Side, Spot};

/// The attacker's moves that threaten nothing at once are rationed, so that a forcing win is found
/// before a wide search. The last ration is no limit.
const RATIONS: [u8; 5] = [0, 1, 2, 3, UNLIMITED];
const UNLIMITED: u8 = u8::MAX;

/// The table is emptied at this size, which takes about 130 MB.
const MOST_KNOWN: usize = 3_500_000;

const REPORT_EVERY: u64 = 1024;

#[derive(Clone, Copy)]
enum Known {
    Wins,
    /// Not with this ration, and so with no smaller one.
    Fails(u8),
}

/// An answer is `None` once the budget is spent or the search is cancelled.
pub(super) struct Prover<'a> {
    known: HashMap<[u64; 2], Known>,
    /// The candidates of every position on the line being searched.
    moves: Vec<Cell>,
    gaps: Vec<Cells>,
    nodes_left: u64,
    cancel: &'a CancelToken,
}

impl<'a> Prover<'a> {
    pub(super) fn new(cancel: &'a CancelToken) -> Self {
        Self {
            known: HashMap::new(),
            moves: Vec::new(),
            gaps: Vec::new(),
            nodes_left: 0,
            cancel,
        }
    }

    /// Sets the budget for all the questions that follow.
    pub(super) fn allow(&mut self, nodes: u64) -> &mut Self {
        self.nodes_left = nodes;
        self
    }

    /// Whether a side can force a win from any position, finished ones too.
    pub(super) fn wins(&mut self, at: &TicTacToe, attacker: Side) -> Option<bool> {
        if let Some(outcome) = at.status().outcome() {
            return Some(outcome == Outcome::Won(attacker));
        }
        for &ration in rations(at) {
            if self.search(at, attacker, ration)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// A move that forces a win in an unfinished position, if there is one.
    pub(super) fn winning_move(&mut self, at: &TicTacToe) -> Option<Option<Cell>> {
        let mut moves = candidates::of(at);
        drop_mirrored(at, &mut moves, 0);
        for &ration in rations(at) {
            for &cell in &moves {
                let after = at.play_unchecked(cell);
                let wins = match after.status().outcome() {
                    Some(outcome) => outcome == Outcome::Won(at.turn()),
                    None => self.search(&after, at.turn(), ration)?,
                };
                if wins {
                    return Some(Some(cell));
                }
            }
        }
        Some(None)
    }

    /// The position has no line, though it may be full.
    fn search(&mut self, at: &TicTacToe, attacker: Side, ration: u8) -> Option<bool> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if self.nodes_left.is_multiple_of(REPORT_EVERY) {
            self.cancel.report(REPORT_EVERY).ok()?;
        }
        let (side, threats) = (at.turn(), Side::BOTH.map(|side| Threats::of(at, side)));
        let (own, other, attacks) = (threats[side], threats[!side], side == attacker);
        match at.is_misere {
            _ if at.free() == 0 => return Some(false),
            true if own.last_cells == at.free() => return Some(!attacks),
            false if own.last_cells != 0 => return Some(attacks),
            false if has_several(other.last_cells) => return Some(!attacks),
            _ if self.is_hopeless(at, attacker) => return Some(false),
            _ => {}
        }
        let key = key(at, attacker);
        match self.known.get(&key) {
            Some(Known::Wins) => return Some(true),
            Some(&Known::Fails(tried)) if tried >= ration => return Some(false),
            _ => {}
        }

        let first = self.moves.len();
        candidates::push(at, threats, &mut self.moves);
        drop_mirrored(at, &mut self.moves, first);
        let mut wins = Some(!attacks);
        for index in first..self.moves.len() {
            let cell = self.moves[index];
            let is_quiet = (own.forcing | other.last_cells) & cell.bit() == 0;
            let cost = u8::from(attacks && is_quiet && ration != UNLIMITED);
            if let Some(ration) = ration.checked_sub(cost) {
                wins = self.search(&at.play_unchecked(cell), attacker, ration);
                if wins != Some(!attacks) {
                    break;
                }
            }
        }
        self.moves.truncate(first);
        if self.known.len() >= MOST_KNOWN {
            self.known.clear();
        }
        let known = [Known::Fails(ration), Known::Wins][usize::from(wins?)];
        self.known.insert(key, known);
        wins
    }

    /// Whether the defender has a rule of thumb that cannot fail, by the theorem of Erdős and
    /// Selfridge: if it always takes the heaviest cell, the attacker's lines never gain weight.
    fn is_hopeless(&mut self, at: &TicTacToe, attacker: Side) -> bool {
        if at.is_misere {
            // The defender takes the lightest cell. Only the last move of the game is not made up for.
            let total: u32 = at.gaps(!attacker).map(weight).sum();
            let moves_last = (at.turn() == attacker) == at.free().count_ones().is_multiple_of(2);
            return total << u32::from(moves_last) < WHOLE_LINE;
        }
        self.gaps.clear();
        self.gaps.extend(at.gaps(attacker));
        // A line with two cells of its own is stopped by answering either with the other.
        loop {
            let (mut once, mut twice, count) = (0, 0, self.gaps.len());
            for gap in &self.gaps {
                (once, twice) = (once | gap, twice | once & gap);
            }
            self.gaps.retain(|gap| !has_several(gap & !twice));
            if self.gaps.len() == count {
                break;
            }
        }
        let through = |cells: Cells| -> u32 {
            let gaps = self.gaps.iter().filter(|&gap| gap & cells != 0);
            gaps.map(|&gap| weight(gap)).sum()
        };
        let total = through(at.free());
        total < WHOLE_LINE
            && (at.turn() != attacker
                || Cell::all_in(at.free()).all(|cell| total + through(cell.bit()) < WHOLE_LINE))
    }
}

/// In misère there are no threats to ration by.
fn rations(at: &TicTacToe) -> &'static [u8] {
    if at.is_misere { &[UNLIMITED] } else { &RATIONS }
}

/// Positions that differ only in cells on no open line have one key.
fn key(at: &TicTacToe, attacker: Side) -> [u64; 2] {
    let open = Side::BOTH.into_iter().flat_map(|side| at.open_lines(side));
    let live = open.fold(0, |cells, line| cells | line);
    // The spare cells are spare moves, which matter only in misère.
    let spare = (at.free() & !live).count_ones() * u32::from(at.is_misere);
    let roles = spare << 2 | (attacker as u32) << 1 | at.turn() as u32;
    let sets = [live, at.marks(Side::First), at.marks(Side::Second)];
    let mixed = sets.into_iter().fold(Cells::from(roles), |mixed, cells| {
        TicTacToe::mix(TicTacToe::mix(mixed) ^ cells & live)
    });
    [mixed as u64, (mixed >> 64) as u64]
}

/// Of the moves from `first` on, keeps one of each set that a symmetry of the position swaps.
fn drop_mirrored(at: &TicTacToe, moves: &mut Vec<Cell>, first: usize) {
    // Later positions are seldom symmetrical.
    if at.filled().count_ones() > 5 {
        return;
    }
    let shape = at.shape;
    for symmetry in 1..if shape.width == shape.height { 8 } else { 4 } {
        let image = |cell| mirror(shape, cell, symmetry);
        if Cell::all_in(at.filled()).all(|cell| at.owner(image(cell)) == at.owner(cell)) {
            let mut kept: Cells = 0;
            let is_image = |cell: &mut Cell| {
                let is_image = kept & image(*cell).bit() != 0;
                kept |= if is_image { 0 } else { cell.bit() };
                is_image
            };
            moves.extract_if(first.., is_image).for_each(drop);
        }
    }
}

/// The bits of `symmetry` flip the columns, flip the rows, and swap the two.
fn mirror(shape: Shape, cell: Cell, symmetry: u8) -> Cell {
    let Spot { row, column } = shape.spot(cell);
    let flip = |bit: u8, at: u8, count: u8| match symmetry & bit {
        0 => at,
        _ => count - 1 - at,
    };
    let (column, row) = (flip(1, column, shape.width), flip(2, row, shape.height));
    shape.cell(match symmetry & 4 {
        0 => Spot::new(row, column),
        _ => Spot::new(column, row),
    })
}
