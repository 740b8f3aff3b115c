//! `noughts rooms`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::failure::complain;
use super::{Failure, serve};
use crate::net::Limits;
use crate::net::admin::{self, Listed, Stage};
use crate::rules::message;
use crate::rules::notation::printable;

/// List, prune, back up or check the rooms of a server
///
/// All but pruning can be done while the server runs.
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    task: Task,
    /// The server's database [default: server.redb in the data folder]
    #[arg(long, value_name = "FILE", global = true)]
    database: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Task {
    /// List the rooms, the one that was last visited first
    List {
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Delete the idle rooms that hold no game in progress
    Prune {
        /// How long nobody must have been in a room
        #[arg(long, value_name = "SECONDS", default_value_t = Limits::USUAL.idle.as_secs())]
        idle: u64,
        /// Delete only rooms in which no move was ever made
        #[arg(long)]
        unstarted: bool,
        /// Delete idle games in progress too
        #[arg(long, conflicts_with = "unstarted")]
        playing: bool,
        /// List the rooms, and delete nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Copy the database to a new file, which `serve --database` can open
    Backup {
        /// A file that does not exist yet
        file: PathBuf,
    },
    /// Check every page of the database, and replay every game
    Check,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let database = serve::database(args.database)?;
    let summary = match args.task {
        Task::List { json } => {
            let contents = admin::read(&database)?;
            list(&contents.rooms, json)?;
            return complain_of(contents);
        }
        Task::Check => return check(&database),
        Task::Backup { file } => {
            let rooms = admin::back_up(&database, &file)?;
            message!("rooms-backed-up", rooms, path = file.display().to_string())
        }
        Task::Prune {
            idle,
            unstarted,
            playing,
            dry_run,
        } => {
            let is_meant = |stage| match stage {
                Stage::Unstarted => true,
                Stage::Finished => !unstarted,
                Stage::Playing => playing,
            };
            let rooms = admin::prune(&database, Duration::from_secs(idle), is_meant, dry_run)?;
            list(&rooms, false)?;
            message!("rooms-pruned", rooms = rooms.len(), dry_run)
        }
    };
    Ok(writeln!(io::stdout(), "{summary}")?)
}

fn list(rooms: &[Listed], as_json: bool) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for room in rooms {
        if as_json {
            writeln!(out, "{}", serde_json::to_string(room)?)?;
            continue;
        }
        let stage = match room.stage {
            Stage::Unstarted => message!("rooms-unstarted"),
            Stage::Playing => message!("rooms-playing", moves = room.moves),
            Stage::Finished => message!("rooms-finished"),
        };
        let names: Vec<_> = room
            .names
            .iter()
            .flatten()
            .map(|it| printable(it))
            .collect();
        let (id, game) = (&room.id, room.game.info().id);
        let visited = room.visited.strftime("%Y-%m-%d %H:%M");
        let line = format!("{id}  {visited}  {game:10} {stage:12} {}", names.join(", "));
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

fn check(database: &Path) -> Result<(), Failure> {
    let contents = admin::read(database)?;
    let (rooms, games) = (contents.rooms.len(), contents.earlier_games);
    let summary = message!(
        "rooms-checked",
        rooms,
        games,
        faults = contents.faults.len()
    );
    writeln!(io::stdout(), "{summary}")?;
    complain_of(contents)
}

fn complain_of(contents: admin::Contents) -> Result<(), Failure> {
    let is_sound = contents.faults.is_empty();
    for (id, fault) in contents.faults {
        complain(message!("rooms-fault", id, fault));
    }
    is_sound.then_some(()).ok_or(Failure::Reported)
}
