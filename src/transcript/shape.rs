//! Tells moves from what people write round them: titles, rules and details.

use super::movetext::moves_in;
use super::result;
use super::scan::{Row, Rows, Token};
use super::text::is_prose;
use crate::games::{Line, Position, Ruleset};

/// Words after which a number is no move.
const HEADINGS: [&str; 7] = ["game", "round", "match", "board", "table", "no", "partie"];

/// Labels whose line says something about a game, as a tag would.
const DETAILS: [&str; 14] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "Table",
    "Result",
    "Winner",
    "Score",
    "Termination",
    "Id",
    "Rating",
    "Level",
    "Time",
    "Year",
];

/// Whether a word is one move or several, legal or not.
pub(super) fn are_moves(rules: Ruleset, word: &str) -> bool {
    let moves = moves_in(rules, word);
    !moves.is_empty() && moves.into_iter().all(|mv| rules.is_move(mv))
}

pub(super) fn moves_of<'a>(rules: Ruleset, row: &Row<'a>) -> Vec<&'a str> {
    row.words().flat_map(|word| moves_in(rules, word)).collect()
}

/// How many of some moves can be played from a position, and where those lead.
pub(super) fn reach<'m>(
    from: &Position,
    moves: impl IntoIterator<Item = &'m str>,
) -> (usize, Position) {
    let mut line = Line::from_opening(from.clone());
    let count = moves
        .into_iter()
        .take_while(|mv| line.push_written(mv).is_ok())
        .count();
    (count, line.last().clone())
}

/// Whether a title or a label could also be the moves of a game, and so must not be passed over.
pub(super) fn holds_moves(rules: Ruleset, text: &str) -> bool {
    let words = text.split(|it: char| it.is_whitespace() || ",;\"#=[]".contains(it));
    let words: Vec<_> = words.filter(|it| !it.is_empty()).collect();

    let may_be_move = |&at: &usize| {
        let follows_heading = at > 0 && is_heading(words[at - 1]) && words[at].len() <= 3;
        are_moves(rules, words[at]) && !follows_heading && !is_year(words[at])
    };
    let places: Vec<_> = (0..words.len()).filter(may_be_move).collect();
    places.chunk_by(|a, b| a + 1 == *b).any(|stretch| {
        let moves: Vec<_> = stretch
            .iter()
            .flat_map(|&at| moves_in(rules, words[at]))
            .collect();
        let (legal, _) = reach(&rules.start(), moves.iter().copied());
        match rules.dialect().moves_are_digits {
            // Titles have small numbers and dates in them, whose digits could be a few moves.
            true => {
                legal == moves.len() && (legal >= 3 || stretch.starts_with(&[0, 1]))
                    || legal >= 5
                    || moves.len() >= 12
            }
            false => legal > 0 || places.len() > 1,
        }
    })
}

fn is_year(word: &str) -> bool {
    word.parse()
        .is_ok_and(|year: u16| (1900..2100).contains(&year))
}

fn is_heading(word: &str) -> bool {
    HEADINGS
        .iter()
        .any(|it| it.eq_ignore_ascii_case(word.trim_end_matches(['.', ':'])))
}

pub(super) fn is_rule(row: &Row) -> bool {
    row.raw.len() >= 3 && row.raw.chars().all(|it| "-=_*~`+|: ─═".contains(it))
}

/// Whether a row is a rule, or words that stand over a game. Words amid games are an error.
pub(super) fn is_title(rules: Ruleset, row: &Row, rows: &Rows, is_first: bool) -> bool {
    if row.tokens.is_empty() || is_rule(row) {
        return true;
    }
    let is_plain =
        |token: &Token| matches!(token, Token::Word(_) | Token::Label(_) | Token::Number(..));
    if row.raw.is_empty() || !row.tokens.iter().all(is_plain) {
        return false;
    }
    let words: Vec<_> = row.words().collect();
    if let Some(Token::Label(_)) = row.tokens.front() {
        let is_number = |it: &&str| !are_moves(rules, it) && !it.contains(char::is_alphabetic);
        let shortest = if rules.dialect().moves_are_digits {
            3
        } else {
            5
        };
        let may_be_run = |it: &&str| {
            it.len() >= shortest && it.bytes().all(|it| it.is_ascii_digit()) && !is_year(it)
        };
        return (words.iter().all(is_number) || is_prose(&words.join(" ")))
            && !holds_moves(rules, row.raw)
            && !words.iter().any(may_be_run);
    }
    // Columns may have names as short as `TL`.
    let is_header = is_first
        && words.iter().any(|it| is_prose(it))
        && words.iter().all(|it| it.chars().all(char::is_alphabetic));
    let is_over_a_game =
        |next: Row| is_first || is_heading(words[0]) || row.after_gap || next.starts_with_tag();
    (is_header || is_prose(&words.join(" ")))
        && rows.clone().next().is_some_and(is_over_a_game)
        && !holds_moves(rules, row.raw)
}

/// The name and value of a row such as `Date: 3 May` or `Black: Ann`.
pub(super) fn detail<'a>(rules: Ruleset, row: &Row<'a>) -> Option<(&'a str, &'a str)> {
    let &Token::Label(name) = row.tokens.front()? else {
        return None;
    };
    let value = row.raw.split_once(':')?.1.trim();
    let is_player = result::side_named(rules, name).is_some()
        && !row.words().next().is_some_and(|it| are_moves(rules, it))
        && !holds_moves(rules, value);
    let is_count = is_heading(name) && value.len() <= 2;
    let is_detail = DETAILS.iter().any(|it| it.eq_ignore_ascii_case(name));
    let is_short =
        value.len() <= 4 || !holds_moves(rules, value) || name.eq_ignore_ascii_case("id");
    (is_player || is_count || is_detail && is_short).then_some((name, value))
}
