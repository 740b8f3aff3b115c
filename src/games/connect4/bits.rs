//! Sets of cells as bits, and the geometry of four in a row.
//!
//! A column is a byte and a row is a bit in it, the bottom row lowest. The two spare bits of each
//! byte stop lines from wrapping round, and reversing the bytes mirrors the board.
//!
//! The formulas are generic, so that the solver can apply them to four boards at once.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

pub(crate) const COLUMNS: u8 = 7;
pub(crate) const ROWS: u8 = 6;

pub(crate) const BOTTOM: u64 = 0x01_0101_0101_0101;
pub(crate) const CELLS: u64 = BOTTOM * 0b11_1111;
/// The first, third and fifth rows from the bottom.
pub(crate) const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
/// The second, fourth and sixth rows from the bottom.
pub(crate) const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;

// The distance in bits between neighbours on a line.
pub(crate) const UP: u32 = 1;
pub(crate) const FALLING: u32 = 7;
pub(crate) const ACROSS: u32 = 8;
pub(crate) const RISING: u32 = 9;
pub(crate) const DIRECTIONS: [u32; 4] = [ACROSS, FALLING, RISING, UP];

/// One set of cells, or several side by side.
pub(crate) trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// As many copies of `cells` as `self` holds sets.
    fn splat(self, cells: u64) -> Self;
    fn without(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
}

impl Bits for u64 {
    #[inline(always)]
    fn splat(self, cells: u64) -> Self {
        cells
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }
}

#[inline(always)]
pub(crate) fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

/// The lowest bit of `cells`, or nothing.
#[inline(always)]
pub(crate) fn first<B: Bits>(cells: B) -> B {
    cells & cells.splat(0).minus(cells)
}

/// The lowest free cell of each column; in a full column, the spare bit above it.
#[inline(always)]
pub(crate) fn heads<B: Bits>(filled: B) -> B {
    filled.plus(filled.splat(BOTTOM))
}

#[inline(always)]
pub(crate) fn empty<B: Bits>(filled: B) -> B {
    filled.splat(CELLS).without(filled)
}

/// `cells` and everything above them.
#[inline(always)]
pub(crate) fn and_above<B: Bits>(cells: B) -> B {
    let capped = cells | cells.splat(BOTTOM << ROWS);
    empty(capped.minus(cells.splat(BOTTOM)).without(capped))
}

/// `cells` and everything below them.
#[inline(always)]
pub(crate) fn and_below<B: Bits>(cells: B) -> B {
    let cells = cells | (cells >> 1) & cells.splat(CELLS);
    let cells = cells | (cells >> 2) & cells.splat(CELLS);
    cells | (cells >> 4) & cells.splat(BOTTOM * 0b11)
}

/// The lowest bit of each line of four that lies within `cells` and runs along `step`.
#[inline(always)]
pub(crate) fn line_starts<B: Bits>(cells: B, step: u32) -> B {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// The cells of the lines that begin at `starts` and run along `step`.
#[inline(always)]
pub(crate) fn lines_from<B: Bits>(starts: B, step: u32) -> B {
    let pairs = starts | (starts << step);
    pairs | (pairs << (2 * step))
}

/// Not empty exactly when `cells` holds a line of four.
#[inline(always)]
pub(crate) fn any_line<B: Bits>(cells: B) -> B {
    line_starts(cells, UP)
        | line_starts(cells, FALLING)
        | line_starts(cells, ACROSS)
        | line_starts(cells, RISING)
}

/// Those of `cells` that are part of a line of four within `cells`.
#[inline(always)]
pub(crate) fn in_lines<B: Bits>(cells: B) -> B {
    lines_from(line_starts(cells, UP), UP)
        | lines_from(line_starts(cells, FALLING), FALLING)
        | lines_from(line_starts(cells, ACROSS), ACROSS)
        | lines_from(line_starts(cells, RISING), RISING)
}

/// The free cells where one more disc would give `discs` four in a row.
#[inline(always)]
pub(crate) fn threats<B: Bits>(discs: B, filled: B) -> B {
    let stacked = (discs << 1) & (discs << 2) & (discs << 3);
    let slanted = gaps(discs, FALLING) | gaps(discs, ACROSS) | gaps(discs, RISING);
    (stacked | slanted) & empty(filled)
}

#[inline(always)]
fn gaps<B: Bits>(discs: B, step: u32) -> B {
    let (before, after) = (discs << step, discs >> step);
    let two_before = before & (discs << (2 * step));
    let two_after = after & (discs >> (2 * step));
    two_before & (after | (discs << (3 * step))) | two_after & (before | (discs >> (3 * step)))
}

/// The moves after which the owner of `threats` cannot win at once.
#[inline(always)]
pub(crate) fn safe_moves(filled: u64, threats: u64) -> u64 {
    let playable = heads(filled) & CELLS;
    let urgent = playable & threats;
    let candidates = if urgent == 0 { playable } else { urgent };
    let too_many = urgent & urgent.wrapping_sub(1) != 0;
    if too_many {
        0
    } else {
        candidates & !(threats >> 1)
    }
}
