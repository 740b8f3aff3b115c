mod hints;
mod play;
mod solver;
mod techniques;
mod text;

use rand::SeedableRng;

use super::grid::Grid;
use super::marks::Marks;
use super::sheet::Stage;
use super::{DEALT, Sudoku};
use crate::rules::{CancelToken, Game, GameRng, Level, Puzzle, Refusal};

const SAMPLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Arto Inkala's puzzle of 2012, which is beyond every technique that we name.
const BEYOND_LOGIC: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn grid(text: &str) -> Grid {
    super::text::read_grid(text).unwrap()
}

fn dealt(level: Level, seed: u64) -> Sudoku {
    let mut rng = GameRng::seed_from_u64(seed);
    Sudoku::deal(level, DEALT, &mut rng, &CancelToken::default()).unwrap()
}

fn sample() -> Sudoku {
    Sudoku::new(grid(SAMPLE)).unwrap()
}

fn solution_of(position: &Sudoku) -> Grid {
    match position.stage {
        Stage::Solving { solution } => solution,
        Stage::Writing { .. } => panic!("the puzzle has not started"),
    }
}

fn spares(removed: &Marks, solution: &Grid) -> bool {
    let mut marks = removed.iter();
    !removed.is_empty() && marks.all(|(cell, digit)| solution[cell] != Some(digit))
}

fn try_moves(start: &Sudoku, moves: &[&str]) -> Result<Sudoku, Refusal> {
    let play = |now: Sudoku, text: &&str| now.play(now.read_move(text)?);
    moves.iter().try_fold(start.clone(), play)
}

fn after(start: &Sudoku, moves: &[&str]) -> Sudoku {
    try_moves(start, moves).unwrap()
}

fn refusal(start: &Sudoku, moves: &[&str]) -> String {
    try_moves(start, moves).unwrap_err().to_string()
}
