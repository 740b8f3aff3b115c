//! The candidates of a whole grid in nine vectors, and the deductions that narrow them.
//!
//! There is a vector for each of the nine places within a box, a lane for each box, and a bit for
//! each digit. So reasoning inside a box is plain bitwise logic between vectors, for all boxes and
//! digits at once. Boxes hear of each other only through triads: the three cells that a box shares
//! with a row or a column.
//!
//! Everything here is inlined, so that it is compiled with the caller's instruction set.

use super::lanes::Lanes;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::sets::{Cell, Digit};

const ANY: u16 = 0x1FF;

/// Every digit in every box.
#[rustfmt::skip]
const BOXES: [u16; 16] = [
    ANY, ANY, ANY, 0,
    ANY, ANY, ANY, 0,
    ANY, ANY, ANY, 0,
    0, 0, 0, 0,
];

/// The vector and the lane of each cell.
const HOMES: [(u8, u8); 81] = {
    let (mut homes, mut cell) = ([(0, 0); 81], 0);
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        homes[cell as usize] = (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3);
        cell += 1;
    }
    homes
};

#[derive(Clone, Copy)]
pub(super) struct Board<L>(pub(super) [L; 9]);

impl<L: Lanes> Board<L> {
    #[inline(always)]
    pub(super) fn new(grid: &Grid) -> Self {
        let mut places = [BOXES; 9];
        for (cell, (place, lane)) in Cell::all().zip(HOMES) {
            let digits = grid[cell].map_or(ANY, |digit| 1 << digit.index());
            places[usize::from(place)][usize::from(lane)] = digits;
        }
        Self(places.map(L::from_array))
    }

    /// The digits of a board that has one candidate in each cell.
    #[inline(always)]
    pub(super) fn grid(&self) -> Grid {
        let (mut grid, places) = (Grid::EMPTY, self.0.map(L::to_array));
        for (cell, (place, lane)) in Cell::all().zip(HOMES) {
            let digits = places[usize::from(place)][usize::from(lane)];
            grid[cell] = Digit::new(digits.trailing_zeros() as u8 + 1);
        }
        grid
    }

    /// Deduces until nothing more follows. Returns false at a contradiction.
    #[inline(always)]
    pub(super) fn settle(&mut self) -> bool {
        let mut before = L::splat(0);
        loop {
            if !self.sweep().is_zero() {
                return false;
            }
            // Cells only lose bits, so an equal sum means that nothing has changed.
            let mut after = L::splat(0);
            for cells in self.0 {
                after = after.plus(cells);
            }
            if (after ^ before).is_zero() && self.count_triads().is_zero() {
                return true;
            }
            before = after;
        }
    }

    /// Makes each kind of deduction once, everywhere. The result is zero unless there is a fault.
    #[inline(always)]
    fn sweep(&mut self) -> L {
        let (zero, boxes) = (L::splat(0), L::from_array(BOXES));
        let clashes = self.clear_naked_singles();
        let [a, b, c, d, e, f, g, h, i] = self.0;
        let rows = [a | b | c, d | e | f, g | h | i];
        let columns = [a | d | g, b | e | h, c | f | i];
        let rows = viable(rows, [rows[0].across(), rows[1].across(), rows[2].across()]);
        let below = [columns[0].down(), columns[1].down(), columns[2].down()];
        let columns = viable(columns, below);
        let (row_bound, column_bound) = (confined(rows), confined(columns));
        let mut least = boxes;
        for place in 0..9 {
            let (row, column) = (place / 3, place % 3);
            let cells = self.0[place] & rows[row] & columns[column];
            let hidden = cells & row_bound[row] & column_bound[column];
            self.0[place] = hidden | (cells & hidden.equals(zero));
            least = least.min(cells);
        }
        let present = (rows[0] | rows[1] | rows[2]) & (columns[0] | columns[1] | columns[2]);
        clashes | (present ^ boxes) | (least.equals(zero) & boxes)
    }

    /// Uses the fact that a triad holds exactly three digits, and returns the digits removed.
    ///
    /// It seldom finds anything, but it refutes at once some sparse grids that guessing is slow on.
    #[inline(always)]
    fn count_triads(&mut self) -> L {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        let rows = surplus([a | b | c, d | e | f, g | h | i]);
        let columns = surplus([a | d | g, b | e | h, c | f | i]);
        let mut removed = L::splat(0);
        for place in 0..9 {
            let gone = self.0[place] & (rows[place / 3] | columns[place % 3]);
            self.0[place] = self.0[place] ^ gone;
            removed = removed | gone;
        }
        removed
    }

    /// Takes the digit of each solved cell from the rest of its box, and returns any clash.
    #[inline(always)]
    fn clear_naked_singles(&mut self) -> L {
        let mut open = self.0;
        let (mut solved, mut sum) = (L::splat(0), L::splat(0));
        for cells in &mut open {
            let several = cells.where_any(but_lowest(*cells));
            solved = solved | (*cells ^ several);
            sum = sum.plus(*cells ^ several);
            *cells = several;
        }
        for (cells, open) in self.0.iter_mut().zip(open) {
            *cells = *cells ^ (open & solved);
        }
        solved ^ sum
    }
}

/// Each lane without its lowest bit.
#[inline(always)]
pub(super) fn but_lowest<L: Lanes>(digits: L) -> L {
    digits & digits.plus(L::splat(u16::MAX))
}

/// Keeps a digit in a triad only if the other two boxes can then take it in the other two lines.
#[inline(always)]
fn viable<L: Lanes>(triads: [L; 3], [a, b, c]: [[L; 2]; 3]) -> [L; 3] {
    [
        triads[0] & ((b[0] & c[1]) | (b[1] & c[0])),
        triads[1] & ((a[0] & c[1]) | (a[1] & c[0])),
        triads[2] & ((a[0] & b[1]) | (a[1] & b[0])),
    ]
}

/// The digits that each of three parallel triads has, and the other two lack.
#[inline(always)]
fn confined<L: Lanes>([a, b, c]: [L; 3]) -> [L; 3] {
    [a.without(b | c), b.without(a | c), c.without(a | b)]
}

/// The digits for which each of three parallel triads has no room, or that another one needs.
#[inline(always)]
fn surplus<L: Lanes>(triads: [L; 3]) -> [L; 3] {
    let (mut surplus, mut needed) = (confined(triads), triads);
    for at in 0..3 {
        let third = but_lowest(but_lowest(surplus[at]));
        // A fourth confined digit is removed too, and the next sweep finds it missing.
        let fourth = but_lowest(third);
        surplus[at] = (triads[at].without(surplus[at]) | fourth).where_any(third);
        let spare = but_lowest(but_lowest(but_lowest(triads[at])));
        needed[at] = triads[at] & spare.equals(L::splat(0));
    }
    let ([a, b, c], [x, y, z]) = (surplus, needed);
    [a | y | z, b | x | z, c | x | y]
}
