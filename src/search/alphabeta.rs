//! Alpha-beta with iterative deepening, for any game for two.

use std::ops::Neg;

use super::table::{Entry, Table};
use super::{Value, Verdict};
use crate::rules::{Duel, Outcome, Status, Stopped, Watch};

/// An evaluation, or beyond the range of those a forced result with its distance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub(crate) i32);

impl Score {
    const WIN: i32 = 30_000;
    const FORCED: i32 = 29_000;
    const INFINITE: Self = Self(31_000);

    /// The value of a forced win or loss.
    pub(crate) fn forced(self) -> Option<Value> {
        (self.0.abs() > Self::FORCED).then(|| Value::Exact {
            verdict: Verdict::from_sign(self.0),
            plies: Some((Self::WIN - self.0.abs()) as u16),
            margin: None,
        })
    }

    /// The same forced result, `plies` further away.
    fn delayed(self, plies: i32) -> Self {
        if self.0.abs() > Self::FORCED {
            Self(self.0 - self.0.signum() * plies)
        } else {
            self
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// Where a search ends. The first ply is always finished.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
}

/// Every legal move with its score, at the greatest depth that the budget allows.
pub(crate) fn score_moves<G: Duel>(
    position: &G,
    budget: Budget,
    watch: &Watch,
) -> Result<Vec<(G::Move, Score)>, Stopped> {
    let mut search = Search::<G> {
        table: Table::for_nodes(budget.nodes),
        stack: Vec::new(),
        nodes: 0,
        limit: u64::MAX,
        watch,
    };
    let moves = position.legal_moves();
    let mut scored = Vec::new();
    for depth in 0..budget.depth.max(1) {
        let deeper = moves.iter().map(|&mv| {
            let child = position.play_unchecked(mv);
            let score = search.score(&child, depth, 1, -Score::INFINITE, Score::INFINITE)?;
            Some((mv, -score))
        });
        match deeper.collect() {
            Some(deeper) => scored = deeper,
            None => break,
        }
        search.limit = budget.nodes;
    }
    watch.check()?;
    Ok(scored)
}

struct Search<'a, G: Duel> {
    table: Table,
    /// The moves of every position on the current line.
    stack: Vec<G::Move>,
    nodes: u64,
    limit: u64,
    watch: &'a Watch,
}

impl<G: Duel> Search<'_, G> {
    /// The score for the side to move, or `None` once the search must end.
    fn score(&mut self, at: &G, depth: u8, ply: i32, alpha: Score, beta: Score) -> Option<Score> {
        const REPORT_EVERY: u64 = 4096;
        self.nodes += 1;
        if self.nodes > self.limit {
            return None;
        }
        if self.nodes.is_multiple_of(REPORT_EVERY) {
            self.watch.report(REPORT_EVERY).ok()?;
        }
        match at.status() {
            Status::Over(Outcome::Won(winner)) => {
                let win = Score(Score::WIN - ply);
                return Some(if winner == at.turn() { win } else { -win });
            }
            Status::Over(_) => return Some(Score(0)),
            Status::ToMove(_) if depth == 0 => return Some(Score(at.evaluate())),
            Status::ToMove(_) => {}
        }

        let known = self.table.get(at.key());
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let (lower, upper) = (entry.lower.delayed(ply), entry.upper.delayed(ply));
            if lower >= beta || lower == upper {
                return Some(lower);
            }
            if upper <= alpha {
                return Some(upper);
            }
        }

        let first = self.stack.len();
        at.push_moves(&mut self.stack);
        let count = self.stack.len() - first;
        let favourite = known
            .map_or(0, |entry| usize::from(entry.best))
            .min(count - 1);
        let others = (0..count).filter(|&index| index != favourite);
        let (mut best, mut best_index) = (-Score::INFINITE, favourite);
        for index in std::iter::once(favourite).chain(others) {
            let child = at.play_unchecked(self.stack[first + index]);
            let score = -self.score(&child, depth - 1, ply + 1, -beta, -alpha.max(best))?;
            if score > best {
                (best, best_index) = (score, index);
            }
            if best >= beta {
                break;
            }
        }
        self.stack.truncate(first);

        let stored = best.delayed(-ply);
        self.table.put(Entry {
            key: at.key(),
            lower: if best > alpha {
                stored
            } else {
                -Score::INFINITE
            },
            upper: if best < beta { stored } else { Score::INFINITE },
            depth,
            best: best_index as u8,
        });
        Some(best)
    }
}
