//! A puzzle with no tags: its code, or its grid on one line or drawn over several.

use super::movetext::Movetext;
use super::scan::{Row, Rows};
use super::{Written, shape};
use crate::games::Ruleset;
use crate::games::input::{Frame, Passage, Query, Rest};
use crate::games::scoresheet::{Entry, Role, Scoresheet};

/// The most lines that a grid may take, with its rules and gaps.
const TALLEST: usize = 64;

/// The puzzle that starts at a row, unless that is a title or a border.
pub(super) fn read<'a>(
    rules: Ruleset,
    mut row: Row<'a>,
    rows: &mut Rows<'a>,
    is_first: bool,
) -> Option<Written<'a>> {
    let onward = if row.raw.is_empty() { "" } else { row.onward };
    let lines = || onward.split_inclusive('\n').take(TALLEST);
    let after = |count| &onward[lines().take(count).map(str::len).sum()..];
    let count = match frame(rules, lines(), is_first) {
        Frame::Skip(count) => {
            rows.resume(&row, after(count));
            return None;
        }
        Frame::Wait => 1,
        Frame::Take(count) => count,
    };
    let taken = lines().take(count).map(|it| without_comment(rules, it));
    let text = match taken.collect::<Vec<_>>()[..] {
        [line] => line.trim().trim_matches('"').to_owned(),
        ref lines => lines.join("\n"),
    };
    let (start, mut game) = (row.line, Movetext::new(rules, Scoresheet::default()));
    match rules.read_setup(&text) {
        None | Some(Err(_)) if shape::is_title(rules, &row, rows, is_first) => return None,
        None => game.take(&mut row),
        Some(_) => {
            game.sheet.push(Entry::new(Role::Setup, text, start));
            rows.resume(&row, after(count));
        }
    }
    Some(Written::new(game.sheet, start))
}

/// What the game makes of the lines, of which it is shown no more than it asks for.
fn frame<'a>(rules: Ruleset, lines: impl Iterator<Item = &'a str>, first: bool) -> Frame {
    let (mut lines, mut shown) = (lines.peekable(), Vec::new());
    while let Some(line) = lines.next() {
        shown.push(without_comment(rules, line).to_owned());
        let rest = lines.peek().map_or(Rest::Nothing, |_| Rest::Arrived);
        match rules.frame(&Passage {
            lines: &shown,
            first,
            rest,
        }) {
            Frame::Wait => {}
            frame => return frame,
        }
    }
    Frame::Wait
}

fn without_comment(rules: Ruleset, line: &str) -> &str {
    let line = line.trim_end_matches('\n');
    &line[..(rules.input().find_comment)(line).unwrap_or(line.len())]
}

/// A puzzle that its game found in an XML file.
pub(super) fn listed(query: &Query) -> Written<'_> {
    let (line, mut sheet) = (query.line as usize, Scoresheet::default());
    match &query.text {
        Ok(setup) => sheet.push(Entry::new(Role::Setup, setup, line)),
        Err(cause) => sheet.fail(line, cause.clone()),
    }
    Written::new(sheet, line)
}
