//! Writes the opening book in stages, the most needed first.
//!
//! The book is its own checkpoint: whatever it already answers is skipped. Besides the answers that
//! the stages ask for, it keeps every position that was hard to prove along the way.

use std::error::Error;

use indicatif::{ProgressBar, ProgressStyle};

use super::draft::Draft;
use super::{Made, openings};
use crate::games::connect4::board::Board;
use crate::games::connect4::book::Book;
use crate::games::connect4::expert::{RUNAWAY_SCORE, booked_moves};
use crate::games::connect4::score::Bounds;
use crate::games::connect4::solver::{Memory, Solver};
use crate::rules::CancelToken;

#[derive(Clone, Copy)]
enum Stage {
    /// The score of every position with this many discs.
    Scores(i32),
    /// Who wins every position with this many discs.
    Verdicts(i32),
    /// Who wins after each move in this many of the likeliest openings.
    Likely(usize),
    /// The score and a best move wherever the expert can be to move, up to this many discs. Any
    /// other stage may change the expert's choices, so one of these must come last.
    Expert(i32),
}

const STAGES: &[Stage] = &[
    Stage::Expert(9),
    Stage::Scores(2),
    Stage::Scores(3),
    Stage::Verdicts(4),
    Stage::Expert(11),
    Stage::Verdicts(5),
    Stage::Likely(2000),
    Stage::Scores(4),
    Stage::Expert(11),
    Stage::Verdicts(6),
    Stage::Expert(11),
    Stage::Scores(5),
    Stage::Likely(10_000),
    Stage::Expert(11),
    Stage::Scores(6),
    Stage::Expert(11),
];

/// A proof of this many nodes is worth an entry.
const HARD: u64 = 15_000;
/// Past this many discs, the verdicts of all moves can be found while a player waits.
const LAST_LIKELY_PLY: i32 = 8;
const NODES_BETWEEN_SAVES: u64 = 50_000_000;

struct BookBuilder {
    draft: Draft,
    /// The draft as it was last saved, for the solver to consult.
    saved: Vec<u8>,
    saved_at: u64,
    memory: Memory,
    table_bytes: u64,
    cancel: CancelToken,
}

pub(super) fn write_book(table_bytes: u64) -> Made {
    let draft = Draft::load()?;
    let mut builder = BookBuilder {
        saved: draft.encode(),
        draft,
        saved_at: 0,
        memory: Memory::new(),
        table_bytes,
        cancel: CancelToken::default(),
    };
    for (number, &stage) in (1..).zip(STAGES) {
        builder.run(stage)?;
        builder.save()?;
        let (entries, nodes) = (builder.draft.len(), builder.cancel.nodes());
        eprintln!(
            "stage {number} of {}: {entries} entries, {nodes} nodes",
            STAGES.len()
        );
    }
    Ok(())
}

impl BookBuilder {
    fn run(&mut self, stage: Stage) -> Made {
        let (boards, enough): (_, fn(Bounds) -> bool) = match stage {
            Stage::Scores(ply) => (openings::all(ply), Bounds::is_exact),
            Stage::Verdicts(ply) => (openings::all(ply), Bounds::is_decided),
            Stage::Likely(count) => {
                let parents = openings::likeliest(count, LAST_LIKELY_PLY);
                (openings::children(&parents), Bounds::is_decided)
            }
            Stage::Expert(last_ply) => {
                self.follow_expert(openings::all(0), last_ply)?;
                return self.follow_expert(openings::all(1), last_ply);
            }
        };
        for board in progress(boards) {
            let known = self.draft.bounds(board);
            let bounds = self.search(|solver| solver.narrow(board, known, enough))?;
            self.draft.add(board, bounds);
        }
        Ok(())
    }

    /// Plays the expert's moves from `boards` against every answer.
    fn follow_expert(&mut self, mut boards: Vec<Board>, last_ply: i32) -> Made {
        while boards.first().is_some_and(|board| board.ply() <= last_ply) {
            let mut played = Vec::new();
            for board in progress(boards) {
                let score = self.settle(board)?;
                if score < RUNAWAY_SCORE {
                    let moves = booked_moves(board, score, |child| self.draft.bounds(child));
                    played.extend(moves.into_iter().map(|column| board.after(column)));
                }
            }
            boards = openings::children(&played);
        }
        Ok(())
    }

    /// Sees that the draft holds the score of `board` and proves a best move. Returns the score.
    fn settle(&mut self, board: Board) -> Result<i32, Box<dyn Error>> {
        let has_move =
            |&score: &i32| !booked_moves(board, score, |child| self.draft.bounds(child)).is_empty();
        if let Some(score) = self.draft.bounds(board).exact().filter(has_move) {
            return Ok(score);
        }
        let Some((score, Some(best))) = self.search(|solver| solver.solve(board))? else {
            return Err("the solver gave no move".into());
        };
        self.draft.add(board, Bounds::exactly(score));
        self.draft.add(
            board.after(best),
            Bounds::from_search(score, score).flipped(),
        );
        Ok(score)
    }

    /// Runs `task`, and keeps the hard proofs that it made.
    fn search<T>(&mut self, task: impl FnOnce(&mut Solver) -> T) -> Result<T, Box<dyn Error>> {
        let mut solver = Solver::new(&self.memory, Book::new(&self.saved), &self.cancel);
        solver.table_limit = self.table_bytes;
        if !self.draft.is_crowded() {
            solver.trace.least_work = HARD;
        }
        let outcome = task(&mut solver);
        for proof in solver.trace.proofs {
            self.draft.add(
                proof.node.board,
                Bounds::from_search(proof.need, proof.score),
            );
        }
        if self.cancel.nodes() - self.saved_at >= NODES_BETWEEN_SAVES {
            self.save()?;
        }
        Ok(outcome)
    }

    fn save(&mut self) -> Made {
        self.saved = self.draft.encode();
        self.saved_at = self.cancel.nodes();
        self.draft.save()
    }
}

/// Shows a bar while `boards` are gone through.
fn progress(boards: Vec<Board>) -> impl Iterator<Item = Board> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} positions, {eta} left");
    let bar = ProgressBar::new(boards.len() as u64);
    bar.with_style(style.expect("the template is well formed"))
        .wrap_iter(boards.into_iter())
}
