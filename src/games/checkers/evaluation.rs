//! The facts by which a trained network judges a position in which the mover has no capture.
//!
//! They are told as if the mover were Black. Most are sets of squares, two to a word.

use super::Checkers;
use super::square::{Mask, packed};
use crate::rules::Side;
use crate::search::network::Facts;

pub(crate) const WORDS: usize = 9;
pub(crate) const UNITS: usize = 256;

/// Every step changes whether the pieces on these rows are odd in number, which is the opposition.
const ALTERNATE_ROWS: Mask = 0xF | 0xF << 9 | 0xF << 18 | 0xF << 27;

/// The facts of a position, and its stage: one of six sizes, with the mover behind, level or ahead.
#[inline(always)]
pub(crate) fn facts(at: &Checkers) -> (Facts<WORDS>, usize) {
    let view = match at.mover {
        Side::First => *at,
        Side::Second => at.reversed(),
    };
    let ([black, white], kings, empty) = (view.pieces, view.kings, view.empty());
    let (own, other) = (Room::of(&view, Side::First), Room::of(&view, Side::Second));
    let (count, others) = (black.count_ones(), white.count_ones());
    let lead = (view.lead(view.mover).clamp(-3, 3) + 3) as u32;
    let opposition = (view.occupied() & ALTERNATE_ROWS).count_ones() % 2;
    let crowned = |side: Mask| (side & kings).count_ones().min(3);
    let both = |low: Mask, high: Mask| packed(low) | packed(high) << 32;
    let facts = [
        both(black & !kings, white & !kings),
        both(black & kings, white & kings),
        // Pieces that stand side by side, along either diagonal.
        both(black & black >> 4, black & black >> 5),
        both(white & white << 4, white & white << 5),
        // Men with no step.
        both(
            black & !kings & !(empty >> 4 | empty >> 5),
            white & !kings & !(empty << 4 | empty << 5),
        ),
        both(black & !own.free, white & !other.free),
        both(own.reach & !other.reach, other.reach & !own.reach),
        packed(view.jumpers(Side::Second))
            | 1 << (32 + view.count_steps(Side::First).min(15))
            | 1 << (48 + view.count_steps(Side::Second).min(15)),
        1 << (2 * lead + opposition)
            | 1 << (14 + 4 * crowned(black) + crowned(white))
            | 1 << (30 + count)
            | 1 << (44 + own.safe_steps.min(9))
            | 1 << (54 + other.safe_steps.min(9)),
    ];
    let size = match count + others {
        ..=5 => 0,
        6 => 1,
        7..=8 => 2,
        9..=11 => 3,
        12..=16 => 4,
        _ => 5,
    };
    (facts, 3 * size + lead.clamp(2, 4) as usize - 2)
}

/// Where a side could step. A step is safe if that piece cannot then be taken at once.
struct Room {
    reach: Mask,
    /// The pieces that have a safe step.
    free: Mask,
    safe_steps: u32,
}

impl Room {
    #[inline(always)]
    fn of(view: &Checkers, side: Side) -> Self {
        let ((down, up), (foes_down, foes_up)) = (view.goers(side), view.goers(!side));
        let empty = view.empty();
        let along = |shift: u32, across: u32| {
            let (lower, higher) = (down << shift & empty, up >> shift & empty);
            let exposed =
                foes_down << across & empty >> across | foes_up >> across & empty << across;
            let safely_down = lower & !(exposed | foes_up >> shift);
            let safely_up = higher & !(exposed | foes_down << shift);
            Self {
                reach: lower | higher,
                free: safely_down >> shift | safely_up << shift,
                safe_steps: safely_down.count_ones() + safely_up.count_ones(),
            }
        };
        let (one, other) = (along(4, 5), along(5, 4));
        Self {
            reach: one.reach | other.reach,
            free: one.free | other.free,
            safe_steps: one.safe_steps + other.safe_steps,
        }
    }
}
