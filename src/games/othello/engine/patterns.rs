//! What the evaluation looks at, and which row of its weights each sight selects.
//!
//! The board is seen in eight views: from each corner, along either edge. A pattern is a list of
//! squares in one view. Its contents, read as a number, select a row. All views share the rows.

use std::sync::LazyLock;

use crate::games::othello::board::{Board, Squares};
use crate::games::othello::kernel::{Kernel, LaneTable, Lanes, VIEWS};

/// Read in base 3: empty, the mover's, the other side's.
const DISC_PATTERNS: [&[u8]; 11] = [
    &[0, 1, 2, 3, 4, 5, 6, 7],         // the edge,
    &[8, 9, 10, 11, 12, 13, 14, 15],   // the second row,
    &[16, 17, 18, 19, 20, 21, 22, 23], // the third
    &[24, 25, 26, 27, 28, 29, 30, 31], // and the fourth
    &[0, 1, 2, 3, 8, 9, 10, 11],       // a long corner
    &[0, 1, 2, 8, 9, 10, 16, 17],      // a square one
    &[0, 9, 18, 27, 36, 45, 54, 63],   // the diagonals of eight squares,
    &[1, 10, 19, 28, 37, 46, 55],      // seven,
    &[2, 11, 20, 29, 38, 47],          // six,
    &[4, 11, 18, 25, 32],              // five,
    &[3, 10, 17, 24, 2, 9, 16],        // and four with three
];

/// Read in base 4, by who can play on each square: nobody, the mover, the other side, or both.
const MOVE_PATTERNS: [&[u8]; 2] = [&[0, 1, 2, 3, 4, 5], &[0, 1, 8, 9, 10, 11]];

/// The rows that one view selects.
pub(crate) const ROWS_OF_A_VIEW: usize = DISC_PATTERNS.len() + MOVE_PATTERNS.len();

const fn rows_of(patterns: &[&[u8]], base: usize) -> usize {
    match patterns {
        [] => 0,
        [first, rest @ ..] => base.pow(first.len() as u32) + rows_of(rest, base),
    }
}

// Where each kind of row starts.
const MOVES: usize = rows_of(&DISC_PATTERNS, 3);
const EMPTIES: usize = MOVES + rows_of(&MOVE_PATTERNS, 4);
pub(crate) const MOBILITY: usize = EMPTIES + 65;
const OWN_MOVES: usize = MOBILITY + 512;
pub(crate) const END: usize = OWN_MOVES + 512;

/// The tables from which [`Kernel::lanes`] reads every pattern of every view at once.
pub(crate) struct Reader {
    discs: LaneTable<6>,
    moves: LaneTable<1>,
}

pub(crate) static READER: LazyLock<Reader> = LazyLock::new(|| Reader {
    discs: table(&DISC_PATTERNS, 3, 0),
    moves: table(&MOVE_PATTERNS, 4, MOVES),
});

/// The rows that a position selects.
pub(crate) struct Sight {
    discs: Lanes<6>,
    moves: Lanes<1>,
    /// For every view: by the number of empty squares, of each side's moves, and of the squares
    /// that only one side can play.
    pub(crate) counts: [u16; 3],
}

impl Reader {
    /// `moves` are the legal squares.
    #[inline(always)]
    pub(crate) fn read(&self, kernel: impl Kernel, board: Board, moves: u64) -> Sight {
        #[inline(always)]
        fn count(squares: u64) -> usize {
            let count = squares.count_ones() as usize;
            if count < 15 { count } else { 15 }
        }
        let (replies, empties) = (kernel.moves(board.pass()), board.empties() as usize);
        let odd = empties % 2 * 256;
        Sight {
            discs: kernel.lanes(&self.discs, board.mine, board.theirs),
            moves: kernel.lanes(&self.moves, moves, replies),
            counts: [
                (EMPTIES + empties) as u16,
                (MOBILITY + odd + 16 * count(moves) + count(replies)) as u16,
                (OWN_MOVES + odd + 16 * count(moves & !replies) + count(replies & !moves)) as u16,
            ],
        }
    }
}

impl Sight {
    /// The row that a view selects with one of its [`ROWS_OF_A_VIEW`] patterns.
    #[inline(always)]
    pub(crate) fn row(&self, pattern: usize, view: usize) -> usize {
        const DISC_LANES: usize = DISC_PATTERNS.len() * VIEWS;
        match pattern * VIEWS + view {
            lane @ ..DISC_LANES => self.discs.0[lane / 16][lane % 16] as usize,
            lane => self.moves.0[0][lane - DISC_LANES] as usize,
        }
    }
}

/// For each pattern in the order of the rows, its base and its number of squares.
#[cfg(feature = "forge")]
pub(crate) fn shapes() -> impl Iterator<Item = (usize, usize)> {
    let discs = DISC_PATTERNS.iter().map(|squares| (3, squares.len()));
    discs.chain(MOVE_PATTERNS.iter().map(|squares| (4, squares.len())))
}

/// Where a square of a view is on the board.
fn seen_from(view: usize, square: u8) -> usize {
    let turned = [square, square % 8 * 8 + square / 8][view % 2];
    usize::from(turned ^ [0, 7, 56, 63][view / 2])
}

fn table<const N: usize>(patterns: &[&[u8]], base: u16, first_row: usize) -> LaneTable<N> {
    let blank = Lanes([[0; 16]; N]);
    let (mut start, mut digits) = (blank, [blank; 64]);
    for (pattern, squares) in patterns.iter().enumerate() {
        for view in 0..VIEWS {
            let lane = pattern * VIEWS + view;
            let row = first_row + rows_of(&patterns[..pattern], base.into());
            start.0.as_flattened_mut()[lane] = row as u16;
            for (place, &square) in (0..).zip(*squares) {
                digits[seen_from(view, square)].0.as_flattened_mut()[lane] = base.pow(place);
            }
        }
    }
    let of_byte = |index: usize| {
        let squares = Squares((index as u64 % 256) << (index / 256 * 8));
        squares.fold(blank, |sum, square| sum.plus(&digits[square as usize]))
    };
    let bytes = Vec::from_iter((0..8 * 256).map(of_byte)).try_into();
    LaneTable {
        start,
        bytes: bytes.expect("there are eight rows"),
    }
}
