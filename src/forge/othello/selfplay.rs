//! Games of the evaluation against itself, turned into labelled positions.

use rand::{Rng, RngExt};

use crate::games::othello::board::{Board, Squares};
use crate::games::othello::engine::Searcher;
use crate::games::othello::engine::eval::{DISC, Evaluator, INFINITY};
use crate::games::othello::engine::lookahead::Lookahead;
use crate::games::othello::kernel::Kernel;
use crate::rules::CancelToken;
use crate::search::SolveOptions;

/// Positions with fewer empty squares are never estimated.
const FEWEST_EMPTIES: u32 = 4;

/// A position and its worth to the side to move, in discs.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) board: Board,
    pub(super) label: f32,
}

/// How a batch of games is played and labelled.
#[derive(Clone, Copy)]
pub(super) struct Round {
    pub(super) games: u32,
    /// How many moves ahead the players look.
    pub(super) depth: u32,
    /// Positions with this many empty squares or fewer get their exact score as a label.
    pub(super) solved: u32,
    /// The share of a label that comes from the rest of the game, not from the position's own search.
    pub(super) hindsight: f32,
    /// How often a move is random. A search meets mostly bad moves, so it must value those too.
    pub(super) blunders: f64,
}

impl Round {
    pub(super) fn play(
        self,
        kernel: impl Kernel,
        evaluator: Evaluator,
        rng: &mut impl Rng,
    ) -> Vec<Sample> {
        let ahead = Lookahead::new(kernel, evaluator);
        let mut player = Player {
            ahead,
            solver: Searcher::default(),
            cancel: CancelToken::default(),
            round: self,
        };
        (0..self.games).flat_map(|_| player.play(rng)).collect()
    }
}

struct Player<'a, K> {
    ahead: Lookahead<'a, K>,
    solver: Searcher,
    cancel: CancelToken,
    round: Round,
}

impl<K: Kernel> Player<'_, K> {
    /// Plays a game and returns the positions in it where there was a move to make.
    fn play(&mut self, rng: &mut impl Rng) -> Vec<Sample> {
        let opening = rng.random_range(2..14);
        let mut board = Board::START;
        // Each position, and whether the game went on by the best move that was found.
        let mut line: Vec<(Sample, bool)> = Vec::new();
        while board.empties() >= FEWEST_EMPTIES && !board.is_over() {
            let moves = board.moves();
            if moves == 0 {
                board = board.pass();
                continue;
            }
            let (value, best) = self.choose(board, moves);
            let square = if line.len() < opening || rng.random_bool(self.round.blunders) {
                Squares(moves)
                    .nth(rng.random_range(0..moves.count_ones()) as usize)
                    .unwrap_or(best)
            } else {
                best
            };
            let exact = board.empties() <= self.round.solved;
            let label = if exact {
                self.solve(board) as f32
            } else {
                value as f32 / DISC as f32
            };
            line.push((Sample { board, label }, !exact && square == best));
            board = board.play(square);
        }
        for index in (1..line.len()).rev() {
            let (next, (sample, followed)) = (line[index].0, &mut line[index - 1]);
            if *followed {
                // The disc just placed tells whether the same side moves again.
                let same_side = next.board.mine & sample.board.empty() != 0;
                let later = if same_side { next.label } else { -next.label };
                sample.label += self.round.hindsight * (later - sample.label);
            }
        }
        line.into_iter().map(|(sample, _)| sample).collect()
    }

    fn solve(&mut self, board: Board) -> i32 {
        self.solver
            .solve(board, SolveOptions::default(), &self.cancel)
            .expect("nothing stops it")
            .score
    }

    /// The best value and its square. Both follow from the weights alone, whatever order the
    /// engine searches in, so tuning the engine never changes what is learned.
    fn choose(&mut self, board: Board, moves: u64) -> (i32, u32) {
        let depth = if board.empties() <= self.round.solved {
            1
        } else {
            self.round.depth
        };
        let mut children: Vec<_> = Squares(moves)
            .map(|square| {
                let child = self.ahead.kernel.enter(
                    #[inline(always)]
                    || self.ahead.kernel.play(board, square),
                );
                (
                    self.ahead.value(child, 0, -INFINITY, INFINITY),
                    square,
                    child,
                )
            })
            .collect();
        children.sort_by_key(|&(value, square, _)| (value, square));
        let mut best = (-INFINITY, 0);
        for (_, square, child) in children {
            let value = -self.ahead.value(child, depth - 1, -INFINITY, -best.0);
            if value > best.0 {
                best = (value, square);
            }
        }
        best
    }
}
