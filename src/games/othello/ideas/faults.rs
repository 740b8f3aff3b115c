//! What goes wrong after a move. Each fault is looked for after the better move too.

use super::features::*;
use super::*;
use crate::games::othello::board::{CORNERS, spread};

/// How far ahead a corner can be blamed on a move, in plies.
pub(super) const HORIZON: usize = 12;

/// The line of the move that `side` played, and that of a better one.
pub(super) struct Pair<'a> {
    pub(super) played: &'a Line,
    pub(super) better: &'a Line,
    pub(super) side: Side,
}

/// From the most concrete to the most general.
pub(in crate::games::othello) fn faults(played: &Line, better: &Line) -> Vec<Idea> {
    let pair = Pair {
        played,
        better,
        side: played.mover(),
    };
    let (soon, late) = match pair.corner() {
        Some(idea) if idea.topic == CORNER && idea.ply > 4 => (None, Some(idea)),
        corner => (corner.or_else(|| pair.x_square()), None),
    };
    let ideas = [
        soon,
        pair.wedge(),
        pair.stable_discs(),
        pair.parity(),
        pair.mobility(),
        pair.frontier(),
        pair.quiet_reply(),
        pair.running_out(),
        late,
    ];
    let mut ideas = Vec::from_iter(ideas.into_iter().flatten());
    if ideas.is_empty() {
        ideas.extend(pair.slow_fault());
    }
    ideas
}

impl Pair<'_> {
    /// A corner that the other side takes in this line alone, and not in exchange for another.
    fn corner(&self) -> Option<Idea> {
        let Self {
            played,
            better,
            side,
            ..
        } = *self;
        let balance = |line| {
            count(taken(line, side, HORIZON) & CORNERS)
                - count(taken(line, !side, HORIZON) & CORNERS)
        };
        let anyway = taken(better, !side, usize::MAX) | moves_at(better, 1).unwrap_or(0);
        let mut turns = played.turns_of(!side, HORIZON);
        let ply = turns.find(|&ply| square(played, ply) & CORNERS & !anyway != 0)?;
        if balance(played) >= balance(better) {
            return None;
        }
        let (at, first) = (square(played, ply), square(played, 0));
        let (corner, moves, is_x) = (named(at), ply / 2 + 1, first & X_SQUARES != 0);
        let idea = if spread(at) & first != 0 {
            let text = Telling::BesideCorner {
                side,
                is_x,
                corner,
                moves,
            };
            about(
                if is_x { X_SQUARE } else { C_SQUARE },
                ply,
                first | at,
                text,
            )
        } else {
            about(
                CORNER,
                ply,
                at,
                Telling::GivesCorner {
                    side,
                    corner,
                    moves,
                },
            )
        };
        Some(idea.drawn(flank(played, ply)).until(ply + 1))
    }

    /// An X-square beside an empty corner that the mover does not go on to take.
    fn x_square(&self) -> Option<Idea> {
        let beside = |line: &Line| {
            let open = line.positions[0].board.empty() & !taken(line, self.side, usize::MAX);
            spread(square(line, 0) & X_SQUARES) & CORNERS & open
        };
        let (side, at) = (self.side, beside(self.played));
        let anyway = taken(self.better, !side, usize::MAX) | moves_at(self.better, 1).unwrap_or(0);
        (at & !anyway != 0 && beside(self.better) == 0).then(|| {
            let text = Telling::RisksCorner {
                side,
                corner: named(at),
            };
            about(X_SQUARE, 1, at | square(self.played, 0), text)
        })
    }

    fn wedge(&self) -> Option<Idea> {
        let side = self.side;
        let first = |line: &Line, plies| line.turns_of(!side, plies).find(|&it| is_wedge(line, it));
        let ply = first(self.played, 4).filter(|_| first(self.better, 8).is_none())?;
        let text = Telling::AllowsWedge {
            side,
            wedge: self.played.moves[ply],
        };
        Some(about(WEDGE, ply + 1, square(self.played, ply), text).until(ply + 1))
    }

    /// The reply makes discs safe, and the other side is still that far ahead in them later.
    fn stable_discs(&self) -> Option<Idea> {
        let Self {
            played,
            better,
            side,
            ..
        } = *self;
        let lead = |line: &Line, ply: usize| {
            let position = line.positions.get(ply).unwrap_or(line.last());
            count(stable(position, !side)) - count(stable(position, side))
        };
        let gained = stable(played.positions.get(2)?, !side) & !stable(&played.positions[1], !side);
        let gained = gained & !stable(better.positions.get(2)?, !side);
        let text = Telling::GivesStable {
            side,
            reply: played.moves[1],
            count: gained.count_ones(),
        };
        (count(gained) >= 3
            && [2, 4]
                .iter()
                .all(|&ply| lead(played, ply) >= lead(better, ply) + 3))
        .then(|| about(STABLE_DISCS, 2, gained, text).until(2))
    }

    fn parity(&self) -> Option<Idea> {
        let (side, (squares, last)) = (self.side, region(self.played)?);
        let is_even = |(squares, last): (u64, Side)| count(squares) % 2 == 0 && last != side;
        let text = Telling::EvenRegion {
            side,
            count: squares.count_ones(),
        };
        (is_even((squares, last)) && !region(self.better).is_some_and(is_even))
            .then(|| about(PARITY, 1, squares, text).until(self.played.moves.len()))
    }

    /// The other side gains moves or the mover loses them, and the gap is still there a move later.
    fn mobility(&self) -> Option<Idea> {
        let both = |ply| moves_at(self.played, ply).zip(moves_at(self.better, ply));
        let gap = |ply| both(ply).map(|(played, better)| count(played) - count(better));
        let (given, lost) = (gap(1)?, -gap(2)?);
        if given + lost < 3 || gap(3).unwrap_or(0) - gap(4).unwrap_or(0) < 1 {
            return None;
        }
        let (side, ply) = (self.side, if given >= lost { 1 } else { 2 });
        let (moves, other) = both(ply)?;
        let (count, instead) = (moves.count_ones(), other.count_ones());
        Some(if ply == 1 {
            let text = Telling::OpensMoves {
                side,
                count,
                instead,
            };
            about(MOBILITY, 1, moves & !other, text)
        } else {
            let text = Telling::LosesMoves {
                side,
                reply: self.played.moves[1],
                count,
                instead,
            };
            about(MOBILITY, 2, moves, text)
        })
    }

    /// The mover is soon down to one safe move or none.
    fn running_out(&self) -> Option<Idea> {
        let left = |line: &Line, ply| {
            let moves = moves_at(line, ply)?;
            Some(safe(line.positions[ply].board, moves))
        };
        let is_short = |&ply: &usize| {
            let both = left(self.played, ply).zip(left(self.better, ply));
            both.is_some_and(|(played, better)| {
                count(played) <= 1 && count(better) >= count(played) + 2
            })
        };
        let ply = (2..HORIZON).step_by(2).find(is_short)?;
        let (side, count) = (self.side, left(self.played, ply)?.count_ones());
        let text = Telling::RunsOut {
            side,
            moves: ply / 2,
            count,
        };
        Some(about(MOBILITY, ply, moves_at(self.played, ply)?, text))
    }

    /// The move turns over outside discs, and the mover is still the more exposed a move later.
    fn frontier(&self) -> Option<Idea> {
        let Self {
            played,
            better,
            side,
            ..
        } = *self;
        let gap = |ply| {
            let (played, better) = played.positions.get(ply).zip(better.positions.get(ply))?;
            Some(exposure(played, side) - exposure(better, side))
        };
        let outside = |line: &Line| flipped(line, 0) & frontier(&line.positions[1], side);
        let text = Telling::BuildsWall {
            side,
            count: outside(played).count_ones(),
        };
        (count(outside(played)) > count(outside(better)) && gap(1)? >= 2 && gap(3)? + gap(4)? >= 2)
            .then(|| about(FRONTIER, 1, outside(played), text))
    }

    /// The best reply is a quiet move, which the better move does not allow.
    fn quiet_reply(&self) -> Option<Idea> {
        let Self {
            played,
            better,
            side,
            ..
        } = *self;
        let is_answered_quietly = |line: &Line| line.moves.len() > 1 && is_quiet(line, 1);
        (is_answered_quietly(played) && !is_answered_quietly(better)).then(|| {
            let text = Telling::AllowsQuiet {
                side,
                reply: played.moves[1],
            };
            about(QUIET_MOVE, 2, flipped(played, 1), text).until(2)
        })
    }
}
