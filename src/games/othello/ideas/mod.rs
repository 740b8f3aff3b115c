//! Othello's own ideas.

mod faults;
mod features;
mod merits;
mod slow_faults;

pub(super) use faults::faults;
pub(super) use merits::merits;

use super::board::Squares;
use super::{Move, Othello, scene};
use crate::rules::{Idea, Side, Topic, messages};
use crate::search::Variation;

type Line = Variation<Othello>;

const CORNER: Topic = Topic::new("corner");
const X_SQUARE: Topic = Topic::new("x_square");
const C_SQUARE: Topic = Topic::new("c_square");
const WEDGE: Topic = Topic::new("wedge");
const MOBILITY: Topic = Topic::new("mobility");
const FRONTIER: Topic = Topic::new("frontier");
const QUIET_MOVE: Topic = Topic::new("quiet_move");
const TEMPO: Topic = Topic::new("tempo");
const PARITY: Topic = Topic::new("parity");
const STABLE_DISCS: Topic = Topic::new("stable_discs");

pub(super) const TOPICS: &[Topic] = &[
    CORNER,
    X_SQUARE,
    C_SQUARE,
    WEDGE,
    MOBILITY,
    FRONTIER,
    QUIET_MOVE,
    TEMPO,
    PARITY,
    STABLE_DISCS,
];

messages! {
    /// `side` makes the move that is explained. `moves` counts one side's moves, and
    /// `instead` is what a count comes to after the better move.
    enum Telling in "othello-idea" {
        TakesCorner { side: Side },
        WinsCorner { side: Side, corner: Move, moves: usize },
        DeniesCorner { side: Side, corner: Move },
        Wedges { side: Side },
        ForcesPass { side: Side },
        FewReplies { side: Side, count: u32 },
        MoreMoves { side: Side, count: u32 },
        Starves { side: Side, moves: usize, count: u32 },
        GainsStable { side: Side, count: u32 },
        LastInRegion { side: Side, count: u32 },
        Tempo { side: Side },
        Quiet,
        SmallFrontier { side: Side },

        GivesCorner { side: Side, corner: Move, moves: usize },
        BesideCorner { side: Side, is_x: bool, corner: Move, moves: usize },
        RisksCorner { side: Side, corner: Move },
        AllowsWedge { side: Side, wedge: Move },
        EvenRegion { side: Side, count: u32 },
        GivesStable { side: Side, reply: Move, count: u32 },
        OpensMoves { side: Side, count: u32, instead: u32 },
        LosesMoves { side: Side, reply: Move, count: u32, instead: u32 },
        RunsOut { side: Side, moves: usize, count: u32 },
        BuildsWall { side: Side, count: u32 },
        FewerMovesLater { side: Side, moves: usize, count: u32, instead: u32 },
        MoreRepliesLater { side: Side, moves: usize, count: u32, instead: u32 },
        StableLater { side: Side, moves: usize, count: u32, instead: u32 },
        FrontierLater { side: Side, moves: usize, count: u32, instead: u32 },
        LosesLastMove { side: Side, last: Move },
        AllowsQuiet { side: Side, reply: Move },
    }
}

/// An idea about a set of squares.
fn about(topic: Topic, ply: usize, squares: u64, text: Telling) -> Idea {
    Idea {
        is_about_places: [CORNER, X_SQUARE, C_SQUARE, WEDGE].contains(&topic),
        ..Idea::new(topic, ply, Squares(squares).map(scene::spot), text)
    }
}

/// The first of some squares.
fn named(squares: u64) -> Move {
    Move::Place(squares.trailing_zeros())
}
