//! `noughts simulate`

use std::io::{self, Write};

use rand::SeedableRng;

use super::{Failure, progress, seed_or_any};
use crate::games::Kind;
use crate::rules::{Dice, Illegal, Level, Outcome, Status, Watch};
use crate::table::Tally;

/// Let the computer play many games, and count the results
#[derive(clap::Args)]
pub(super) struct Args {
    /// The game
    game: Kind,
    /// How many to play
    #[arg(long, value_name = "N")]
    games: u64,
    /// The level of the side that starts
    #[arg(
        long,
        value_name = "LEVEL",
        ignore_case = true,
        default_value = "random"
    )]
    first: Level,
    /// The level of the other side
    #[arg(
        long,
        value_name = "LEVEL",
        ignore_case = true,
        default_value = "random"
    )]
    second: Level,
    /// A puzzle's difficulty
    #[arg(long, ignore_case = true, default_value = "easy")]
    level: Level,
    /// Deal minefields on which only the first cell is sure to be safe
    #[arg(long)]
    classic: bool,
    /// Make the run repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let mut dice = Dice::seed_from_u64(seed_or_any(args.seed));
    let mut tally = Tally::default();
    let bar = progress::counted(args.games);
    for _ in 0..args.games {
        tally.add(play_one(args, &mut dice)?);
        bar.inc(1);
    }
    drop(bar);
    let Tally {
        wins: [first, second],
        draws,
    } = tally;
    match args.game.is_puzzle() {
        true => writeln!(io::stdout(), "won {first} lost {second}")?,
        false => writeln!(io::stdout(), "first {first} second {second} draws {draws}")?,
    }
    Ok(())
}

fn play_one(args: &Args, dice: &mut Dice) -> Result<Outcome, Failure> {
    let watch = Watch::default();
    let mode = args.classic.then_some("classic");
    let mut position = args.game.deal(args.level, mode, dice, &watch)?;
    loop {
        let level = match position.status() {
            Status::ToMove(side) => [args.first, args.second][side],
            Status::Over(outcome) => return Ok(outcome),
        };
        let mv = position.choose(level, dice, &watch)?;
        if let Some(puzzle) = position.puzzle().filter(|it| it.waits_for(mv.as_str())) {
            let settled = puzzle.settle(mv.as_str(), dice, &watch);
            position = settled.map_err(|cause| Illegal::new(cause.to_string()))?;
        }
        position = position.play(mv.as_str())?.1;
    }
}
