//! `noughts replay`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::VariantFlags;
use super::failure::{Failure, complain};
use super::positions::open;
use crate::games::{Kind, Ruleset};
use crate::rules::{Message, Refusal, message};
use crate::table::Table;
use crate::transcript::{self, BadGame, Remark, Transcript};

/// Check each game in a file, and print its result
#[derive(clap::Args)]
pub(super) struct Args {
    /// The game
    game: Kind,
    /// Games as PGN, PDN, GGF, WTHOR or a table, or one a line [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    variant: VariantFlags,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let rules = args.variant.checked(args.game)?;
    for_each_game(rules, args.file.as_deref(), |_, game| {
        let result = game.map_or("error".into(), |game| game.result.to_string());
        Ok(writeln!(io::stdout(), "{result}")?)
    })
}

/// A game from a file.
pub(super) struct Replayed {
    pub(super) table: Table,
    /// Its result line, and any recorded result that differs.
    pub(super) result: Message,
}

impl From<Transcript> for Replayed {
    fn from(game: Transcript) -> Self {
        let recorded = game.remarks.iter().find_map(|remark| match remark {
            Remark::Contradicted { recorded } => Some(recorded.clone()),
            _ => None,
        });
        let table = game.into_table();
        let result = match (result_of(&table), recorded) {
            (result, Some(recorded)) => message!("replay-contradicted", result, recorded),
            (result, None) => result,
        };
        Self { table, result }
    }
}

pub(super) fn result_of(table: &Table) -> Message {
    table
        .result_line()
        .unwrap_or_else(|| message!("replay-unfinished"))
}

/// Hands over each game with its number. A refused one is reported, and fails the run at its end.
pub(super) fn for_each_game(
    rules: Ruleset,
    path: Option<&Path>,
    mut take: impl FnMut(usize, Result<Replayed, BadGame>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (input, path) = open(path)?;
    let bytes = transcript::bytes_of(input).map_err(|cause| Failure::Unreadable {
        path: path.clone(),
        cause,
    })?;
    let archive = transcript::read_as(&bytes, rules).map_err(|cause| Refusal::Particular {
        cause: message!("file-named", name = path.display().to_string(), cause),
    })?;
    drop(bytes);
    let mut done = Ok(());
    for (number, game) in (1..).zip(archive.games()) {
        match &game {
            Ok(game) => {
                for remark in game.remarks.iter().cloned() {
                    complain(message!("remark-on-game", game = number, remark));
                }
            }
            Err(refusal) => {
                complain(refusal);
                done = Err(Failure::Reported);
            }
        }
        take(number, game.map(Replayed::from))?;
    }
    done
}
