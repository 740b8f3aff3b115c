//! Hints for any game for two. Every claim comes from a value that was proved, or from moves that
//! were tried; the rest is called an estimate.

mod blame;
mod idea;
mod praise;
mod review;
mod tactics;
#[cfg(test)]
mod tests;
mod value;

use crate::games::{Appraisal, Kind, Position};
use crate::rules::{CancelToken, Hint, Message, Reason, Side, Stopped};
use crate::search::Effort;
use idea::{Idea, Named};
pub(crate) use review::{Attempt, Mark, Review, ReviewedMove};
use tactics::Win;

/// An unfinished position of a game for two, with the worth of every move.
struct Analysis<'a> {
    kind: Kind,
    position: &'a Position,
    mover: Side,
    /// Never empty, and the best first.
    options: &'a [Appraisal],
}

impl<'a> Analysis<'a> {
    /// `None` if the game is over.
    fn new(kind: Kind, position: &'a Position, options: &'a [Appraisal]) -> Option<Self> {
        options.first()?;
        Some(Self {
            kind,
            position,
            mover: position.status().to_move()?,
            options,
        })
    }

    /// The move to teach: of those that share the best value, the one with the plainest point.
    fn best(&self) -> &'a Appraisal {
        let top = &self.options[0];
        let equals = || {
            let options = self.options.iter();
            options.take_while(|option| option.value.compare(top.value).is_eq())
        };
        equals()
            .find(|option| self.tactic(option, None).is_some())
            .or_else(|| equals().find(|option| self.merit(option).is_some()))
            .unwrap_or(top)
    }

    fn merit(&self, option: &Appraisal) -> Option<Reason> {
        self.position.duel()?.merit(&option.mv)
    }

    fn side(&self) -> Message {
        self.kind.side_name(self.mover)
    }

    fn rival(&self) -> Message {
        self.kind.side_name(!self.mover)
    }

    fn named(&self, option: &Appraisal) -> Named {
        let (name, spots) = (self.kind.info().move_name(&option.mv), option.path.clone());
        Named { name, spots }
    }

    fn named_win(&self, win: &Win) -> Named {
        let name = self.kind.info().move_name(&win.step.mv);
        let spots = [&win.step.path[..], &win.line].concat();
        Named { name, spots }
    }
}

/// What to do in a position, and why.
pub(crate) fn hint(kind: Kind, position: &Position, cancel: &CancelToken) -> Result<Hint, Stopped> {
    if let Some(puzzle) = position.puzzle() {
        // A puzzle may have something to say about how it ended.
        let hint = puzzle.hint(cancel)?;
        if !hint.reason.ideas.is_empty() {
            return Ok(hint);
        }
    }
    let options = analyse(position, cancel)?;
    let Some(analysis) = Analysis::new(kind, position, &options) else {
        return Ok(Hint {
            reason: Idea::GameOver.into(),
            ..Hint::default()
        });
    };
    let best = analysis.best();
    Ok(Hint {
        mv: Some(best.mv.clone()),
        path: best.path.clone(),
        reason: analysis.praise(best),
        ..Hint::default()
    })
}

/// Every legal move, the best first. A puzzle has none to show.
pub(crate) fn analyse(
    position: &Position,
    cancel: &CancelToken,
) -> Result<Vec<Appraisal>, Stopped> {
    match position.duel() {
        Some(duel) => duel.appraise(Effort::Study, cancel),
        None => Ok(Vec::new()),
    }
}
