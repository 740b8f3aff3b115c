//! Scores: 0 for a draw, else 22 less the discs that the winner has played when it wins, negative
//! for a loss.

use super::board::Board;

/// The score of a win with the disc that is number `ply` of the game, counted from 1; that of a
/// draw if the board is full before then.
#[inline(always)]
pub(crate) fn win_at(ply: i32) -> i32 {
    (Board::SIZE + 2 - ply) / 2
}

/// What has been proved of a score: it lies between these, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) low: i32,
    pub(crate) high: i32,
}

impl Bounds {
    pub(crate) const UNKNOWN: Self = Self { low: -32, high: 32 };
    /// The width of [`Self::pack`].
    pub(crate) const BITS: u32 = 12;

    #[inline(always)]
    pub(crate) fn exactly(score: i32) -> Self {
        Self {
            low: score,
            high: score,
        }
    }

    /// What a search proved when it was asked for `need` or more, and answered `score`.
    #[inline(always)]
    pub(crate) fn from_search(need: i32, score: i32) -> Self {
        if score >= need {
            Self {
                low: score,
                ..Self::UNKNOWN
            }
        } else {
            Self {
                high: score,
                ..Self::UNKNOWN
            }
        }
    }

    pub(crate) fn is_exact(self) -> bool {
        self.low >= self.high
    }

    pub(crate) fn exact(self) -> Option<i32> {
        self.is_exact().then_some(self.low)
    }

    /// Whether it is settled who wins, if anyone.
    pub(crate) fn is_decided(self) -> bool {
        self.is_exact() || self.low > 0 || self.high < 0
    }

    /// The answer that a search for `need` or more would give, if these bounds settle it.
    #[inline(always)]
    pub(crate) fn answer(self, need: i32) -> Option<i32> {
        if self.low >= need {
            Some(self.low)
        } else if self.high < need {
            Some(self.high)
        } else {
            None
        }
    }

    /// Both proofs together.
    #[inline(always)]
    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            low: self.low.max(other.low),
            high: self.high.min(other.high),
        }
    }

    /// As the other side sees it.
    #[inline(always)]
    pub(crate) fn flipped(self) -> Self {
        Self {
            low: -self.high,
            high: -self.low,
        }
    }

    /// Six bits for each bound, such that zero means unknown.
    #[inline(always)]
    pub(crate) fn pack(self) -> u64 {
        ((self.low - Self::UNKNOWN.low) << 6 | (Self::UNKNOWN.high - self.high)) as u64
    }

    /// Reads the lowest bits of `word`.
    #[inline(always)]
    pub(crate) fn unpack(word: u64) -> Self {
        Self {
            low: Self::UNKNOWN.low + (word >> 6 & 63) as i32,
            high: Self::UNKNOWN.high - (word & 63) as i32,
        }
    }
}

/// How many more discs are played from `board` if its mover gets `score`; nothing for a draw.
pub(crate) fn plies_to_the_end(board: Board, score: i32) -> Option<u16> {
    let red_wins = (score > 0) == (board.ply() % 2 == 0);
    let last_ply = Board::SIZE + 2 - 2 * score.abs() - i32::from(red_wins);
    (score != 0).then_some((last_ply - board.ply()) as u16)
}
