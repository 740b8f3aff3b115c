//! One side's pieces, and their numbering in a table.

use super::super::Checkers;
use super::super::square::{BOARD, CROWNING_ROWS, Direction, Mask, Square, turned};
use crate::rules::Side;

/// The squares on which a black man can stand: the first 28.
const MEN_SQUARES: Mask = BOARD & !CROWNING_ROWS[0];

/// `CHOOSE[k][n]` is the number of ways to choose `k` things from `n`.
static CHOOSE: [[u16; 33]; 5] = {
    let mut ways = [[0; 33]; 5];
    ways[0] = [1; 33];
    let mut at = 0;
    while at < 4 * 32 {
        let (k, n) = (at / 32 + 1, at % 32 + 1);
        ways[k][n] = ways[k][n - 1] + ways[k - 1][n - 1];
        at += 1;
    }
    ways
};

/// How many men and kings a side has: from one to four in all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Material {
    pub(super) men: u8,
    kings: u8,
}

impl Material {
    pub(super) const SLOTS: usize = 25;

    pub(super) fn all(pieces: u8) -> impl Iterator<Item = Self> {
        (0..=pieces).map(move |men| Self {
            men,
            kings: pieces - men,
        })
    }

    pub(super) fn pieces(self) -> u8 {
        self.men + self.kings
    }

    #[inline]
    pub(super) fn slot(self) -> usize {
        usize::from(self.men * 5 + self.kings)
    }

    /// The number of ranks. A few are unused, as they put a man and a king on one square.
    #[inline]
    pub(super) fn size(self) -> usize {
        usize::from(CHOOSE[usize::from(self.men)][28])
            * usize::from(CHOOSE[usize::from(self.kings)][32])
    }

    /// Every placement of this material, in the order of rank.
    pub(super) fn placements(self) -> Vec<Placement> {
        let kings = subsets(BOARD, self.kings);
        let men = subsets(MEN_SQUARES, self.men).into_iter();
        men.flat_map(|men| kings.iter().map(move |&kings| Placement { men, kings }))
            .collect()
    }
}

/// Every subset of a given size, from the lowest as a number.
fn subsets(mask: Mask, size: u8) -> Vec<Mask> {
    if size == 0 {
        return vec![0];
    }
    let topped_by = |top: Square| {
        let below = subsets(mask & (top.bit() - 1), size - 1);
        below.into_iter().map(move |rest| rest | top.bit())
    };
    Square::all_in(mask).flat_map(topped_by).collect()
}

/// Where a side's pieces stand, as if that side were Black.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub(super) men: Mask,
    pub(super) kings: Mask,
}

impl Placement {
    #[inline]
    pub(super) fn of(position: &Checkers, side: Side) -> Self {
        let own = position.pieces[side];
        let placement = Self {
            men: own & !position.kings,
            kings: own & position.kings,
        };
        match side {
            Side::First => placement,
            Side::Second => placement.turned(),
        }
    }

    #[inline]
    pub(super) fn turned(self) -> Self {
        Self {
            men: turned(self.men),
            kings: turned(self.kings),
        }
    }

    #[inline(always)]
    pub(super) fn all(self) -> Mask {
        self.men | self.kings
    }

    #[inline]
    pub(super) fn material(self) -> Material {
        Material {
            men: self.men.count_ones() as u8,
            kings: self.kings.count_ones() as u8,
        }
    }

    /// Its index among the placements of its material.
    #[inline]
    pub(super) fn rank(self) -> usize {
        let ((men, _), (kings, count)) = (rank_of(self.men), rank_of(self.kings));
        men * usize::from(CHOOSE[count][32]) + kings
    }

    /// Each placement that one step leads here from, without a crowning, with the square that it left.
    pub(super) fn unmoves(self) -> impl Iterator<Item = (Self, Mask)> {
        Square::all_in(self.all()).flat_map(move |square| {
            let is_king = self.kings & square.bit() != 0;
            let directions = &Direction::ALL[..if is_king { 4 } else { 2 }];
            directions.iter().filter_map(move |direction| {
                let left = direction.back(square.bit()) & BOARD & !self.all();
                let mut earlier = self;
                match is_king {
                    true => earlier.kings ^= square.bit() | left,
                    false => earlier.men ^= square.bit() | left,
                }
                (left != 0).then_some((earlier, left))
            })
        })
    }
}

/// A mask's place in the order of [`subsets`], and its size.
#[inline(always)]
fn rank_of(mask: Mask) -> (usize, usize) {
    let (mut rank, mut count) = (0, 0);
    for square in Square::all_in(mask) {
        count += 1;
        rank += usize::from(CHOOSE[count][square.index()]);
    }
    (rank, count)
}
