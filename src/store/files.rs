//! Versioned JSON in a storage, and the warnings about what went wrong with it.

use std::collections::HashSet;
use std::io;
use std::sync::Mutex;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::locked;
use super::storage::{Claim, Storage, Survives};
use crate::rules::notation::printable;
use crate::rules::{Arg, Message, Refusal, message, messages};
use crate::text::display_as_message;

/// How many unreadable files are named before the rest are only mentioned.
const MOST_NAMED: usize = 5;

messages! {
    /// Why a stored file is of no use.
    pub(crate) enum Unreadable in "unreadable" {
        Io { cause: String },
        Damaged { cause: Arg },
        Newer { version: u64 },
        NoResult,
    }
}

display_as_message!(Unreadable);

impl From<io::Error> for Unreadable {
    fn from(cause: io::Error) -> Self {
        let cause = printable(&cause.to_string());
        Self::Io { cause }
    }
}

impl From<serde_json::Error> for Unreadable {
    fn from(cause: serde_json::Error) -> Self {
        let cause = printable(&cause.to_string()).into();
        Self::Damaged { cause }
    }
}

impl From<Refusal> for Unreadable {
    fn from(cause: Refusal) -> Self {
        let cause = cause.into();
        Self::Damaged { cause }
    }
}

/// Reads a file whose format is at most `version`.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8], version: u32) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let text = crate::lines::decode(bytes);
    match serde_json::from_str::<Versioned>(&text)?.version {
        found if found > version.into() => Err(Unreadable::Newer { version: found }),
        _ => Ok(serde_json::from_str(&text)?),
    }
}

pub(super) struct Files {
    storage: Box<dyn Storage>,
    warnings: Mutex<Warnings>,
}

#[derive(Default)]
struct Warnings {
    waiting: Vec<Message>,
    unreadable: HashSet<String>,
    /// Whether the player has been told, since the last time that every game was stored.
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

    pub(super) fn has(&self, name: &str) -> bool {
        self.read(name).is_ok_and(|found| found.is_some())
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

    /// The first of some files that is readable or absent, if any is, and what it holds.
    pub(super) fn first_usable<T: DeserializeOwned>(
        &self,
        names: &[&'static str],
        version: u32,
    ) -> (Option<&'static str>, Option<T>) {
        let read = |name| -> Result<Option<T>, Unreadable> {
            let bytes = self.read(name)?;
            bytes.map(|it| decode(&it, version)).transpose()
        };
        let mut passed_over = Vec::new();
        let found = names.iter().find_map(|&name| {
            let content = read(name).map_err(|cause| passed_over.push((name, cause)));
            Some((name, content.ok()?))
        });
        let (name, content) = found.unzip();
        let content = content.flatten();
        // Once a later file has taken over, the player has been told.
        for (name, cause) in passed_over.iter().filter(|_| content.is_none()) {
            self.report(name, cause);
        }
        (name, content)
    }

    /// Whether the bytes are now stored.
    pub(super) fn write(&self, name: &str, bytes: &[u8], survives: Survives) -> bool {
        let written = self.storage.write(name, bytes, survives);
        written
            .inspect_err(|cause| self.report_unwritten(name, cause))
            .is_ok()
    }

    /// As [`Self::write`], for what is not worth a warning.
    pub(super) fn write_quietly(&self, name: &str, bytes: &[u8]) -> bool {
        self.storage.write(name, bytes, Survives::Kill).is_ok()
    }

    pub(super) fn list(&self, folder: &str) -> Vec<String> {
        self.storage.list(folder).unwrap_or_else(|cause| {
            self.report(&format!("{folder}/"), &cause.into());
            Vec::new()
        })
    }

    pub(super) fn remove(&self, name: &str) {
        if let Err(cause) = self.storage.remove(name) {
            self.report_unwritten(name, &cause);
        }
    }

    pub(super) fn claim(&self, name: &str) -> Option<Claim> {
        self.storage.claim(name)
    }

    /// Another copy needs the claim for a moment. One that is suspended must not hang this one.
    pub(super) fn wait_for_claim(&self, name: &str) -> Option<Claim> {
        (0..500).find_map(|attempt| {
            if attempt > 0 {
                std::thread::sleep(Duration::from_millis(2));
            }
            self.claim(name)
        })
    }

    pub(super) fn report(&self, name: &str, cause: &Unreadable) {
        let mut warnings = locked(&self.warnings);
        if !warnings.unreadable.insert(name.into()) {
            return;
        }
        let warning = match warnings.unreadable.len() - 1 {
            ..MOST_NAMED => message!(
                "warning-unreadable",
                file = self.locate(name),
                fault = cause.clone()
            ),
            MOST_NAMED => message!("warning-more-unreadable"),
            _ => return,
        };
        warnings.waiting.push(warning);
    }

    fn locate(&self, name: &str) -> String {
        printable(&self.storage.locate(name))
    }

    fn report_unwritten(&self, name: &str, cause: &io::Error) {
        let (file, cause) = (self.locate(name), printable(&cause.to_string()));
        self.report_unsaved(message!("warning-unsaved", file, cause));
    }

    pub(super) fn report_unsaved(&self, warning: Message) {
        let mut warnings = locked(&self.warnings);
        if !std::mem::replace(&mut warnings.unsaved, true) {
            warnings.waiting.push(warning);
        }
    }

    /// Every game is stored, so the next failure is news.
    pub(super) fn report_saved(&self) {
        locked(&self.warnings).unsaved = false;
    }

    pub(super) fn take_warnings(&self) -> Vec<Message> {
        std::mem::take(&mut locked(&self.warnings).waiting)
    }
}
