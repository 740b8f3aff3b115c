//! Tables that take too long to build while a player waits, and are too large to ship.

#[cfg(not(target_family = "wasm"))]
mod file;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::{Once, OnceLock};

/// How far a process goes to have a table that it could do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, reason = "a browser has no cache")
)]
pub(crate) enum Caching {
    /// Results are then the same on every machine.
    DoWithout,
    /// A table is read if it was built before.
    UseIfKept,
    /// Another thread reads or builds it.
    InBackground,
}

/// Where tables are kept, and when they are used. With no cache, they are done without.
#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, reason = "a browser has no cache")
)]
pub(crate) struct Cache {
    pub(crate) folder: PathBuf,
    pub(crate) caching: Caching,
}

static ADOPTED: OnceLock<Cache> = OnceLock::new();

#[cfg(not(target_family = "wasm"))]
impl Cache {
    /// Makes this the cache for the rest of the process.
    pub(crate) fn adopt(self) {
        ADOPTED.get_or_init(|| self);
    }
}

#[cfg(target_family = "wasm")]
impl Cache {
    fn read(&self, _name: &str) -> Option<&'static [u8]> {
        None
    }

    fn keep(&self, _name: &str, _table: &[u8]) -> Option<&'static [u8]> {
        None
    }
}

/// A table that is built once on a machine, and from then on read from a file.
pub(crate) struct Cached {
    /// That of the file. It must change whenever the table does.
    name: &'static str,
    build: fn() -> Vec<u8>,
    asked_for: Once,
    table: OnceLock<&'static [u8]>,
}

impl Cached {
    pub(crate) const fn new(name: &'static str, build: fn() -> Vec<u8>) -> Self {
        Self {
            name,
            build,
            asked_for: Once::new(),
            table: OnceLock::new(),
        }
    }

    /// The table, however long it takes.
    pub(crate) fn wait(&self) -> &'static [u8] {
        self.wait_in(ADOPTED.get())
    }

    /// The table, if the process has it by now.
    pub(crate) fn ready(&'static self) -> Option<&'static [u8]> {
        self.ready_in(ADOPTED.get()?)
    }

    fn wait_in(&self, cache: Option<&Cache>) -> &'static [u8] {
        self.table.get_or_init(|| {
            cache.and_then(|it| it.read(self.name)).unwrap_or_else(|| {
                let built = (self.build)();
                let kept = cache.and_then(|it| it.keep(self.name, &built));
                kept.unwrap_or_else(|| built.leak())
            })
        })
    }

    fn ready_in(&'static self, cache: &'static Cache) -> Option<&'static [u8]> {
        match cache.caching {
            Caching::DoWithout => return None,
            Caching::UseIfKept => self.asked_for.call_once(|| {
                if let Some(kept) = cache.read(self.name) {
                    self.table.get_or_init(|| kept);
                }
            }),
            Caching::InBackground => self.asked_for.call_once(|| {
                // If no thread can be had, play goes on without the table.
                let _ = std::thread::Builder::new().spawn(|| self.wait_in(Some(cache)));
            }),
        }
        self.table.get().copied()
    }
}
