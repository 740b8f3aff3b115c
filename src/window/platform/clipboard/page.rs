//! A browser's clipboard, through `assets/web/clipboard.js`. Bevy's own never learns of a refusal.

use bevy::input_focus::InputFocus;
use bevy::text::{EditableText, TextEdit};
use wasm_bindgen::prelude::*;

use crate::window::platform::page::MAILBOX;
use crate::window::prelude::*;
use crate::window::wake::Mailbox;

// Where the browser refuses, these show a box with the advice and a button of that label.
#[wasm_bindgen(js_namespace = noughts)]
extern "C" {
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, advice: &str, close: &str, on_copied: JsValue);
    #[wasm_bindgen(js_name = askForText)]
    fn ask_for_text(advice: &str, close: &str);
}

/// `done` is what the player is told once the text is copied.
pub(super) fn copy(In((text, done)): In<(String, Message)>, mailbox: Res<Mailbox>) {
    let mailbox = mailbox.clone();
    let tell = move || mailbox.send(|world| world.trigger(Notice::Remark(done)));
    let [advice, close] =
        [message!("browser-copy-by-hand"), message!("browser-close")].map(String::from);
    copy_text(&text, &advice, &close, Closure::once_into_js(tell));
}

pub(super) fn paste() {
    let [advice, close] =
        [message!("browser-paste-by-hand"), message!("browser-close")].map(String::from);
    ask_for_text(&advice, &close);
}

/// The page calls this with text that the player has pasted.
#[wasm_bindgen(js_name = pasteText)]
pub fn paste_text(text: String) {
    if let Some(mailbox) = MAILBOX.get() {
        mailbox.send(|world| world.commands().run_system_cached_with(take_text, text));
    }
}

fn take_text(
    In(text): In<String>,
    mut commands: Commands,
    (focus, dialog): (Res<InputFocus>, Res<State<Dialog>>),
    mut fields: Query<&mut EditableText>,
) {
    match focus.get().and_then(|entity| fields.get_mut(entity).ok()) {
        Some(mut field) => field.queue_edit(TextEdit::Insert(text.into())),
        None if *dialog == Dialog::Closed => {
            commands.run_system_cached_with(super::open_pasted, text)
        }
        None => {}
    }
}
