//! Cleans the text that people save, and tells their words from notation.

use serde::de::IgnoredAny;

use super::Unreadable;
use crate::rules::Refusal;
use crate::rules::notation::half_width;

/// The text with LF line endings, and without what word processors put in.
pub(super) fn clean(decoded: &str) -> Result<String, Refusal> {
    let mut text = String::with_capacity(decoded.len());
    let mut letters = decoded.trim_end_matches('\0').chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '\0' => return Err(Unreadable::NotText.into()),
            '\r' if matches!(letters.peek(), Some('\r' | '\n')) => {}
            '\r' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            // Joiners belong to the spelling of some scripts, and to emoji.
            '\u{200c}' | '\u{200d}' if text.ends_with(|it: char| !it.is_ascii()) => {
                text.push(letter)
            }
            '\u{feff}' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '\u{2010}'..='\u{2015}' | '\u{2212}' => text.push('-'),
            '“' | '”' | '„' => text.push('"'),
            '…' => text.push_str("..."),
            '×' => text.push('x'),
            _ => text.push(half_width(letter)),
        }
    }
    Ok(text)
}

/// Refuses JSON that has objects. A list of moves, such as `[4, 0, 8]`, reads as it stands.
pub(super) fn refuse_json(text: &str) -> Result<(), Refusal> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let has_key = text
        .trim_start_matches(|it: char| it == '[' || it.is_whitespace())
        .strip_prefix('{')
        .is_some_and(|it| it.trim_start().starts_with('"'));
    match has_key && values.next().is_some_and(|it| it.is_ok()) {
        true => Err(Unreadable::Json.into()),
        false => Ok(()),
    }
}

/// Whether a word belongs to a language and not to a notation.
pub(super) fn is_prose_word(word: &str) -> bool {
    let mut runs = word.split(|letter: char| !letter.is_alphabetic());
    runs.any(|run| {
        let is_notation = ["pass", "start"]
            .iter()
            .any(|it| run.to_lowercase().contains(it));
        run.chars().count() >= 3 && !is_notation
    })
}

/// Whether a text reads as a title or a remark: it is mostly words, or starts with one and has
/// few figures. A game with one bad cell in it is neither.
pub(super) fn is_prose(text: &str) -> bool {
    let words = || {
        let words = text.split(|letter: char| letter.is_whitespace() || letter == ',');
        words.filter(|word| word.contains(char::is_alphanumeric))
    };
    let prose = words().filter(|word| is_prose_word(word)).count();
    let others = words().count() - prose;
    prose > others || words().next().is_some_and(is_prose_word) && others <= 2 * prose
}
