//! The computer player.

use super::book::Book;
use super::solver::{Memory, Solver};
use super::{Column, ConnectFour, expert, reasons, values};
use crate::rules::{Dice, Level, Reason, Stopped, Watch};
use crate::search::{Budget, Effort, Engine, Manner, Solution, SolveOptions, Unsolved, Value};

/// One table for the whole process: each search helps the next, and any number of threads keep to
/// one limit.
static MEMORY: Memory = Memory::new();
/// With the book to lean on, play and analysis need no more table than this.
const TABLE_FOR_PLAY: u64 = 16 << 20;

/// One ply sees a win, two a block, three a fork of one's own, and four the other side's.
const fn manner(depth: u8, lapse: f64, lapse_depth: u8, blur: i32) -> Manner {
    Manner {
        budget: Budget {
            depth,
            nodes: 40_000,
        },
        lapse,
        lapse_depth,
        blur,
    }
}

fn player(watch: &Watch) -> Solver<'_> {
    let mut solver = Solver::new(&MEMORY, Book::built_in(), watch);
    solver.table_limit = TABLE_FOR_PLAY;
    solver
}

impl Engine for ConnectFour {
    fn choose(&self, level: Level, dice: &mut Dice, watch: &Watch) -> Result<Column, Stopped> {
        let manner = match level {
            Level::Random => Manner::RANDOM,
            Level::Easy => manner(2, 0.45, 1, 14),
            Level::Medium => manner(4, 0.3, 2, 7),
            Level::Hard => manner(8, 0.0, 0, 2),
            Level::Expert => return expert::choose(*self, &mut player(watch), dice).ok_or(Stopped),
        };
        manner.choose(self, dice, watch)
    }

    fn solve(&self, options: SolveOptions, watch: &Watch) -> Result<Solution<Column>, Unsolved> {
        let book = if options.use_book {
            Book::built_in()
        } else {
            Book::EMPTY
        };
        let mut solver = Solver::new(&MEMORY, book, watch);
        solver.threads = options.threads;
        let (score, best) = solver.solve(*self).ok_or(Stopped)?;
        Ok(Solution { score, best })
    }

    fn appraise(&self, effort: Effort, watch: &Watch) -> Result<Vec<(Column, Value)>, Stopped> {
        values::of_moves(*self, effort.into(), &mut player(watch), watch)
    }

    fn merit(&self, column: Column) -> Option<Reason> {
        reasons::merit(*self, column)
    }

    fn flaw(&self, column: Column) -> Option<Reason> {
        reasons::flaw(*self, column)
    }
}
