//! What a single line or field is, when it is not simply a position.

use super::BadInput;
use crate::formats::foreign;
use crate::games::Ruleset;
use crate::rules::Refusal;
use crate::rules::notation::{quoted, words};

/// A line without the spaces, or the quotes that a spreadsheet puts round it.
pub(super) fn bare(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\u{1a}'))
}

/// The format of a file of whole games, if a line starts one of them.
pub(super) fn format_of_whole_games(line: &str) -> Option<&'static str> {
    let starts = [("[Event \"", "PGN/PDN"), ("(;GM[", "GGF")];
    let found = starts.iter().find(|it| line.trim_start().starts_with(it.0));
    found.map(|it| it.1)
}

/// The text of a position, unless it is none and its shape gives a better cause than the game would.
pub(super) fn checked(game: Ruleset, text: &str) -> Result<String, Refusal> {
    // A data frame writes `4453.0`, and keeps every digit up to the fifteenth.
    let is_exact =
        |it: &&str| (2..=15).contains(&it.len()) && it.bytes().all(|it| it.is_ascii_digit());
    let text = text.strip_suffix(".0").filter(is_exact).unwrap_or(text);
    match likely_cause(text) {
        Some(cause) if game.read_position(text).is_err() => Err(cause),
        _ => Ok(text.into()),
    }
}

fn likely_cause(text: &str) -> Option<Refusal> {
    if text.contains('"') && is_json(text) {
        return Some(BadInput::Json.into());
    }
    let has_exponent = |word: &&str| word.contains(['e', 'E']) && word.parse::<f64>().is_ok();
    if text.contains('+')
        && let Some(number) = words(text).find(has_exponent).map(quoted)
    {
        return Some(BadInput::Rounded { number }.into());
    }
    foreign::check_line(text).err()
}

/// Whether a text is an object, or starts with a key whose first quote [`bare`] has taken.
fn is_json(text: &str) -> bool {
    let is_key = |key: &str| key.chars().all(|it| it.is_alphanumeric() || it == '_');
    let start = text.split_once("\":");
    start.is_some_and(|(start, _)| start.starts_with(['{', '[']) || is_key(start))
}
