//! The command line.

mod best;
mod completions;
mod deal;
mod drill;
mod engine;
mod explain;
mod failure;
mod front_end;
mod game_name;
mod history;
mod host;
mod join;
mod language;
mod learn;
mod level;
mod manual;
mod mode;
mod perft;
mod play;
mod positions;
mod progress;
mod replay;
mod review;
mod rooms;
mod serve;
mod simulate;
mod solve;
mod standing;
mod today;
mod unfinished;
mod variant;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::search::{Cache, Caching};
use crate::store::{Folders, Store};
use crate::text::Language;
use failure::Failure;
use front_end::FrontEnd;
use variant::VariantFlags;

/// Tic-tac-toe and other classic games, in a window or a terminal.
///
/// With no command, opens the window on the game that was left, or else on a new one.
#[derive(Parser)]
#[command(name = "noughts", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language to speak, such as de or pt-BR
    #[arg(long, global = true, value_name = "TAG", value_parser = language::parse)]
    language: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Best(best::Args),
    Solve(solve::Args),
    Explain(explain::Args),
    Perft(perft::Args),
    Simulate(simulate::Args),
    Engine(engine::Args),
    Deal(deal::Args),
    Replay(replay::Args),
    Review(review::Args),
    Learn(learn::Args),
    Drill(drill::Args),
    Today(today::Args),
    Progress(standing::Args),
    History(history::Args),
    Unfinished(unfinished::Args),
    Host(host::Args),
    Join(join::Args),
    Serve(serve::Args),
    Rooms(rooms::Args),
    Completions(completions::Args),
    /// Print the manual page, in roff
    Manual,
}

/// A seed repeats a game on any machine, and only a program that stays open has time to build tables.
fn caching(command: Option<&Command>) -> Caching {
    use Command::*;
    match command {
        Some(Play(args)) if args.seed.is_some() => Caching::DoWithout,
        None | Some(Play(_) | Learn(_) | Drill(_) | Today(_) | Host(_) | Join(_)) => {
            Caching::InBackground
        }
        Some(Best(best::Args { seed: None, .. }) | Review(_)) => Caching::UseIfKept,
        Some(_) => Caching::DoWithout,
    }
}

/// Runs the program with the arguments of this process.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    language::adopt(cli.language);
    if let Some(Folders { cache: folder, .. }) = Folders::find() {
        let caching = caching(cli.command.as_ref());
        Cache { folder, caching }.adopt();
    }
    let done = match cli.command {
        None => play::run_without_command(),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Best(args)) => best::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Explain(args)) => explain::run(&args),
        Some(Command::Perft(args)) => perft::run(&args),
        Some(Command::Simulate(args)) => simulate::run(&args),
        Some(Command::Engine(args)) => engine::run(&args),
        Some(Command::Deal(args)) => deal::run(&args),
        Some(Command::Replay(args)) => replay::run(&args),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Learn(args)) => learn::run(&args),
        Some(Command::Drill(args)) => drill::run(&args),
        Some(Command::Today(args)) => today::run(&args),
        Some(Command::Progress(args)) => standing::run(&args),
        Some(Command::History(args)) => history::run(&args),
        Some(Command::Unfinished(args)) => unfinished::run(&args),
        Some(Command::Host(args)) => host::run(&args),
        Some(Command::Join(args)) => join::run(&args),
        Some(Command::Serve(args)) => serve::run(args),
        Some(Command::Rooms(args)) => rooms::run(args),
        Some(Command::Manual) => manual::run(),
        Some(Command::Completions(args)) => completions::run(&args),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// The seed that was asked for, or else a fresh one.
fn seed_or_any(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(rand::random)
}

/// Runs a command on the player's store, and then gives the store's warnings.
fn with_store(command: impl FnOnce(&Store) -> Result<(), Failure>) -> Result<(), Failure> {
    let store = Store::open();
    let done = command(&store);
    store
        .take_warnings()
        .into_iter()
        .for_each(failure::complain);
    done
}
