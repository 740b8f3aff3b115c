//! The five levels, the solver and the analyst.

use rand::SeedableRng;

use super::judgement::Judgement;
use super::{Cell, Ultimate, ideas};
use crate::rules::{CancelToken, GameRng, Idea, Level, Outcome, Refusal, Stopped, Topic};
use crate::search::network::value_of;
use crate::search::{
    Budget, Effort, Engine, Handicap, Heuristics, Past, Score, Search, Skill, Solution,
    SolveOptions, Unsolved, Value, Variation,
};

const EXPERT_NODES: u64 = 3_000_000;
/// The positions that `solve` may search before it gives up.
const SOLVE_NODES: u64 = 30_000_000;

const fn deepest(nodes: u64) -> Budget {
    Budget { depth: 81, nodes }
}

/// Cuts no line short and guesses nothing, so that a search to the last cell is a proof.
struct Exhaustive;

impl Heuristics<Ultimate> for Exhaustive {
    const MOVE_SLOTS: usize = Judgement::MOVE_SLOTS;

    fn evaluate(&self, _: &Ultimate) -> i32 {
        0
    }

    fn promise(at: &Ultimate, cell: Cell) -> u16 {
        Judgement::promise(at, cell)
    }

    fn move_slot(at: &Ultimate, cell: Cell) -> usize {
        Judgement::move_slot(at, cell)
    }
}

impl Engine for Ultimate {
    const TOPICS: &'static [Topic] = ideas::TOPICS;

    fn choose_after(
        &self,
        past: &Past,
        Skill { level, nodes }: Skill,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Cell, Stopped> {
        let trained = || Search::new(self, past, Judgement::trained(), cancel);
        let handicap = match level {
            Level::Random => Handicap::RANDOM,
            Level::Easy => Handicap::new(2, 3_000, 0.7, 1, 40),
            Level::Medium => Handicap::new(2, 3_000, 0.15, 1, 20),
            Level::Hard => {
                let handicap = Handicap::new(4, 20_000, 0.2, 2, 50);
                return handicap.within(nodes).choose_by(trained(), rng);
            }
            Level::Expert | Level::Master => {
                let budget = deepest(nodes.unwrap_or(EXPERT_NODES));
                return Ok(trained().best_move(budget, rng)?.0);
            }
        };
        handicap.within(nodes).choose(self, rng, cancel)
    }

    fn solve(&self, _: SolveOptions, cancel: &CancelToken) -> Result<Solution<Cell>, Unsolved> {
        if let Some(outcome) = self.outcome() {
            let score = match outcome {
                Outcome::Won(side) if side == self.mover => 1,
                Outcome::Won(_) => -1,
                _ => 0,
            };
            return Ok(Solution { score, best: None });
        }
        let (budget, past) = (self.to_the_end(SOLVE_NODES), Past::default());
        let search = Search::new(self, &past, Exhaustive, cancel);
        let (cell, score) = search
            .prove(budget, &mut GameRng::seed_from_u64(0))?
            .ok_or(Refusal::PastBudget)?;
        let (score, best) = (score.0.signum(), Some(cell));
        Ok(Solution { score, best })
    }

    fn appraise(
        &self,
        effort: Effort,
        cancel: &CancelToken,
    ) -> Result<Vec<(Cell, Value)>, Stopped> {
        let nodes = match effort {
            Effort::Glance => 10_000,
            Effort::Review => 150_000,
            Effort::Study => EXPERT_NODES,
        };
        let past = Past::default();
        // Near the end every line can be followed, which proves draws as well.
        let is_near_the_end = self.cells_left() <= 10 + 2 * effort as u8;
        let scores = match is_near_the_end {
            true => Search::new(self, &past, Exhaustive, cancel)
                .score_moves(self.to_the_end(SOLVE_NODES)),
            false => {
                Search::new(self, &past, Judgement::trained(), cancel).score_moves(deepest(nodes))
            }
        };
        let value = |score: Score| match is_near_the_end {
            true => score.forced().unwrap_or(Value::DRAW),
            false => value_of(score),
        };
        Ok(scores?
            .into_iter()
            .map(|(cell, score)| (cell, value(score)))
            .collect())
    }

    fn merits(line: &Variation<Self>) -> Vec<Idea> {
        ideas::merits(line)
    }

    fn faults(played: &Variation<Self>, better: &Variation<Self>) -> Vec<Idea> {
        ideas::faults(played, better)
    }
}

impl Ultimate {
    fn cells_left(&self) -> u8 {
        let boards = super::grid::places(self.open());
        boards
            .map(|board| self.free(board).count_ones() as u8)
            .sum()
    }

    fn to_the_end(self, nodes: u64) -> Budget {
        let depth = self.cells_left();
        Budget { depth, nodes }
    }
}
