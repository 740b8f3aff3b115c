//! Where things are kept.

use std::path::{Path, PathBuf};

use etcetera::{AppStrategy, AppStrategyArgs};

#[derive(Clone, Debug)]
pub(crate) struct Folders {
    pub(super) settings: PathBuf,
    pub(super) data: PathBuf,
    /// For what can be made again.
    pub(crate) cache: PathBuf,
}

impl Folders {
    /// `NOUGHTS_HOME`, or else the platform's folders. `None` if the user has no home folder.
    pub(crate) fn find() -> Option<Self> {
        if let Some(home) = std::env::var_os("NOUGHTS_HOME").filter(|home| !home.is_empty()) {
            return Some(Self::within(Path::new(&home)));
        }
        let platform = etcetera::app_strategy::choose_native_strategy(AppStrategyArgs {
            top_level_domain: String::new(),
            author: String::new(),
            app_name: "Noughts".into(),
        })
        .ok()?;
        Some(Self {
            settings: platform.config_dir(),
            data: platform.data_dir(),
            cache: platform.cache_dir(),
        })
    }

    /// Where the seats of games over the network are kept.
    pub(crate) fn online(&self) -> PathBuf {
        self.data.join("online")
    }

    pub(crate) fn server_database(&self) -> PathBuf {
        self.data.join("server.redb")
    }

    pub(crate) fn within(home: &Path) -> Self {
        Self {
            settings: home.into(),
            data: home.into(),
            cache: home.join("cache"),
        }
    }
}
