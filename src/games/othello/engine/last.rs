//! The exact score with a handful of squares left, where ordering costs more than it saves.
//!
//! Every function answers one question, "is the score above `alpha`?", in whole discs, and returns
//! a bound that proves its answer. Scores are even and `alpha` is odd, so the other side asks `-alpha`.

use crate::games::othello::board::{Board, spread};
use crate::games::othello::kernel::{Kernel, RAYS};

/// The most empty squares that this search takes.
pub(super) const MOST_EMPTIES: u32 = 5;

/// Below every score.
pub(super) const NO_SCORE: i32 = -65;

const QUADRANTS: [u64; 4] = [
    0x0f0f_0f0f,
    0xf0f0_f0f0,
    0x0f0f_0f0f << 32,
    0xf0f0_f0f0 << 32,
];

/// The squares of the quadrants with an odd number of empty ones. Whoever moves first in such a
/// quadrant tends to move last in it too.
#[inline(always)]
pub(super) fn odd_quadrants(board: Board) -> u64 {
    let odd = |quadrant: u64| quadrant * u64::from((board.empty() & quadrant).count_ones() & 1);
    odd(QUADRANTS[0]) | odd(QUADRANTS[1]) | odd(QUADRANTS[2]) | odd(QUADRANTS[3])
}

static NEIGHBOURS: [u64; 64] = {
    let (mut neighbours, mut square) = ([0; 64], 0);
    while square < 64 {
        neighbours[square] = spread(1 << square);
        square += 1;
    }
    neighbours
};

/// For a place in an otherwise full line and the mover's discs in it, the discs turned over.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let (mut flips, mut index) = ([[0; 256]; 8], 0_u32);
    while index < 8 * 256 {
        let (place, mine) = (index / 256, index % 256);
        let (above, below) = (mine >> (place + 1), mine & ((1 << place) - 1));
        let up = if above == 0 {
            0
        } else {
            above.trailing_zeros()
        };
        let down = if below == 0 {
            0
        } else {
            place - 1 - below.ilog2()
        };
        flips[place as usize][mine as usize] = (up + down) as u8;
        index += 1;
    }
    flips
};

/// How many discs the owner of `mine` turns over on the last empty square.
#[inline(always)]
fn last_flips(mine: u64, square: u32) -> i32 {
    const FILE: u64 = 0x0101_0101_0101_0101;
    let (column, row) = (square as usize & 7, square as usize >> 3 & 7);
    let rays = &RAYS[square as usize & 63];
    let across = mine >> (row * 8) & 255;
    let along = (mine >> column & FILE).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let rising = (mine & (rays.up[2] | rays.down[2])).wrapping_mul(FILE) >> 56;
    let falling = (mine & (rays.up[3] | rays.down[3])).wrapping_mul(FILE) >> 56;
    let by_column = &LINE_FLIPS[column];
    i32::from(by_column[across as usize])
        + i32::from(LINE_FLIPS[row][along as usize])
        + i32::from(by_column[rising as usize])
        + i32::from(by_column[falling as usize])
}

#[inline(always)]
fn one(board: Board, alpha: i32, square: u32) -> i32 {
    let lead = 2 * board.mine.count_ones() as i32 - 63;
    let flips = last_flips(board.mine, square);
    if flips != 0 {
        return lead + 1 + 2 * flips;
    }
    let unplayed = lead + lead.signum();
    if unplayed <= alpha {
        return unplayed;
    }
    match last_flips(board.theirs, square) {
        0 => unplayed,
        flips => lead - 1 - 2 * flips,
    }
}

/// The board after a move on `square`, if that is legal.
#[inline(always)]
fn attempt(kernel: impl Kernel, board: Board, square: u32) -> Option<Board> {
    if NEIGHBOURS[square as usize & 63] & board.theirs == 0 {
        return None;
    }
    match kernel.flips(board, square) {
        0 => None,
        flips => Some(board.after(square, flips)),
    }
}

#[inline(always)]
fn two(kernel: impl Kernel, mut board: Board, mut alpha: i32, a: u32, b: u32) -> i32 {
    let mut sign = 1;
    loop {
        let mut best = NO_SCORE;
        if let Some(next) = attempt(kernel, board, a) {
            best = -one(next, -alpha, b);
            if best > alpha {
                return sign * best;
            }
        }
        if let Some(next) = attempt(kernel, board, b) {
            return sign * best.max(-one(next, -alpha, a));
        }
        if best != NO_SCORE {
            return sign * best;
        }
        if sign < 0 {
            return -board.final_score();
        }
        (board, alpha, sign) = (board.pass(), -alpha, -1);
    }
}

#[inline(always)]
fn three(kernel: impl Kernel, mut board: Board, mut alpha: i32, odd: u64) -> i32 {
    let a = (board.empty() & odd).trailing_zeros();
    let rest = board.empty() ^ 1 << (a & 63);
    let (b, c) = (rest.trailing_zeros(), 63 ^ rest.leading_zeros());
    let mut sign = 1;
    loop {
        let mut best = NO_SCORE;
        if let Some(next) = attempt(kernel, board, a) {
            best = -two(kernel, next, -alpha, b, c);
            if best > alpha {
                return sign * best;
            }
        }
        if let Some(next) = attempt(kernel, board, b) {
            best = best.max(-two(kernel, next, -alpha, a, c));
            if best > alpha {
                return sign * best;
            }
        }
        if let Some(next) = attempt(kernel, board, c) {
            best = best.max(-two(kernel, next, -alpha, a, b));
        }
        if best != NO_SCORE {
            return sign * best;
        }
        if sign < 0 {
            return -board.final_score();
        }
        (board, alpha, sign) = (board.pass(), -alpha, -1);
    }
}

/// Searches `$board`, which has `$moves`, with `$deeper` as the search one move on.
macro_rules! by_parity {
    ($(#[$doc:meta])* $name:ident, |$kernel:ident, $next:ident, $alpha:ident, $odd:ident| $deeper:expr) => {
        $(#[$doc])*
        #[inline(always)]
        fn $name($kernel: impl Kernel, board: Board, moves: u64, alpha: i32, odd: u64) -> i32 {
            $kernel.call(board, moves, alpha, odd, #[inline(always)] move |mut board, mut moves, mut alpha, odd| {
                let mut sign = 1;
                if moves == 0 {
                    moves = $kernel.moves(board.pass());
                    if moves == 0 {
                        return board.final_score();
                    }
                    (board, alpha, sign) = (board.pass(), -alpha, -1);
                }
                let mut best = NO_SCORE;
                loop {
                    let square = likeliest(moves, odd);
                    let $next = $kernel.play(board, square);
                    let $odd = odd ^ QUADRANTS[(square as usize >> 2 & 1) | (square as usize >> 4 & 2)];
                    let $alpha = -alpha;
                    best = best.max(-$deeper);
                    moves ^= 1 << (square & 63);
                    if best > alpha || moves == 0 {
                        return sign * best;
                    }
                }
            })
        }
    };
}

by_parity!(four, |kernel, next, alpha, odd| three(
    kernel, next, alpha, odd
));
by_parity!(five, |kernel, next, alpha, odd| four(
    kernel,
    next,
    kernel.moves(next),
    alpha,
    odd
));

/// The move to try next: in an odd quadrant if possible, then a corner, then not beside one.
#[inline(always)]
fn likeliest(moves: u64, odd: u64) -> u32 {
    #[inline(always)]
    fn prefer(moves: u64, liked: u64) -> u64 {
        std::hint::select_unpredictable(moves & liked != 0, moves & liked, moves)
    }
    prefer(
        prefer(prefer(moves, odd), 0xbd3c_ffff_ffff_3cbd),
        0x8100_0000_0000_0081,
    )
    .trailing_zeros()
}

/// The search of a board with at most five empty squares, whose legal ones are `moves`.
#[inline(always)]
pub(super) fn search(kernel: impl Kernel, board: Board, moves: u64, alpha: i32) -> i32 {
    let odd = odd_quadrants(board);
    match board.empties() {
        5 => five(kernel, board, moves, alpha, odd),
        4 => four(kernel, board, moves, alpha, odd),
        _ => kernel.enter(
            #[inline(always)]
            move || {
                let empty = board.empty();
                match board.empties() {
                    3 => three(kernel, board, alpha, odd),
                    2 => two(kernel, board, alpha, empty.trailing_zeros(), empty.ilog2()),
                    1 => one(board, alpha, empty.trailing_zeros()),
                    _ => board.final_score(),
                }
            },
        ),
    }
}
