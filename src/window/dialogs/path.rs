//! Asks for the path of a file, on a desktop that has no dialog of its own for that.

use std::path::PathBuf;

use super::form::{Form, Submit, spawn_form};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Path), spawn_path_form);
}

fn spawn_path_form(mut commands: Commands) {
    let words = [
        message!("ui-open-file"),
        message!("ui-path-advice"),
        message!("ui-open"),
    ];
    spawn_form(
        &mut commands,
        Dialog::Path,
        words,
        (message!("ui-path"), ""),
    )
    .observe(open);
}

fn open(_: On<Submit>, mut commands: Commands, mut form: Form) {
    if let Some(text) = form.text(0) {
        form.accept(Ok(()));
        commands.trigger(Transfer::Read(path(&text)));
    }
}

/// Takes a path as a shell or a file manager gives it.
fn path(text: &str) -> PathBuf {
    let text = text.trim_matches(['"', '\'']);
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.strip_prefix("file://").unwrap_or(text).into(),
    }
}
