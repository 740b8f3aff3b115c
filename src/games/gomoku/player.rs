//! The five levels, and the engine's answers in the terms that every game shares.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::engine::Searcher;
use super::engine::grid::Grid;
use super::engine::pattern::Threat;
use super::engine::weights::Weights;
use super::point::{Point, Points};
use super::{Gomoku, ideas};
use crate::rules::{CancelToken, Game, GameRng, Idea, Level, Refusal, Stopped, Topic};
use crate::search::network::value_of;
use crate::search::{
    Effort, Engine, Past, Skill, Solution, SolveOptions, Unsolved, Value, Variation,
};

const EXPERT_NODES: u64 = 1_200_000;
/// The positions that `solve` may search before it gives up.
const SOLVE_NODES: u64 = 5_000_000;

/// How often a level plays without a search, and how badly it then does.
#[derive(Clone, Copy)]
struct Habits {
    /// The chance of playing at a glance, with no search.
    haste: f64,
    /// The chance that a glance is only for its own lines, as a beginner's is.
    blindness: f64,
    /// The most by which a glance misjudges a move.
    blur: i32,
    nodes: u64,
}

impl Habits {
    const fn new(haste: f64, blindness: f64, blur: i32, nodes: u64) -> Self {
        Self {
            haste,
            blindness,
            blur,
            nodes,
        }
    }

    /// The move that looks best by the lines that it makes and blocks. A five is never missed.
    fn glance(self, grid: &Grid, rng: &mut GameRng) -> Point {
        let (own, ranker) = (
            grid.mover(),
            Weights::trained().ranker(grid, Default::default()),
        );
        let is_blind = rng.random_bool(self.blindness);
        let urgent = |side, threat| Some(grid.making(side, threat)).filter(|it| !it.is_empty());
        let sees_a_four = !is_blind || rng.random_bool(0.6);
        let moves = urgent(own, Threat::Five)
            .or(urgent(!own, Threat::Five).filter(|_| sees_a_four))
            .or(urgent(own, Threat::OpenFour))
            .or(Some(grid.candidates()).filter(|it| !is_blind && !it.is_empty()))
            .unwrap_or(grid.worth_a_look());
        let judged = moves.into_iter().map(|point| {
            let defence = if is_blind { 0 } else { ranker.defence(point) };
            (
                ranker.attack(point) + defence + rng.random_range(-self.blur..=self.blur),
                point,
            )
        });
        judged.max().expect("an unfinished position has a move").1
    }
}

impl Gomoku {
    fn searcher<'a>(&self, nodes: u64, cancel: &'a CancelToken) -> Searcher<'a> {
        Searcher::new(self, Weights::trained(), nodes, cancel)
    }
}

impl Engine for Gomoku {
    const TOPICS: &'static [Topic] = ideas::TOPICS;

    fn choose_after(
        &self,
        _: &Past,
        Skill { level, nodes }: Skill,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Point, Stopped> {
        let any = |points: Points, rng| points.into_iter().choose(rng).expect("there is a move");
        let habits = match level {
            Level::Random => return Ok(any(self.free(), rng)),
            _ if self.free() == Points::ALL => return Ok(Point::CENTRE),
            Level::Easy => Habits::new(1.0, 0.4, 500, 0),
            Level::Medium => Habits::new(1.0, 0.06, 200, 0),
            Level::Hard => Habits::new(0.25, 0.0, 100, 600),
            // Any sound answer to the first stone will do, so that games differ.
            _ if self.free().len() == Points::ALL.len() - 1 => Habits::new(1.0, 0.0, 60, 0),
            Level::Expert | Level::Master => Habits::new(0.0, 0.0, 0, EXPERT_NODES),
        };
        match rng.random_bool(habits.haste) {
            true => Ok(habits.glance(&Grid::new(self), rng)),
            false => Ok(self
                .searcher(nodes.unwrap_or(habits.nodes), cancel)
                .best_move()?
                .0),
        }
    }

    /// A win is proved by unbroken threats, and a loss by such a win after every move.
    fn solve(&self, _: SolveOptions, cancel: &CancelToken) -> Result<Solution<Point>, Unsolved> {
        if self.status().is_over() {
            let score = -i32::from(self.is_won());
            return Ok(Solution { score, best: None });
        }
        let proved = self.searcher(SOLVE_NODES, cancel).prove();
        cancel.check()?;
        let (point, score) = proved.ok_or(Refusal::PastBudget)?;
        Ok(Solution {
            score,
            best: Some(point),
        })
    }

    fn appraise(
        &self,
        effort: Effort,
        cancel: &CancelToken,
    ) -> Result<Vec<(Point, Value)>, Stopped> {
        let nodes = match effort {
            Effort::Glance => 3_000,
            Effort::Review => 60_000,
            Effort::Study => EXPERT_NODES,
        };
        let scores = self.searcher(nodes, cancel).score_moves()?.into_iter();
        Ok(scores
            .map(|(point, score)| (point, value_of(score)))
            .collect())
    }

    fn merits(line: &Variation<Self>) -> Vec<Idea> {
        ideas::merits(line)
    }

    fn faults(played: &Variation<Self>, better: &Variation<Self>) -> Vec<Idea> {
        ideas::faults(played, better)
    }
}
