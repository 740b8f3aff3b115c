//! The generators of what is in `assets`. Run them from the top of the project.

mod images;
mod othello;
mod pen;
mod sounds;

use std::error::Error;
use std::process::ExitCode;

use clap::Parser;

/// Make the files in `assets`.
#[derive(Parser)]
#[command(name = "noughts-forge")]
enum Command {
    /// Train assets/weights/othello.bin, which takes about ten minutes
    Othello,
    /// Measure the error of the Othello weights on games that they never saw
    OthelloError,
    /// Draw assets/images
    Images,
    /// Synthesise assets/sounds
    Sounds,
}

type Made = Result<(), Box<dyn Error>>;

/// Runs the generator that the arguments of this process name.
pub fn run() -> ExitCode {
    let made = match Command::parse() {
        Command::Othello => othello::make(),
        Command::OthelloError => othello::measure(),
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
