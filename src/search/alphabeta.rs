//! Alpha-beta with null windows, for any game for two.

use super::ordering::Moves;
use super::table::{Entry, TranspositionTable};
use super::{Heuristics, Past, Score, Tension};
use crate::rules::{CancelToken, Duel, Outcome, Status};

/// No line is followed further, however it is extended. This bounds the stack.
const MOST_PLIES: i32 = 160;

/// The plies from the end of a line within which the evaluation alone may settle a position.
const NEAR_THE_END: i32 = 4;

const REPORT_EVERY: u64 = 4096;

/// A position, and where it stands in the search.
pub(super) struct Node<G> {
    at: G,
    ply: i32,
    /// How many idle moves in a row led here.
    idle: usize,
}

impl<G: Duel> Node<G> {
    pub(super) fn root(at: &G, past: &Past) -> Self {
        Self {
            at: *at,
            ply: 0,
            idle: past.keys().len(),
        }
    }
}

/// The state of a search under way. A score is `None` once the search must end.
pub(super) struct AlphaBeta<'a, G: Duel, H> {
    heuristics: H,
    table: TranspositionTable,
    moves: Moves<G, H>,
    /// The keys of the positions before the current one: the game's, and then the line's.
    line: Vec<u64>,
    /// To come back to a position from this index of `line` on counts as a draw at once, since
    /// whoever brought that about can do so again.
    fresh: usize,
    nodes: u64,
    pub(super) limit: u64,
    cancel: &'a CancelToken,
}

impl<'a, G: Duel, H: Heuristics<G>> AlphaBeta<'a, G, H> {
    /// A search with a table that suits so many nodes, and with no limit as yet.
    pub(super) fn new(
        root: &G,
        past: &Past,
        heuristics: H,
        nodes: u64,
        cancel: &'a CancelToken,
    ) -> Self {
        Self {
            heuristics,
            table: TranspositionTable::for_nodes(nodes),
            moves: Moves::new(),
            line: [past.keys(), &[root.key()]].concat(),
            fresh: past.keys().len(),
            nodes: 0,
            limit: u64::MAX,
            cancel,
        }
    }

    /// Counts a return to any position of the game as a draw, so that the better side makes headway.
    pub(super) fn shun_repeats(&mut self) {
        self.fresh = 0;
    }

    /// The score of a move to the side that plays it, with `depth` plies after it.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        node: &Node<G>,
        mv: G::Move,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        let child = Node {
            at: node.at.play_unchecked(mv),
            ply: node.ply + 1,
            idle: if node.at.is_idle(mv) {
                node.idle + 1
            } else {
                0
            },
        };
        Some(-self.score(&child, depth, -beta, -alpha)?)
    }

    /// The exact score of a move that had the score `before` with one ply less.
    pub(super) fn score_again(
        &mut self,
        node: &Node<G>,
        mv: G::Move,
        depth: i32,
        before: Score,
    ) -> Option<Score> {
        if let Some(sway) = H::SWAY.filter(|_| depth >= 4 && before.distance().is_none()) {
            let (low, high) = (before.plus(-sway), before.plus(sway));
            let score = self.try_move(node, mv, depth, low, high)?;
            if low < score && score < high {
                return Some(score);
            }
        }
        self.try_move(node, mv, depth, -Score::INFINITE, Score::INFINITE)
    }

    /// The score for the side to move. Below depth zero, only forced captures are followed.
    fn score(&mut self, node: &Node<G>, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        self.nodes += 1;
        if self.nodes > self.limit {
            return None;
        }
        if self.nodes.is_multiple_of(REPORT_EVERY) {
            self.cancel.report(REPORT_EVERY).ok()?;
            if self.limit < u64::MAX && self.cancel.is_late() {
                return None;
            }
        }
        if let Some(score) = self.known(node) {
            return Some(score);
        }
        let tension = self.heuristics.tension(&node.at);
        let goes_on = match tension {
            Tension::Quiet => depth > 0,
            Tension::Threatened => depth >= 0,
            Tension::Forced => true,
        };
        if !goes_on || node.ply >= MOST_PLIES {
            return Some(Score(self.heuristics.evaluate(&node.at)));
        }

        let key = node.at.key();
        let entry = if depth > 0 { self.table.get(key) } else { None };
        if let Some(entry) = entry.filter(|entry| i32::from(entry.depth) >= depth)
            && let Some(score) = entry.settles(node.ply, alpha, beta)
        {
            return Some(score);
        }
        let may_prune = depth > 0 && beta == alpha.plus(1) && beta.distance().is_none();
        let is_calm = tension != Tension::Forced;
        let mut judged = None;
        let mut lead =
            || *judged.get_or_insert_with(|| self.heuristics.evaluate(&node.at) - beta.0);
        if may_prune && is_calm && depth <= NEAR_THE_END {
            if H::STATIC_MARGIN.is_some_and(|margin| lead() >= margin * depth) {
                return Some(beta);
            }
            if H::HOPELESS_MARGIN.is_some_and(|margin| lead() < -margin * (depth + 2)) {
                return Some(alpha);
            }
        }
        let mut favourite = entry.map(|entry| entry.best);
        if let Some(margin) = H::MARGIN
            && depth >= 3
            && may_prune
            && H::PROBE_LEAD.is_none_or(|least| !is_calm || lead() >= least)
        {
            let bar = beta.plus(margin * depth);
            let shallow = self.score(node, depth * 2 / 5, bar.plus(-1), bar)?;
            if shallow >= bar {
                return Some(shallow.distance().map_or(beta, |_| shallow));
            }
            favourite = favourite.or_else(|| self.table.get(key).map(|entry| entry.best));
        }

        self.line.push(key);
        let (best, index) = self.expand(node, tension, favourite, depth, [alpha, beta])?;
        self.line.pop();
        if depth > 0 {
            let stored = best.delayed(-node.ply);
            let bounds = [
                if best > alpha {
                    stored
                } else {
                    -Score::INFINITE
                },
                if best < beta { stored } else { Score::INFINITE },
            ];
            self.table.put(Entry::new(key, bounds, depth as u8, index));
        }
        Some(best)
    }

    /// The score of a position that needs no search.
    #[inline(always)]
    fn known(&self, node: &Node<G>) -> Option<Score> {
        let win = Score::win_in(node.ply);
        match node.at.status() {
            Status::Over(Outcome::Won(winner)) if winner == node.at.turn() => Some(win),
            Status::Over(Outcome::Won(_)) => Some(-win),
            Status::Over(_) => Some(Score(0)),
            _ if node.idle >= 4 && self.stands_still(node) => Some(Score(0)),
            _ => Some(self.heuristics.look_up(&node.at)?.delayed(node.ply)),
        }
    }

    fn stands_still(&self, node: &Node<G>) -> bool {
        let key = node.at.key();
        let (mut back, mut is_second) = (4, false);
        while back <= node.idle {
            let index = self.line.len() - back;
            if self.line[index] == key {
                if is_second || index >= self.fresh {
                    return true;
                }
                is_second = true;
            }
            back += 2;
        }
        node.idle >= G::IDLE_LIMIT
    }

    /// Tries the moves of a position, and gives the best score and the index of its move.
    #[inline(always)]
    fn expand(
        &mut self,
        node: &Node<G>,
        tension: Tension,
        favourite: Option<u16>,
        depth: i32,
        [alpha, beta]: [Score; 2],
    ) -> Option<(Score, u16)> {
        let turns = self.moves.open(&node.at, favourite);
        let (first, is_lone) = (turns.start, turns.len() == 1);
        let is_selective = H::MARGIN.is_some();
        let rest = depth - i32::from(!(is_selective && is_lone && depth > 0));
        let may_reduce = is_selective && depth >= 2 && tension != Tension::Forced;
        let trusted = if beta == alpha.plus(1) { 1 } else { 3 };
        let (mut best, mut best_turn) = (-Score::INFINITE, first);
        for turn in turns {
            let mv = self.moves.pick(first, turn);
            let (tried, floor) = (turn - first, alpha.max(best));
            let mut score = Score::INFINITE;
            if tried > 0 && rest > 0 {
                let cut = match may_reduce && tried >= trusted {
                    true => 1 + i32::from(tried >= trusted + 3 && depth >= 4),
                    false => 0,
                };
                score = self.try_move(node, mv, rest - cut, floor, floor.plus(1))?;
                if cut > 0 && score > floor {
                    score = self.try_move(node, mv, rest, floor, floor.plus(1))?;
                }
            }
            if score == Score::INFINITE || (floor < score && score < beta) {
                score = self.try_move(node, mv, rest, floor, beta)?;
            }
            if score > best {
                best = score;
                if best > alpha {
                    best_turn = turn;
                }
                if best >= beta {
                    break;
                }
            }
        }
        if best > alpha && depth > 0 && !is_lone {
            self.moves.reward(&node.at, first, best_turn);
        }
        let index = self.moves.index(best_turn);
        self.moves.close(first);
        Some((best, index))
    }
}
