//! `noughts simulate`

use std::io::{self, Write};

use rand::SeedableRng;

use super::mode::ModeFlags;
use super::{Failure, VariantFlags, level, progress, seed_or_any};
use crate::games::{Kind, Ruleset};
use crate::rules::{CancelToken, GameRng, Level, Outcome, Status};
use crate::session::Tally;

/// Let the computer play many games, and count the results
#[derive(clap::Args)]
pub(super) struct Args {
    /// The game
    game: Kind,
    /// How many to play
    #[arg(long, value_name = "N")]
    games: u64,
    /// The level of the side that starts [default: --level, or else random]
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    first: Option<Level>,
    /// The level of the other side [default: --level, or else random]
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    second: Option<Level>,
    /// A puzzle's difficulty [default: easy], or the level of both sides. Only Sudoku has master
    #[arg(long, ignore_case = true, value_parser = level::parser())]
    level: Option<Level>,
    /// Deal minefields on which only the first cell is sure to be safe
    #[arg(long)]
    classic: bool,
    /// Make the run repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    variant: VariantFlags,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let game = args.variant.checked(args.game)?;
    level::check(args.game, args.level)?;
    let mode = ModeFlags::classic_if(args.classic).checked(args.game)?;
    let mut rng = GameRng::seed_from_u64(seed_or_any(args.seed));
    let mut tally = Tally::default();
    let bar = progress::counted(args.games);
    for _ in 0..args.games {
        tally.add(play_one(args, game, mode, &mut rng)?);
        bar.inc(1);
    }
    drop(bar);
    let Tally {
        wins: [first, second],
        draws,
    } = tally;
    // Scripts read these words, so they are the same in every language.
    match args.game.offers().opponents {
        false => writeln!(io::stdout(), "won {first} lost {second}")?,
        true => writeln!(io::stdout(), "first {first} second {second} draws {draws}")?,
    }
    Ok(())
}

fn play_one(
    args: &Args,
    game: Ruleset,
    mode: Option<&str>,
    rng: &mut GameRng,
) -> Result<Outcome, Failure> {
    let cancel = CancelToken::default();
    let levels = [args.first, args.second].map(|own| own.or(args.level).unwrap_or(Level::Random));
    let grade = args.level.unwrap_or(Level::Easy);
    let mut position = match game.offers().deals {
        true => game.deal(grade, mode, rng, &cancel)?,
        false => game.start(),
    };
    loop {
        let level = match position.status() {
            Status::ToMove(side) => levels[side],
            Status::Over(outcome) => return Ok(outcome),
        };
        let mv = position.choose(level, rng, &cancel)?;
        position = position.settle_and_play(mv.as_str(), rng, &cancel)?;
    }
}
