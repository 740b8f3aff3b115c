//! Examples for the guide to learn from, taken from searches of random openings.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use crate::games::connect4::bits::COLUMNS;
use crate::games::connect4::board::{Board, Column};
use crate::games::connect4::book::Book;
use crate::games::connect4::solver::guide::Guide;
use crate::games::connect4::solver::node::Node;
use crate::games::connect4::solver::trace::Proof;
use crate::games::connect4::solver::{Memory, Solver};
use crate::rules::CancelToken;

/// Past this size a proof is too dear to compare with its rivals.
const DEAREST_COMPARED: u64 = 3000;
/// The most nodes spent on one opening.
const OPENING_NODES: u64 = 300_000;

/// A position whose mover can get `need`, and how good each column is at proving so.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) board: Board,
    pub(super) need: i32,
    /// Adds up to one.
    pub(super) merit: [f32; COLUMNS as usize],
}

impl Sample {
    pub(super) fn mirrored(mut self) -> Self {
        self.board = self.board.mirrored();
        self.merit.reverse();
        self
    }
}

pub(super) struct Sampler<'a> {
    explorer: Solver<'a>,
    /// Times each move from an empty table.
    judge: Solver<'a>,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(
        guide: &'a Guide,
        memories: &'a [Memory; 2],
        cancel: &'a CancelToken,
    ) -> Self {
        let solver = |memory, table_limit| {
            let mut solver = Solver::new(memory, Book::EMPTY, cancel);
            solver.guide = guide;
            solver.table_limit = table_limit;
            solver
        };
        let mut explorer = solver(&memories[0], 16 << 20);
        explorer.trace.least_work = 3;
        Self {
            explorer,
            judge: solver(&memories[1], 2 << 20),
        }
    }

    /// Solves a random opening of `ply` discs, and draws samples from some of its proofs.
    pub(super) fn collect(&mut self, ply: i32, rng: &mut impl Rng, samples: &mut Vec<Sample>) {
        let Some(board) = random_opening(ply, rng) else {
            return;
        };
        self.explorer.nodes_left = OPENING_NODES;
        self.explorer.solve(board);
        for proof in std::mem::take(&mut self.explorer.trace.proofs) {
            let had_choice = proof.score >= proof.need && !proof.node.moves.is_power_of_two();
            // Large proofs are rare and matter most, so more of them are sampled.
            let chance = 0.03 * (proof.work as f64).sqrt().sqrt();
            if had_choice && proof.work <= DEAREST_COMPARED && rng.random_bool(chance) {
                samples.extend(self.compare(&proof));
            }
        }
    }

    /// Proves the same thing by each move in turn, giving up on those that are far behind.
    fn compare(&mut self, proof: &Proof) -> Option<Sample> {
        let board = proof.node.board;
        let chosen = Column::of(proof.choice);
        let is_rival =
            |&column: &Column| column != chosen && column.cells() & proof.node.moves != 0;
        let mut merit = [0.0; COLUMNS as usize];
        let mut limit = 10 * proof.work + 50;
        for column in [chosen].into_iter().chain(Column::all().filter(is_rival)) {
            self.judge.forget();
            self.judge.nodes_left = limit;
            match self.judge.ask(board.after(column), 1 - proof.need) {
                Some(answer) if -answer.score >= proof.need => {
                    let work = limit - self.judge.nodes_left;
                    merit[usize::from(column.index())] = 1.0 / (work as f32 + 2.0).powi(3);
                    limit = limit.min(work * 3 / 2 + 4);
                }
                _ if column == chosen => return None,
                _ => {}
            }
        }
        let total: f32 = merit.iter().sum();
        Some(Sample {
            board,
            need: proof.need,
            merit: merit.map(|share| share / total),
        })
    }
}

/// Random moves that do not lose at once; nothing if they end the game anyway.
pub(super) fn random_opening(ply: i32, rng: &mut impl Rng) -> Option<Board> {
    (0..ply).try_fold(Board::default(), |board, _| {
        let safe = Node::new(board)?.moves;
        let column = Column::all()
            .filter(|column| column.cells() & safe != 0)
            .choose(rng)?;
        Some(board.after(column))
    })
}
