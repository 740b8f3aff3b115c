//! Moves played one after another, with every position on the way.

use super::{Position, Ruleset, Step};
use crate::rules::Refusal;

/// A checked sequence of moves from the opening position or from a set-up.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    setup: Option<String>,
    /// One more than `steps`: `steps[n]` is played in `positions[n]`.
    positions: Vec<Position>,
    steps: Vec<Step>,
}

impl Line {
    /// The most moves that a game may have. Checkers may take 300, a Sudoku with notes 1,000.
    pub(crate) const MOST_MOVES: usize = 20_000;

    pub(crate) fn from_start(game: impl Into<Ruleset>) -> Self {
        Self::from_opening(game.into().start())
    }

    /// A line that keeps no set-up, as one from the opening position needs none.
    pub(crate) fn from_opening(position: Position) -> Self {
        Self {
            setup: None,
            positions: vec![position],
            steps: Vec::new(),
        }
    }

    pub(crate) fn from_setup(position: Position) -> Self {
        Self {
            setup: position.write_setup(),
            ..Self::from_opening(position)
        }
    }

    /// Replays what was stored: a set-up, unless it is the opening position, and each move.
    pub(crate) fn replay<'a>(
        game: Ruleset,
        setup: Option<&str>,
        moves: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, Refusal> {
        let mut line = match setup.map(|setup| game.read_setup(setup)) {
            None => Self::from_start(game),
            Some(None) => return Err(Refusal::ForeignSetup { game: game.title() }),
            Some(Some(position)) => Self::from_setup(position?),
        };
        for (number, text) in (1..).zip(moves) {
            line.push(text).map_err(|cause| cause.in_move(number))?;
        }
        Ok(line)
    }

    pub(crate) fn push(&mut self, text: &str) -> Result<(), Refusal> {
        self.branch(self.steps.len(), text)
    }

    /// Adds a move from a written game, which may leave out a forced pass before it.
    pub(crate) fn push_written(&mut self, text: &str) -> Result<(), Refusal> {
        if let Some(pass) = self.last().forced_pass()
            && self.last().play(text).is_err()
        {
            self.push(pass.as_str())?;
        }
        self.push(text)
    }

    /// Plays a move after `ply` moves, in place of all later ones. A refusal changes nothing.
    pub(crate) fn branch(&mut self, ply: usize, text: &str) -> Result<(), Refusal> {
        if ply >= Self::MOST_MOVES {
            return Err(Refusal::TooManyMoves {
                most: Self::MOST_MOVES,
            });
        }
        // A table stops at a draw by repetition or idling, but recorded players may have gone on.
        let before = &self.positions[ply];
        let before = before.reopened().unwrap_or_else(|| before.clone());
        let (step, position) = before.play(text)?;
        self.truncate(ply);
        self.positions[ply] = before;
        self.steps.push(step);
        self.positions.push(position);
        Ok(())
    }

    /// Keeps the first `plies` moves.
    pub(crate) fn truncate(&mut self, plies: usize) {
        self.steps.truncate(plies);
        self.positions.truncate(plies + 1);
    }

    pub(crate) fn setup(&self) -> Option<&str> {
        self.setup.as_deref()
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The position before each step, and then the last one.
    pub(crate) fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Whether the move after `ply` others was played before, in the same position.
    pub(crate) fn repeats(&self, ply: usize) -> bool {
        let setup = |ply: usize| self.positions[ply].write_setup();
        let mut same = (0..ply).filter(|&earlier| self.steps[earlier].mv == self.steps[ply].mv);
        same.any(|earlier| setup(earlier).is_some_and(|it| Some(it) == setup(ply)))
    }

    /// Whether some move after `ply` others would bring back an earlier position, or draw by idling.
    pub(crate) fn past_matters(&self, ply: usize) -> bool {
        let (past, position) = (&self.positions[..ply], &self.positions[ply]);
        let seen = Vec::from_iter(past.iter().filter_map(|it| it.write_setup()));
        position.successors().any(|(_, after)| {
            after.reopened().is_some() || after.write_setup().is_some_and(|it| seen.contains(&it))
        })
    }

    pub(crate) fn last(&self) -> &Position {
        &self.positions[self.steps.len()]
    }
}
