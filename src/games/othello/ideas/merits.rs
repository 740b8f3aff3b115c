//! What a move achieves. A count is praised only where it stands out from those of the other moves.

use super::features::*;
use super::*;
use crate::games::othello::board::{CORNERS, spread};
use crate::rules::{Duel, Game};

/// From the most concrete to the most general.
pub(in crate::games::othello) fn merits(line: &Line) -> Vec<Idea> {
    let start = line.positions[0];
    let others = start
        .legal_moves()
        .into_iter()
        .filter(|&mv| mv != line.moves[0]);
    let choice = Choice {
        line,
        side: line.mover(),
        others: others.map(|mv| start.play_unchecked(mv)).collect(),
    };
    if choice.others.is_empty() {
        return Vec::new();
    }
    let (soon, late) = match choice.corner() {
        Some(idea) if idea.ply > 2 => (None, Some(idea)),
        corner => (corner, None),
    };
    let ideas = [
        soon,
        choice.wedge(),
        choice.stable_discs(),
        choice.pass(),
        choice.denial(),
        choice.parity(),
        choice.tempo(),
        choice.quiet(),
        choice.mobility(),
        choice.frontier(),
        choice.starving(),
        late,
    ];
    ideas.into_iter().flatten().collect()
}

struct Choice<'a> {
    line: &'a Line,
    side: Side,
    /// The positions after the other legal moves.
    others: Vec<Othello>,
}

impl Choice<'_> {
    /// Whether a count after the move is the least of all, and below that of most other moves.
    fn is_least(&self, measure: impl Fn(&Othello) -> i32) -> bool {
        let own = measure(&self.line.positions[1]);
        let counts = || self.others.iter().map(&measure);
        counts().all(|it| it >= own)
            && 2 * counts().filter(|&it| it > own).count() > self.others.len()
    }

    /// It takes a corner, or soon wins one that was out of reach and gives none back.
    fn corner(&self) -> Option<Idea> {
        let Self { line, side, .. } = *self;
        let mut turns = line.turns_of(side, 7);
        let ply = turns.find(|&ply| square(line, ply) & CORNERS != 0)?;
        let (at, moves) = (square(line, ply), ply / 2);
        let is_won = at & moves_at(line, 0)? == 0 && taken(line, !side, ply + 2) & CORNERS == 0;
        let text = match ply {
            0 => Telling::TakesCorner { side },
            _ if is_won => Telling::WinsCorner {
                side,
                corner: named(at),
                moves,
            },
            _ => return None,
        };
        Some(
            about(CORNER, ply, at, text)
                .drawn(flank(line, ply))
                .until(ply + 1),
        )
    }

    /// It takes away the other side's way into a corner, which most moves leave open.
    fn denial(&self) -> Option<Idea> {
        let threatened = self.line.positions[0].board.pass().moves() & CORNERS;
        let denied = threatened & !moves_at(self.line, 1)? & !square(self.line, 0);
        let open = self
            .others
            .iter()
            .filter(|it| it.board.moves() & denied != 0);
        (2 * open.count() >= self.others.len()).then(|| {
            let text = Telling::DeniesCorner {
                side: self.side,
                corner: named(denied),
            };
            about(CORNER, 1, denied, text)
        })
    }

    fn wedge(&self) -> Option<Idea> {
        let text = Telling::Wedges { side: self.side };
        is_wedge(self.line, 0).then(|| about(WEDGE, 1, square(self.line, 0), text))
    }

    fn stable_discs(&self) -> Option<Idea> {
        let Self { line, side, .. } = *self;
        let gained = stable(&line.positions[1], side) & !stable(&line.positions[0], side);
        let text = Telling::GainsStable {
            side,
            count: gained.count_ones(),
        };
        (count(gained) >= 3 && self.is_least(|it| -count(stable(it, side))))
            .then(|| about(STABLE_DISCS, 1, gained, text))
    }

    fn pass(&self) -> Option<Idea> {
        let text = Telling::ForcesPass { side: self.side };
        (moves_at(self.line, 1)? == 0).then(|| about(MOBILITY, 1, square(self.line, 0), text))
    }

    fn parity(&self) -> Option<Idea> {
        let (side, (squares, last)) = (self.side, region(self.line)?);
        let text = Telling::LastInRegion {
            side,
            count: squares.count_ones(),
        };
        (count(squares) % 2 == 1 && last == side)
            .then(|| about(PARITY, 0, squares, text).until(self.line.moves.len()))
    }

    /// It gives the other side no new move, where most moves do.
    fn tempo(&self) -> Option<Idea> {
        let had = self.line.positions[0].board.pass().moves();
        let new = |position: &Othello| count(position.board.moves() & !had);
        let text = Telling::Tempo { side: self.side };
        (moves_at(self.line, 1)? & !had == 0 && self.is_least(new))
            .then(|| about(TEMPO, 1, square(self.line, 0), text))
    }

    /// Late in the game nearly every move is quiet, so most others must not be.
    fn quiet(&self) -> Option<Idea> {
        let theirs = self.line.positions[0].board.theirs;
        let is_loud = |it: &&Othello| it.board.theirs & theirs & spread(it.board.empty()) != 0;
        let is_rare = 2 * self.others.iter().filter(is_loud).count() > self.others.len();
        let text = Telling::Quiet;
        (is_quiet(self.line, 0) && is_rare)
            .then(|| about(QUIET_MOVE, 1, flipped(self.line, 0), text))
    }

    fn mobility(&self) -> Option<Idea> {
        let (side, replies) = (self.side, moves_at(self.line, 1).filter(|&it| it != 0)?);
        if self.is_least(|it| count(it.board.moves())) {
            let text = Telling::FewReplies {
                side,
                count: replies.count_ones(),
            };
            return Some(about(MOBILITY, 1, replies, text));
        }
        let own = |position: &Othello| position.board.pass().moves();
        let gained = own(&self.line.positions[1]) & !moves_at(self.line, 0)?;
        let text = Telling::MoreMoves {
            side,
            count: gained.count_ones(),
        };
        (count(gained) >= 2 && self.is_least(|it| -count(own(it))))
            .then(|| about(MOBILITY, 1, gained, text))
    }

    fn frontier(&self) -> Option<Idea> {
        let Self { line, side, .. } = *self;
        let text = Telling::SmallFrontier { side };
        (self.is_least(|it| exposure(it, side)))
            .then(|| about(FRONTIER, 1, frontier(&line.positions[1], side), text))
    }

    /// The other side is soon down to one safe move or none.
    fn starving(&self) -> Option<Idea> {
        let Self { line, side, .. } = *self;
        let left = |ply: usize| Some(safe(line.positions.get(ply)?.board, moves_at(line, ply)?));
        let is_open = line.positions[0].board.empties() > 16;
        let is_short = |&ply: &usize| left(ply).is_some_and(|moves| count(moves) <= 1);
        let ply = (1..8).step_by(2).find(is_short).filter(|_| is_open)?;
        let text = Telling::Starves {
            side,
            moves: ply / 2 + 1,
            count: left(ply)?.count_ones(),
        };
        Some(about(MOBILITY, ply, moves_at(line, ply)?, text))
    }
}
