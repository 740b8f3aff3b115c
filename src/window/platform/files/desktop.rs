//! Files on a desktop.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::window::prelude::*;
use crate::window::wake::Mailbox;

/// Nobody closes a dialog this quickly, so the desktop has none.
const NO_DIALOG: Duration = Duration::from_millis(400);

pub(super) fn in_background(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(work);
}

pub(super) fn pick_file(mailbox: &Mailbox) {
    let (mailbox, start) = (mailbox.clone(), Instant::now());
    let dialog = rfd::AsyncFileDialog::new()
        .set_title(message!("ui-open-file"))
        .pick_file();
    in_background(move || match bevy::tasks::block_on(dialog) {
        Some(file) => mailbox.send(move |world| world.trigger(Transfer::Read(file.path().into()))),
        None if start.elapsed() < NO_DIALOG => {
            mailbox.send(|world| world.commands().set_state(Dialog::Path))
        }
        None => {}
    });
}

/// Writes to the player's downloads under an unused name, and gives the path.
pub(super) fn save(stem: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
    let named = |variable| std::env::var_os(variable).map(PathBuf::from);
    let home = std::env::home_dir().unwrap_or_default();
    let folders = [
        named("XDG_DOWNLOAD_DIR"),
        dirs::download_dir(),
        named("NOUGHTS_HOME"),
        Some(home.join("Downloads")),
    ];
    let folder = folders
        .into_iter()
        .flatten()
        .find(|folder| folder.is_dir())
        .unwrap_or(home);
    let mut paths = (1..).map(|number| folder.join(format!("{stem}-{number}.{extension}")));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    std::fs::File::create_new(&path)?.write_all(bytes)?;
    Ok(path.display().to_string())
}
