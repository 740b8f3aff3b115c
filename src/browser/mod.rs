//! The program in a web page. Its other half is in `assets/web`.

mod storage;

use std::process::ExitCode;

use wasm_bindgen::prelude::*;

use crate::session::game_to_reopen;
use crate::store::Store;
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

/// The language to fetch before the game starts, unless it is built in.
#[wasm_bindgen(js_name = languageToFetch)]
pub fn language_to_fetch() -> Option<String> {
    let language = Store::on(storage::LocalStorage).settings().language();
    (!language.is_loaded()).then(|| language.tag().into())
}

/// Starts the game on the page's canvas.
#[wasm_bindgen]
pub fn play() {
    let store = Store::on(storage::LocalStorage);
    let language = Some(store.settings().language()).filter(|it| it.is_loaded());
    language.unwrap_or_default().adopt();
    // A reload comes back to the very game that was on show, even a finished one.
    let table = store.last_shown().unwrap_or_else(|| game_to_reopen(&store));
    Desktop::in_page().play(Opening {
        table,
        store,
        muted: false,
    });
}
