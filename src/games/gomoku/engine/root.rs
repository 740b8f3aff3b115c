//! Iterative deepening: for the best move, and for the worth of every move.

use std::cmp::Reverse;

use super::Searcher;
use super::alphabeta::{INFINITE, Node, PLY, is_forced, win_at};
use super::tactics::Standing;
use crate::games::gomoku::point::{Point, Points};
use crate::rules::Stopped;
use crate::search::Score;

const MOST_PLIES: i32 = 60;

impl Searcher<'_> {
    /// The best move and its score.
    pub(crate) fn best_move(&mut self) -> Result<(Point, Score), Stopped> {
        let (point, score) = match self.grid.standing() {
            Standing::Wins(plies, point) => (point, win_at(plies)),
            Standing::Loses => (self.last_stand(), -win_at(2)),
            Standing::MustBlock(point) => self.deepen(point.into()),
            Standing::Open if self.grid.candidates().is_empty() => (self.last_stand(), -win_at(4)),
            Standing::Open => match self.with_share(16, Self::win_by_threats) {
                Some(win) => (win.first, win_at(win.plies)),
                None => self.deepen(self.grid.candidates()),
            },
        };
        self.cancel.check()?;
        Ok((point, Score(score)))
    }

    /// In a lost position, the block of the worst threat, as the other side may yet miss the rest.
    fn last_stand(&self) -> Point {
        let threat = |&point: &Point| self.grid.pattern(!self.grid.mover(), point).threat();
        let block = self.grid.free().into_iter().max_by_key(threat);
        block.expect("an unfinished position has a move")
    }

    /// The best of some moves, of which there is at least one.
    fn deepen(&mut self, moves: Points) -> (Point, i32) {
        let pressure = self.grid.pressure();
        let mut moves: Vec<_> = self.ordered(moves, pressure).collect();
        let top_rank = moves[0].1;
        let mut score = self.evaluator.evaluate(&self.grid);
        self.evaluations[0] = score;
        let mut proofs = 0;
        for plies in 1..=MOST_PLIES {
            let mut margin = if plies > 3 && !is_forced(score) {
                40
            } else {
                2 * INFINITE
            };
            loop {
                let node = Node {
                    alpha: (score - margin).max(-INFINITE),
                    beta: (score + margin).min(INFINITE),
                    depth: plies * PLY,
                    pressure,
                    is_principal: true,
                    is_improving: true,
                };
                let found = self.promote_best(node, &mut moves, top_rank);
                if self.is_spent() {
                    return (
                        moves[0].0,
                        found.filter(|&it| it > node.alpha).unwrap_or(score),
                    );
                }
                score = found.unwrap_or(score);
                if node.alpha < score && score < node.beta {
                    break;
                }
                margin = if is_forced(score) {
                    2 * INFINITE
                } else {
                    2 * margin
                };
            }
            // A little more depth may find a quicker win, or a longer defence.
            proofs = if is_forced(score) { proofs + 1 } else { 0 };
            if proofs > 3 {
                break;
            }
        }
        (moves[0].0, score)
    }

    /// Brings each move that beats those before it to the front, so that even an unfinished pass is
    /// of use. The result is the best score, if any move was searched to its end.
    fn promote_best(
        &mut self,
        mut node: Node,
        moves: &mut [(Point, i32)],
        top: i32,
    ) -> Option<i32> {
        let mut best = None;
        for index in 0..moves.len() {
            let (point, rank) = moves[index];
            let score = self.try_move(&node, point, index as i32, (top - rank) / 2);
            if self.is_spent() {
                break;
            }
            best = best.max(Some(score));
            if score > node.alpha {
                node.alpha = score;
                moves[..=index].rotate_right(1);
            }
            if score >= node.beta {
                break;
            }
        }
        best
    }

    /// The score of a move, with so many plies searched after it.
    fn score_move(&mut self, point: Point, plies: i32) -> i32 {
        if self
            .grid
            .making(self.grid.mover(), super::pattern::Threat::Five)
            .contains(point)
        {
            return win_at(1);
        }
        -self.after(point, |it| it.search(-INFINITE, INFINITE, plies * PLY))
    }

    /// Every move with its score. The better a move looks the deeper it is searched, and each gets a
    /// first look, whatever the nodes.
    pub(crate) fn score_moves(&mut self) -> Result<Vec<(Point, Score)>, Stopped> {
        let (favourite, Score(top)) = self.with_share(2, Self::best_move)?;
        let (limit, moves) = (self.limit, self.grid.free() - favourite.into());
        self.limit = self.nodes + 200 * moves.len() as u64;
        let moves = self.ordered(moves, self.grid.pressure());
        let mut scored: Vec<_> = moves
            .map(|(it, _)| (it, self.score_move(it, 0), 0))
            .collect();
        self.limit = limit;
        'deepening: for plies in 1..=MOST_PLIES {
            scored.sort_by_key(|&(_, score, _)| Reverse(score));
            for (place, (point, score, searched)) in scored.iter_mut().enumerate() {
                let wanted = plies - (place + 1).ilog2() as i32;
                if wanted > *searched && !is_forced(*score) {
                    let deeper = self.score_move(*point, wanted);
                    if self.is_spent() {
                        break 'deepening;
                    }
                    (*score, *searched) = (deeper, wanted);
                }
            }
        }
        self.cancel.check()?;
        // The deepest search found no move better than the favourite, unless one is a forced win.
        let capped = |score: i32| {
            if score > win_at(1_000) {
                score
            } else {
                score.min(top)
            }
        };
        let others = scored
            .into_iter()
            .map(|(point, score, _)| (point, Score(capped(score))));
        Ok([(favourite, Score(top))]
            .into_iter()
            .chain(others)
            .collect())
    }

    /// A winning move and 1; or if every move loses to unbroken threats, the slowest and -1.
    pub(crate) fn prove(&mut self) -> Option<(Point, i32)> {
        if let Some(win) = self.with_share(2, Self::win_by_threats) {
            return Some((win.first, 1));
        }
        let free = self.ordered(self.grid.free(), self.grid.pressure());
        let refuted = free.map(|(it, _)| Some((self.after(it, Self::win_by_threats)?.plies, it)));
        let slowest = refuted.collect::<Option<Vec<_>>>()?.into_iter().max()?;
        Some((slowest.1, -1))
    }
}
