//! A game with no tags, as people type it: perhaps a board, and moves on one line or on several.

use std::mem::{Discriminant, discriminant};

use super::movetext::{Movetext, join_squares};
use super::scan::{Row, Rows, Token};
use super::shape::{self, are_moves, moves_of, reach};
use super::trim::Trimmer;
use super::{Remark, Unreadable, Written, result};
use crate::games::scoresheet::{Entry, Role, Scoresheet, Tags};
use crate::games::{Position, Ruleset};
use crate::rules::notation::quoted;

/// How many moves of a row are tried in order to tell whether it starts a game or carries one on.
const TRIED: usize = 4;

pub(super) struct Reader {
    rules: Ruleset,
    trimmer: Trimmer,
    /// What the lines above the next game say about it.
    details: Tags,
    /// A doubt about how the lines are laid out is raised once in a file.
    raised: Vec<Discriminant<Remark>>,
    is_first: bool,
}

struct Game<'a> {
    rules: Ruleset,
    text: Movetext<'a>,
    remarks: Vec<Remark>,
    /// Whether a board, a label or a row that was wrapped shows that it may take several rows.
    spans_rows: bool,
    /// The most moves in any of its rows.
    widest: usize,
    /// How many of its entries are played, and where they lead unless one is illegal.
    reached: (usize, Option<Position>),
}

impl Reader {
    pub(super) fn new(rules: Ruleset) -> Self {
        Self {
            rules,
            trimmer: Trimmer {
                rules,
                is_list: false,
                has_ids: false,
            },
            details: Tags::default(),
            raised: Vec::new(),
            is_first: true,
        }
    }

    /// The game that starts at a row, unless that is a title or a detail of the game below.
    pub(super) fn read<'a>(
        &mut self,
        mut row: Row<'a>,
        rows: &mut Rows<'a>,
        may_be_title: bool,
    ) -> Option<Written<'a>> {
        let (rules, start) = (self.rules, row.line);
        let mut game = Game {
            rules,
            text: Movetext::new(rules, Scoresheet::default()),
            remarks: Vec::new(),
            spans_rows: false,
            widest: 0,
            reached: (0, Some(rules.start())),
        };
        if let Some((board, rest)) = board(rules, &row) {
            game.start_from(board, rest, &row, rows);
        } else if let Some((name, value)) = shape::detail(rules, &row) {
            self.details.add(name, value);
            return None;
        } else if self.take_title(&row, rows, may_be_title) {
            return None;
        } else {
            if !row.raw.is_empty() {
                self.notice_list(&row, rows, &mut game.remarks);
                join_squares(rules, &mut row);
                game.spans_rows = self.trimmer.trim(&mut row, &mut game.remarks);
            }
            if row.tokens.is_empty() {
                return None;
            }
            game.take(row, rows);
        }
        let details = std::mem::take(&mut self.details);
        game.text.sheet.tags.0.splice(..0, details.0);
        game.carry_on(rows, self.trimmer.is_list);

        let Game {
            text: Movetext { mut sheet, .. },
            mut remarks,
            ..
        } = game;
        let recorded = sheet.tags.get("Result").or(sheet.tags.get("Score"));
        if let Some(result) = recorded.filter(|&it| it != "*" && sheet.entries.is_empty()) {
            let result = quoted(result);
            sheet.fail(start, Unreadable::LoneResult { result });
        }
        remarks.retain(|it| !self.raised.contains(&discriminant(it)));
        self.raised.extend(remarks.iter().map(discriminant));
        Some(Written {
            sheet,
            line: start,
            remarks,
        })
    }

    /// Whether a row is a title. One such as `Home v Away 1-0` gives the game below its result.
    fn take_title(&mut self, row: &Row, rows: &Rows, is_first: bool) -> bool {
        let Some(&Token::Result(mark)) = row.tokens.back().filter(|_| !row.raw.is_empty()) else {
            return shape::is_title(self.rules, row, rows, is_first);
        };
        let mut words = row.clone();
        words.tokens.pop_back();
        let is_title =
            words.words().count() > 1 && shape::is_title(self.rules, &words, rows, is_first);
        if is_title {
            self.details.add("Result", mark);
        }
        is_title
    }

    /// Where moves are digits, rows that start with 1, 2 and so on are a list if a run follows each
    /// number. If single moves do, there is no telling.
    fn notice_list(&mut self, first: &Row, rows: &Rows, remarks: &mut Vec<Remark>) {
        if !std::mem::take(&mut self.is_first) || !self.rules.dialect().moves_are_digits {
            return;
        }
        let top: Vec<_> = [first.clone()]
            .into_iter()
            .chain(rows.clone().take(2))
            .collect();
        let counts = |(number, row): (usize, &Row)| {
            row.tokens.len() > 1 && row.tokens[0] == Token::Word(&number.to_string())
        };
        if top.len() > 1 && (1..).zip(&top).all(counts) {
            self.trimmer.has_ids = first.words().any(|word| word.len() > 2);
            remarks.extend(
                (!self.trimmer.has_ids && top.len() > 2)
                    .then_some(Remark::MayBeNumbered { line: first.line }),
            );
        }
    }
}

/// The board that starts at a row, and the text after it.
fn board<'a>(rules: Ruleset, row: &Row<'a>) -> Option<(&'a str, &'a str)> {
    let at = |text: &'a str| Some(text.split_at(rules.board_length(text)?));
    let has_label = row.unlabelled.len() < row.onward.len();
    let whole = (!row.raw.is_empty())
        .then(|| at(row.onward).or_else(|| at(row.unlabelled).filter(|_| has_label)))?;
    whole.filter(|(board, _)| !shape::is_rule(row) || board.contains('\n'))
}

impl<'a> Game<'a> {
    fn start_from(&mut self, board: &'a str, rest: &'a str, row: &Row<'a>, rows: &mut Rows<'a>) {
        self.text
            .sheet
            .push(Entry::new(Role::Setup, board, row.line));
        self.reached = (1, self.rules.read_setup(board).and_then(Result::ok));
        self.spans_rows = true;
        // Moves may follow a semicolon, but not in a FEN's remark.
        let moves = rest.strip_prefix(';').filter(|it| !it.starts_with(' '));
        rows.resume(row, moves.unwrap_or(rest));
        let last_line = row.line + board.matches('\n').count();
        match rows.next() {
            Some(next) if next.line == last_line => self.take(next, rows),
            Some(mut next) => {
                next.after_gap = next.line > last_line + 1;
                rows.put_back(next);
            }
            None => {}
        }
    }

    fn take(&mut self, mut row: Row<'a>, rows: &mut Rows<'a>) {
        let before = self.text.count;
        self.text.take(&mut row);
        self.widest = self.widest.max(self.text.count - before);
        rows.put_back(row);
    }

    fn carry_on(&mut self, rows: &mut Rows<'a>, is_list: bool) {
        while let Some(mut row) = rows.next() {
            let is_about_the_end = |name: &&str| {
                ["result", "winner", "score", "termination"].contains(&name.to_lowercase().as_str())
            };
            let detail = shape::detail(self.rules, &row);
            if let Some((name, value)) = detail.filter(|it| {
                !row.after_gap
                    && is_about_the_end(&it.0)
                    && self.text.sheet.tags.get(it.0).is_none()
            }) {
                self.text.sheet.tags.add(name, value);
                continue;
            }
            if !row.raw.is_empty() {
                join_squares(self.rules, &mut row);
            }
            if detail.is_some() || !self.goes_on_in(&row, rows, is_list) {
                return rows.put_back(row);
            }
            self.take(row, rows);
        }
    }

    /// Whether the next row carries this game on, as opposed to starting another.
    fn goes_on_in(&mut self, row: &Row<'a>, rows: &Rows<'a>, is_list: bool) -> bool {
        let rules = self.rules;
        let Some(first) = row.tokens.front().filter(|it| !self.text.is_ended_by(it)) else {
            return false;
        };
        if board(rules, row).is_some() || shape::is_rule(row) {
            return false;
        }
        let (moves, has_moves) = (moves_of(rules, row), self.text.count > 0);
        let is_numbered = self.text.number.is_some();
        let is_side = |name| result::side_named(rules, name).is_some();
        match *first {
            Token::Result(_) => return true,
            Token::Label(name)
                if !is_side(name) && (has_moves || !name.eq_ignore_ascii_case("moves")) =>
            {
                return false;
            }
            _ if result::fills_row(rules, row) => return true,
            _ if shape::is_title(rules, row, rows, false) => return false,
            _ if self.text.awaits_move => return true,
            Token::Word(word) if is_numbered && self.text.is_next_number(word) => return true,
            Token::Number(..) if is_list && !is_numbered => return false,
            Token::Variation(_) | Token::Setup(_) if is_numbered => return true,
            _ => {}
        }
        let has_number = row.tokens.iter().any(|it| matches!(it, Token::Number(..)));
        let is_single = moves.len() == 1 && !row.after_gap;
        if is_numbered && (has_number || is_single) {
            return true;
        }

        let tried = || moves.iter().copied().take(TRIED);
        let (afresh, _) = reach(&rules.start(), tried());
        if afresh >= 3 && !self.spans_rows {
            return false;
        }
        let here = self.position();
        if here.as_ref().is_some_and(|it| it.status().is_over()) {
            return false;
        }
        let onward = here.as_ref().map_or(0, |here| reach(here, tried()).0);
        let follows = !row.after_gap || has_number;
        let goes_on = match () {
            () if is_single && self.widest == 1 => return true,
            () if onward != afresh => onward > afresh,
            // Only the whole game shows whether a capture after a board is legal.
            () if onward == 0 => {
                self.spans_rows
                    && follows
                    && row.words().next().is_some_and(|it| are_moves(rules, it))
            }
            () if self.spans_rows => follows,
            () => here.is_some_and(|here| self.is_score_sheet(here, row, rows)),
        };
        self.spans_rows |= goes_on;
        goes_on
    }

    /// Whether rows with a pair of moves each are one game, as they are if one of them could not
    /// start a game. If all of them could, each is a game, and the other reading gets a remark.
    fn is_score_sheet(&mut self, mut here: Position, first: &Row<'a>, rows: &Rows<'a>) -> bool {
        if self.text.count != 2 || first.words().count() != 2 {
            return false;
        }
        let mut last = first.line;
        let paragraph = [first.clone()].into_iter().chain(rows.clone());
        for row in paragraph.take_while(|row| !row.after_gap) {
            let moves = moves_of(self.rules, &row);
            let (onward, next) = reach(&here, moves.iter().copied().take(2));
            if onward < moves.len().max(1) {
                return false;
            } else if reach(&self.rules.start(), moves).0 < onward {
                return true;
            }
            (here, last) = (next, row.line);
        }
        let line = self.text.sheet.entries.first().map_or(0, |it| it.line);
        self.remarks
            .extend((!first.after_gap).then_some(Remark::MayGoOn { line, last }));
        false
    }

    /// Where the game stands, unless it has an illegal move.
    fn position(&mut self) -> Option<Position> {
        let (played, position) = &mut self.reached;
        let new = &self.text.sheet.entries[*played..];
        *played += new.len();
        let (count, next) = reach(&position.take()?, new.iter().map(|it| &*it.text));
        *position = (count == new.len() && self.text.sheet.fault.is_none()).then_some(next);
        position.clone()
    }
}
