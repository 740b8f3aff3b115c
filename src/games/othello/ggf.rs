//! The Generic Game Format of the GGS server, NBoard and Edax: `(;GM[Othello]B[d3//1.2];)`.

use super::Othello;
use crate::games::scoresheet::{Entry, Role, Scoresheet, Scoresheets};
use crate::rules::notation::quoted;
use crate::rules::{Game, Side, refusals};

const OPENING: &str = "(;";
const CLOSING: &str = ";)";

/// The properties that PGN has as tags.
const TAGS: [(&str, &str); 4] = [
    ("PB", "Black"),
    ("PW", "White"),
    ("PC", "Event"),
    ("GN", "Event"),
];

refusals! {
    enum BadRecord in "ggf" {
        Unclosed,
        Stray { text: String },
        OtherGame { game: String },
        OtherRules { kind: String },
    }
}

pub(super) fn read(text: &str) -> Option<Scoresheets<'_>> {
    let (before, _) = text.split_once(OPENING)?;
    let is_ggf =
        property(&text[before.len() + OPENING.len()..]).is_some() && !before.contains(['[', '{']);
    // SGF looks the same, but gives its game a number.
    let game = text.split_once("GM[").map(|(_, game)| game);
    let is_sgf = game.map_or(text.contains("FF["), |it| {
        it.starts_with(|it: char| it.is_ascii_digit())
    });
    (is_ggf && !is_sgf).then(|| {
        Box::new(Records {
            rest: text,
            line: 1,
        }) as _
    })
}

struct Records<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Iterator for Records<'a> {
    type Item = Scoresheet<'a>;

    fn next(&mut self) -> Option<Scoresheet<'a>> {
        let mut sheet = Scoresheet::default();
        let between = self.up_to_record();
        if let Some((at, text)) = between.lines().enumerate().find(|it| may_hold_moves(it.1)) {
            sheet.fail(
                self.line + at,
                BadRecord::Stray {
                    text: quoted(text.trim()),
                },
            );
            self.advance(between.len());
            return Some(sheet);
        }
        self.advance(between.len());
        self.rest = self.rest.strip_prefix(OPENING)?;

        let (mut result, mut has_komi) = (None, false);
        loop {
            self.advance(self.rest.len() - self.rest.trim_start().len());
            if let Some(rest) = self
                .rest
                .strip_prefix(CLOSING)
                .or(self.rest.strip_prefix(')'))
            {
                self.rest = rest;
                break;
            }
            let Some((name, value, length)) = property(self.rest) else {
                let spoilt = self.up_to_record();
                match spoilt.contains(CLOSING) {
                    true => sheet.fail(
                        self.line,
                        BadRecord::Stray {
                            text: quoted(spoilt),
                        },
                    ),
                    false => sheet.fail(self.line, BadRecord::Unclosed),
                }
                self.advance(spoilt.len());
                break;
            };
            match name.to_ascii_uppercase().as_str() {
                "RE" => result = Some(value),
                "KM" => has_komi = value.parse::<f32>() != Ok(0.0),
                name => add_property(&mut sheet, name, value, self.line),
            }
            self.advance(length);
        }
        if let Some(result) = result {
            add_result(&mut sheet, result, has_komi);
        }
        Some(sheet)
    }
}

impl<'a> Records<'a> {
    fn up_to_record(&self) -> &'a str {
        self.rest.split(OPENING).next().unwrap_or_default()
    }

    fn advance(&mut self, bytes: usize) {
        let (passed, rest) = self.rest.split_at(bytes);
        self.line += passed.matches('\n').count();
        self.rest = rest;
    }
}

/// Between records, an archive has the count of the games on each line, and people write titles.
fn may_hold_moves(line: &str) -> bool {
    let is_square = |it: &[u8]| matches!(it, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
    let mut words = line.split(|it: char| !it.is_alphanumeric());
    !line.trim_start().starts_with(['#', '%'])
        && words.any(|it| it.as_bytes().get(..2).is_some_and(is_square))
}

/// The name and value of the `NAME[value]` at the start of a text, and its length.
fn property(text: &str) -> Option<(&str, &str, usize)> {
    let named = text.trim_start_matches(|it: char| it.is_whitespace() || it == ';');
    let bracket = named.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    let name = &named[..named.len() - bracket.len()];
    let onward = bracket.strip_prefix('[').filter(|_| !name.is_empty())?;
    // A value that is left open does not take in the next record.
    let is_end = |&(at, letter): &(usize, char)| letter == ']' || onward[at..].starts_with(OPENING);
    let (end, _) = onward
        .char_indices()
        .find(is_end)
        .filter(|it| it.1 == ']')?;
    Some((
        name,
        onward[..end].trim(),
        text.len() - onward.len() + end + 1,
    ))
}

fn add_property<'a>(sheet: &mut Scoresheet<'a>, name: &str, value: &'a str, line: usize) {
    // An evaluation and a time may follow a move.
    let mv = value.split('/').next().unwrap_or_default().trim();
    let size = value
        .split(|it: char| !it.is_ascii_digit())
        .find(|it| !it.is_empty());
    let is_other_size = size.is_some_and(|size| size != "8");
    match name {
        "B" => sheet.push(Entry::new(Role::Move(Some(Side::First)), mv, line)),
        "W" => sheet.push(Entry::new(Role::Move(Some(Side::Second)), mv, line)),
        "GM" if !["othello", "reversi"].contains(&value.to_lowercase().as_str()) => {
            sheet.fail(
                line,
                BadRecord::OtherGame {
                    game: quoted(value),
                },
            );
        }
        // In a type such as `s8ar20`, `a` means that the side with fewer discs wins.
        "TY" if is_other_size || size.is_some() && value.contains('a') => {
            sheet.fail(
                line,
                BadRecord::OtherRules {
                    kind: quoted(value),
                },
            );
        }
        "BO" if is_other_size => {
            sheet.fail(
                line,
                BadRecord::OtherRules {
                    kind: quoted(size.unwrap_or_default()),
                },
            );
        }
        "BO" => {
            let board: String = value.trim_start_matches('8').split_whitespace().collect();
            if Othello::read_setup(&board) != Some(Ok(Othello::start()))
                || !sheet.entries.is_empty()
            {
                sheet.push(Entry::new(Role::Setup, board, line));
            }
        }
        "DT" => {
            // Older records count seconds.
            let instant = value
                .parse()
                .ok()
                .filter(|_| value.len() > 8)
                .and_then(|it| jiff::Timestamp::from_second(it).ok());
            let day = value.split(['_', ' ']).next().unwrap_or_default();
            sheet.tags.add(
                "Date",
                instant.map_or(day.into(), |it| it.strftime("%Y.%m.%d").to_string()),
            );
        }
        _ => {
            if let Some((_, tag)) = TAGS.iter().find(|it| it.0 == name) {
                sheet.tags.add(tag, value);
            }
        }
    }
}

/// Black's lead, and after a colon `r` for a resignation or `t` for a loss on time.
fn add_result(sheet: &mut Scoresheet, result: &str, has_komi: bool) {
    let (lead, flag) = result.split_once(':').unwrap_or((result, ""));
    let mark = match lead.parse::<f32>() {
        // With komi, the lead does not say who had more discs.
        _ if has_komi && flag.is_empty() => return,
        Ok(0.0) => "1/2-1/2",
        Ok(0.0..=64.0) => "1-0",
        Ok(-64.0..0.0) => "0-1",
        _ => return,
    };
    sheet.tags.add("Result", mark);
    match flag {
        "r" => sheet.tags.add("Termination", "resignation"),
        "t" => sheet.tags.add("Termination", "time forfeit"),
        _ => {}
    }
}
