//! A game in PGN or PDN: tags, and then moves up to a result or the next game's tags.

use super::movetext::Movetext;
use super::replay::named_rules;
use super::scan::{Row, Rows, Token};
use super::{Written, result, shape};
use crate::games::Ruleset;
use crate::games::scoresheet::{Scoresheet, Tags};

pub(super) fn read<'a>(usual: Ruleset, first: Row<'a>, rows: &mut Rows<'a>) -> Written<'a> {
    let start = first.line;
    rows.put_back(first);
    let tags = read_tags(rows);
    let rules = named_rules(&tags, usual).unwrap_or(usual);
    let mut game = Movetext::new(rules, Scoresheet::default());
    game.sheet.tags = tags;
    while let Some(mut row) = rows.next() {
        if row.tokens.front().is_some_and(|it| game.is_ended_by(it)) {
            rows.put_back(row);
            break;
        } else if !is_next_title(rules, &row, rows) {
            game.take(&mut row);
            rows.put_back(row);
        }
    }
    Written::new(game.sheet, start)
}

/// A game may lack its result, and then nothing parts its moves from the title of the next.
fn is_next_title(rules: Ruleset, row: &Row, rows: &Rows) -> bool {
    let has_move = || row.words().any(|it| shape::are_moves(rules, it));
    rules.offers().opponents
        && shape::is_title(rules, row, rows, false)
        && !result::fills_row(rules, row)
        && (rules.dialect().moves_are_digits || !has_move())
}

fn read_tags(rows: &mut Rows) -> Tags {
    let mut tags = Tags::default();
    while let Some(mut row) = rows.next() {
        let is_ours = |token: &mut Token| match token {
            Token::Tag(name, value) => !starts_another(&tags, name, value, row.after_gap),
            _ => false,
        };
        let Some(Token::Tag(name, value)) = row.tokens.pop_front_if(is_ours) else {
            rows.put_back(row);
            break;
        };
        tags.add(name, value);
        row.after_gap = false;
        rows.put_back(row);
    }
    tags
}

/// Games may have tags and no moves, but one game's tags may also be written twice.
fn starts_another(tags: &Tags, name: &str, value: &str, after_gap: bool) -> bool {
    let opens = ["Event", "Game", "FEN", "Position"]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(name));
    let Some(earlier) = tags.get(name).filter(|_| opens) else {
        return false;
    };
    let is_whole = ["Result", "FEN", "Position"]
        .iter()
        .any(|it| tags.get(it).is_some());
    match earlier == value {
        true => after_gap && is_whole,
        false => after_gap || is_whole,
    }
}
