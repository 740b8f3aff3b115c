//! Hints for any game for two. Every claim comes from a value that was proved, or from moves that
//! were tried; the rest is called an estimate.

mod blame;
mod praise;
mod review;
mod tactics;
#[cfg(test)]
mod tests;
mod words;

use crate::games::{Appraisal, Kind, Position};
use crate::rules::{CancelToken, Hint, Reason, Side, Stopped};
use crate::search::Effort;
pub(crate) use review::{Attempt, Mark, Review, ReviewedMove};
use words::Words;

/// An unfinished position of a game for two, with the worth of every move.
pub(super) struct Lesson<'a> {
    position: &'a Position,
    mover: Side,
    /// Never empty, and the best first.
    options: &'a [Appraisal],
    words: Words,
}

impl<'a> Lesson<'a> {
    /// `None` if the game is over.
    pub(crate) fn new(
        kind: Kind,
        position: &'a Position,
        options: &'a [Appraisal],
    ) -> Option<Self> {
        options.first()?;
        Some(Self {
            position,
            mover: position.status().to_move()?,
            options,
            words: Words::new(kind),
        })
    }

    /// The move to teach: of those that share the best value, the one with the plainest point.
    pub(crate) fn best(&self) -> &'a Appraisal {
        let top = &self.options[0];
        let equals = || {
            let options = self.options.iter();
            options.take_while(|option| option.value.compare(top.value).is_eq())
        };
        equals()
            .find(|option| self.tactic(option).is_some())
            .or_else(|| equals().find(|option| self.merit(option).is_some()))
            .unwrap_or(top)
    }

    fn merit(&self, option: &Appraisal) -> Option<Reason> {
        let merit = self.position.duel()?.merit(&option.mv)?;
        Some(self.words.with_pronoun(merit, &option.mv))
    }

    fn flaw(&self, option: &Appraisal) -> Option<Reason> {
        let flaw = self.position.duel()?.flaw(&option.mv)?;
        Some(self.words.with_pronoun(flaw, &option.mv))
    }

    fn rival(&self) -> &'static str {
        self.words.side(!self.mover)
    }
}

/// What to do in a position, and why.
pub(crate) fn hint(kind: Kind, position: &Position, cancel: &CancelToken) -> Result<Hint, Stopped> {
    if let Some(puzzle) = position.puzzle() {
        // A puzzle may have something to say about how it ended.
        let hint = puzzle.hint(cancel)?;
        if !hint.reason.to_string().is_empty() {
            return Ok(hint);
        }
    }
    let options = analyse(position, cancel)?;
    let Some(lesson) = Lesson::new(kind, position, &options) else {
        return Ok(Hint {
            reason: Reason::new("The game is over.", []),
            ..Hint::default()
        });
    };
    let best = lesson.best();
    Ok(Hint {
        mv: Some(best.mv.clone()),
        path: best.path.clone(),
        reason: lesson.praise(best),
        figures: Vec::new(),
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
