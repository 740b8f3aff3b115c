//! The generators of what is in `assets`. Run them from the top of the project.

mod adam;
mod checkers;
mod coach;
mod connect4;
mod gomoku;
mod images;
mod learn;
mod mastermind;
mod network;
mod othello;
mod pen;
mod sounds;
mod ultimate;

use std::error::Error;
use std::process::ExitCode;

use clap::Parser;

use crate::games::Kind;

/// Make the files in `assets`.
#[derive(Parser)]
#[command(name = "noughts-forge")]
enum Command {
    /// Extend assets/books/connect4.book; it can be stopped and run again
    Connect4Book {
        /// The size of the solver's table
        #[arg(long, value_name = "MIB", default_value_t = 4096)]
        table: u32,
    },
    /// Train assets/books/connect4.guide, which takes about five minutes
    Connect4Guide,
    /// Search for the optimal strategy in assets/mastermind.txt
    Mastermind,
    /// Train assets/weights/checkers.bin, which takes about an hour
    Checkers,
    /// Train assets/weights/othello.bin, which takes up to two hours and 2 GiB
    Othello,
    /// Train assets/weights/ultimate.bin, which takes up to half an hour
    Ultimate,
    /// Train assets/weights/gomoku.bin, which takes up to half an hour
    Gomoku,
    /// Measure the error of the Othello weights on games that they never saw, in about ten minutes
    OthelloError,
    /// Measure the coach over games between the computer's levels
    #[command(subcommand)]
    Coach(coach::Measure),
    /// Extend a game's part of assets/drills.bin, and tag it anew; it can be stopped and run again
    Drills {
        game: Kind,
        #[arg(long, value_name = "N", default_value_t = 1000)]
        count: usize,
        /// The further games in which to look for ideas that have few drills
        #[arg(long, value_name = "N", default_value_t = 0)]
        rare: u64,
        /// Drop the game's drills first, as a changed engine calls for
        #[arg(long)]
        anew: bool,
    },
    /// Find the positions of a game's lessons, for assets/lessons/found.jsonl
    Lessons {
        game: Kind,
        /// The most games or deals in which to look for a rare topic
        #[arg(long, value_name = "N", default_value_t = 1000)]
        rounds: u64,
    },
    /// Measure a game's line of assets/ratings.txt, which takes a few minutes
    Ratings {
        game: Kind,
        /// The games between two weak strengths. Stronger ones play fewer
        #[arg(long, value_name = "N", default_value_t = 240)]
        games: u64,
    },
    /// Draw assets/images
    Images,
    /// Synthesise assets/sounds
    Sounds,
}

type Made = Result<(), Box<dyn Error>>;

/// Runs the generator that the arguments of this process name.
pub fn run() -> ExitCode {
    let made = match Command::parse() {
        Command::Connect4Book { table } => connect4::make_book(table),
        Command::Connect4Guide => connect4::make_guide(),
        Command::Mastermind => mastermind::make(),
        Command::Checkers => checkers::make(),
        Command::Othello => othello::make(),
        Command::Ultimate => ultimate::make(),
        Command::Gomoku => gomoku::make(),
        Command::OthelloError => othello::measure(),
        Command::Coach(measure) => measure.run(),
        Command::Drills {
            game,
            count,
            rare,
            anew,
        } => learn::drills::make(game, count, rare, anew),
        Command::Lessons { game, rounds } => learn::lessons::make(game, rounds),
        Command::Ratings { game, games } => learn::ratings::make(game, games),
        Command::Images => images::make(),
        Command::Sounds => sounds::make(),
    };
    match made {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("noughts-forge: {error}");
            ExitCode::FAILURE
        }
    }
}
