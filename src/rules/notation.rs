//! Moves as text, and the handling of text that comes from a player.

use std::fmt;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

/// A move in its game's own notation: the form in which moves are stored, sent and shown.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MoveText(#[cfg_attr(test, ts(as = "String"))] CompactString);

impl MoveText {
    pub(crate) fn new(text: impl Into<CompactString>) -> Self {
        Self(text.into())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for MoveText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A player's text, fit to appear in a message: quoted, short, and with no control character.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut shown = String::from('"');
    for letter in text.chars().take(LONGEST) {
        match letter {
            '"' | '\'' | '\\' => shown.push(letter),
            _ => shown.extend(letter.escape_debug()),
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        shown.push_str("...");
    }
    shown + "\""
}

/// A text from outside, with U+FFFD for each character that could steer a terminal or reorder a line.
pub(crate) fn printable(text: &str) -> String {
    text.replace(steers, "\u{fffd}")
}

/// Control characters, line separators, and Unicode's overrides and isolates of direction.
pub(crate) fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// ASCII for the full-width forms of East Asian keyboards. Any other character stays.
pub(crate) fn half_width(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
        _ => letter,
    }
}

/// The words of a text, which spaces, commas or semicolons separate.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .filter(|word| !word.is_empty())
}

/// Splits a run of one-digit moves. Any other word stays whole, so that an error can quote it.
pub(crate) fn single_digits(word: &str) -> Vec<&str> {
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        (0..word.len()).map(|at| &word[at..=at]).collect()
    } else {
        vec![word]
    }
}

/// The items with a space between each two.
pub(crate) fn spaced(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_is_short_and_holds_no_control_character() {
        assert_eq!(quoted("a\x1b[2J\u{202e}"), r#""a\u{1b}[2J\u{202e}""#);
        assert_eq!(
            quoted(&"x".repeat(99)),
            format!("\"{}...\"", "x".repeat(24))
        );
    }
}
