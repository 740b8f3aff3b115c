//! What can be said for or against a move, from the board alone.

use super::board::{Board, CORNERS, Squares, spread};
use super::kernel::{Kernel, Portable};
use super::{Move, Othello, scene};
use crate::rules::{Duel, Reason};

/// So few moves that a side is short of good ones.
const FEW: u32 = 3;

/// A legal move, what it leads to, and what the others would.
struct Case {
    mv: Move,
    square: u64,
    before: Board,
    after: Board,
    others: Vec<Board>,
    opponent: &'static str,
}

impl Case {
    fn new(position: &Othello, mv: Move) -> Option<Self> {
        let (square, before) = (mv.square()?, position.board);
        Some(Self {
            mv,
            square: 1 << square,
            before,
            after: before.play(square),
            others: Squares(before.moves() ^ 1 << square)
                .map(|other| before.play(other))
                .collect(),
            opponent: Othello::SIDES[!position.turn].name,
        })
    }

    /// The fewest replies that any other move leaves.
    fn fewest_otherwise(&self) -> Option<u32> {
        self.others
            .iter()
            .map(|board| board.moves().count_ones())
            .min()
    }

    fn reason(&self, claim: &str, squares: u64) -> Option<Reason> {
        Some(Reason {
            ideas: vec![crate::rules::Message::from(format!("{} {claim}.", self.mv))],
            spots: Squares(squares).map(scene::spot).collect(),
        })
    }
}

fn first(squares: u64) -> Move {
    Move::Place(squares.trailing_zeros())
}

pub(super) fn merit(position: &Othello, mv: Move) -> Option<Reason> {
    let case = Case::new(position, mv)?;
    let Case {
        before,
        after,
        opponent,
        ..
    } = case;
    let replies = after.moves();
    let count = replies.count_ones();
    let secured = Portable.stable(after) & !Portable.stable(before.pass());
    let denied = before.pass().moves() & CORNERS & !replies;
    let conceded_otherwise = case.others.iter().any(|board| board.moves() & denied != 0);
    let flipped = after.theirs ^ before.mine;

    if after.is_over() {
        None
    } else if case.square & CORNERS != 0 {
        case.reason(
            "takes a corner, which can never be turned over",
            case.square,
        )
    } else if count == 0 {
        case.reason(
            &format!("leaves {opponent} no move, so {opponent} must pass"),
            case.square,
        )
    } else if let Some(corner) = Squares(CORNERS).find(|corner| {
        let open = |board: Board| board.moves() >> corner & 1 != 0;
        !open(before) && Squares(replies).all(|reply| open(after.play(reply)))
    }) {
        case.reason(
            &format!(
                "opens the way to the corner {}, whatever {opponent} replies",
                Move::Place(corner)
            ),
            1 << corner,
        )
    } else if conceded_otherwise {
        case.reason(
            &format!(
                "keeps {opponent} out of the corner {} for now",
                first(denied)
            ),
            denied & denied.wrapping_neg(),
        )
    } else if count <= FEW {
        let moves = ["one move", "two moves", "three moves"][count as usize - 1];
        case.reason(&format!("leaves {opponent} only {moves}"), replies)
    } else if secured.count_ones() >= 3 {
        case.reason(
            &format!(
                "leaves these {} discs safe for the rest of the game",
                secured.count_ones()
            ),
            secured,
        )
    } else if case.fewest_otherwise().is_some_and(|fewest| count < fewest) {
        case.reason(
            &format!("leaves {opponent} {count} moves, fewer than any other move does"),
            replies,
        )
    } else if (flipped ^ case.square) & spread(after.empty()) == 0 {
        case.reason(
            "is a quiet move: no disc that it turns over touches an empty square",
            flipped ^ case.square,
        )
    } else {
        None
    }
}

pub(super) fn flaw(position: &Othello, mv: Move) -> Option<Reason> {
    let case = Case::new(position, mv)?;
    let Case {
        before,
        after,
        opponent,
        ..
    } = case;
    let replies = after.moves();
    let conceded = Squares(replies & CORNERS).find(|corner| {
        case.others
            .iter()
            .any(|board| board.moves() >> corner & 1 == 0)
    });
    let missed = before.moves() & CORNERS;
    let exposed = spread(case.square) & CORNERS & after.empty();

    if let Some(corner) = conceded {
        case.reason(
            &format!("lets {opponent} take the corner {}", Move::Place(corner)),
            1 << corner,
        )
    } else if missed != 0 && case.square & CORNERS == 0 {
        case.reason(
            &format!("passes up the corner {}", first(missed)),
            missed & missed.wrapping_neg(),
        )
    } else if exposed != 0 && !case.others.is_empty() {
        case.reason(
            &format!("puts a disc beside the empty corner {}", first(exposed)),
            exposed,
        )
    } else {
        let count = replies.count_ones();
        let fewest = case
            .fewest_otherwise()
            .filter(|fewest| fewest + FEW <= count)?;
        case.reason(
            &format!("leaves {opponent} {count} moves, where another move leaves {fewest}"),
            replies,
        )
    }
}
