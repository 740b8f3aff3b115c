//! A guess at the worth of a position in which the side to move has no capture.
//!
//! It is a count of material, corrected by a learned weight for each feature of the position. Most
//! features are taken twice: added as the side to move sees the board, and subtracted as the other
//! side sees it.

use super::Checkers;
use super::square::{Mask, Square};
use crate::rules::Side;

/// The points by which the odds of the result change by a factor of e.
pub(crate) const POINTS_PER_LOGIT: f32 = 60.0;

/// Weights count in fractions of a point.
pub(crate) const GRAINS_PER_POINT: i32 = 4;

const MAN: i32 = 100;
const KING: i32 = 130;

/// The places of five blocks of eight squares, as shifts. With the other side's view they make
/// nine, which overlap and cover the board.
const BLOCKS: [u32; 5] = [0, 1, 2, 9, 10];
const BLOCK_STATES: usize = 3_usize.pow(8);

/// Counts from none to twelve.
const COUNTS: usize = 13;
const KING_COUNTS: usize = 5;
const STEP_COUNTS: usize = 16;
const PHASES: usize = 7;

// Where the weights of each kind of feature start.
/// The men in a block.
const BLOCK: usize = 0;
/// How many pieces and kings each side has.
const MATERIAL: usize = BLOCK + BLOCKS.len() * BLOCK_STATES;
/// A piece on its square, by phase.
const PLACE: usize = MATERIAL + (COUNTS * KING_COUNTS).pow(2);
/// A king and an enemy piece on their squares, by whether the king's side is behind or ahead.
const MEETING: usize = PLACE + PHASES * 2 * 32;
/// How many steps a side has, by its number of pieces.
const MOBILITY: usize = MEETING + 3 * 32 * 2 * 32;
/// Being the side to move, by each side's count, the opposition, and whether a piece is attacked.
const TURN: usize = MOBILITY + COUNTS * STEP_COUNTS;
pub(crate) const FEATURES: usize = TURN + COUNTS * COUNTS * 4;

/// A little-endian 16-bit weight for each feature.
#[derive(Clone, Copy)]
pub(crate) struct Weights<'a>(pub(crate) &'a [u8; 2 * FEATURES]);

static LEARNED: [u8; 2 * FEATURES] = *include_bytes!("../../../assets/weights/checkers.bin");

impl Weights<'_> {
    pub(super) fn learned() -> Weights<'static> {
        Weights(&LEARNED)
    }

    #[inline]
    pub(crate) fn evaluate(self, position: &Checkers) -> i32 {
        let weights = self.0.as_chunks().0;
        let mut grains = 0;
        let material = describe(position, |feature, sign| {
            grains += sign * i32::from(i16::from_le_bytes(weights[feature]));
        });
        (material + grains / GRAINS_PER_POINT).clamp(-20_000, 20_000)
    }
}

/// The expected result, from 0 to 1, of a position with this evaluation.
pub(crate) fn chance(points: f32) -> f32 {
    1.0 / (1.0 + (-points / POINTS_PER_LOGIT).exp())
}

/// Notes each feature of a position with its sign, and gives the mover's lead in material.
#[inline(always)]
pub(crate) fn describe(position: &Checkers, mut note: impl FnMut(usize, i32)) -> i32 {
    let reversed = position.reversed();
    let (own, other) = match position.mover {
        Side::First => (position, &reversed),
        Side::Second => (&reversed, position),
    };
    let (mover, waiter) = (Strength::of(own), Strength::of(other));
    describe_black(own, mover, waiter, |feature| note(feature, 1));
    describe_black(other, waiter, mover, |feature| note(feature, -1));

    // Every step changes whether the pieces on alternate rows are odd in number.
    const ALTERNATE_ROWS: Mask = 0xF | 0xF << 9 | 0xF << 18 | 0xF << 27;
    let opposition = (own.occupied() & ALTERNATE_ROWS).count_ones() as usize % 2;
    let is_attacked = usize::from(own.jumpers(Side::Second) != 0);
    let counts = mover.pieces * COUNTS + waiter.pieces;
    note(TURN + counts * 4 + opposition * 2 + is_attacked, 1);
    mover.points() - waiter.points()
}

#[derive(Clone, Copy)]
struct Strength {
    pieces: usize,
    kings: usize,
}

impl Strength {
    /// Black's.
    #[inline(always)]
    fn of(view: &Checkers) -> Self {
        Self {
            pieces: view.pieces[0].count_ones() as usize,
            kings: (view.pieces[0] & view.kings).count_ones() as usize,
        }
    }

    #[inline(always)]
    fn points(self) -> i32 {
        MAN * self.pieces as i32 + (KING - MAN) * self.kings as i32
    }

    #[inline(always)]
    fn class(self) -> usize {
        self.pieces * KING_COUNTS + self.kings.min(KING_COUNTS - 1)
    }
}

#[inline(always)]
fn describe_black(view: &Checkers, own: Strength, other: Strength, mut note: impl FnMut(usize)) {
    let [black, white] = view.pieces;
    let (black_men, white_men) = (black & !view.kings, white & !view.kings);
    let mut start = BLOCK;
    for shift in BLOCKS {
        note(start + block_digits(black_men >> shift) + 2 * block_digits(white_men >> shift));
        start += BLOCK_STATES;
    }
    note(MATERIAL + own.class() * COUNTS * KING_COUNTS + other.class());
    let steps = view.count_steps(Side::First) as usize;
    note(MOBILITY + own.pieces * STEP_COUNTS + steps.min(STEP_COUNTS - 1));

    let piece = |square: Square| usize::from(view.is_king(square)) * 32 + square.index();
    let places = PLACE + (own.pieces + other.pieces) / 4 * 64;
    for square in Square::all_in(black) {
        note(places + piece(square));
    }
    let standing = usize::from(own.pieces >= other.pieces) + usize::from(own.pieces > other.pieces);
    for king in Square::all_in(black & view.kings) {
        let meetings = MEETING + (standing * 32 + king.index()) * 64;
        for enemy in Square::all_in(white) {
            note(meetings + piece(enemy));
        }
    }
}

/// The first two squares of each of the first four rows, as a number of ones and zeros in base 3.
#[inline(always)]
fn block_digits(men: Mask) -> usize {
    static TERNARY: [u16; 256] = {
        let (mut table, mut bits) = ([0; 256], 1);
        while bits < 256 {
            table[bits] = 3 * table[bits / 2] + (bits % 2) as u16;
            bits += 1;
        }
        table
    };
    usize::from(TERNARY[(men & 0x33 | men >> 7 & 0xCC) as usize])
}
