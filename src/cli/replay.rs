//! `noughts replay`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::failure::{Failure, complain};
use super::positions::open;
use crate::games::Kind;
use crate::table::Table;
use crate::transcript::{self, BadGame};

/// Check each game in a file, and print its result
#[derive(clap::Args)]
pub(super) struct Args {
    /// The game
    game: Kind,
    /// Games as PGN or PDN, or one a line [default: standard input]
    file: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    for_each_game(args.game, args.file.as_deref(), |_, game| {
        let result = match game {
            Ok(table) => result_of(table),
            Err(_) => "error".into(),
        };
        Ok(writeln!(io::stdout(), "{result}")?)
    })
}

pub(super) fn result_of(table: &Table) -> String {
    table
        .result_line()
        .map(String::from)
        .unwrap_or_else(|| "Unfinished".into())
}

/// Hands over each game with its number. A refused one is reported, and fails the run at its end.
pub(super) fn for_each_game(
    kind: Kind,
    path: Option<&Path>,
    mut take: impl FnMut(usize, Result<&Table, &BadGame>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (input, path) = open(path)?;
    let bytes = transcript::bytes_of(input).map_err(|cause| Failure::Unreadable {
        path: path.clone(),
        cause,
    })?;
    let archive =
        transcript::read_as(&bytes, kind).map_err(|cause| cause.at(path.display().to_string()))?;
    drop(bytes);
    let mut done = Ok(());
    for (number, game) in (1..).zip(archive.games()) {
        if let Err(refusal) = &game {
            complain(refusal);
            done = Err(Failure::Reported);
        }
        take(number, game.map(|game| game.into_table()).as_ref())?;
    }
    done
}
