//! Keeps the store's files in the browser's local storage.

use std::io;

use wasm_bindgen::prelude::*;

use crate::rules::message;
use crate::store::{Storage, Survives};

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn key(index: u32) -> Result<Option<String>, JsValue>;
}

/// Other pages of the same site share the storage.
const PREFIX: &str = "noughts/";

pub(super) struct LocalStorage;

fn refused(_: JsValue) -> io::Error {
    io::Error::other(message!("browser-no-storage").to_string())
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let text = get_item(&format!("{PREFIX}{name}")).map_err(refused)?;
        Ok(text.map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8], _: Survives) -> io::Result<()> {
        set_item(&format!("{PREFIX}{name}"), &String::from_utf8_lossy(bytes)).map_err(refused)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let keys: Result<Vec<_>, _> = (0..).map_while(|index| key(index).transpose()).collect();
        let start = format!("{PREFIX}{folder}/");
        let within = |key: &String| Some(key.strip_prefix(&start)?.to_owned());
        Ok(keys.map_err(refused)?.iter().filter_map(within).collect())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove_item(&format!("{PREFIX}{name}")).map_err(refused)
    }
}
