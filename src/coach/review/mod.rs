//! A game gone through move by move: what each was worth, and where it turned.

mod mark;
mod reviewed;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use mark::Mark;
pub(crate) use reviewed::{Attempt, ReviewedMove};

use crate::games::{Appraisal, Kind, Line, Position, Step};
use crate::rules::{CancelToken, Message, Outcome, Refusal, Side, message};
use crate::search::{Effort, Unsolved};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Review {
    pub(crate) game: Kind,
    pub(crate) outcome: Option<Outcome>,
    /// `moves[n]` was played after `n` moves, so seeking to `n` shows the board before it.
    pub(crate) moves: Vec<ReviewedMove>,
    /// The first side's chances, from 0 to 1, before each move and after the last.
    pub(crate) graph: Vec<f32>,
}

impl Review {
    /// Works from the last move backwards, so that each search finds what the one before has
    /// stored. `progress` is told the share that is done.
    pub(crate) fn of(
        game: Kind,
        line: &Line,
        outcome: Option<Outcome>,
        cancel: &CancelToken,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Self, Unsolved> {
        let appraise = |position: &Position| -> Result<_, Unsolved> {
            cancel.check()?;
            let refusal = || Refusal::NoReview {
                game: game.info().title(),
            };
            let duel = position.duel().ok_or_else(refusal)?;
            Ok(duel.appraise(Effort::Review, cancel)?)
        };
        let (steps, last) = (line.steps(), line.last());
        let mut reply = appraise(last)?.into_iter().next();
        let mut graph = vec![match (last.status().to_move(), &reply) {
            (Some(side), Some(best)) => first_sides_chance(side, best),
            _ => match last.status().outcome() {
                Some(Outcome::Won(side)) => [1.0, 0.0][side],
                _ => 0.5,
            },
        }];
        let mut moves = Vec::new();
        for (step, position) in steps.iter().zip(line.positions()).rev() {
            let options = match &reply {
                Some(reply) if position.legal_moves().len() == 1 => vec![forced(step, reply)],
                _ => appraise(position)?,
            };
            let judged = ReviewedMove::new(game, position, step, options, reply.as_ref())
                .ok_or_else(|| Refusal::NoSuchMove.in_move(steps.len() - moves.len()))?;
            graph.push(first_sides_chance(step.side, &judged.best));
            reply = Some(judged.best.clone());
            moves.push(judged);
            progress(moves.len() as f32 / steps.len() as f32);
        }
        moves.reverse();
        graph.reverse();
        Ok(Self {
            game,
            outcome,
            moves,
            graph,
        })
    }

    /// The mean credit, out of 100, of the moves in which a side had a choice.
    pub(crate) fn accuracy(&self, side: Side) -> Option<u8> {
        let chosen = || self.moves_of(side).filter(|(_, mv)| !mv.is_forced());
        let sum: usize = chosen().map(|(_, mv)| usize::from(mv.mark.credit())).sum();
        sum.checked_div(chosen().count()).map(|mean| mean as u8)
    }

    /// The places in `moves` of a side's mistakes and blunders, or else of its inaccuracies.
    pub(crate) fn mistakes(&self, side: Side) -> Vec<usize> {
        let marked = |least: Mark| -> Vec<usize> {
            let bad = self.moves_of(side).filter(|(_, mv)| mv.mark >= least);
            bad.map(|(ply, _)| ply).collect()
        };
        match marked(Mark::Mistake) {
            none if none.is_empty() => marked(Mark::Inaccuracy),
            mistakes => mistakes,
        }
    }

    /// The place in `moves` of the move that decided the game: the last with which the loser fell
    /// behind. Failing that it is the loser's costliest, and with no loser the worst mistake.
    pub(crate) fn turning_point(&self) -> Option<usize> {
        let loser = self.loser();
        let costly = || {
            self.moves.iter().enumerate().filter(|(_, mv)| match loser {
                Some(side) => side == mv.side && mv.mark.is_bad() && mv.cost() > 0.0,
                None => mv.mark >= Mark::Mistake,
            })
        };
        let fell_behind = |mv: &ReviewedMove| {
            mv.mark >= Mark::Mistake
                && mv.best.value.chance() >= 0.5
                && mv.played.value.chance() < 0.5
        };
        let decisive = costly().rfind(|(_, mv)| loser.is_some() && fell_behind(mv));
        let costliest = || costly().max_by(|(_, a), (_, b)| a.cost().total_cmp(&b.cost()));
        decisive.or_else(costliest).map(|(ply, _)| ply)
    }

    /// One sentence that names the turning point, or says why there is none.
    pub(crate) fn summary(&self) -> Message {
        let name = |side| self.game.side_name(side);
        if let Some(ply) = self.turning_point() {
            let ReviewedMove { side, played, .. } = &self.moves[ply];
            let (number, side, mv) = (ply + 1, name(*side), &played.mv);
            return message!("review-turning-point", number, side, mv);
        }
        match self.loser() {
            Some(side) if self.was_always_lost(side) => {
                message!("review-always-lost", side = name(side))
            }
            Some(side) => message!("review-no-turning-point", side = name(side)),
            None => message!("review-even"),
        }
    }

    fn was_always_lost(&self, side: Side) -> bool {
        self.graph.iter().all(|&chance| chance == [0.0, 1.0][side])
    }

    fn loser(&self) -> Option<Side> {
        match self.outcome {
            Some(Outcome::Won(winner)) => Some(!winner),
            _ => None,
        }
    }

    fn moves_of(&self, side: Side) -> impl Iterator<Item = (usize, &ReviewedMove)> {
        let moves = self.moves.iter().enumerate();
        moves.filter(move |(_, mv)| mv.side == side)
    }
}

fn first_sides_chance(mover: Side, best: &Appraisal) -> f32 {
    [best.value.chance(), 1.0 - best.value.chance()][mover]
}

/// A forced move needs no search: it is worth what the best reply leaves.
fn forced(step: &Step, reply: &Appraisal) -> Appraisal {
    Appraisal {
        mv: step.mv.clone(),
        path: step.path.clone(),
        value: reply.value.one_ply_earlier(),
    }
}
