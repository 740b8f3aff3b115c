//! What the coach can say for and against a move. Every claim is played out first.

use super::square::{Mask, Square};
use super::{Checkers, Move};
use crate::rules::{Game, Reason, Side, messages};

messages! {
    /// `side` makes the move, and `won` and `lost` count pieces as that side sees them.
    pub(super) enum Idea in "checkers-idea" {
        /// `stuck` is what the other side has left, none of which can move.
        Wins { side: Side, to: Square, stuck: Vec<Square> },
        Shot { won: u32, lost: u32, line: Vec<Move> },
        SafeCapture { side: Side, won: u32, capture: Move },
        Crowns { to: Square },
        Trade { line: Vec<Move> },
        Parries { capture: Move },
        Threatens { capture: Move },
        /// `line` is what follows `played`.
        LosesPieces { side: Side, won: u32, lost: u32, played: Move, line: Vec<Move> },
        AllowsKing { side: Side, reply: Move },
    }
}

impl From<Idea> for Reason {
    fn from(idea: Idea) -> Self {
        let victims = |line: &[Move]| line.iter().fold(0, |mask: Mask, mv| mask | mv.taken);
        let squares = match &idea {
            Idea::Wins { to, stuck, .. } => stuck.iter().fold(to.bit(), |mask, at| mask | at.bit()),
            Idea::Shot { line, .. } | Idea::Trade { line } => victims(line),
            Idea::SafeCapture { capture, .. }
            | Idea::Parries { capture }
            | Idea::Threatens { capture } => capture.taken,
            Idea::Crowns { to } => to.bit(),
            Idea::LosesPieces { played, line, .. } => played.taken | victims(line),
            Idea::AllowsKing { reply, .. } => reply.to.bit(),
        };
        Self::of(idea, Square::all_in(squares).map(Square::spot))
    }
}

pub(super) fn merit(position: &Checkers, mv: Move) -> Option<Idea> {
    let (side, to, next) = (position.mover, mv.to, position.after(mv));
    let Exchange { moves: line, taken } = Exchange::starting_with(position, mv);
    let (won, lost) = (taken[side], taken[!side]);
    if next.winner().is_some() {
        let stuck = Square::all_in(next.pieces[!side]).collect();
        Some(Idea::Wins { side, to, stuck })
    } else if won > lost && lost > 0 {
        Some(Idea::Shot { won, lost, line })
    } else if won > lost {
        let capture = mv;
        Some(Idea::SafeCapture { side, won, capture })
    } else if won < lost {
        None
    } else if position.crowns(mv) {
        Some(Idea::Crowns { to })
    } else if won > 0 {
        let is_ahead = position.pieces[side].count_ones() > position.pieces[!side].count_ones();
        is_ahead.then_some(Idea::Trade { line })
    } else if let Some(capture) = threat(position, !side) {
        Some(Idea::Parries { capture })
    } else {
        threat(&next, side).map(|capture| Idea::Threatens { capture })
    }
}

pub(super) fn flaw(position: &Checkers, mv: Move) -> Option<Idea> {
    let (side, next) = (position.mover, position.after(mv));
    let replies = || next.legal_moves().into_iter();
    let answers = replies().map(|reply| Exchange::starting_with(&next, reply));
    let worst = answers.min_by_key(|exchange| exchange.gain(side))?;
    let (won, lost) = (
        mv.taken.count_ones() + worst.taken[side],
        worst.taken[!side],
    );
    if won < lost {
        return Some(Idea::LosesPieces {
            side,
            won,
            lost,
            played: mv,
            line: worst.moves,
        });
    }
    // Only a way to the far row that this very move has opened is its fault.
    let reply = replies().find(|&reply| next.crowns(reply) && reply.to == mv.from)?;
    Some(Idea::AllowsKing { side, reply })
}

/// The capture by which `side` would win pieces, were it that side's turn.
fn threat(position: &Checkers, side: Side) -> Option<Move> {
    let turned = Checkers {
        mover: side,
        ..*position
    };
    let exchange = Exchange::forced(&turned);
    (exchange.gain(side) > 0).then(|| exchange.moves[0])
}

/// A line that runs until nobody has to capture, each side choosing the captures that gain most.
#[derive(Default)]
struct Exchange {
    moves: Vec<Move>,
    /// How many pieces each side takes.
    taken: [u32; 2],
}

impl Exchange {
    fn starting_with(position: &Checkers, mv: Move) -> Self {
        let mut exchange = Self::forced(&position.after(mv));
        exchange.moves.insert(0, mv);
        exchange.taken[position.mover] += mv.taken.count_ones();
        exchange
    }

    fn forced(position: &Checkers) -> Self {
        let captures = position
            .legal_moves()
            .into_iter()
            .filter(|mv| mv.taken != 0);
        let lines = captures.map(|mv| Self::starting_with(position, mv));
        let best = lines.max_by_key(|line| line.gain(position.mover));
        best.unwrap_or_default()
    }

    fn gain(&self, side: Side) -> i32 {
        self.taken[side] as i32 - self.taken[!side] as i32
    }
}
