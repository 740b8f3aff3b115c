//! `noughts history`

use std::io::{self, BufWriter, Write};
use std::sync::Arc;

use jiff::Timestamp;
use serde::Serialize;

use super::{Failure, review, with_store};
use crate::rules::{Refusal, message};
use crate::store::{Finished, Standing, Store, local_time, statistics};
use crate::table::{Choices, GameId, Table};
use crate::terminal::unfinished::title_width;
use crate::text::{Columns, Language};
use crate::transcript::write_game;

/// List the finished games, the newest first, and the statistics
#[derive(clap::Args)]
pub(super) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Review the game that has this number in the list
    #[arg(long, value_name = "N")]
    review: Option<usize>,
    /// Print the game that has this number in the list, as `replay` and `review` read it
    #[arg(long, value_name = "N", conflicts_with_all = ["json", "review"])]
    export: Option<usize>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    with_store(|store| print(args, store))
}

fn print(args: &Args, store: &Store) -> Result<(), Failure> {
    let games = store.history();
    let mut out = BufWriter::new(io::stdout());
    if let Some(number) = args.review {
        let table = pick(store, &games, number)?;
        writeln!(out, "{}", review::report(store, &table, number, args.json)?)?;
    } else if let Some(number) = args.export {
        write!(out, "{}", write_game(&pick(store, &games, number)?))?;
    } else if args.json {
        write_json(&mut out, &games)?;
    } else {
        write_games(&mut out, store, &games)?;
        write_statistics(&mut out, &statistics(&games))?;
    }
    Ok(out.flush()?)
}

fn pick(store: &Store, games: &[Arc<Finished>], number: usize) -> Result<Table, Refusal> {
    let game = number.checked_sub(1).and_then(|index| games.get(index));
    let cause = match game.map(|game| store.finished_game(game.id)) {
        Some(Some(table)) => return Ok(table),
        Some(None) => message!("cli-history-unopened", number),
        None => message!("cli-history-no-such-game", number, count = games.len()),
    };
    Err(Refusal::Particular { cause })
}

fn write_games(out: &mut impl Write, store: &Store, games: &[Arc<Finished>]) -> io::Result<()> {
    if games.is_empty() {
        return writeln!(out, "{}", message!("cli-history-empty"));
    }
    let width = games.len().to_string().len();
    let titles = title_width(games.iter().map(|game| &game.choices));
    for (number, game) in (1..).zip(games) {
        let (date, kind, players) = (
            local_time(game.ended),
            game.choices.ruleset(),
            game.players(),
        );
        writeln!(
            out,
            "{number:>width$}  {date}  {kind:<titles$}  {players:<22}  {}",
            result(store, game)
        )?;
    }
    Ok(())
}

/// The stored result is in English, so another language needs the game replayed.
fn result(store: &Store, game: &Finished) -> String {
    let table = (Language::current() != Language::ENGLISH).then(|| store.finished_game(game.id));
    let translated = table.flatten().and_then(|table| table.result_line());
    translated.map_or_else(|| game.result.clone(), String::from)
}

fn write_statistics(out: &mut impl Write, standings: &[Standing]) -> io::Result<()> {
    let headings = [
        message!("cli-heading-game"),
        message!("cli-heading-level"),
        message!("cli-heading-won"),
        message!("cli-heading-drawn"),
        message!("cli-heading-lost"),
        message!("cli-heading-streak"),
        message!("cli-heading-best-streak"),
        message!("cli-heading-best-time"),
    ];
    if standings.is_empty() {
        return Ok(());
    }
    let cells = |standing: &Standing| {
        [
            standing.title().into(),
            standing.level_name().into(),
            standing.wins.to_string(),
            standing.draws.to_string(),
            standing.losses.to_string(),
            standing.streak.to_string(),
            standing.best_streak.to_string(),
            standing.best_time().unwrap_or_default(),
        ]
    };
    let mut rows = vec![headings.map(String::from)];
    rows.extend(standings.iter().map(cells));
    let width = |column: usize| {
        rows.iter()
            .map(|row| Columns(&row[column]).count())
            .max()
            .unwrap_or(0)
    };
    writeln!(out)?;
    for row in &rows {
        let padded = row.iter().enumerate().map(|(column, cell)| match column {
            0 | 1 => format!("{:<1$}  ", Columns(cell), width(column)),
            _ => format!("{:>1$}  ", Columns(cell), width(column)),
        });
        writeln!(out, "{}", String::from_iter(padded).trim_end())?;
    }
    Ok(())
}

fn write_json(out: &mut impl Write, games: &[Arc<Finished>]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Listing<'a> {
        games: Vec<Entry<'a>>,
        statistics: Vec<Standing>,
    }
    let listing = Listing {
        games: games.iter().map(|game| Entry::of(game)).collect(),
        statistics: statistics(games),
    };
    serde_json::to_writer(&mut *out, &listing)?;
    writeln!(out)
}

#[derive(Serialize)]
struct Entry<'a> {
    id: GameId,
    ended: Timestamp,
    #[serde(flatten)]
    choices: &'a Choices,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<&'a str>,
    moves: Vec<&'a str>,
    result: &'a str,
}

impl<'a> Entry<'a> {
    fn of(game: &'a Finished) -> Self {
        Self {
            id: game.id,
            ended: game.ended,
            choices: &game.choices,
            setup: game.setup.as_deref(),
            moves: game.moves().collect(),
            result: &game.result,
        }
    }
}
