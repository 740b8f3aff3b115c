//! The storage that is a file system.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::folders::Folders;
use super::storage::{Claim, Storage, Survives};
use crate::rules::message;
use crate::whole_file;

/// The most bytes in a stored file. A game of the greatest length takes a tenth of it.
const LARGEST: u64 = 4 << 20;

/// Beside a file stand the draft of its next version, and the file whose lock is the claim on it.
const DRAFT: &str = "part";
const LOCK: &str = "lock";

pub(super) struct Disk(Folders);

impl Disk {
    pub(super) fn new(folders: Folders) -> Self {
        Self(folders)
    }

    /// Games are in folders. What stands alone is settings.
    fn path(&self, name: &str) -> PathBuf {
        match name.split_once('/') {
            Some((folder, file)) => self.0.data.join(folder).join(file),
            None => self.0.settings.join(name),
        }
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.path(name);
        let cause = match if_present(fs::metadata(&path))? {
            None => return Ok(None),
            Some(found) if !found.is_file() => message!("disk-not-a-file"),
            Some(found) if found.len() > LARGEST => message!("disk-too-large", mib = LARGEST >> 20),
            Some(_) => return if_present(fs::read(path)),
        };
        Err(io::Error::other(cause.to_string()))
    }

    fn write(&self, name: &str, bytes: &[u8], survives: Survives) -> io::Result<()> {
        let path = self.path(name);
        make_folder_for(&path)?;
        if survives == Survives::PowerCut {
            return whole_file::replace(&path, &[bytes]);
        }
        // The writer has the claim, so one name does for every draft and a kill leaves no pile.
        let draft = path.with_extension(DRAFT);
        fs::write(&draft, bytes)
            .and_then(|()| fs::rename(&draft, path))
            .inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = if_present(fs::read_dir(self.0.data.join(folder)))?;
        let names = entries.into_iter().flatten();
        names
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
            .collect()
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let path = self.path(name);
        for path in [
            &path,
            &path.with_extension(DRAFT),
            &path.with_extension(LOCK),
        ] {
            if_present(fs::remove_file(path))?;
        }
        Ok(())
    }

    /// Where locks cannot be had, as on a read-only disk, every claim is granted.
    fn claim(&self, name: &str) -> Option<Claim> {
        let path = self.path(name).with_extension(LOCK);
        let file = make_folder_for(&path).and_then(|()| File::create(path));
        match file.as_ref().map(File::try_lock) {
            Ok(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Box::new(file)),
        }
    }

    fn locate(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }
}

fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        _ => result.map(Some),
    }
}
