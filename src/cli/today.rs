//! `noughts today`

use std::io::{self, Write};

use super::{Failure, FrontEnd, with_store};
use crate::learn::today;
use crate::rules::message;
use crate::session::{Plan, daily_puzzle};
use crate::store::Store;

/// Show or play the drill and the Sudoku of the day, which are the same for everybody
#[derive(clap::Args)]
pub(super) struct Args {
    /// Which to play [default: show whether they are solved, and the streak]
    which: Option<Daily>,
    /// Play in the terminal instead of a window
    #[arg(long)]
    terminal: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Daily {
    Drill,
    Sudoku,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let Some(which) = args.which else {
        return with_store(print);
    };
    let (front_end, store) = (FrontEnd::open(args.terminal), Store::open());
    match which {
        Daily::Drill => front_end.train(Some(Plan::Today), store),
        Daily::Sudoku => front_end.play(daily_puzzle(&store), store, false),
    }
}

fn print(store: &Store) -> Result<(), Failure> {
    let (progress, day) = (store.progress(), today::date_now());
    let words = message!(
        "cli-today",
        game = today::drill(day).map(|(game, _)| game),
        has_drill = progress.daily_drills.contains(&day),
        has_puzzle = progress.daily_puzzles.contains(&day),
        streak = message!("learn-streak", days = progress.streak(day)),
    );
    Ok(writeln!(io::stdout(), "{words}")?)
}
