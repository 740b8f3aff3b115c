//! `noughts perft`

use std::io::{self, Write};

use super::Failure;
use crate::games::Kind;

/// Count the move sequences of a given length
#[derive(clap::Args)]
pub(super) struct Args {
    /// A game for two
    game: Kind,
    /// The length of the sequences
    depth: u8,
    /// Where they start [default: the opening position]
    #[arg(allow_hyphen_values = true)]
    position: Vec<String>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let line = args.game.read_position(&args.position.join(" "))?;
    let duel = line.last().duel().ok_or_else(|| {
        Failure::Usage(format!(
            "{} is a puzzle, and perft counts in games for two",
            args.game
        ))
    })?;
    Ok(writeln!(io::stdout(), "{}", duel.perft(args.depth))?)
}
