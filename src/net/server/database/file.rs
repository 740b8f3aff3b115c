//! The database's file: its tables, and how it is opened, read and changed.

use std::fs::{self, File};
use std::ops::RangeInclusive;
use std::path::Path;

use redb::{
    ConcurrencyMode, ReadOnlyTable, ReadTransaction, ReadableTable, TableDefinition, TableError,
    WriteTransaction,
};

use super::Uptime;
use crate::net::Error;
use crate::net::secret::RoomId;

/// Each room as JSON, by its id.
pub(in crate::net::server) const ROOMS: TableDefinition<&str, &str> = TableDefinition::new("rooms");

/// JSON by a room's id and the number of one of its games.
pub(in crate::net::server) type ByGame = TableDefinition<'static, GameKey, &'static str>;
type GameKey = (&'static str, u32);

/// The record of each game that a rematch has followed.
pub(in crate::net::server) const GAMES: ByGame = TableDefinition::new("games");
pub(in crate::net::server) const REVIEWS: ByGame = TableDefinition::new("reviews");
const UPTIME: TableDefinition<(), u64> = TableDefinition::new("uptime");

/// How many of a room's earlier games are kept.
pub(in crate::net::server) const GAMES_KEPT: u32 = 20;

const CACHE_BYTES: usize = 32 << 20;

pub(in crate::net::server) enum Change {
    Room(RoomId, String),
    Game(RoomId, u32, String),
    Review(RoomId, u32, String),
    Delete(RoomId),
}

/// Every page is checked on opening, because redb trusts them afterwards.
pub(in crate::net::server) fn builder() -> redb::Builder {
    let mut builder = redb::Builder::new();
    builder.set_cache_size(CACHE_BYTES);
    builder.set_check_integrity_on_open(true);
    if cfg!(any(target_os = "linux", target_vendor = "apple", windows)) {
        // Other programs can then read it, and so back it up, while a server runs.
        builder.set_concurrency_mode(ConcurrencyMode::SingleWriter);
    }
    builder
}

/// Opens the file for writing, or makes it.
pub(in crate::net::server) fn connect(path: &Path) -> Result<redb::Database, redb::Error> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = File::options();
    options.append(true).create(true);
    // It holds the tokens of the seats, so it is for its owner alone.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path)?;
    Ok(builder().create(path)?)
}

pub(in crate::net::server) fn explain(path: &Path, cause: redb::Error) -> Error {
    let path = path.display().to_string();
    match cause {
        redb::Error::DatabaseAlreadyOpen => Error::DatabaseInUse { path },
        redb::Error::Corrupted(cause) => Error::DatabaseDamaged { path, cause },
        cause => Error::Database {
            path,
            cause: cause.to_string(),
        },
    }
}

/// A table, unless nothing was ever written to it.
pub(in crate::net::server) fn table<K: redb::Key, V: redb::Value>(
    from: &ReadTransaction,
    definition: TableDefinition<K, V>,
) -> Result<Option<ReadOnlyTable<K, V>>, redb::Error> {
    match from.open_table(definition) {
        Err(TableError::TableDoesNotExist(_)) => Ok(None),
        table => Ok(Some(table?)),
    }
}

pub(in crate::net::server) fn each_room(
    from: &ReadTransaction,
    mut found: impl FnMut(RoomId, &str),
) -> Result<(), redb::Error> {
    let Some(rooms) = table(from, ROOMS)? else {
        return Ok(());
    };
    for entry in rooms.iter()? {
        let (id, json) = entry?;
        if let Ok(id) = id.value().parse() {
            found(id, json.value());
        }
    }
    Ok(())
}

/// What a table has for some of a room's games, with their numbers.
pub(in crate::net::server) fn by_game(
    from: &ReadTransaction,
    definition: ByGame,
    id: RoomId,
    numbers: RangeInclusive<u32>,
) -> Result<Vec<(u32, String)>, redb::Error> {
    let Some(table) = table(from, definition)? else {
        return Ok(Vec::new());
    };
    let keys = (id.as_str(), *numbers.start())..=(id.as_str(), *numbers.end());
    let entries = table.range(keys)?;
    entries
        .map(|entry| Ok(entry.map(|(key, json)| (key.value().1, json.value().into()))?))
        .collect()
}

pub(in crate::net::server) fn uptime(from: &ReadTransaction) -> Result<Uptime, redb::Error> {
    let stored = table(from, UPTIME)?;
    let stored = stored.as_ref().map(|it| it.get(())).transpose()?;
    Ok(Uptime(stored.flatten().map_or(0, |it| it.value())))
}

pub(in crate::net::server) fn set_uptime(
    to: &WriteTransaction,
    now: Uptime,
) -> Result<(), redb::Error> {
    to.open_table(UPTIME)?.insert((), now.0)?;
    Ok(())
}

pub(in crate::net::server) fn apply<'a>(
    to: &WriteTransaction,
    changes: impl IntoIterator<Item = &'a Change>,
) -> Result<(), redb::Error> {
    let mut rooms = to.open_table(ROOMS)?;
    let forget = |id: &RoomId, up_to: u32| -> Result<(), redb::Error> {
        for definition in [GAMES, REVIEWS] {
            let keys = (id.as_str(), 0)..=(id.as_str(), up_to);
            to.open_table(definition)?.retain_in(keys, |_, _| false)?;
        }
        Ok(())
    };
    let put = |table, id: &RoomId, number: &u32, json: &str| -> Result<(), redb::Error> {
        let table: ByGame = table;
        to.open_table(table)?.insert((id.as_str(), *number), json)?;
        Ok(())
    };
    for change in changes {
        match change {
            Change::Room(id, json) => _ = rooms.insert(id.as_str(), json.as_str())?,
            Change::Game(id, number, json) => {
                put(GAMES, id, number, json)?;
                if *number > GAMES_KEPT {
                    forget(id, number - GAMES_KEPT)?;
                }
            }
            // The room may have gone while its review was worked out.
            Change::Review(id, ..) if rooms.get(id.as_str())?.is_none() => {}
            Change::Review(id, number, json) => put(REVIEWS, id, number, json)?,
            Change::Delete(id) => {
                rooms.remove(id.as_str())?;
                forget(id, u32::MAX)?;
            }
        }
    }
    Ok(())
}
