//! A grid of three by three: the cells of a small board, or the small boards of the large one.
//!
//! A set of places is a mask whose bit `n` is place `n`, counted row by row.

use crate::search::network::bits;

pub(crate) type Places = u16;

pub(super) const ALL: Places = 0o777;
pub(super) const LINES: [Places; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set, the places outside it that would complete a line, and in bit 9 whether it has one.
static FACTS: [u16; 512] = {
    let (mut facts, mut at) = ([0; 512], 0);
    while at < 512 * LINES.len() {
        let lacking = LINES[at / 512] & !(at % 512) as Places;
        facts[at % 512] |= match lacking.count_ones() {
            0 => 1 << 9,
            1 => lacking,
            _ => 0,
        };
        at += 1;
    }
    facts
};

#[inline]
pub(super) fn has_line(set: Places) -> bool {
    FACTS[usize::from(set & ALL)] > ALL
}

/// The places that would give a set a line, whoever holds them.
#[inline]
pub(super) fn completions(set: Places) -> Places {
    FACTS[usize::from(set & ALL)] & ALL
}

#[inline]
pub(super) fn places(set: Places) -> impl Iterator<Item = usize> {
    bits(set.into())
}
