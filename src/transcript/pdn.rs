//! What is particular to PDN, the notation that all kinds of draughts share.

use super::scan::{Row, Token};
use super::tags::Tags;
use crate::games::checkers::Checkers;
use crate::games::{Kind, Line};
use crate::rules::notation::quoted;
use crate::rules::{Game, Refusal};

/// The `GameType` of English draughts.
pub(super) const GAME_TYPE: &str = "21";

/// Each other `GameType` of draughts.
const OTHER_TYPES: [(&str, &str); 13] = [
    ("20", "International"),
    ("22", "Italian"),
    ("23", "Pool"),
    ("24", "Spanish"),
    ("25", "Russian"),
    ("26", "Brazilian"),
    ("27", "Canadian"),
    ("28", "Portuguese"),
    ("29", "Czech"),
    ("30", "Turkish"),
    ("31", "Thai"),
    ("40", "Frisian"),
    ("41", "Spantsiretti"),
];

/// Values of `Variant` that leave the rules as they are.
const SAME_RULES: [&str; 6] = ["", "?", "English", "American", "Standard", "From Position"];

pub(super) fn is_for(kind: Kind) -> bool {
    kind.info().id == Checkers::INFO.id
}

/// Checkers, if the `GameType` says so, or a refusal if it names another kind of draughts.
pub(super) fn kind(tags: &Tags) -> Result<Option<Kind>, Refusal> {
    // The number may be followed by a description of the board.
    let number = tags.get("GameType").and_then(|it| it.split(',').next());
    match number.map(str::trim) {
        Some(GAME_TYPE) => Ok(Checkers::INFO.id.parse().ok()),
        number => match OTHER_TYPES.iter().find(|other| Some(other.0) == number) {
            Some((number, name)) => Err(foreign(format!("GameType {number} is {name}"))),
            None => Ok(None),
        },
    }
}

/// Refuses a game of checkers whose tags ask for rules that we do not know.
pub(super) fn check_rules(tags: &Tags) -> Result<(), Refusal> {
    for name in ["GameType", "Variant"] {
        let value = tags.get(name).unwrap_or_default();
        let is_ours = value.split(',').next().map(str::trim) == Some(GAME_TYPE)
            || value.parse().is_ok_and(is_for)
            || SAME_RULES.iter().any(|it| it.eq_ignore_ascii_case(value));
        if !is_ours {
            return Err(foreign(format!("its {name} is {}", quoted(value))));
        }
    }
    Ok(())
}

/// The refusal of a game of checkers in which White opens, as it does in most other kinds.
pub(super) fn white_opens(line: &Line, mv: &str) -> Option<Refusal> {
    let from = mv.split(|it: char| !it.is_ascii_digit()).next()?;
    let is_first = line.setup().is_none() && line.steps().is_empty();
    (is_first && matches!(from.parse(), Ok(21..=50_u8))).then(|| foreign("White opens".into()))
}

fn foreign(evidence: String) -> Refusal {
    Refusal::new(format!(
        "this is another kind of draughts: {evidence} (only English draughts is played here)"
    ))
}

/// Makes one word of a move that has spaces in it, as `11- 8` and `9 x 18` have.
pub(super) fn join_hops(row: &mut Row) {
    const JOINTS: [char; 2] = ['-', 'x'];
    let text = row.onward;
    let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    for token in std::mem::take(&mut row.tokens) {
        if let (Some(Token::Word(left)), Token::Word(right)) = (row.tokens.back_mut(), &token)
            && left.starts_with(|it: char| it.is_ascii_digit())
            && (left.ends_with(JOINTS) || right.starts_with(JOINTS))
            && text[start(left) + left.len()..start(right)]
                .trim()
                .is_empty()
        {
            *left = &text[start(left)..start(right) + right.len()];
        } else {
            row.tokens.push_back(token);
        }
    }
}
