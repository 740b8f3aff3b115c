//! A game gone through move by move: what each was worth, and where it turned.

mod accuracy;
mod mark;
mod reviewed;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use accuracy::accuracy;
pub(crate) use mark::Mark;
pub(crate) use reviewed::ReviewedMove;

use super::analysis::Analysis;
use super::appraise;
use crate::games::{Appraisal, Kind, Line, Step};
use crate::rules::{Arg, CancelToken, Message, Outcome, Refusal, Side, message};
use crate::search::{Effort, Unsolved};

/// It fills in from the last move backwards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Review {
    pub(crate) game: Kind,
    pub(crate) outcome: Option<Outcome>,
    /// How many moves at the start of the game are still to be judged.
    pub(crate) pending: usize,
    /// The moves after those, in the order of the game.
    pub(crate) moves: Vec<ReviewedMove>,
}

impl Review {
    /// A review in which nothing has been judged yet.
    pub(crate) fn blank(game: Kind, line: &Line, outcome: Option<Outcome>) -> Self {
        Self {
            game,
            outcome,
            pending: line.steps().len(),
            moves: Vec::new(),
        }
    }

    /// Works backwards, so that each search finds what the one before has stored, and the move
    /// that decided the game is soon known. `progress` is told each verdict.
    pub(crate) fn of(
        game: Kind,
        line: &Line,
        outcome: Option<Outcome>,
        cancel: &CancelToken,
        progress: &mut dyn FnMut(&ReviewedMove),
    ) -> Result<Self, Unsolved> {
        if !game.offers().review {
            let game = game.info().title();
            return Err(Refusal::NoReview { game }.into());
        }
        let mut review = Self::blank(game, line, outcome);
        let mut reply = None;
        for (ply, step) in line.steps().iter().enumerate().rev() {
            let position = &line.positions()[ply];
            let options = match &reply {
                Some(reply) if position.legal_moves().len() == 1 => vec![forced(step, reply)],
                // No move is better than one that wins at once, so that verdict need not wait.
                None if line.last().status().outcome() == Some(Outcome::Won(step.side)) => {
                    appraise(position, Effort::Glance, cancel)?
                }
                _ => appraise(position, Effort::Review, cancel)?,
            };
            let analysis = Analysis::new(game, position, &options, cancel)
                .ok_or_else(|| Refusal::NoSuchMove.in_move(ply + 1))?;
            let mut judged = ReviewedMove::new(&analysis, ply, &step.mv, reply.as_ref())?;
            if judged.is_find && line.repeats(ply) {
                (judged.is_find, judged.commentary) = (false, None);
            }
            reply = Some(analysis.best().clone());
            progress(&judged);
            review.add(judged);
        }
        Ok(review)
    }

    /// Takes the verdict on the last move that had none.
    pub(crate) fn add(&mut self, judged: ReviewedMove) {
        self.pending = judged.ply;
        self.moves.insert(0, judged);
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.pending == 0
    }

    /// The move that was played after `ply` others, once it is judged.
    pub(crate) fn at(&self, ply: usize) -> Option<&ReviewedMove> {
        self.moves.get(ply.checked_sub(self.pending)?)
    }

    /// The first side's chances, from 0 to 1, before the first of `moves` and after each.
    pub(crate) fn graph(&self) -> Vec<f32> {
        let before = self.moves.first().map(|mv| {
            let chance = mv.best.value.chance();
            [chance, 1.0 - chance][mv.side]
        });
        let after = self.moves.iter().map(|mv| mv.chance);
        before.into_iter().chain(after).collect()
    }

    /// A percentage, once the review is complete and if the side ever had a choice.
    pub(crate) fn accuracy(&self, side: Side) -> Option<u8> {
        let moves = self.moves_of(side);
        accuracy(moves.map(|mv| (mv.played.value, &mv.options[..]))).filter(|_| self.is_complete())
    }

    /// The plies of a side's mistakes and blunders, or else of its inaccuracies. A win in one
    /// that was ignored is always among them.
    pub(crate) fn mistakes(&self, side: Side) -> Vec<usize> {
        let worst = self.moves_of(side).map(|mv| mv.mark).max();
        let least = worst
            .unwrap_or(Mark::Best)
            .clamp(Mark::Inaccuracy, Mark::Mistake);
        let bad = (self.moves_of(side)).filter(|mv| mv.mark >= least || mv.ignores_a_win());
        bad.map(|mv| mv.ply).collect()
    }

    /// The ply of the move that decided the game: the last with which the loser fell behind.
    /// Failing that it is the loser's costliest, and with no loser the worst mistake.
    pub(crate) fn turning_point(&self) -> Option<usize> {
        let loser = self.loser();
        let costly = self.moves.iter().filter(|mv| match loser {
            Some(side) => side == mv.side && mv.mark.is_bad() && mv.cost() > 0.0,
            None => mv.mark >= Mark::Mistake,
        });
        let decisive = costly
            .clone()
            .rfind(|mv| loser.is_some() && mv.falls_behind());
        let costliest = || costly.max_by(|a, b| a.cost().total_cmp(&b.cost()));
        let found = decisive.or_else(|| costliest().filter(|_| self.is_complete()));
        found.map(|mv| mv.ply)
    }

    /// The ply of the move to show first. That is the turning point, unless its fault lies too
    /// deep to be seen and the loser later made one that does not.
    pub(crate) fn key_moment(&self) -> Option<usize> {
        let turning_point = self.turning_point();
        if !self.is_complete() && turning_point.is_none() {
            return None;
        }
        let later = self.moves.iter().filter(|mv| Some(mv.ply) >= turning_point);
        let mut visible = later.filter(|mv| self.loser() == Some(mv.side) && mv.is_visible());
        let seen = match visible.next() {
            Some(first) if Some(first.ply) == turning_point => Some(first),
            first => visible.next_back().or(first),
        };
        seen.map(|mv| mv.ply).or(turning_point)
    }

    /// One sentence that names the turning point, or says why there is none.
    pub(crate) fn summary(&self, players: &[Arg; 2]) -> Message {
        if let Some(judged) = self.turning_point().and_then(|ply| self.at(ply)) {
            let (number, player) = (judged.ply + 1, players[judged.side].clone());
            return message!(
                "review-turning-point",
                number,
                player,
                mv = &judged.played.mv
            );
        }
        match self.loser() {
            Some(side) if self.was_always_lost(side) => {
                message!("review-always-lost", player = players[side].clone())
            }
            Some(side) => message!("review-no-turning-point", player = players[side].clone()),
            None => message!("review-even"),
        }
    }

    fn was_always_lost(&self, side: Side) -> bool {
        let graph = self.graph();
        !graph.is_empty() && graph.iter().all(|&chance| chance == [0.0, 1.0][side])
    }

    fn loser(&self) -> Option<Side> {
        match self.outcome {
            Some(Outcome::Won(winner)) => Some(!winner),
            _ => None,
        }
    }

    fn moves_of(&self, side: Side) -> impl Iterator<Item = &ReviewedMove> {
        self.moves.iter().filter(move |mv| mv.side == side)
    }
}

/// A forced move needs no search: it is worth what the best reply leaves.
fn forced(step: &Step, reply: &Appraisal) -> Appraisal {
    Appraisal {
        mv: step.mv.clone(),
        path: step.path.clone(),
        value: reply.value.one_ply_earlier(),
    }
}
