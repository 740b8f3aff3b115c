//! Versioned JSON on a storage, and the warnings about what went wrong with it.

use std::collections::HashSet;
use std::fmt::Display;
use std::io;
use std::sync::Mutex;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::locked;
use super::storage::{Claim, Storage, Survives};
use crate::rules::Refusal;
use crate::rules::notation::printable;

/// How many unreadable files are named before the rest are only mentioned.
const MOST_NAMED: usize = 5;

/// Why a stored file is of no use.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("cannot be read ({0})")]
    Io(#[from] io::Error),
    #[error("is damaged ({0})")]
    Malformed(#[from] serde_json::Error),
    #[error("is damaged ({0})")]
    Refusal(#[from] Refusal),
    #[error("is from a newer version of Noughts (format {0})")]
    Newer(u64),
}

/// Reads a file whose format is at most `version`.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8], version: u32) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let text = crate::lines::decode(bytes);
    match serde_json::from_str::<Versioned>(&text)?.version {
        found if found > version.into() => Err(Unreadable::Newer(found)),
        _ => Ok(serde_json::from_str(&text)?),
    }
}

pub(super) struct Files {
    storage: Box<dyn Storage>,
    warnings: Mutex<Warnings>,
}

#[derive(Default)]
struct Warnings {
    waiting: Vec<String>,
    unreadable: HashSet<String>,
    unsaved: bool,
}

impl Files {
    pub(super) fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            warnings: Mutex::default(),
        }
    }

    pub(super) fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.storage.read(name)
    }

    /// What `decode` makes of a file. `None` if it is absent, or has been reported as unreadable.
    pub(super) fn load<T>(
        &self,
        name: &str,
        decode: impl FnOnce(Vec<u8>) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let read = self.read(name).transpose()?.map_err(Unreadable::from);
        let loaded = read.and_then(decode);
        loaded.inspect_err(|cause| self.report(name, cause)).ok()
    }

    /// Whether the bytes are now stored.
    pub(super) fn write(&self, name: &str, bytes: &[u8], survives: Survives) -> bool {
        let written = self.storage.write(name, bytes, survives);
        let report = |cause: &io::Error| {
            self.report_unsaved(format_args!("{}: {cause}", self.storage.locate(name)));
        };
        written.inspect_err(report).is_ok()
    }

    pub(super) fn list(&self, folder: &str) -> Vec<String> {
        self.storage.list(folder).unwrap_or_else(|cause| {
            self.report(&format!("{folder}/"), &cause.into());
            Vec::new()
        })
    }

    pub(super) fn remove(&self, name: &str) {
        if let Err(cause) = self.storage.remove(name) {
            self.report_unsaved(format_args!("{}: {cause}", self.storage.locate(name)));
        }
    }

    pub(super) fn claim(&self, name: &str) -> Option<Claim> {
        self.storage.claim(name)
    }

    pub(super) fn report(&self, name: &str, cause: &Unreadable) {
        let mut warnings = locked(&self.warnings);
        if !warnings.unreadable.insert(name.into()) {
            return;
        }
        let warning = match warnings.unreadable.len() - 1 {
            ..MOST_NAMED => format!(
                "{} {cause}. It is kept as it is.",
                self.storage.locate(name)
            ),
            MOST_NAMED => "More stored files cannot be read. They are kept as they are.".into(),
            _ => return,
        };
        warnings.waiting.push(printable(&warning));
    }

    pub(super) fn report_unsaved(&self, cause: impl Display) {
        let mut warnings = locked(&self.warnings);
        if !std::mem::replace(&mut warnings.unsaved, true) {
            let warning = format!("Games and settings cannot be saved: {cause}. Play goes on.");
            warnings.waiting.push(printable(&warning));
        }
    }

    pub(super) fn take_warnings(&self) -> Vec<String> {
        std::mem::take(&mut locked(&self.warnings).waiting)
    }
}
