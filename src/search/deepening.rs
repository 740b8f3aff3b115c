//! Iterative deepening: what a search does at its root.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::alphabeta::{AlphaBeta, Node};
use super::heuristics::NoHeuristics;
use super::{Heuristics, Past, Score};
use crate::rules::{CancelToken, Duel, GameRng, Stopped};

/// A move is far behind the best by so many times [`Heuristics::SWAY`].
const FAR_BEHIND: i32 = 6;
/// The plies that are spared on the score of such a move.
const SPARED: i32 = 3;

/// Where a search ends. The first ply is always finished.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
}

/// Every legal move with its score, by a search that has no heuristics and no past.
pub(crate) fn score_moves<G: Duel>(
    position: &G,
    budget: Budget,
    cancel: &CancelToken,
) -> Result<Vec<(G::Move, Score)>, Stopped> {
    Search::new(position, &Past::default(), NoHeuristics, cancel).score_moves(budget)
}

/// A search that is about to start.
pub(crate) struct Search<'a, G, H> {
    pub(super) root: &'a G,
    past: &'a Past,
    heuristics: H,
    cancel: &'a CancelToken,
}

impl<'a, G: Duel, H: Heuristics<G>> Search<'a, G, H> {
    pub(crate) fn new(root: &'a G, past: &'a Past, heuristics: H, cancel: &'a CancelToken) -> Self {
        Self {
            root,
            past,
            heuristics,
            cancel,
        }
    }

    /// Every legal move with its score, at the greatest depth that the budget allows.
    pub(crate) fn score_moves(self, budget: Budget) -> Result<Vec<(G::Move, Score)>, Stopped> {
        let mut search = AlphaBeta::new(
            self.root,
            self.past,
            self.heuristics,
            budget.nodes,
            self.cancel,
        );
        let moves = self.root.legal_moves().into_iter();
        let mut scored = Vec::from_iter(moves.map(|mv| (mv, Score(0))));
        for depth in 0..i32::from(budget.depth.max(1)) {
            let node = Node::root(self.root, self.past);
            let rescored = match H::SWAY {
                Some(sway) => rescore_best_first(&mut search, &node, &mut scored, depth, sway),
                None => rescore(&mut search, &node, &mut scored, depth),
            };
            if rescored.is_none() {
                break;
            }
            search.limit = budget.nodes;
        }
        self.cancel.check()?;
        Ok(scored)
    }

    /// The best move of an unfinished position, and its score. It sees deeper than
    /// [`Self::score_moves`], as it only proves the other moves no better. Chance settles ties.
    pub(crate) fn best_move(
        self,
        budget: Budget,
        rng: &mut GameRng,
    ) -> Result<(G::Move, Score), Stopped> {
        let budget = match self.root.legal_moves().len() {
            1 => Budget { depth: 1, nodes: 0 },
            _ => budget,
        };
        Ok(self.deepen(budget, rng)?.0)
    }

    /// As [`Self::best_move`], but only if the result is forced or the whole depth was searched.
    pub(crate) fn prove(
        self,
        budget: Budget,
        rng: &mut GameRng,
    ) -> Result<Option<(G::Move, Score)>, Stopped> {
        let (best, is_whole) = self.deepen(budget, rng)?;
        Ok((is_whole || best.1 > Score(0) && best.1.distance().is_some()).then_some(best))
    }

    /// The best move, and whether the nodes were enough.
    fn deepen(
        self,
        budget: Budget,
        rng: &mut GameRng,
    ) -> Result<((G::Move, Score), bool), Stopped> {
        let moves = self.root.legal_moves().into_iter();
        let mut ranked: Vec<_> = moves.map(|mv| (mv, Score(0))).collect();
        ranked.shuffle(rng);
        let (depths, nodes) = (i32::from(budget.depth.max(1)), budget.nodes);
        let mut is_cut_short = false;
        let mut search = AlphaBeta::new(self.root, self.past, self.heuristics, nodes, self.cancel);
        search.shun_repeats();
        let node = Node::root(self.root, self.past);
        for depth in 0..depths {
            is_cut_short = promote_best(&mut search, &node, &mut ranked, depth).is_none();
            // A selective search may need more depth than a line has plies to find it.
            let is_proved = ranked[0]
                .1
                .distance()
                .is_some_and(|plies| 2 * plies <= depth + 1);
            if is_cut_short || is_proved {
                break;
            }
            if depth == 0 {
                ranked[1..].sort_by_key(|&(_, score)| Reverse(score));
            }
            search.limit = nodes;
        }
        self.cancel.check()?;
        Ok((ranked[0], !is_cut_short))
    }
}

/// Scores every move at a new depth, or leaves all as they were.
fn rescore<G: Duel, H: Heuristics<G>>(
    search: &mut AlphaBeta<G, H>,
    node: &Node<G>,
    scored: &mut Vec<(G::Move, Score)>,
    depth: i32,
) -> Option<()> {
    let deeper = |&(mv, before): &_| Some((mv, search.score_again(node, mv, depth, before)?));
    *scored = scored.iter().map(deeper).collect::<Option<_>>()?;
    Some(())
}

/// Where scores are steady, those of two depths compare well, so an unfinished pass is kept. A move
/// far behind the best is only proved to be so, and gets its score from a shallower search.
fn rescore_best_first<G: Duel, H: Heuristics<G>>(
    search: &mut AlphaBeta<G, H>,
    node: &Node<G>,
    scored: &mut [(G::Move, Score)],
    depth: i32,
    sway: i32,
) -> Option<()> {
    let mut order = Vec::from_iter(0..scored.len());
    order.sort_by_key(|&index| Reverse(scored[index].1));
    let mut best = -Score::INFINITE;
    for index in order {
        let (mv, before) = scored[index];
        let bar = best.plus(-FAR_BEHIND * sway);
        let is_far_behind = depth >= 2 * SPARED
            && before < bar
            && best.distance().is_none()
            && search.try_move(node, mv, depth, bar, bar.plus(1))? <= bar;
        scored[index].1 = match is_far_behind {
            true => search
                .score_again(node, mv, depth - SPARED, before)?
                .min(bar),
            false => search.score_again(node, mv, depth, before)?,
        };
        best = best.max(scored[index].1);
    }
    Some(())
}

/// Moves each move that beats those before it to the front, so even an unfinished pass is of use.
fn promote_best<G: Duel, H: Heuristics<G>>(
    search: &mut AlphaBeta<G, H>,
    node: &Node<G>,
    ranked: &mut [(G::Move, Score)],
    depth: i32,
) -> Option<()> {
    let mut best = -Score::INFINITE;
    for index in 0..ranked.len() {
        let (mv, before) = ranked[index];
        let mut score = match index {
            0 => search.score_again(node, mv, depth, before)?,
            _ => search.try_move(node, mv, depth, best, best.plus(1))?,
        };
        if index > 0 && score > best {
            let exact = search.try_move(node, mv, depth, best, Score::INFINITE);
            // Where scores are steady, a move that cleared the bar will hardly fall below it again.
            if exact.is_none() && H::SWAY.is_some() {
                ranked[index].1 = score;
                ranked[..=index].rotate_right(1);
            }
            score = exact?;
        }
        ranked[index].1 = score;
        if score > best {
            best = score;
            ranked[..=index].rotate_right(1);
        }
    }
    Some(())
}
