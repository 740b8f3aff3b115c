//! The five levels, and the engine's answers in the terms that every game shares.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::board::Board;
use super::engine::eval::DISC;
use super::engine::{Limit, Searcher};
use super::{Move, Othello, ideas};
use crate::rules::{CancelToken, Game, GameRng, Idea, Level, Stopped, Topic};
use crate::search::{
    Effort, Engine, Past, Skill, Solution, SolveOptions, Unsolved, Value, Variation, Verdict,
};

/// With this many empty squares or fewer, the expert plays perfectly.
const PERFECT_EMPTIES: u32 = 20;

const EXPERT_NODES: u64 = 6_000_000;

/// For its first moves the expert picks among those this close to the best, so that games differ.
const OPENING_EMPTIES: u32 = 55;
const OPENING: Handicap = Handicap {
    depth: 6,
    blur: DISC / 2,
    greed: 0,
};

/// How a level short of perfect plays.
#[derive(Clone, Copy)]
struct Handicap {
    depth: u32,
    /// The most by which it misjudges a move, in eighths of a disc.
    blur: i32,
    /// What it adds for each disc that it holds after the move, as beginners do.
    greed: i32,
}

/// About even with a beginner who takes any corner, and otherwise as many discs as possible.
const EASY: Handicap = Handicap {
    depth: 1,
    blur: 76 * DISC,
    greed: 6 * DISC,
};
const MEDIUM: Handicap = Handicap {
    depth: 2,
    blur: 30 * DISC,
    greed: DISC,
};
const HARD: Handicap = Handicap {
    depth: 3,
    blur: 10 * DISC,
    greed: 0,
};

impl Handicap {
    fn choose(self, board: Board, rng: &mut GameRng, cancel: &CancelToken) -> Result<u32, Stopped> {
        let limit = Limit {
            depth: self.depth,
            nodes: u64::MAX,
        };
        let values = Searcher::with(|searcher| searcher.estimate_moves(board, limit, cancel))?;
        let judged = values.into_iter().map(|(square, value)| {
            let held = board.play(square).theirs.count_ones() as i32;
            (
                value + self.greed * held + rng.random_range(-self.blur..=self.blur),
                square,
            )
        });
        Ok(judged.max().expect("there is a move").1)
    }
}

impl Engine for Othello {
    const TOPICS: &'static [Topic] = ideas::TOPICS;

    fn choose_after(
        &self,
        _: &Past,
        Skill { level, nodes }: Skill,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Move, Stopped> {
        let (board, moves) = (self.board, self.legal_moves());
        let square = match level {
            _ if moves.len() == 1 => return Ok(moves[0]),
            Level::Random => {
                return Ok(*moves
                    .choose(rng)
                    .expect("an unfinished position has a move"));
            }
            Level::Easy => EASY.choose(board, rng, cancel)?,
            Level::Medium => MEDIUM.choose(board, rng, cancel)?,
            Level::Hard => HARD.choose(board, rng, cancel)?,
            Level::Expert | Level::Master if board.empties() <= PERFECT_EMPTIES => {
                let solution = Searcher::with(|searcher| {
                    searcher.solve(board, SolveOptions::default(), cancel)
                })?;
                solution.best.expect("there is a move")
            }
            Level::Expert | Level::Master if board.empties() >= OPENING_EMPTIES => {
                OPENING.choose(board, rng, cancel)?
            }
            Level::Expert | Level::Master => {
                let nodes = nodes.unwrap_or(EXPERT_NODES);
                Searcher::with(|searcher| searcher.best_square(board, nodes, cancel))?
            }
        };
        Ok(Move::Place(square))
    }

    fn solve(
        &self,
        options: SolveOptions,
        cancel: &CancelToken,
    ) -> Result<Solution<Move>, Unsolved> {
        let Solution { score, best } =
            Searcher::with(|searcher| searcher.solve(self.board, options, cancel))?;
        Ok(Solution {
            score,
            best: best.map(Move::Place).or(self.forced_pass()),
        })
    }

    fn appraise(
        &self,
        effort: Effort,
        cancel: &CancelToken,
    ) -> Result<Vec<(Move, Value)>, Stopped> {
        if self.forced_pass().is_none() {
            let values = appraise(self.board, effort, 1, cancel)?;
            return Ok(values
                .into_iter()
                .map(|(square, value)| (Move::Place(square), value))
                .collect());
        }
        let replies = appraise(self.board.pass(), effort, -1, cancel)?;
        let worst = replies
            .into_iter()
            .map(|(_, value)| value)
            .min_by(|a, b| a.compare(*b));
        Ok(worst.map(|value| (Move::Pass, value)).into_iter().collect())
    }

    fn merits(line: &Variation<Self>) -> Vec<Idea> {
        ideas::merits(line)
    }

    fn faults(played: &Variation<Self>, better: &Variation<Self>) -> Vec<Idea> {
        ideas::faults(played, better)
    }
}

/// The value of each legal square: to the side that plays it, or with `sign` -1 to the other.
fn appraise(
    board: Board,
    effort: Effort,
    sign: i32,
    cancel: &CancelToken,
) -> Result<Vec<(u32, Value)>, Stopped> {
    let (exact_empties, nodes) = match effort {
        Effort::Glance => (12, 15_000),
        Effort::Review => (18, 250_000),
        Effort::Study => (PERFECT_EMPTIES, EXPERT_NODES),
    };
    let empties = board.empties();
    if empties <= exact_empties {
        let scores = Searcher::with(|searcher| searcher.solve_moves(board, cancel))?;
        return Ok(scores
            .into_iter()
            .map(|(square, score)| (square, exact(sign * score)))
            .collect());
    }
    let limit = Limit { depth: 60, nodes };
    let values = Searcher::with(|searcher| searcher.estimate_moves(board, limit, cancel))?;
    let value = |square, value| match board.play(square) {
        end if end.is_over() => exact(sign * -end.final_score()),
        _ => estimate((sign * value) as f32 / DISC as f32, empties),
    };
    Ok(values
        .into_iter()
        .map(|(square, it)| (square, value(square, it)))
        .collect())
}

fn exact(score: i32) -> Value {
    Value::Exact {
        verdict: Verdict::from_sign(score),
        plies: None,
        margin: Some(score as i16),
    }
}

/// A lead is surer the fewer squares are left in which to lose it.
fn estimate(lead: f32, empties: u32) -> Value {
    let doubt = 2.0 + empties as f32 / 8.0;
    // Never quite certain, so that a proved result always ranks beyond an estimate.
    let chance = (1.0 / (1.0 + (-lead / doubt).exp())).clamp(0.001, 0.999);
    Value::Estimate {
        chance,
        lead: Some(lead),
    }
}
