//! The Smart Game Format, with `GM[4]` for gomoku: `(;GM[4]SZ[15];B[hh];W[ig])`.
//!
//! Only the main line is read, which takes the first branch each time.

use super::point::{Point, SIZE};
use super::psq::BadFile;
use crate::games::scoresheet::{Entry, Role, Scoresheet, Scoresheets};
use crate::rules::notation::quoted;
use crate::rules::{Refusal, Side, refusals};

/// The properties that PGN has as tags.
const TAGS: [(&str, &str); 5] = [
    ("PB", "Black"),
    ("PW", "White"),
    ("EV", "Event"),
    ("DT", "Date"),
    ("PC", "Site"),
];

refusals! {
    enum BadTree in "sgf" {
        Unclosed,
        Setup,
    }
}

pub(super) fn read(text: &str) -> Option<Scoresheets<'_>> {
    let root = text
        .trim_start()
        .strip_prefix('(')?
        .trim_start()
        .strip_prefix(';')?;
    let is_gomoku = match root.split_once("GM[") {
        Some((_, game)) => game.starts_with("4]"),
        None => root.contains("SZ[15]"),
    };
    is_gomoku.then(|| {
        Box::new(Trees {
            rest: text,
            line: 1,
        }) as _
    })
}

struct Trees<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Iterator for Trees<'a> {
    type Item = Scoresheet<'a>;

    fn next(&mut self) -> Option<Scoresheet<'a>> {
        let between = self.rest.find('(').unwrap_or(self.rest.len());
        let (line, stray) = (self.line, self.take(between).trim());
        let mut game = Reading::default();
        if stray.contains(['[', ']']) {
            game.sheet.fail(
                line,
                BadFile::Stray {
                    text: quoted(stray),
                },
            );
            return Some(game.sheet);
        }
        self.rest.strip_prefix('(')?;
        let (mut depth, mut is_main, mut name) = (0_usize, true, String::new());
        let mut has_value = false;
        while let Some(letter) = self.rest.chars().next() {
            self.take(letter.len_utf8());
            match letter {
                '(' => depth += 1,
                ')' if depth == 1 => return Some(game.finish(line)),
                ')' => (depth, is_main) = (depth - 1, false),
                '[' => {
                    let (line, Some(value)) = (self.line, self.value()) else {
                        break;
                    };
                    has_value = true;
                    if is_main {
                        game.add(&name, value, line);
                    }
                }
                'A'..='Z' if std::mem::take(&mut has_value) => name = letter.into(),
                'A'..='Z' if name.len() < 8 => name.push(letter),
                _ => {}
            }
        }
        self.rest = "";
        game.sheet.fail(self.line, BadTree::Unclosed);
        Some(game.sheet)
    }
}

impl<'a> Trees<'a> {
    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        (self.rest, self.line) = (rest, self.line + taken.matches('\n').count());
        taken
    }

    /// The text up to the next bracket that has no backslash before it.
    fn value(&mut self) -> Option<&'a str> {
        let mut is_escaped = false;
        let end = self.rest.bytes().position(|byte| {
            let closes = byte == b']' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            closes
        })?;
        Some(&self.take(end + 1)[..end])
    }
}

#[derive(Default)]
struct Reading<'a> {
    sheet: Scoresheet<'a>,
    /// The stones that stand on the board before the first move.
    placed: [Vec<Entry<'a>>; 2],
    is_refused: bool,
}

impl<'a> Reading<'a> {
    fn add(&mut self, name: &str, value: &'a str, line: usize) {
        let has_moves = !self.sheet.entries.is_empty();
        let mut refuse = |cause: Refusal| {
            self.sheet.refuse(line, cause);
            self.is_refused = true;
        };
        let (side, lower) = (
            Side::BOTH[usize::from(name.ends_with('W'))],
            value.trim().to_lowercase(),
        );
        match name {
            "GM" if lower != "4" => refuse(
                BadFile::OtherRules {
                    rules: quoted(&format!("GM[{value}]")),
                }
                .into(),
            ),
            "SZ" if lower != SIZE.to_string() => refuse(
                BadFile::OtherBoard {
                    size: quoted(value),
                }
                .into(),
            ),
            "RU" if ["renju", "rif", "caro", "4"]
                .iter()
                .any(|it| lower.contains(it)) =>
            {
                refuse(
                    BadFile::OtherRules {
                        rules: quoted(value),
                    }
                    .into(),
                );
            }
            "RU" if ["standard", "exact", "1"].contains(&&*lower) => {
                self.sheet.tags.add("Variant", "exact")
            }
            "AE" => refuse(BadTree::Setup.into()),
            "AB" | "AW" if has_moves || self.placed[side].len() > 113 => {
                refuse(BadTree::Setup.into())
            }
            "AB" | "AW" => self.placed[side].push(stone(side, value, line)),
            "B" | "W" => self.sheet.push(stone(side, value, line)),
            "RE" => self.add_result(&lower),
            _ => {
                let tag = TAGS.iter().find(|tag| tag.0 == name);
                tag.into_iter()
                    .for_each(|tag| self.sheet.tags.add(tag.1, value.replace("\\]", "]")));
            }
        }
    }

    fn add_result(&mut self, result: &str) {
        let (score, how) = match result.split_once('+') {
            Some(("b", how)) => ("1-0", how),
            Some(("w", how)) => ("0-1", how),
            _ if ["0", "draw"].contains(&result) => ("1/2-1/2", ""),
            _ => return,
        };
        self.sheet.tags.add("Result", score);
        match how {
            "r" | "resign" => self.sheet.tags.add("Termination", "resignation"),
            "t" | "time" => self.sheet.tags.add("Termination", "time forfeit"),
            _ => {}
        }
    }

    /// Stones that were placed count as the first moves, if they could have been.
    fn finish(mut self, line: usize) -> Scoresheet<'a> {
        let [blacks, whites] = self.placed;
        if blacks.len().wrapping_sub(whites.len()) > 1 {
            self.sheet.refuse(line, BadTree::Setup);
        } else if !self.is_refused {
            let mut whites = whites.into_iter();
            let opening = blacks.into_iter().flat_map(|it| [Some(it), whites.next()]);
            self.sheet.entries.splice(..0, opening.flatten());
        }
        self.sheet
    }
}

/// A point is two letters: the column from the left, and the row from the top.
fn stone(side: Side, value: &str, line: usize) -> Entry<'static> {
    let point = match *value.trim().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Point::new(row - b'a', column - b'a'),
        _ => None,
    };
    let text = point.map_or_else(|| format!("[{value}]"), |it| it.to_string());
    Entry::new(Role::Move(Some(side)), text, line)
}
