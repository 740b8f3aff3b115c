//! What can be said for or against a move, from the board alone.

use super::board::{Board, CORNERS, Squares, spread};
use super::kernel::{Kernel, Portable};
use super::{Move, Othello, scene};
use crate::rules::{Reason, Side, messages};

/// So few moves that a side is short of good ones.
const FEW: u32 = 3;

messages! {
    /// `side` makes the move.
    pub(super) enum Idea in "othello-idea" {
        TakesCorner { corner: Move },
        ForcesPass { side: Side, square: Move },
        WinsCorner { side: Side, corner: Move },
        DeniesCorner { side: Side, corner: Move },
        FewReplies { side: Side, replies: Squares },
        StableDiscs { discs: Squares },
        FewestReplies { side: Side, replies: Squares },
        Quiet { discs: Squares },
        GivesCorner { side: Side, corner: Move },
        MissesCorner { corner: Move },
        BesideCorner { corner: Move },
        ManyReplies { side: Side, replies: Squares, fewest: u32 },
    }
}

impl From<Idea> for Reason {
    fn from(idea: Idea) -> Self {
        let squares: Vec<_> = match idea.clone() {
            Idea::TakesCorner { corner }
            | Idea::WinsCorner { corner, .. }
            | Idea::DeniesCorner { corner, .. }
            | Idea::GivesCorner { corner, .. }
            | Idea::MissesCorner { corner }
            | Idea::BesideCorner { corner } => Vec::from_iter(corner.square()),
            Idea::ForcesPass { square, .. } => Vec::from_iter(square.square()),
            Idea::StableDiscs { discs } | Idea::Quiet { discs } => discs.collect(),
            Idea::FewReplies { replies, .. }
            | Idea::FewestReplies { replies, .. }
            | Idea::ManyReplies { replies, .. } => replies.collect(),
        };
        Self::of(idea, squares.into_iter().map(scene::spot))
    }
}

fn first(squares: u64) -> Option<Move> {
    Squares(squares).next().map(Move::Place)
}

/// The replies to each legal move but the one on `square`.
fn other_replies(board: Board, square: u32) -> impl Iterator<Item = u64> {
    Squares(board.moves() ^ 1 << square).map(move |other| board.play(other).moves())
}

pub(super) fn merit(position: &Othello, mv: Move) -> Option<Idea> {
    let (side, square, before) = (position.turn, mv.square()?, position.board);
    let (after, others) = (before.play(square), || other_replies(before, square));
    let (replies, count) = (Squares(after.moves()), after.moves().count_ones());
    let assured = (replies.clone()).fold(CORNERS & !before.moves(), |open, reply| {
        open & after.play(reply).moves()
    });
    let denied = before.pass().moves() & CORNERS & !after.moves();
    let secured = Portable.stable(after) & !Portable.stable(before.pass());
    let flipped = after.theirs ^ before.mine ^ 1 << square;

    if after.is_over() {
        None
    } else if 1 << square & CORNERS != 0 {
        Some(Idea::TakesCorner { corner: mv })
    } else if count == 0 {
        Some(Idea::ForcesPass { side, square: mv })
    } else if let Some(corner) = first(assured) {
        Some(Idea::WinsCorner { side, corner })
    } else if others().any(|other| other & denied != 0) {
        first(denied).map(|corner| Idea::DeniesCorner { side, corner })
    } else if count <= FEW {
        Some(Idea::FewReplies { side, replies })
    } else if secured.count_ones() >= 3 {
        let discs = Squares(secured);
        Some(Idea::StableDiscs { discs })
    } else if Some(count) < others().map(u64::count_ones).min() {
        Some(Idea::FewestReplies { side, replies })
    } else {
        let discs = Squares(flipped);
        (flipped & spread(after.empty()) == 0).then_some(Idea::Quiet { discs })
    }
}

pub(super) fn flaw(position: &Othello, mv: Move) -> Option<Idea> {
    let (side, square, before) = (position.turn, mv.square()?, position.board);
    let (after, others) = (before.play(square), || other_replies(before, square));
    let replies = after.moves();
    let unavoidable = others().fold(replies, |open, other| open & other);
    let fewest = others().map(u64::count_ones).min();

    if let Some(corner) = first(replies & CORNERS & !unavoidable) {
        Some(Idea::GivesCorner { side, corner })
    } else if let Some(corner) = first(before.moves() & CORNERS)
        && 1 << square & CORNERS == 0
    {
        Some(Idea::MissesCorner { corner })
    } else if let Some(corner) = first(spread(1 << square) & CORNERS & after.empty()) {
        fewest.map(|_| Idea::BesideCorner { corner })
    } else {
        let fewest = fewest.filter(|fewest| fewest + FEW <= replies.count_ones())?;
        let replies = Squares(replies);
        Some(Idea::ManyReplies {
            side,
            replies,
            fewest,
        })
    }
}
