//! What the evaluation looks at, and where each thing's weight is kept.
//!
//! A pattern is a list of squares. Its contents, read as a number in base 3 (empty, the mover's,
//! the other side's), select one weight. All rotations and reflections of it share those weights.

use std::sync::LazyLock;

use crate::games::othello::board::{Board, Squares};
use crate::games::othello::kernel::{Kernel, Lanes, RowLanes};

/// Each pattern in one orientation, and how many places it has on the board.
pub(crate) const PATTERNS: [(&[u8], usize); 11] = [
    (&[3, 10, 17, 24], 4),                   // diagonals of four squares,
    (&[4, 11, 18, 25, 32], 4),               // five,
    (&[5, 12, 19, 26, 33, 40], 4),           // six,
    (&[6, 13, 20, 27, 34, 41, 48], 4),       // seven
    (&[7, 14, 21, 28, 35, 42, 49, 56], 2),   // and eight
    (&[8, 9, 10, 11, 12, 13, 14, 15], 4),    // the second row,
    (&[16, 17, 18, 19, 20, 21, 22, 23], 4),  // the third
    (&[24, 25, 26, 27, 28, 29, 30, 31], 4),  // and the fourth
    (&[0, 1, 2, 8, 9, 10, 16, 17, 18], 4),   // a 3×3 corner
    (&[9, 0, 1, 2, 3, 4, 5, 6, 7, 14], 4),   // an edge with its two X-squares
    (&[0, 1, 2, 3, 4, 8, 9, 10, 11, 12], 8), // a 2×5 corner
];

/// The number of placed patterns.
pub(crate) const PLACED: usize = 46;

/// Where the weights of each placed pattern start within a stage.
pub(crate) const STARTS: [usize; PLACED] = {
    let mut starts = [0; PLACED];
    let (mut pattern, mut lane, mut start) = (0, 0, 0);
    while pattern < PATTERNS.len() {
        let (squares, places) = PATTERNS[pattern];
        let end = lane + places;
        while lane < end {
            starts[lane] = start;
            lane += 1;
        }
        start += 3_usize.pow(squares.len() as u32);
        pattern += 1;
    }
    starts
};

/// The weights in a stage. Any `u16` past any start is within it, so a look-up needs no check;
/// the counts fill the room that this leaves after the last pattern.
pub(crate) const STAGE_SIZE: usize = STARTS[PLACED - 1] + (1 << 16);
const COUNTS_START: usize = STARTS[PLACED - 1] + 3_usize.pow(10);

/// The game is cut into stages, each with weights of its own.
pub(crate) const STAGES: usize = 11;

#[inline(always)]
pub(crate) fn stage(empties: u32) -> usize {
    const STAGE_OF: [u8; 65] = {
        let last = [8, 11, 14, 17, 20, 24, 28, 33, 39, 46, 64];
        let (mut stages, mut empties, mut stage) = ([0; 65], 0, 0);
        while empties <= 64 {
            stage += (empties > last[stage]) as usize;
            stages[empties] = stage as u8;
            empties += 1;
        }
        stages
    };
    STAGE_OF[empties as usize] as usize
}

/// The places of the weights that depend on counts: of empty squares, of each side's moves, and of
/// the squares that only one side can play.
#[inline(always)]
pub(crate) fn counts(kernel: impl Kernel, board: Board, moves: u64) -> [usize; 4] {
    #[inline(always)]
    fn count(squares: u64, most: u32) -> usize {
        let count = squares.count_ones();
        (if count < most { count } else { most }) as usize
    }
    let replies = kernel.moves(board.pass());
    let empties = board.empties() as usize;
    let odd = empties & 1;
    [
        COUNTS_START + empties,
        COUNTS_START + 128 + odd * 32 + count(moves, 31),
        COUNTS_START + 192 + odd * 32 + count(replies, 31),
        COUNTS_START
            + 256
            + odd * 256
            + count(moves & !replies, 15) * 16
            + count(replies & !moves, 15),
    ]
}

/// `squares` under each of the board's eight symmetries.
pub(crate) fn images(squares: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    [0, 7, 56, 63].into_iter().flat_map(move |mirror| {
        let mirrored = squares.iter().map(move |square| square ^ mirror);
        [
            mirrored.clone().collect(),
            mirrored.map(|square| square % 8 * 8 + square / 8).collect(),
        ]
    })
}

/// The table from which [`Kernel::lanes`] reads every placed pattern at once.
pub(crate) static ROWS: LazyLock<Box<RowLanes>> = LazyLock::new(|| {
    let mut placed: Vec<Vec<u8>> = Vec::new();
    for image in PATTERNS.iter().flat_map(|(squares, _)| images(squares)) {
        if !placed.iter().any(|other| {
            other.len() == image.len() && image.iter().all(|square| other.contains(square))
        }) {
            placed.push(image);
        }
    }
    assert_eq!(placed.len(), PLACED);

    let mut rows = vec![[Lanes([0; 48]); 256]; 8];
    for (lane, squares) in placed.iter().enumerate() {
        let mut digits = [0; 64];
        for (place, &square) in squares.iter().enumerate() {
            digits[usize::from(square)] = 3_u16.pow(place as u32);
        }
        for (row, digits) in rows.iter_mut().zip(digits.chunks(8)) {
            for (discs, lanes) in row.iter_mut().enumerate() {
                lanes.0[lane] = Squares(discs as u64)
                    .map(|column| digits[column as usize])
                    .sum();
            }
        }
    }
    rows.try_into().expect("eight rows were made")
});
