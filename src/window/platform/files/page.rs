//! Files in a web page, whose other half is `assets/web/page.js`.

use std::io;

use wasm_bindgen::prelude::*;

use crate::window::platform::page::MAILBOX;
use crate::window::prelude::*;
use crate::window::wake::Mailbox;

#[wasm_bindgen(js_namespace = noughts)]
extern "C" {
    #[wasm_bindgen(catch, js_name = saveFile)]
    fn save_file(name: &str, bytes: &[u8]) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = pickFile)]
    fn show_picker();
}

/// The page calls this with a file that was picked or dropped.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(bytes: Vec<u8>) {
    if let Some(mailbox) = MAILBOX.get() {
        super::read_games(mailbox, None, || Ok(bytes));
    }
}

/// A page has no threads.
pub(super) fn in_background(work: impl FnOnce()) {
    work();
}

pub(super) fn pick_file(_: &Mailbox) {
    show_picker();
}

pub(super) fn save(stem: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
    let name = format!("{stem}.{extension}");
    save_file(&name, bytes)
        .map_err(|_| io::Error::other(message!("browser-no-download").to_string()))?;
    Ok(name)
}
