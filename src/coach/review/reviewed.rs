//! One move of a reviewed game.

use serde::{Deserialize, Serialize};

use super::Mark;
use crate::coach::Analysis;
use crate::games::{Appraisal, Kind, Position, Step};
use crate::rules::{Message, MoveText, Reason, Side, message};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReviewedMove {
    pub(crate) side: Side,
    pub(crate) mark: Mark,
    pub(crate) played: Appraisal,
    /// The played move itself, if none was better.
    pub(crate) best: Appraisal,
    /// Every move that was legal, the best first.
    pub(crate) options: Vec<Appraisal>,
    /// For a bad move, what it cost and how it can be punished.
    pub(crate) why: Option<Reason>,
    /// For a bad move, what the best one would have done. "Try again" keeps it back.
    pub(crate) instead: Option<Reason>,
}

/// The verdict on a move that the player tries in place of a bad one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub(crate) mark: Mark,
    /// Whether the player has found a good move, and can go on to the next mistake.
    pub(crate) succeeds: bool,
    pub(crate) text: Message,
}

impl ReviewedMove {
    /// `reply` is the best move after `step`. `None` if `step` is not among the options.
    pub(super) fn new(
        kind: Kind,
        position: &Position,
        step: &Step,
        options: Vec<Appraisal>,
        reply: Option<&Appraisal>,
    ) -> Option<Self> {
        let analysis = Analysis::new(kind, position, &options)?;
        let played = options.iter().find(|option| option.mv == step.mv)?;
        let mark = Mark::of(played.value, options[0].value);
        let best = match mark {
            Mark::Best => played,
            _ => analysis.best(),
        };
        Some(Self {
            side: step.side,
            mark,
            played: played.clone(),
            best: best.clone(),
            why: mark.is_bad().then(|| analysis.blame(played, reply)),
            instead: mark.is_bad().then(|| analysis.remedy()),
            options,
        })
    }

    /// Whether there was no other move.
    pub(crate) fn is_forced(&self) -> bool {
        self.options.len() == 1
    }

    /// All that is said of a bad move: why it was bad, then what was better.
    pub(crate) fn explanation(&self) -> Option<Reason> {
        Some(Reason::from_iter([
            self.why.clone()?,
            self.instead.clone()?,
        ]))
    }

    /// Judges another move in the same position, without a search. `None` if it is not legal.
    pub(crate) fn attempt(&self, mv: &MoveText) -> Option<Attempt> {
        let tried = self.options.iter().find(|option| option.mv == *mv)?;
        let mark = Mark::of(tried.value, self.best.value);
        let value = tried.value;
        let text = match mark {
            Mark::Best => message!("review-try-best", value),
            Mark::Good => message!("review-try-good", value),
            _ if *mv == self.played.mv => message!("review-try-same"),
            _ if mark < self.mark => message!("review-try-better", value),
            _ => message!("review-try-wrong", value),
        };
        Some(Attempt {
            mark,
            succeeds: !mark.is_bad(),
            text,
        })
    }

    /// The share of a win that the move gave away.
    pub(super) fn cost(&self) -> f32 {
        self.best.value.chance() - self.played.value.chance()
    }
}
