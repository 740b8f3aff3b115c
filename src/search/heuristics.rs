//! What a game can tell the shared search, beyond its rules.

use super::Score;
use crate::rules::Duel;

/// How far a position's evaluation can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tension {
    Quiet,
    /// The other side threatens something. A search that would end here goes one ply further.
    Threatened,
    /// Every move is a capture. A search never ends here.
    Forced,
}

/// Steers a search. With every default, it looks at each line to exactly the depth it was given.
pub(crate) trait Heuristics<G: Duel> {
    /// How far, for each ply left, a shallow score must clear the bar to stand for a deep one.
    /// With a margin, a search also spends less on late moves and more on lone ones.
    const MARGIN: Option<i32> = None;

    /// How far, for each ply left, the evaluation itself must clear the bar near the end of a line
    /// for the moves not to be tried.
    const STATIC_MARGIN: Option<i32> = None;

    /// The same for falling short of the bar. Two plies are added, for what one good move can gain.
    const HOPELESS_MARGIN: Option<i32> = None;

    /// How far the evaluation must clear the bar for the shallow search of [`Self::MARGIN`] to be tried.
    const PROBE_LEAD: Option<i32> = None;

    /// How far a score at the root is expected to move from one depth to the next. With a sway,
    /// the root tries a narrow window first, and makes more use of an unfinished pass.
    const SWAY: Option<i32> = None;

    /// The bound on [`Self::move_slot`]. With no slots, moves are tried in the game's own order.
    const MOVE_SLOTS: usize = 0;

    #[inline]
    fn evaluate(&self, at: &G) -> i32 {
        at.evaluate()
    }

    #[inline]
    fn tension(&self, _at: &G) -> Tension {
        Tension::Quiet
    }

    /// The exact score of an unfinished position, if a table has it.
    #[inline]
    fn look_up(&self, _at: &G) -> Option<Score> {
        None
    }

    /// Appends the moves to try in an unfinished position: at least one, and the same each time.
    /// One that is left out must be no better than one that is kept.
    #[inline]
    fn push_moves(at: &G, moves: &mut Vec<G::Move>) {
        at.push_moves(moves);
    }

    /// How promising a move looks in itself, up to 2^14, which is as much as success can add.
    #[inline]
    fn promise(_at: &G, _mv: G::Move) -> u16 {
        0
    }

    /// A number that a move shares with its like in other positions.
    #[inline]
    fn move_slot(_at: &G, _mv: G::Move) -> usize {
        0
    }
}

/// Takes every default.
pub(super) struct NoHeuristics;

impl<G: Duel> Heuristics<G> for NoHeuristics {}
