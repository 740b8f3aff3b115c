//! The computer player.

use super::book::Book;
use super::solver::{Memory, Solver};
use super::{Column, ConnectFour, expert, ideas, values};
use crate::rules::{CancelToken, GameRng, Idea, Level, Stopped, Topic};
use crate::search::{
    Effort, Engine, Handicap, Past, Skill, Solution, SolveOptions, Unsolved, Value, Variation,
};

/// One table for the whole process: each search helps the next, and any number of threads keep to
/// one limit.
static MEMORY: Memory = Memory::new();
/// With the book to lean on, play and analysis need no more table than this.
const TABLE_FOR_PLAY: u64 = 16 << 20;

/// One ply sees a win, two a block, three a fork of one's own, and four the other side's.
const fn handicap(depth: u8, lapse: f64, lapse_depth: u8, blur: i32) -> Handicap {
    Handicap::new(depth, 40_000, lapse, lapse_depth, blur)
}

fn player(cancel: &CancelToken) -> Solver<'_> {
    let mut solver = Solver::new(&MEMORY, Book::built_in(), cancel);
    solver.table_limit = TABLE_FOR_PLAY;
    solver
}

impl Engine for ConnectFour {
    const TOPICS: &'static [Topic] = ideas::TOPICS;

    fn choose_after(
        &self,
        _: &Past,
        Skill { level, nodes }: Skill,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Column, Stopped> {
        let handicap = match level {
            Level::Random => Handicap::RANDOM,
            Level::Easy => handicap(2, 0.45, 1, 14),
            Level::Medium => handicap(4, 0.3, 2, 7),
            Level::Hard => handicap(8, 0.0, 0, 2),
            Level::Expert | Level::Master => {
                return expert::choose(*self, &mut player(cancel), rng).ok_or(Stopped);
            }
        };
        handicap.within(nodes).choose(self, rng, cancel)
    }

    fn solve(
        &self,
        options: SolveOptions,
        cancel: &CancelToken,
    ) -> Result<Solution<Column>, Unsolved> {
        let book = if options.use_book {
            Book::built_in()
        } else {
            Book::EMPTY
        };
        let mut solver = Solver::new(&MEMORY, book, cancel);
        solver.threads = options.threads;
        let (score, best) = solver.solve(*self).ok_or(Stopped)?;
        Ok(Solution { score, best })
    }

    fn appraise(
        &self,
        effort: Effort,
        cancel: &CancelToken,
    ) -> Result<Vec<(Column, Value)>, Stopped> {
        values::of_moves(*self, effort.into(), &mut player(cancel), cancel)
    }

    fn merits(line: &Variation<Self>) -> Vec<Idea> {
        ideas::merits(line)
    }

    fn faults(played: &Variation<Self>, better: &Variation<Self>) -> Vec<Idea> {
        ideas::faults(played, better)
    }
}
