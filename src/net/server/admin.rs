//! What `noughts rooms` does to a server's database. All but pruning works beside a running server.

use std::fs;
use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;
use redb::{ReadTransaction, ReadableDatabase, ReadableTable};
use serde::Serialize;

use super::database::Change;
use super::database::file::{self, GAMES, REVIEWS, ROOMS};
use super::room::Room;
use crate::games::Kind;
use crate::net::Error;
use crate::rules::Variant;
use crate::store::{self, Unreadable};
use crate::table::{Record, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Unstarted,
    Playing,
    Finished,
}

/// A room in a list.
#[derive(Serialize)]
pub(crate) struct Listed {
    pub(crate) id: String,
    pub(crate) game: Kind,
    #[serde(skip_serializing_if = "Variant::is_usual")]
    pub(crate) variant: Variant,
    pub(crate) stage: Stage,
    pub(crate) moves: usize,
    pub(crate) names: [Option<String>; 2],
    pub(crate) visited: Timestamp,
}

/// What a database holds.
#[derive(Default)]
pub(crate) struct Contents {
    /// The one that was last visited first.
    pub(crate) rooms: Vec<Listed>,
    /// How many games were followed by a rematch.
    pub(crate) earlier_games: usize,
    /// The id of a room, and what is wrong with it or with one of its games.
    pub(crate) faults: Vec<(String, Unreadable)>,
}

/// Checks every page, and replays every game.
pub(crate) fn read(path: &Path) -> Result<Contents, Error> {
    with_snapshot(path, |snapshot| {
        let mut contents = Contents::default();
        file::each_room(snapshot, |id, json| match Room::decode(json) {
            Ok(room) => contents.rooms.push(listed(id.as_str(), &room)),
            Err(cause) => contents.faults.push((id.as_str().into(), cause)),
        })?;
        (contents.rooms).sort_by_key(|room| std::cmp::Reverse(room.visited));
        let Some(games) = file::table(snapshot, GAMES)? else {
            return Ok(contents);
        };
        for entry in games.iter()? {
            let (key, json) = entry?;
            match read_game(json.value()) {
                Ok(_) => contents.earlier_games += 1,
                Err(cause) => contents.faults.push((key.value().0.into(), cause)),
            }
        }
        Ok(contents)
    })
}

pub(super) fn read_game(json: &str) -> Result<Table, Unreadable> {
    let record = store::decode(json.as_bytes(), Record::VERSION)?;
    Ok(Table::from_record(record)?)
}

fn listed(id: &str, room: &Room) -> Listed {
    let table = room.table();
    Listed {
        id: id.into(),
        game: table.kind(),
        variant: table.choices().variant,
        stage: match table.outcome() {
            Some(_) => Stage::Finished,
            None if room.has_started() => Stage::Playing,
            None => Stage::Unstarted,
        },
        moves: table.cursor(),
        names: room.named_record().names,
        visited: room.visited,
    }
}

/// Deletes the rooms that have been idle this long and that `is_meant` picks, and lists them.
pub(crate) fn prune(
    path: &Path,
    idle: Duration,
    is_meant: impl Fn(Stage) -> bool,
    is_dry_run: bool,
) -> Result<Vec<Listed>, Error> {
    let pick = |snapshot: &ReadTransaction| {
        let mut picked = Vec::new();
        file::each_room(snapshot, |id, json| {
            let room = Room::decode(json).ok().filter(|it| it.has_been_idle(idle));
            let room = room.map(|room| listed(id.as_str(), &room));
            picked.extend(room.filter(|it| is_meant(it.stage)).map(|it| (id, it)));
        })?;
        Ok(picked)
    };
    let delete = || -> Result<_, redb::Error> {
        let database = file::connect(path)?;
        let picked = pick(&database.begin_read()?)?;
        let changes: Vec<_> = picked.iter().map(|(id, _)| Change::Delete(*id)).collect();
        let transaction = database.begin_write()?;
        file::apply(&transaction, &changes)?;
        transaction.commit()?;
        Ok(picked)
    };
    check_exists(path)?;
    let picked = match is_dry_run {
        true => with_snapshot(path, pick)?,
        false => delete().map_err(|cause| file::explain(path, cause))?,
    };
    Ok(picked.into_iter().map(|(_, room)| room).collect())
}

/// Copies the database as it is at one moment to a new file, and counts its rooms.
pub(crate) fn back_up(path: &Path, to: &Path) -> Result<u64, Error> {
    if to.exists() {
        let path = to.display().to_string();
        return Err(Error::BackupExists { path });
    }
    // It gets its name only when it is whole.
    let draft = to.with_added_extension("part");
    let _ = fs::remove_file(&draft);
    let copied = with_snapshot(path, |snapshot| Ok(copy(snapshot, &draft)))?
        .and_then(|count| Ok(fs::rename(&draft, to).map(|()| count)?));
    copied.map_err(|cause| {
        let _ = fs::remove_file(&draft);
        file::explain(to, cause)
    })
}

fn copy(from: &ReadTransaction, to: &Path) -> Result<u64, redb::Error> {
    let database = file::connect(to)?;
    let transaction = database.begin_write()?;
    let rooms = copy_table(from, &transaction, ROOMS)?;
    copy_table(from, &transaction, GAMES)?;
    copy_table(from, &transaction, REVIEWS)?;
    file::set_uptime(&transaction, file::uptime(from)?)?;
    transaction.commit()?;
    Ok(rooms)
}

fn copy_table<K: redb::Key, V: redb::Value>(
    from: &ReadTransaction,
    to: &redb::WriteTransaction,
    definition: redb::TableDefinition<K, V>,
) -> Result<u64, redb::Error> {
    let (mut copy, mut count) = (to.open_table(definition)?, 0);
    if let Some(table) = file::table(from, definition)? {
        for entry in table.iter()? {
            let (key, value) = entry?;
            copy.insert(key.value(), value.value())?;
            count += 1;
        }
    }
    Ok(count)
}

fn with_snapshot<T>(
    path: &Path,
    read: impl FnOnce(&ReadTransaction) -> Result<T, redb::Error>,
) -> Result<T, Error> {
    check_exists(path)?;
    let open_and_read = || match file::builder().open_read_only(path) {
        // After a crash, only a writer can open it.
        Err(redb::DatabaseError::RepairAborted) => read(&file::connect(path)?.begin_read()?),
        database => read(&database?.begin_read()?),
    };
    open_and_read().map_err(|cause| file::explain(path, cause))
}

fn check_exists(path: &Path) -> Result<(), Error> {
    match path.try_exists() {
        Ok(false) => Err(Error::NoDatabase {
            path: path.display().to_string(),
        }),
        _ => Ok(()),
    }
}
