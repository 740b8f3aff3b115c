//! Which language a command speaks.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;

use crate::rules::message;
use crate::store::Store;
use crate::text::Language;

static FLAG: OnceLock<Language> = OnceLock::new();

pub(super) fn parse(tag: &str) -> Result<Language, String> {
    let languages = Vec::from_iter(Language::all().map(Language::tag));
    Language::from_tag(tag).ok_or_else(|| message!("cli-no-such-language", languages).into())
}

/// Without the flag, output that a script may read stays English.
pub(super) fn adopt(flag: Option<Language>) {
    if let Some(language) = flag {
        FLAG.get_or_init(|| language);
    }
    if flag.is_some() || io::stdout().is_terminal() {
        of_the_player().adopt();
    }
}

/// The flag comes before the setting, and that before the system's locale.
pub(super) fn of_the_player() -> Language {
    (FLAG.get().copied()).unwrap_or_else(|| Store::open().settings().language())
}
