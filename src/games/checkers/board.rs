//! A position, and the moves that it allows.

use super::square::{BOARD, CROWNING_ROWS, Direction, Mask, Square, turned};
use crate::rules::Side;

/// A step, or a whole run of jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(super) from: Square,
    pub(super) to: Square,
    pub(super) taken: Mask,
    /// The direction of each jump in two bits, the first lowest. No run has more than nine.
    route: u32,
}

impl Move {
    /// Every square on which the piece stands, from first to last.
    pub(super) fn squares(self) -> Vec<Square> {
        if self.taken == 0 {
            return vec![self.from, self.to];
        }
        let mut squares = vec![self.from];
        let mut at = self.from.bit();
        for jump in 0..self.taken.count_ones() {
            let direction = Direction::ALL[(self.route >> (2 * jump)) as usize % 4];
            at = direction.step(direction.step(at));
            squares.push(Square::first_of(at));
        }
        squares
    }
}

/// A position of checkers. Black is the first side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Checkers {
    pub(super) pieces: [Mask; 2],
    pub(super) kings: Mask,
    pub(super) mover: Side,
}

impl Checkers {
    pub(super) const START: Self = Self {
        pieces: [BOARD & 0x1FFF, turned(BOARD & 0x1FFF)],
        kings: 0,
        mover: Side::First,
    };

    #[inline(always)]
    pub(super) fn occupied(&self) -> Mask {
        self.pieces[0] | self.pieces[1]
    }

    #[inline(always)]
    pub(super) fn empty(&self) -> Mask {
        BOARD & !self.occupied()
    }

    #[inline(always)]
    pub(super) fn count(&self) -> u32 {
        self.occupied().count_ones()
    }

    /// How many more pieces a side has than the other.
    #[inline(always)]
    pub(crate) fn lead(&self, side: Side) -> i32 {
        self.pieces[side].count_ones() as i32 - self.pieces[!side].count_ones() as i32
    }

    pub(super) fn owner(&self, square: Square) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.pieces[side] & square.bit() != 0)
    }

    #[inline(always)]
    pub(super) fn is_king(&self, square: Square) -> bool {
        self.kings & square.bit() != 0
    }

    /// A side's pieces that may go down the diagram, and those that may go up.
    #[inline(always)]
    pub(super) fn goers(&self, side: Side) -> (Mask, Mask) {
        let own = self.pieces[side];
        match side {
            Side::First => (own, own & self.kings),
            Side::Second => (own & self.kings, own),
        }
    }

    /// A side's pieces that have an empty square to step to.
    #[inline(always)]
    pub(super) fn steppers(&self, side: Side) -> Mask {
        let ((down, up), empty) = (self.goers(side), self.empty());
        down & (empty >> 4 | empty >> 5) | up & (empty << 4 | empty << 5)
    }

    /// How many steps a side has, were it free to step.
    #[inline(always)]
    pub(super) fn count_steps(&self, side: Side) -> u32 {
        let ((down, up), empty) = (self.goers(side), self.empty());
        // No piece on the first four squares goes up, nor any on the last four down, so two
        // directions fit in one word.
        let pair = |shift: u32| down & empty >> shift | (up & empty << shift) << 29;
        pair(4).count_ones() + pair(5).count_ones()
    }

    /// A side's pieces that could capture, were it that side's turn.
    #[inline(always)]
    pub(super) fn jumpers(&self, side: Side) -> Mask {
        let ((down, up), empty, prey) = (self.goers(side), self.empty(), self.pieces[!side]);
        down & ((empty >> 4 & prey) >> 4 | (empty >> 5 & prey) >> 5)
            | up & ((empty << 4 & prey) << 4 | (empty << 5 & prey) << 5)
    }

    #[inline(always)]
    pub(super) fn must_capture(&self) -> bool {
        self.jumpers(self.mover) != 0
    }

    /// The side that has won, if one has. Only a set-up leaves the waiting side with no piece.
    #[inline(always)]
    pub(super) fn winner(&self) -> Option<Side> {
        if self.pieces[!self.mover] == 0 {
            Some(self.mover)
        } else if self.steppers(self.mover) == 0 && !self.must_capture() {
            Some(!self.mover)
        } else {
            None
        }
    }

    /// Appends every legal move.
    #[inline]
    pub(super) fn generate(&self, moves: &mut Vec<Move>) {
        let jumpers = self.jumpers(self.mover);
        if jumpers != 0 {
            for from in Square::all_in(jumpers) {
                let start = Move {
                    from,
                    to: from,
                    taken: 0,
                    route: 0,
                };
                self.push_jumps(start, 0, moves);
            }
        } else if self.pieces[!self.mover] != 0 {
            let (down, up) = self.goers(self.mover);
            self.push_steps(down, Direction::DownLeft, moves);
            self.push_steps(down, Direction::DownRight, moves);
            self.push_steps(up, Direction::UpRight, moves);
            self.push_steps(up, Direction::UpLeft, moves);
        }
    }

    #[inline(always)]
    fn push_steps(&self, goers: Mask, direction: Direction, moves: &mut Vec<Move>) {
        for from in Square::all_in(goers & direction.back(self.empty())) {
            moves.push(Move {
                from,
                to: Square::first_of(direction.step(from.bit())),
                taken: 0,
                route: 0,
            });
        }
    }

    /// Appends every way to finish a run of jumps. A man that reaches the far row is still a man
    /// here, so it finds no further jump.
    fn push_jumps(&self, run: Move, jumps: u32, moves: &mut Vec<Move>) {
        let directions = match self.mover {
            _ if self.is_king(run.from) => &Direction::ALL[..],
            Side::First => &Direction::ALL[..2],
            Side::Second => &Direction::ALL[2..],
        };
        let prey = self.pieces[!self.mover] & !run.taken;
        let empty = self.empty() | run.from.bit();
        let before = moves.len();
        for &direction in directions {
            let over = direction.step(run.to.bit()) & prey;
            let landing = direction.step(over) & empty;
            if landing != 0 {
                let longer = Move {
                    from: run.from,
                    to: Square::first_of(landing),
                    taken: run.taken | over,
                    route: run.route | (direction as u32) << (2 * jumps),
                };
                self.push_jumps(longer, jumps + 1, moves);
            }
        }
        if moves.len() == before {
            moves.push(run);
        }
    }

    /// Whether a move makes a king of a man.
    #[inline(always)]
    pub(super) fn crowns(&self, mv: Move) -> bool {
        !self.is_king(mv.from) && mv.to.bit() & CROWNING_ROWS[self.mover] != 0
    }

    /// The position after a legal move.
    #[inline(always)]
    pub(super) fn after(&self, mv: Move) -> Self {
        let (from, to) = (mv.from.bit(), mv.to.bit());
        let own = self.pieces[self.mover] ^ from ^ to;
        let other = self.pieces[!self.mover] ^ mv.taken;
        let crown = match self.is_king(mv.from) {
            true => to,
            false => to & CROWNING_ROWS[self.mover],
        };
        Self {
            pieces: match self.mover {
                Side::First => [own, other],
                Side::Second => [other, own],
            },
            kings: self.kings & !(from | mv.taken) | crown,
            mover: !self.mover,
        }
    }

    /// The same position with the colours exchanged and the board turned round.
    #[inline(always)]
    pub(super) fn reversed(&self) -> Self {
        Self {
            pieces: [turned(self.pieces[1]), turned(self.pieces[0])],
            kings: turned(self.kings),
            mover: !self.mover,
        }
    }

    /// A position has more than 64 bits, so this is a hash: two may share one, by a rare chance.
    #[inline(always)]
    pub(super) fn hash(&self) -> u64 {
        let mix = |bits: u64, odd: u64| {
            let product = u128::from(bits) * u128::from(odd);
            product as u64 ^ (product >> 64) as u64
        };
        let low = self.pieces[0] | self.kings << 35;
        let high = self.pieces[1] | (self.kings >> 29) << 35 | (self.mover as u64) << 41;
        mix(
            mix(low, 0x9E37_79B9_7F4A_7C15) ^ high,
            0xD6E8_FEB8_6659_FD93,
        )
    }
}
