//! `noughts simulate`

use std::io::{self, Write};

use rand::SeedableRng;

use super::mode::ModeFlags;
use super::{Failure, VariantFlags, level, progress, seed_or_any};
use crate::games::{Kind, Position};
use crate::learn::{Ladder, Opponent, Rating};
use crate::rules::{CancelToken, GameRng, Level, Outcome, Side, Status};
use crate::search::Verdict;
use crate::session::Tally;
use crate::table::Difficulty;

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
    first: Option<Difficulty>,
    /// The level of the other side [default: --level, or else random]
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    second: Option<Difficulty>,
    /// A puzzle's difficulty [default: easy], or the level of both sides. Only Sudoku has master
    #[arg(long, ignore_case = true, value_parser = level::difficulty_parser())]
    level: Option<Difficulty>,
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
    let grade = level::check_difficulty(args.game, args.level)?.unwrap_or(Level::Easy);
    let player = |own: Option<Difficulty>| Player::new(args.game, own.or(args.level));
    let mut players = [player(args.first)?, player(args.second)?];
    let mode = ModeFlags::classic_if(args.classic).checked(args.game)?;
    let mut rng = GameRng::seed_from_u64(seed_or_any(args.seed));
    let mut tally = Tally::default();
    let bar = progress::counted(args.games);
    for _ in 0..args.games {
        let first = match game.offers().deals {
            true => game.deal(grade, mode, &mut rng, &CancelToken::default())?,
            false => game.start(),
        };
        let outcome = play_one(first, &players, &mut rng)?;
        for side in Side::BOTH {
            players[side].adapt(Verdict::of(outcome, !side));
        }
        tally.add(outcome);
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

enum Player {
    Fixed(Level),
    /// It holds the rating that it has given the other side.
    Adaptive(Ladder, Rating),
}

impl Player {
    fn new(game: Kind, difficulty: Option<Difficulty>) -> Result<Self, Failure> {
        let level = level::check_difficulty(game, difficulty)?;
        Ok(match (difficulty, Ladder::of(game)) {
            (Some(Difficulty::Adaptive), Some(ladder)) => {
                let rating = Rating::of_new_player(&ladder);
                Self::Adaptive(ladder, rating)
            }
            _ => Self::Fixed(level.unwrap_or(Level::Random)),
        })
    }

    /// Takes in how a game ended for the other side.
    fn adapt(&mut self, result: Verdict) {
        if let Self::Adaptive(ladder, rating) = self {
            let own = Opponent::Adaptive(rating.opponent(ladder));
            *rating = rating.after_game(ladder, own, result);
        }
    }
}

fn play_one(
    mut position: Position,
    players: &[Player; 2],
    rng: &mut GameRng,
) -> Result<Outcome, Failure> {
    let cancel = CancelToken::default();
    loop {
        let mv = match position.status() {
            Status::ToMove(side) => match &players[side] {
                Player::Fixed(level) => position.choose(*level, rng, &cancel)?,
                Player::Adaptive(ladder, rating) => {
                    rating.opponent(ladder).choose(&position, rng, &cancel)?
                }
            },
            Status::Over(outcome) => return Ok(outcome),
        };
        position = position.settle_and_play(mv.as_str(), rng, &cancel)?;
    }
}
