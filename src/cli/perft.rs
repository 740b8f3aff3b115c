//! `noughts perft`

use std::io::{self, Write};

use super::Failure;
use super::VariantFlags;
use crate::games::Kind;
use crate::rules::message;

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
    #[command(flatten)]
    variant: VariantFlags,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    if !args.game.offers().opponents {
        return Err(Failure::Usage(message!("cli-no-perft", game = args.game)));
    }
    let game = args.variant.checked(args.game)?;
    let line = game.read_position(&args.position.join(" "))?;
    let duel = line.last().duel().expect("what is not a puzzle is a duel");
    Ok(writeln!(io::stdout(), "{}", duel.perft(args.depth))?)
}
