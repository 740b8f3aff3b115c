//! What a player is called, and text from the other end made fit to show.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::notation::steers;
use crate::rules::{Refusal, refusals};

refusals! {
    enum BadName in "name" {
        Control,
        TooLong { most: usize, length: usize },
        Blank,
    }
}

/// One short line of text that cannot steer a terminal or reorder the text around it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Name(String);

impl Name {
    /// In characters.
    pub(crate) const LONGEST: usize = 40;

    /// Makes a name of any text by leaving out what is not allowed. What shows nothing is no name.
    pub(crate) fn tidy(text: &str) -> Option<Self> {
        let short: String = one_line(text).chars().take(Self::LONGEST).collect();
        (short.contains(is_visible)).then(|| Self(short.trim_end().into()))
    }

    /// Like [`Self::tidy`], but refuses what that would cut.
    pub(crate) fn read(text: &str) -> Result<Option<Self>, Refusal> {
        if text.chars().any(|c| steers(c) && !c.is_whitespace()) {
            return Err(BadName::Control.into());
        }
        let most = Self::LONGEST;
        match one_line(text).chars().count() {
            ..=Self::LONGEST => Ok(Self::tidy(text)),
            length => Err(BadName::TooLong { most, length }.into()),
        }
    }

    pub(super) fn is_visible(&self) -> bool {
        self.0.contains(is_visible)
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for Name {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::read(text)?.ok_or_else(|| BadName::Blank.into())
    }
}

/// False for spaces, fillers, joiners, selectors, and the commonest marks that need a letter.
fn is_visible(letter: char) -> bool {
    !letter.is_whitespace()
        && !matches!(letter,
            '\u{ad}' | '\u{300}'..='\u{36f}' | '\u{61c}' | '\u{115f}' | '\u{1160}'
            | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffc}' | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d159}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// The text on one line, with single spaces and with nothing that steers.
pub(super) fn one_line(text: &str) -> String {
    let words = text.split_whitespace().map(|word| word.replace(steers, ""));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_markup_and_any_script_but_loses_stray_spaces() {
        let name: Name = "  <b>Zoë</b>\t 李 👩‍🚀\n".parse().unwrap();
        assert_eq!(name.as_str(), "<b>Zoë</b> 李 👩‍🚀");
        assert_eq!(Name::read(" \t"), Ok(None));
    }

    #[test]
    fn what_could_steer_a_terminal_is_refused_or_left_out() {
        for text in ["a\x1b[2J", "a\u{9b}[2J", "a\u{202e}[2J", "a\0[2J"] {
            assert!(Name::read(text).is_err(), "{text:?}");
            assert_eq!(Name::tidy(text).unwrap().as_str(), "a[2J");
        }
    }

    #[test]
    fn a_name_that_shows_nothing_is_no_name() {
        for text in [
            "\u{200b}",
            "\u{3164}",
            "\u{2800} \u{feff}",
            "\u{e0041}\u{fe0f}",
        ] {
            assert_eq!(Name::read(text), Ok(None), "{text:?}");
        }
    }

    #[test]
    fn length_is_counted_in_characters() {
        assert!(Name::read(&"é".repeat(40)).is_ok());
        assert!(Name::read(&"e".repeat(41)).is_err());
        assert_eq!(Name::tidy(&"é".repeat(99)).unwrap().0, "é".repeat(40));
    }
}
