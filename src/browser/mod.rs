//! The program in a web page. Its other half is in `assets/web`.

mod storage;

use std::process::ExitCode;

use wasm_bindgen::prelude::*;

use crate::store::Store;
use crate::table::Table;
use crate::window::{Desktop, Opening};

#[wasm_bindgen]
extern "C" {
    /// Puts a message in place of the game.
    #[wasm_bindgen(js_namespace = noughts)]
    fn fail(message: &str);
}

/// Runs when the module is loaded, in the page and in each worker alike.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| fail(&panic.to_string())));
    ExitCode::SUCCESS
}

/// Starts the game on the page's canvas.
#[wasm_bindgen]
pub fn play() {
    let store = Store::on(storage::LocalStorage);
    let table = store.latest_unfinished(None).unwrap_or_else(|| {
        let settings = store.settings();
        Table::new(settings.choices_for(settings.last_game()), rand::random())
    });
    Desktop::in_page().play(Opening {
        table,
        store,
        muted: false,
    });
}
