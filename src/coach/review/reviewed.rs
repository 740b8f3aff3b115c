//! One move of a reviewed game.

use serde::{Deserialize, Serialize};

use super::Mark;
use crate::coach::Lesson;
use crate::games::{Appraisal, Kind, Position, Step};
use crate::rules::{MoveText, Reason, Side};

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
    pub(crate) text: String,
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
        let lesson = Lesson::new(kind, position, &options)?;
        let played = options.iter().find(|option| option.mv == step.mv)?;
        let mark = Mark::of(played.value, options[0].value);
        let best = match mark {
            Mark::Best => played,
            _ => lesson.best(),
        };
        Some(Self {
            side: step.side,
            mark,
            played: played.clone(),
            best: best.clone(),
            why: mark.is_bad().then(|| lesson.blame(played, reply)),
            instead: mark.is_bad().then(|| lesson.remedy()),
            options,
        })
    }

    /// Whether there was no other move.
    pub(crate) fn is_forced(&self) -> bool {
        self.options.len() == 1
    }

    /// The whole lesson of a bad move: why it was bad, then what was better.
    pub(crate) fn explanation(&self) -> Option<Reason> {
        Some(self.why.clone()?.and(self.instead.clone()))
    }

    /// Judges another move in the same position, without a search. `None` if it is not legal.
    pub(crate) fn attempt(&self, mv: &MoveText) -> Option<Attempt> {
        let tried = self.options.iter().find(|option| option.mv == *mv)?;
        let mark = Mark::of(tried.value, self.best.value);
        let prospect = tried.in_words();
        let text = match mark {
            Mark::Best => format!("Yes, there is no better move: it leads to {prospect}."),
            Mark::Good => format!("Yes, that is a good move: it leads to {prospect}."),
            _ if *mv == self.played.mv => "That is the move from the game. Try another.".into(),
            _ if mark < self.mark => format!("Better, with {prospect}, but there is more to find."),
            _ => format!("No, that leads to {prospect}. Try another."),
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
