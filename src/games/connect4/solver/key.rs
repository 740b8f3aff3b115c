//! TranspositionTable keys that are equal for positions which play alike.
//!
//! The rest of a game depends only on the heights of the columns, each side's threats, and the
//! discs in lines that could still matter. A line no longer matters if the other side has a disc
//! in it, if it runs through a threat of its owner (who wins there anyway), or if it needs a cell
//! that play cannot reach. Forgetting every other disc merges many positions into one.

use super::super::bits::{self, Bits};

/// The free cells that play can reach. The game ends, at the latest, on a cell that wins for both
/// sides, or on the upper of two stacked threats of one side.
#[inline(always)]
pub(super) fn reachable<B: Bits>(filled: B, ours: B, theirs: B) -> B {
    let last = ours & theirs | ours & (ours << 1) | theirs & (theirs << 1);
    bits::empty(filled).without(bits::and_above(last) << 1)
}

/// A side's discs that still matter, with its threats; and a set that is empty exactly when the
/// side has no line left to win with.
#[inline(always)]
pub(super) fn prospects<B: Bits>(discs: B, threats: B, reachable: B) -> (B, B) {
    let lines = bits::in_lines(discs | reachable.without(threats));
    let threats = threats & reachable;
    (lines & discs | threats, lines | threats)
}

/// Hashes both sides' [`prospects`] and the column heights, the same way for a mirror image.
#[inline(always)]
pub(super) fn hash(ours: u64, theirs: u64, heads: u64) -> u64 {
    let shape = ours ^ (theirs << 1) ^ heads;
    let flip = bits::mirror(shape) < shape;
    let turn = |cells| std::hint::select_unpredictable(flip, bits::mirror(cells), cells);
    let discs = fold(
        turn(ours) ^ 0xa076_1d64_78bd_642f,
        turn(theirs) ^ 0xe703_7ed1_a0b4_28db,
    );
    fold(discs ^ turn(heads), 0x9e37_79b9_7f4a_7c15)
}

#[inline(always)]
fn fold(a: u64, b: u64) -> u64 {
    let product = u128::from(a).wrapping_mul(u128::from(b));
    product as u64 ^ (product >> 64) as u64
}
