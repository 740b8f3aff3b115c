//! `noughts unfinished`

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Failure, FrontEnd, with_store};
use crate::rules::Refusal;
use crate::session::Denial;
use crate::store::{Saved, Store};
use crate::terminal::unfinished::{discarded, pick, text};

/// List the unfinished games, the latest first, or resume or discard one
#[derive(clap::Args)]
pub(super) struct Args {
    /// Print JSON
    #[arg(long, conflicts_with_all = ["resume", "discard"])]
    json: bool,
    /// Go on with the game that has this number in the list
    #[arg(long, value_name = "N", conflicts_with = "discard")]
    resume: Option<usize>,
    /// Play it in the terminal instead of a window
    #[arg(long, requires = "resume", conflicts_with_all = ["json", "discard"])]
    terminal: bool,
    /// Delete the game that has this number in the list
    #[arg(long, value_name = "N")]
    discard: Option<usize>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    with_store(|store| act(args, store))
}

fn act(args: &Args, store: &Store) -> Result<(), Failure> {
    let games = store.unfinished();
    let output = if let Some(number) = args.resume {
        let game = store.unfinished_game(pick(&games, number)?.record.id);
        let game = game.ok_or(Refusal::from(Denial::NoSuchGame))?;
        return FrontEnd::open(args.terminal).play(game, store.clone(), false);
    } else if let Some(number) = args.discard {
        let record = &pick(&games, number)?.record;
        if !store.discard(record.id) {
            return Err(Refusal::from(Denial::InPlayElsewhere).into());
        }
        discarded(record).into()
    } else if args.json {
        json!({ "games": Value::from_iter(games.iter().map(to_json)) }).to_string()
    } else {
        text(&games)
    };
    Ok(writeln!(io::stdout(), "{output}")?)
}

/// The set-up is left out, as it would give a puzzle away.
fn to_json(Saved { record, saved, .. }: &Saved) -> Value {
    let mut entry = json!(record.choices);
    entry["id"] = json!(record.id);
    entry["saved"] = json!(saved);
    entry["moves"] = json!(record.moves);
    entry["cursor"] = json!(record.cursor);
    entry["practice"] = json!(record.practice);
    entry
}
