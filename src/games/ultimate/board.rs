//! The nine small boards, who has won each, and where the next move must go.

use std::fmt;

use super::grid::{ALL, Places, completions, has_line, places};
use crate::rules::{Outcome, Side, Spot};

/// A cell: its small board and its place there, each from 0 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    board: u8,
    place: u8,
}

impl Cell {
    #[inline]
    pub(super) fn new(board: usize, place: usize) -> Self {
        let (board, place) = (board as u8, place as u8);
        Self { board, place }
    }

    pub(super) fn at(Spot { row, column }: Spot) -> Self {
        let (board, place) = (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
        Self { board, place }
    }

    #[inline]
    pub(super) fn board(self) -> usize {
        self.board.into()
    }

    #[inline]
    pub(super) fn place(self) -> usize {
        self.place.into()
    }

    pub(super) fn spot(self) -> Spot {
        let Self { board, place } = self;
        Spot::new(board / 3 * 3 + place / 3, board % 3 * 3 + place % 3)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.board, self.place)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ultimate {
    marks: [[Places; 9]; 2],
    won: [Places; 2],
    /// The small boards that are won or full.
    closed: Places,
    /// Those in which the next move may be made, unless the game is over.
    allowed: Places,
    pub(super) mover: Side,
    /// Whether the count of small boards decides a game with no line.
    pub(super) has_tiebreak: bool,
    /// The keys of the marks in open boards, and of each board that is won.
    hash: u64,
}

impl Ultimate {
    pub(crate) fn empty(has_tiebreak: bool) -> Self {
        Self {
            marks: [[0; 9]; 2],
            won: [0; 2],
            closed: 0,
            allowed: ALL,
            mover: Side::First,
            has_tiebreak,
            hash: 0,
        }
    }

    #[inline]
    pub(super) fn marks(&self, side: Side, board: usize) -> Places {
        self.marks[side][board]
    }

    #[inline]
    pub(super) fn free(&self, board: usize) -> Places {
        ALL & !(self.marks[0][board] | self.marks[1][board])
    }

    pub(super) fn owner(&self, cell: Cell) -> Option<Side> {
        let holds = |&side: &Side| self.marks(side, cell.board()) >> cell.place() & 1 != 0;
        Side::BOTH.into_iter().find(holds)
    }

    #[inline]
    pub(super) fn won(&self, side: Side) -> Places {
        self.won[side]
    }

    #[inline]
    pub(super) fn open(&self) -> Places {
        ALL & !self.closed
    }

    #[inline]
    pub(super) fn allowed(&self) -> Places {
        self.allowed
    }

    /// The free cells of an open board that would win it for a side.
    #[inline]
    pub(super) fn threats(&self, side: Side, board: usize) -> Places {
        completions(self.marks[side][board]) & self.free(board)
    }

    /// The open boards that would win the game for a side.
    #[inline]
    pub(super) fn deciding_boards(&self, side: Side) -> Places {
        completions(self.won[side]) & self.open()
    }

    #[inline]
    pub(super) fn outcome(&self) -> Option<Outcome> {
        if has_line(self.won[!self.mover]) {
            return Some(Outcome::Won(!self.mover));
        }
        (self.closed == ALL).then(|| match self.won.map(Places::count_ones) {
            [x, o] if self.has_tiebreak && x != o => Outcome::Won(Side::BOTH[usize::from(x < o)]),
            _ => Outcome::Drawn,
        })
    }

    #[inline]
    pub(super) fn after(mut self, cell: Cell) -> Self {
        let (side, board) = (self.mover, cell.board());
        self.marks[side][board] |= 1 << cell.place();
        self.hash ^= key(side, board, cell.place());
        let is_won = has_line(self.marks[side][board]);
        if is_won || self.free(board) == 0 {
            self.close(board, is_won);
        }
        self.allowed = match self.open() & 1 << cell.place() {
            0 => self.open(),
            sent => sent,
        };
        self.mover = !side;
        self
    }

    /// The marks of a closed board no longer matter, so they leave the hash.
    fn close(&mut self, board: usize, is_won: bool) {
        self.closed |= 1 << board;
        for side in Side::BOTH {
            let keys = places(self.marks[side][board]).map(|place| key(side, board, place));
            self.hash = keys.fold(self.hash, |hash, key| hash ^ key);
        }
        if is_won {
            self.won[self.mover] |= 1 << board;
            self.hash ^= key(self.mover, board, 9);
        }
    }

    #[inline]
    pub(super) fn hash(&self) -> u64 {
        let rest = u64::from(self.closed) << 10 | u64::from(self.allowed) << 1;
        self.hash ^ rest ^ self.mover as u64
    }

    /// The same position turned or mirrored, in one of eight ways. Its hash means nothing.
    #[cfg(feature = "forge")]
    pub(crate) fn mirrored(mut self, symmetry: usize) -> Self {
        let image = |place: usize| {
            let flip = |bit: usize, at: usize| if symmetry & bit == 0 { at } else { 2 - at };
            let (row, column) = (flip(1, place / 3), flip(2, place % 3));
            [3 * row + column, 3 * column + row][symmetry >> 2 & 1]
        };
        let images: [usize; 9] = std::array::from_fn(image);
        let set = |set: Places| places(set).map(|place| 1 << images[place]).sum();
        for marks in &mut self.marks {
            for (board, before) in marks.map(set).into_iter().enumerate() {
                marks[images[board]] = before;
            }
        }
        (self.won, self.closed, self.allowed) =
            (self.won.map(set), set(self.closed), set(self.allowed));
        self
    }
}

#[inline]
fn key(side: Side, board: usize, place: usize) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mix(mix(
        mix((20 * board + 2 * place + side as usize + 1) as u64),
    ))
}
