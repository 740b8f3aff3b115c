//! Proofs without search: what a side is sure of if it always answers in the same column.
//!
//! Answering on top gives Yellow every even row. A column whose next cell is itself claimed (a
//! *base*) is paired with another such column, and each side gets one of the two cells. Red can do
//! the same if it has a threat on an odd row: in that column it takes the odd rows instead, and
//! the game ends there before Red can run out of answers. These are Victor Allis's rules
//! claimeven, baseinverse and aftereven.

use super::super::bits::{self, BOTTOM, Bits, CELLS, DIRECTIONS, EVEN_ROWS, ODD_ROWS};

/// How the free cells fall if the side that has just moved follows up from now on.
pub(super) struct FollowUp<B> {
    discs: B,
    /// The free cells that the follower gets.
    claimed: B,
    /// Those of them that win.
    wins: B,
    bases: B,
    /// The cells that the other side has or may get.
    theirs: B,
}

/// The threats that would let Red follow up.
#[inline(always)]
pub(super) fn odd_threats<B: Bits>(threats: B, filled: B) -> B {
    (threats & threats.splat(ODD_ROWS)).without(bits::heads(filled))
}

impl<B: Bits> FollowUp<B> {
    /// If the follower is Red, it must have one of the [`odd_threats`].
    #[inline(always)]
    pub(super) fn new(discs: B, threats: B, filled: B, is_red: bool) -> Self {
        let mut rows = discs.splat(EVEN_ROWS);
        if is_red {
            rows = rows ^ bits::and_below(bits::first(odd_threats(threats, filled)));
        }
        let heads = bits::heads(filled);
        let claimed = rows.without(filled | heads);
        let wins = threats & claimed;
        let theirs = bits::empty(discs | claimed | bits::and_above(wins));
        Self {
            discs,
            claimed,
            wins,
            bases: heads & rows,
            theirs,
        }
    }

    /// A quick test: unless this is empty, the other side has a line that nothing can refute.
    #[inline(always)]
    pub(super) fn doubts(&self) -> B {
        let ours = bits::in_lines(self.discs | self.claimed) & self.claimed;
        bits::any_line(self.theirs.without(self.bases | bits::and_above(ours)))
    }
}

impl FollowUp<u64> {
    /// The score that the follower is sure of, if it cannot lose.
    #[inline(always)]
    pub(super) fn guarantee(&self) -> Option<i32> {
        let mut unpaired = self.bases;
        for step in DIRECTIONS {
            let mut starts = bits::line_starts(self.theirs, step);
            while starts != 0 {
                let line = bits::lines_from(bits::first(starts), step);
                starts &= starts - 1;
                let ours_by_then = self.discs | self.claimed & bits::and_below(line);
                if bits::any_line(ours_by_then) != 0 {
                    continue;
                }
                let one = bits::first(line & unpaired);
                let other = bits::first(line & unpaired ^ one);
                if other == 0 {
                    return None;
                }
                unpaired ^= one | other;
            }
        }
        Some(self.score())
    }

    /// The other side loses as soon as it must touch the cells that keep the follower from four in
    /// a row, and each two of those are worth a point.
    #[inline(always)]
    fn score(&self) -> i32 {
        let shunned = bits::and_above(self.wins >> 1);
        // A line is worth as many points as there are such pairs from its cheapest cell upwards.
        let one_pair = CELLS & !shunned;
        let two_pairs = (one_pair >> 2) & (BOTTOM * 0b1111);
        let three_pairs = (one_pair >> 4) & (BOTTOM * 0b11);
        let wins_in = |cells| i32::from(bits::any_line(self.discs | self.claimed & cells) != 0);
        let by_lines = wins_in(one_pair) + wins_in(two_pairs) + wins_in(three_pairs);
        shunned.count_ones() as i32 / 2 + by_lines
    }
}
