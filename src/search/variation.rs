//! A line of play in one game, in which that game looks for its ideas.

use crate::rules::{Duel, Outcome, Side};

/// A move, and the best play that follows it.
pub(crate) struct Variation<G: Duel> {
    /// One more than `moves`: `moves[n]` is played in `positions[n]`.
    pub(crate) positions: Vec<G>,
    /// Never empty.
    pub(crate) moves: Vec<G::Move>,
}

impl<G: Duel> Variation<G> {
    /// `None` if there is no move, or one is not legal.
    pub(crate) fn read<'a>(start: G, moves: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let mut line = Self {
            positions: vec![start],
            moves: Vec::new(),
        };
        for text in moves {
            let mv = line.last().read_move(text).ok()?;
            line.positions.push(line.last().play(mv).ok()?);
            line.moves.push(mv);
        }
        (!line.moves.is_empty()).then_some(line)
    }

    /// The side that makes the first move.
    pub(crate) fn mover(&self) -> Side {
        self.positions[0].turn()
    }

    pub(crate) fn last(&self) -> &G {
        &self.positions[self.moves.len()]
    }

    /// The side that has won when the line ends.
    pub(crate) fn winner(&self) -> Option<Side> {
        match self.last().status().outcome()? {
            Outcome::Won(side) => Some(side),
            _ => None,
        }
    }

    /// The places in `moves` of a side's moves, among the first `plies`.
    pub(crate) fn turns_of(
        &self,
        side: Side,
        plies: usize,
    ) -> impl Iterator<Item = usize> + use<G> {
        (usize::from(side != self.mover())..self.moves.len().min(plies)).step_by(2)
    }
}
