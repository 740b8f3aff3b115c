//! A page fetches a language when it is wanted. Its side is `assets/web/language.js`.

use wasm_bindgen::prelude::*;

use super::LanguageChosen;
use crate::text::Language;
use crate::window::prelude::*;
use crate::window::theme::Letters;
use crate::window::wake::Mailbox;

#[wasm_bindgen(js_namespace = noughts)]
extern "C" {
    /// Calls [`add_language`] if it can, and then `done`.
    #[wasm_bindgen(js_name = fetchLanguage)]
    fn fetch_language(tag: &str, done: JsValue);
}

/// A language with no font of its own has empty faces.
#[wasm_bindgen(js_name = addLanguage)]
pub fn add_language(tag: &str, messages: &str, regular: Vec<u8>, bold: Vec<u8>) {
    if let Some(language) = Language::from_tag(tag) {
        language.load(messages);
        Letters::keep(language, [regular, bold]);
    }
}

pub(super) fn fetch(In((language, chosen)): In<(Language, LanguageChosen)>, mailbox: Res<Mailbox>) {
    let mailbox = mailbox.clone();
    let go_on = move |world: &mut World| match language.is_loaded() {
        true => world.trigger(chosen),
        false => {
            let warning = message!("browser-no-language", language = language.name());
            world.trigger(Notice::Warning(warning));
        }
    };
    let done = Closure::once_into_js(move || mailbox.send(go_on));
    fetch_language(language.tag(), done);
}
