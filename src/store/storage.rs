//! The seam between the store and whatever holds its bytes.

use std::collections::BTreeMap;
use std::io;
use std::sync::Mutex;

use super::locked;

/// What a finished write must survive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Survives {
    /// The death of the program. It does not wait for the disk, so it fits in a frame.
    Kill,
    PowerCut,
}

/// The sole right to change a name. It ends when it is dropped, or with the program.
pub(crate) type Claim = Box<dyn Send>;

/// Bytes by name, such as `settings.json` or `history/00000000000000ff.json`.
pub(crate) trait Storage: Send + Sync {
    /// `None` if nothing has the name.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// A reader sees all of the old bytes or all of the new ones.
    fn write(&self, name: &str, bytes: &[u8], survives: Survives) -> io::Result<()>;

    /// The names in a folder, without the folder.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// A name that is not there counts as removed.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// `None` while another running copy has the claim.
    fn claim(&self, _name: &str) -> Option<Claim> {
        Some(Box::new(()))
    }

    /// Where a player would look for a name.
    fn locate(&self, name: &str) -> String {
        name.into()
    }
}

#[derive(Default)]
pub(super) struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(locked(&self.0).get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8], _: Survives) -> io::Result<()> {
        locked(&self.0).insert(name.into(), bytes.into());
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let within = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.into());
        Ok(locked(&self.0).keys().filter_map(within).collect())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        locked(&self.0).remove(name);
        Ok(())
    }
}
