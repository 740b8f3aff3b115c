//! Principal variation search, which spends its depth on the moves that rank high.

use super::Searcher;
use super::pattern::Threat;
use super::table::{Bound, Entry};
use super::tactics::{Pressure, Standing};
use crate::games::gomoku::point::{Point, Points};
use crate::search::Score;

/// Depth is counted in sixteenths of a ply.
pub(super) const PLY: i32 = 16;
pub(super) const INFINITE: i32 = 31_000;

/// How far above the bar an evaluation stands for a search: for each ply left, and more when the
/// other side threatens.
const LEAD_A_PLY: i32 = 70;
const CAUTION: i32 = 60;
/// How far below the bar it does: at least, and for the square of the plies left.
const DEFICIT: [i32; 2] = [60, 50];
/// With such a lead, a pass is tried. If the lead holds even so, any move would keep it.
const LEAD_TO_PASS: i32 = 150;
/// How far a move's rank may be behind the top one: at least, and for each ply left.
const HOPELESS: [i32; 2] = [300, 100];

/// The score of making five so many plies from the root.
#[inline]
pub(super) fn win_at(ply: i32) -> i32 {
    Score::win_in(ply).0
}

#[inline]
pub(super) fn is_forced(score: i32) -> bool {
    score.abs() > win_at(1_000)
}

/// Four times the logarithm to base 2.
#[inline]
fn log(number: i32) -> i32 {
    (number.clamp(1, 255) as u32).pow(4).ilog2() as i32
}

/// What is known of a position before its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) depth: i32,
    pub(super) pressure: Pressure,
    /// Whether its exact score is wanted.
    pub(super) is_principal: bool,
    /// Whether the side to move stands better than it did a move ago.
    pub(super) is_improving: bool,
}

impl Node {
    /// How many moves are tried, unless they all lose.
    #[inline]
    fn breadth(&self) -> i32 {
        let plies = self.depth / PLY;
        let breadth = 3 + plies * (plies + 4) / 3;
        if self.is_improving {
            breadth + breadth / 2
        } else {
            breadth
        }
    }

    /// How much less deeply a move is tried, after `tried` others and with a rank `behind` the top.
    #[inline]
    pub(super) fn reduction(&self, tried: i32, behind: i32) -> i32 {
        let lateness = log(self.depth / PLY + 1) * log(tried + 1) / 4;
        let reduction = lateness + behind / 25;
        (reduction - i32::from(self.is_principal) * PLY * 3 / 4).max(0)
    }
}

impl Searcher<'_> {
    /// The score for the side to move: exact if it lies between the bounds, and else a bound.
    pub(super) fn search(&mut self, alpha: i32, beta: i32, mut depth: i32) -> i32 {
        let ply = self.grid.ply();
        let plies = ply as i32;
        match self.grid.standing() {
            Standing::Wins(more, _) => return win_at(plies + more),
            Standing::Loses => return -win_at(plies + 2),
            Standing::MustBlock(point) => {
                self.evaluations[ply] = -self.evaluations[ply.saturating_sub(1)];
                return -self.after(point, |it| it.search(-beta, -alpha, depth));
            }
            Standing::Open if self.grid.free().is_empty() => return 0,
            Standing::Open => {}
        }
        if alpha >= win_at(plies + 5) {
            return alpha;
        }
        if depth <= 0 {
            let evaluation = self.evaluator.evaluate(&self.grid);
            return self.settle(evaluation, beta);
        }

        let is_principal = beta - alpha > 1;
        let entry = self.table.get(self.grid.key());
        let mut known = None;
        if let Some(entry) = entry {
            let score = Score(entry.score.into()).delayed(plies).0;
            let settles = entry.bound != [Bound::Lower, Bound::Upper][usize::from(score >= beta)];
            let is_deep = i32::from(entry.depth) >= depth
                || is_forced(score) && (score > 0) == (score >= beta);
            if !is_principal && settles && is_deep {
                return score;
            }
            known = Some(score).filter(|&score| settles && !is_forced(score));
        }

        let evaluation = self.evaluator.evaluate(&self.grid);
        self.evaluations[ply] = evaluation;
        let pressure = self.grid.pressure();
        if !is_principal && !is_forced(beta) {
            let guess = known.unwrap_or(evaluation);
            if let Some(score) = self.prune(guess, beta, depth, pressure) {
                return score;
            }
        }
        let first = entry.and_then(|entry| entry.best);
        if first.is_none() && depth >= 4 * PLY {
            depth -= PLY;
        }
        let node = Node {
            alpha,
            beta,
            depth,
            pressure,
            is_principal,
            is_improving: ply < 2 || evaluation > self.evaluations[ply - 2],
        };
        let (score, best) = self.try_moves(node, first);
        if !self.is_spent() {
            let entry = Entry {
                score: Score(score).delayed(-plies).0 as i16,
                depth: depth as i16,
                bound: match best {
                    None => Bound::Upper,
                    Some(_) if score >= beta => Bound::Lower,
                    Some(_) => Bound::Exact,
                },
                best: best.or(first),
            };
            self.table.put(self.grid.key(), entry);
        }
        score
    }

    /// The score at the end of a line: the evaluation, unless there is a win by fours.
    #[inline]
    fn settle(&mut self, evaluation: i32, beta: i32) -> i32 {
        let fours = self.grid.making_at_least(self.grid.mover(), Threat::Four);
        if evaluation >= beta || fours.is_empty() {
            return evaluation;
        }
        let win = self.win_by_linked_fours();
        win.map_or(evaluation, |win| win_at(self.grid.ply() as i32 + win.plies))
    }

    /// A score to return without trying the moves, where the guess is far from the bar.
    #[inline]
    fn prune(&mut self, guess: i32, beta: i32, depth: i32, pressure: Pressure) -> Option<i32> {
        if guess + DEFICIT[0] + depth * depth * DEFICIT[1] / (PLY * PLY) < beta {
            return Some(self.settle(guess, beta));
        }
        let caution = if pressure == Pressure::None {
            0
        } else {
            CAUTION
        };
        if guess - caution - depth * LEAD_A_PLY / PLY >= beta {
            return Some((guess + beta) / 2);
        }
        let may_pass = pressure == Pressure::None && self.grid.recent(0).is_some();
        if may_pass && depth >= 3 * PLY && guess >= beta + LEAD_TO_PASS {
            let depth = depth * 2 / 3 - 3 * PLY;
            let score = -self.after(None, |it| it.search(-beta, 1 - beta, depth));
            return (score >= beta).then_some(beta);
        }
        None
    }

    /// The best score, and its move if that is above alpha.
    #[inline]
    fn try_moves(&mut self, mut node: Node, first: Option<Point>) -> (i32, Option<Point>) {
        let (side, pressure) = (self.grid.mover(), node.pressure);
        let candidates = self.grid.candidates();
        // With no candidate, the other side makes an open four.
        let (mut top, mut best) = (-win_at(self.grid.ply() as i32 + 4), None);
        let (mut tried, mut count) = (Points::NONE, 0);
        let mut first = first.filter(|&point| candidates.contains(point));
        let (mut rest, mut top_rank) = (None, None);
        while top < node.beta && !self.is_spent() {
            let (point, behind) = match first.take() {
                Some(point) => (point, 0),
                None => {
                    let rest =
                        rest.get_or_insert_with(|| self.ordered(candidates - tried, pressure));
                    let Some((point, rank)) = rest.next() else {
                        break;
                    };
                    (point, *top_rank.get_or_insert(rank) - rank)
                }
            };
            let is_hopeless = behind > HOPELESS[0] + node.depth * HOPELESS[1] / PLY;
            if !is_forced(top) && (count >= node.breadth() || is_hopeless) {
                break;
            }
            let score = self.try_move(&node, point, count, behind);
            (tried, count) = (tried | point.into(), count + 1);
            top = top.max(score);
            if score > node.alpha {
                (node.alpha, best) = (score, Some(point));
            }
            if score > win_at(1_000) && !node.is_principal {
                break;
            }
        }
        if let Some(best) = best {
            let bonus = (node.depth * 8).min(1_500);
            self.history.note(side, pressure, best, bonus);
            for point in tried - best.into() {
                self.history.note(side, pressure, point, -bonus / 2);
            }
        }
        (top, best)
    }

    /// The score of a move that comes after `tried` others. It is looked at again if it surprises.
    #[inline]
    pub(super) fn try_move(&mut self, node: &Node, point: Point, tried: i32, behind: i32) -> i32 {
        let Node { alpha, beta, .. } = *node;
        let cost = match node.pressure {
            Pressure::OpenFour => PLY / 2,
            Pressure::Fork => PLY * 7 / 8,
            Pressure::None => PLY,
        };
        let depth = node.depth - cost;
        self.after(point, |it| {
            if tried > 0 {
                let reduction = node.reduction(tried, behind).min(depth.max(0));
                let mut score = -it.search(-alpha - 1, -alpha, depth - reduction);
                if score > alpha && reduction > 0 {
                    score = -it.search(-alpha - 1, -alpha, depth);
                }
                if score <= alpha || !node.is_principal {
                    return score;
                }
            }
            -it.search(-beta, -alpha, depth)
        })
    }
}
