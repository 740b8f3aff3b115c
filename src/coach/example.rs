//! The ideas of a position whose good and bad moves are known, as a drill's are.

use super::analysis::Analysis;
use crate::games::{Appraisal, Kind, Line, Position};
use crate::rules::{CancelToken, Idea, Stopped};
use crate::search::Value;

/// A move, and best play after it for at most `most` plies in all.
pub(crate) fn best_play(
    kind: Kind,
    position: &Position,
    first: &Appraisal,
    most: usize,
    cancel: &CancelToken,
) -> Result<Line, Stopped> {
    match Analysis::new(kind, position, std::slice::from_ref(first), cancel) {
        Some(analysis) => analysis.line(first, None, most),
        None => Ok(Line::from_opening(position.clone())),
    }
}

/// What the first move of `good` achieves, and what punishes that of `bad`. It needs no search.
///
/// Both lines start in one position, and either may be empty.
pub(crate) fn merits_and_faults(kind: Kind, good: &Line, bad: &Line) -> [Vec<Idea>; 2] {
    // Ideas are read from the board, so the move's worth does not matter.
    let options = Vec::from_iter(good.steps().first().map(|step| Appraisal {
        mv: step.mv.clone(),
        path: step.path.clone(),
        value: Value::DRAW,
    }));
    let cancel = CancelToken::default();
    match Analysis::new(kind, &good.positions()[0], &options, &cancel) {
        Some(analysis) if bad.steps().is_empty() => [analysis.merits(good), Vec::new()],
        Some(analysis) => [analysis.merits(good), analysis.faults(bad, good)],
        None => Default::default(),
    }
}
