//! The `.psq` files of Piskvork and Gomocup: a header, `column,row,milliseconds` for each move, and
//! then the players and the result.

use super::Illegal;
use super::point::{Point, SIZE};
use crate::games::scoresheet::{Entry, Role, Scoresheet, Scoresheets};
use crate::rules::notation::quoted;
use crate::rules::refusals;

const HEADER: &str = "piskvorky";
/// A spreadsheet saves the file with any of these, and pads its short lines with more.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

refusals! {
    pub(super) enum BadFile in "gomoku-file" {
        OtherBoard { size: String },
        OtherRules { rules: String },
        Stray { text: String },
    }
}

fn is_header(line: &str) -> bool {
    let start = line.get(..HEADER.len());
    start.is_some_and(|it| it.eq_ignore_ascii_case(HEADER))
}

/// Files that were joined into one are read one after another.
pub(super) fn read(text: &str) -> Option<Scoresheets<'_>> {
    let is_padding = |it: char| it.is_whitespace() || SEPARATORS.contains(&it) || it == '"';
    let bare =
        move |line| str::trim_start_matches(line, ['"', ' ', '\t']).trim_end_matches(is_padding);
    let numbered = (1..).zip(text.lines().map(bare));
    let mut lines = numbered.filter(|(_, line)| !line.is_empty()).peekable();
    is_header(lines.peek()?.1).then_some(())?;
    Some(Box::new(std::iter::from_fn(move || {
        let (number, header) = lines.next()?;
        let body = std::iter::from_fn(|| lines.next_if(|(_, line)| !is_header(line)));
        let header = fields(&header[HEADER.len()..]);
        let mut game = Reading::default();
        body.for_each(|(number, line)| game.add(number, line));
        let mut sheet = game.finish(header.get(2) == Some(&"1"));
        if !header[0].eq_ignore_ascii_case(&format!("{SIZE}x{SIZE}")) {
            let size = quoted(header[0]);
            sheet.refuse(number, BadFile::OtherBoard { size });
        }
        Some(sheet)
    })))
}

/// The first fields of a line, of which there is at least one.
fn fields(line: &str) -> Vec<&str> {
    line.split(SEPARATORS).map(unquoted).take(4).collect()
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches('"').trim()
}

#[derive(Default)]
struct Reading<'a> {
    sheet: Scoresheet<'a>,
    /// How many of the first moves took no time, as those of a given opening do.
    opening: usize,
    names: Vec<&'a str>,
    has_ended: bool,
}

impl<'a> Reading<'a> {
    fn add(&mut self, number: usize, line: &'a str) {
        let fields = fields(line);
        let numbers = (fields[0].parse(), fields.get(1).map(|it| it.parse()));
        match numbers {
            (Ok(column), Some(Ok(row))) if !self.has_ended => {
                let index = |count: i32| u8::try_from(count.checked_sub(1)?).ok();
                let place = index(row).zip(index(column));
                match place.and_then(|(row, column)| Point::new(row, column)) {
                    Some(point) => self.add_move(point, fields.get(2) == Some(&"0"), number),
                    None => (self.sheet).fail(number, Illegal::OffBoard { text: quoted(line) }),
                }
            }
            (Ok(result), Some(Err(_))) if self.has_ended => {
                self.add_result(result);
                self.add_league(fields[1], number);
            }
            (Ok(_), Some(_)) => (self.sheet).fail(number, BadFile::Stray { text: quoted(line) }),
            // Piskvork's code for an error, which names no winner.
            (Ok(_), None) => self.has_ended = true,
            (Err(_), _) => {
                self.has_ended = true;
                self.names.extend((self.names.len() < 2).then_some(line));
            }
        }
    }

    fn add_move(&mut self, point: Point, took_no_time: bool, line: usize) {
        self.opening += usize::from(took_no_time && self.opening == self.sheet.entries.len());
        (self.sheet).push(Entry::new(Role::Move(None), point.to_string(), line));
    }

    /// Gomocup writes 0 for a draw, 1 if the side that moved first after the opening won, and 2 if
    /// the other did. Only the times show where the opening ends, so the number is checked: the
    /// winner has the last stone, even when the other side runs out of time.
    fn add_result(&mut self, result: i32) {
        let stones = self.sheet.entries.len();
        match result {
            0 => self.sheet.tags.add("Result", "1/2-1/2"),
            1 | 2 if (self.opening + stones) % 2 == result as usize % 2 => {
                self.sheet.tags.add("Result", ["0-1", "1-0"][stones % 2]);
            }
            _ => {}
        }
    }

    /// Gomocup's leagues are named for their rules.
    fn add_league(&mut self, league: &str, line: usize) {
        self.sheet.tags.add("Event", league);
        let is = |name: &str| league.to_lowercase().starts_with(name);
        if is("standard") {
            self.sheet.tags.add("Variant", "exact");
        } else if is("renju") || is("caro") {
            let rules = quoted(league);
            self.sheet.refuse(line, BadFile::OtherRules { rules });
        }
    }

    /// The last number of the header says whether the second player had the first stone.
    fn finish(mut self, second_started: bool) -> Scoresheet<'a> {
        let mut sides = ["Black", "White"];
        sides.rotate_left(second_started.into());
        for (side, name) in sides.into_iter().zip(self.names) {
            self.sheet.tags.add(side, without_extension(name));
        }
        self.sheet
    }
}

/// A program is named by its file.
fn without_extension(name: &str) -> &str {
    let is_program = |end: &str| ["zip", "exe"].iter().any(|it| end.eq_ignore_ascii_case(it));
    let parts = name.rsplit_once('.').filter(|(_, end)| is_program(end));
    parts.map_or(name, |(stem, _)| stem)
}
