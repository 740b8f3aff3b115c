//! Move ordering by a small neural network, trained to pick the move with the shortest proof.
//!
//! The hidden layer is a sum of rows of weights: some chosen by the position, and some by the move.
//! A move's rank is the dot product of its positive part with one more row. The guide decides
//! only how soon the search ends, never what it finds.

use super::super::bits::{self, ACROSS, BOTTOM, CELLS, FALLING, RISING};
use super::kernel::Kernel;
use super::key;
use super::node::{Node, Step};

/// The size of the hidden layer.
pub(crate) const WIDTH: usize = 64;
/// Signed bytes.
pub(crate) type Row = [u8; WIDTH];

// Where each kind of row begins. Each kind has one block for Red and one for Yellow.
/// For a line that one side alone has discs in: which line, and which of its cells they fill.
const LINE: usize = 0;
/// For each threat on the board.
const THREAT: usize = LINE + 2 * 64 * 16;
/// For the next free cell of each column.
const HEAD: usize = THREAT + 2 * 64;
/// For the score that the mover needs.
const NEED: usize = HEAD + 2 * 64;
/// For the cell played.
const MOVE: usize = NEED + 2 * 16;
/// For each of the first two threats that the move makes, or the lack of one.
const NEW_THREAT: usize = MOVE + 2 * 64;
/// For the numbers of safe answers to the move and of threats made, and whether it spoils one.
const REPLIES: usize = NEW_THREAT + 2 * 64;
/// For the numbers of the other side's discs and free cells that the move makes useless to it.
const DAMAGE: usize = REPLIES + 2 * 64;
/// The output weights, by the cell played.
const OUTPUT: usize = DAMAGE + 2 * 64;
pub(crate) const ROW_COUNT: usize = OUTPUT + 2 * 64;

/// The weights, aligned so that a row is one cache line.
#[repr(align(64))]
pub(crate) struct Guide(pub(crate) [u8; ROW_COUNT * WIDTH]);

/// The rows that one move selects.
#[derive(Clone, Copy)]
pub(crate) struct MoveRows {
    pub(crate) hidden: [usize; 5],
    pub(crate) output: usize,
}

impl Guide {
    pub(crate) fn built_in() -> &'static Self {
        static GUIDE: Guide = Guide(*include_bytes!("../../../../assets/books/connect4.guide"));
        &GUIDE
    }

    #[inline(always)]
    fn row(&self, index: usize) -> &Row {
        &self.0.as_chunks().0[index]
    }

    /// The part of the hidden layer that all moves share.
    #[inline(always)]
    pub(super) fn survey<K: Kernel>(&self, kernel: K, node: &Node, need: i32) -> K::Sum {
        let mut sum = kernel.zero();
        position_rows(
            node,
            need,
            #[inline(always)]
            |index| sum = kernel.add(sum, self.row(index)),
        );
        sum
    }

    /// Higher for a move that should be tried sooner.
    #[inline(always)]
    pub(super) fn rank<K: Kernel>(&self, kernel: K, survey: K::Sum, rows: MoveRows) -> i32 {
        let [a, b, c, d, e] = rows.hidden;
        let sum = kernel.add(kernel.add(survey, self.row(a)), self.row(b));
        let sum = kernel.add(kernel.add(sum, self.row(c)), self.row(d));
        kernel.output(kernel.add(sum, self.row(e)), self.row(rows.output))
    }
}

impl MoveRows {
    #[cfg(feature = "forge")]
    pub(crate) fn of_cell(node: &Node, cell: u64) -> Self {
        let after = node.board.with_disc(cell);
        let (threats, theirs) = (after.waiter_threats(), after.mover_threats());
        let replies = bits::safe_moves(after.filled(), threats);
        let free = key::reachable(after.filled(), threats, theirs);
        let lost = waiter_lines(node) & !key::prospects(after.mover, theirs, free).1;
        Self::new(
            node,
            Step {
                cell,
                threats,
                replies,
            },
            lost,
        )
    }

    /// `lost` holds the [`waiter_lines`] that are gone after the move.
    #[inline(always)]
    pub(super) fn new(node: &Node, step: Step, lost: u64) -> Self {
        let side = 64 * (node.ply & 1) as usize;
        let made = step.threats & !node.mover_threats;
        let spoils = usize::from(node.mover_threats & step.cell << 1 != 0);
        let count = |cells: u64, most: u32| cells.count_ones().min(most) as usize;
        let waiter = node.board.waiter;
        Self {
            hidden: [
                MOVE + side + place(step.cell),
                NEW_THREAT + side + place(made),
                NEW_THREAT + side + place(made & made.wrapping_sub(1)),
                REPLIES + side + 32 * spoils + 8 * count(made, 3) + count(step.replies, 7),
                DAMAGE + side + 8 * count(lost & !waiter, 7) + count(lost & waiter, 7),
            ],
            output: OUTPUT + side + place(step.cell),
        }
    }
}

/// The cells of the lines that the waiter could still win with.
#[inline(always)]
pub(super) fn waiter_lines(node: &Node) -> u64 {
    let free = key::reachable(node.board.filled(), node.mover_threats, node.waiter_threats);
    key::prospects(node.board.waiter, node.waiter_threats, free).1
}

/// A number below [`ROW_COUNT`] that is shared by rows of like meaning, such as those that differ
/// only in their column. Training learns faster by moving such rows together.
#[cfg(feature = "forge")]
pub(crate) fn family(row: usize) -> usize {
    match row {
        LINE..THREAT => row & !(0b11_000 * 16),
        NEED..MOVE => NEED + (row - NEED) / 16 * 16,
        OUTPUT.. => OUTPUT + (row - OUTPUT) / 64 * 64,
        THREAT..NEED => row - (row - THREAT) % 64 / 8 * 8,
        _ => row - (row - MOVE) % 64 / 8 * 8,
    }
}

/// The number of the first of `cells`, or 63 if there is none.
#[inline(always)]
fn place(cells: u64) -> usize {
    (cells | 1 << 63).trailing_zeros() as usize
}

/// Names each row that the position selects.
#[inline(always)]
pub(crate) fn position_rows(node: &Node, need: i32, mut select: impl FnMut(usize)) {
    let side = (node.ply & 1) as usize;
    let filled = node.board.filled();
    select(NEED + 16 * side + (need.clamp(-7, 8) + 7) as usize);
    let mut heads = bits::heads(filled);
    for _ in 0..bits::COLUMNS {
        select(HEAD + 64 * side + place(heads));
        heads &= heads.wrapping_sub(1);
    }
    let free = key::reachable(filled, node.mover_threats, node.waiter_threats);
    side_rows(
        side,
        node.board.mover,
        node.mover_threats & free,
        free,
        &mut select,
    );
    side_rows(
        1 - side,
        node.board.waiter,
        node.waiter_threats & free,
        free,
        &mut select,
    );
}

#[inline(always)]
fn side_rows(side: usize, discs: u64, mut threats: u64, free: u64, select: &mut impl FnMut(usize)) {
    let mut lines = numbered_lines(discs | free & !threats) & !numbered_lines(free);
    while lines != 0 {
        let number = place(lines);
        let (cells, gather) = LINES[number];
        let pattern = (discs & cells).wrapping_mul(gather) >> 60;
        select(LINE + (64 * side + number) * 16 + pattern as usize);
        lines &= lines - 1;
    }
    while threats != 0 {
        select(THREAT + 64 * side + place(threats));
        threats &= threats - 1;
    }
}

/// One bit for each line within `cells` that is not upright. All start in the first four columns,
/// the rising ones in the lower three rows and the falling ones in the upper three.
#[inline(always)]
fn numbered_lines(cells: u64) -> u64 {
    let slanted = bits::line_starts(cells, RISING) | bits::line_starts(cells, FALLING);
    bits::line_starts(cells, ACROSS) | slanted << 32
}

/// For each of the [`numbered_lines`]: its cells, and a factor that moves them to the top four bits.
static LINES: [(u64, u64); 64] = {
    let mut lines = [(0, 0); 64];
    let mut number = 0;
    while number < 64 {
        let start = number % 32;
        let step = match (number < 32, (BOTTOM * 0b111) >> start & 1 == 1) {
            (true, _) => ACROSS,
            (false, true) => RISING,
            (false, false) => FALLING,
        };
        let mut along = 0;
        while along < 4 && CELLS >> start & 1 == 1 {
            let cell = start + along * step;
            lines[number as usize].0 |= 1 << cell;
            lines[number as usize].1 |= 1 << (60 + along - cell);
            along += 1;
        }
        number += 1;
    }
    lines
};
