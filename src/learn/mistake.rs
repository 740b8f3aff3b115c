//! A mistake from one of the player's own games, which comes back until it is learnt.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Exercise;
use crate::coach::{Commentary, ReviewedMove};
use crate::games::Line;
use crate::rules::Topic;

/// The days until it comes back, after each time in a row that it was solved. Once more, and it is
/// learnt.
const INTERVALS: [i32; 4] = [1, 3, 7, 21];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    /// Its trap is the move that was played.
    #[serde(flatten)]
    pub(crate) exercise: Exercise,
    pub(crate) topic: Option<Topic>,
    pub(crate) due: Date,
    /// How many times in a row it has been solved.
    solved: u8,
}

impl Mistake {
    /// `None` for a move that had no better one.
    pub(super) fn new(game: &Line, judged: &ReviewedMove, today: Date) -> Option<Self> {
        let moves = |it: &Commentary| Vec::from_iter(it.line.iter().map(|step| step.mv.clone()));
        let mut solution = moves(judged.better.as_ref()?);
        let exercise = Exercise {
            sequel: solution.split_off(solution.len().min(1)),
            solution,
            trap: moves(judged.commentary.as_ref()?),
            ..Exercise::at(game, judged.ply)
        };
        let idea = judged.faults().first().or(judged.missed());
        Some(Self {
            exercise,
            topic: idea.map(|idea| idea.topic.clone()),
            due: today,
            solved: 0,
        })
    }

    pub(super) fn is_about(&self, other: &Exercise) -> bool {
        (&self.exercise.setup, &self.exercise.moves) == (&other.setup, &other.moves)
    }

    /// Sets the day on which it comes back, and tells whether it still has to.
    pub(super) fn reschedule(&mut self, is_solved: bool, today: Date) -> bool {
        self.solved = if is_solved {
            self.solved.saturating_add(1)
        } else {
            0
        };
        let days = INTERVALS.get(usize::from(self.solved.saturating_sub(1)));
        self.due = today.saturating_add(days.unwrap_or(&0).days());
        days.is_some()
    }
}
