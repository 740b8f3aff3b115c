//! Writes the game on the table to a file.

use std::io;

use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::notice::Notice;
use super::sitting::Sitting;
use crate::transcript::write_game;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, export.in_set(Phase::Table));
}

fn export(mut actions: MessageReader<Action>, sitting: Res<Sitting>, mut notice: ResMut<Notice>) {
    for _ in actions.read().filter(|action| **action == Action::Export) {
        let today = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::system());
        let stem = format!(
            "{}-{}",
            sitting.table().kind().info().id,
            today.strftime("%Y-%m-%d")
        );
        match save(&stem, &write_game(sitting.table())) {
            Ok(place) => notice.advise(format!("Saved as {place}")),
            Err(cause) => notice.warn(format!("The game was not exported: {cause}.")),
        }
    }
}

/// Writes to `NOUGHTS_HOME`, or else the downloads, or else the home folder, under an unused name.
#[cfg(not(target_family = "wasm"))]
fn save(stem: &str, text: &str) -> io::Result<String> {
    use std::io::Write;

    let home = std::env::home_dir().unwrap_or_default();
    let folders = [
        std::env::var_os("NOUGHTS_HOME").map(Into::into),
        Some(home.join("Downloads")),
    ];
    let folder = folders
        .into_iter()
        .flatten()
        .find(|folder| folder.is_dir())
        .unwrap_or(home);
    let mut paths = (1..).map(|number| folder.join(format!("{stem}-{number}.txt")));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    std::fs::File::create_new(&path)?.write_all(text.as_bytes())?;
    Ok(path.display().to_string())
}

#[cfg(target_family = "wasm")]
fn save(stem: &str, text: &str) -> io::Result<String> {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen(js_namespace = noughts)]
    extern "C" {
        #[wasm_bindgen(catch, js_name = saveFile)]
        fn save_file(name: &str, text: &str) -> Result<(), wasm_bindgen::JsValue>;
    }
    let name = format!("{stem}.txt");
    save_file(&name, text).map_err(|_| io::Error::other("the browser refused the download"))?;
    Ok(name)
}
