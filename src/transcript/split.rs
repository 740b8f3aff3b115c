//! Finds the games in a text, and hands each to the reader that its first row calls for.

use super::scan::Rows;
use super::{Written, pgn, plain, puzzle};
use crate::games::Ruleset;

pub(super) struct Games<'a> {
    rows: Rows<'a>,
    rules: Ruleset,
    plain: plain::Reader,
    is_first: bool,
}

impl<'a> Games<'a> {
    pub(super) fn new(text: &'a str, rules: Ruleset) -> Self {
        Self {
            rows: Rows::new(text, 1),
            rules,
            plain: plain::Reader::new(rules),
            is_first: true,
        }
    }
}

impl<'a> Iterator for Games<'a> {
    type Item = Written<'a>;

    fn next(&mut self) -> Option<Written<'a>> {
        let is_first = std::mem::take(&mut self.is_first);
        let mut may_be_title = is_first;
        loop {
            let (row, rows) = (self.rows.next()?, &mut self.rows);
            // A puzzle's own file may have headings, such as `[Puzzle]`.
            let is_heading =
                self.rules.offers().deals && !row.raw.is_empty() && !row.raw.contains([' ', '"']);
            let game = if row.starts_with_tag() && !is_heading {
                Some(pgn::read(self.rules, row, rows))
            } else if self.rules.offers().deals {
                puzzle::read(self.rules, row, rows, is_first)
            } else {
                self.plain.read(row, rows, may_be_title)
            };
            if game.is_some() {
                return game;
            }
            // One title may stand under another.
            may_be_title = true;
        }
    }
}
