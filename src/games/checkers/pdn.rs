//! What is particular to PDN, the notation that all kinds of draughts share.
//!
//! A file may letter its squares, give the first move to White, write a capture leg by leg, or
//! leave out squares that only later moves settle. [`translate`] undoes all of that.

use super::notation::{self, read_squares};
use super::square::Square;
use super::{Checkers, Move, fen};
use crate::games::Dialect;
use crate::games::scoresheet::{Entry, Role, Scoresheet, Tags};
use crate::rules::notation::quoted;
use crate::rules::{Game, Side, Spot, refusals};

/// The `GameType` of English draughts.
const GAME_TYPE: &str = "21";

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

/// The words of a name that says English draughts, and of one that says nothing against it.
const ENGLISH: [&str; 6] = [
    "english", "american", "british", "straight", "checkers", "chequers",
];
const NEUTRAL: [&str; 11] = [
    "draughts", "standard", "normal", "from", "position", "8x8", "gayp", "3", "move", "11", "man",
];

/// The most readings of a game that are followed at once. Each doubtful capture doubles them.
const MOST_READINGS: usize = 16;

refusals! {
    enum OtherDraughts in "pdn" {
        GameType { number: &'static str, name: &'static str },
        Tag { tag: &'static str, value: String },
        WhiteOpens,
    }
}

pub(crate) const DIALECT: Dialect = Dialect {
    is_move: |_, word| notation::is_move(word),
    joints: &['-', 'x', 'X'],
    board_length: fen::length,
    side_aliases: &[("Red", Side::First)],
    is_named_by: |tags| !matches!(is_english(tags), Ok(false) | Err(OtherDraughts::Tag { .. })),
    translate,
    extension: "pdn",
    tags: &[("GameType", GAME_TYPE)],
    setup_tag: "FEN",
    // PDN 3.0 puts three dots before a move of Black's, and other readers count on that.
    numbered_after_setup: Side::Second,
    ..Dialect::USUAL
};

/// Whether the tags say that the game is English draughts. It is refused if they name other rules.
fn is_english(tags: &Tags) -> Result<bool, OtherDraughts> {
    let mut is_said = false;
    for tag in ["GameType", "Variant"] {
        let value = tags.get(tag).unwrap_or_default();
        let name = value
            .split(',')
            .next()
            .unwrap_or_default()
            .trim()
            .to_lowercase();
        if let Some(&(number, name)) = OTHER_TYPES.iter().find(|it| it.0 == name) {
            return Err(OtherDraughts::GameType { number, name });
        }
        for word in name
            .split(|it: char| !it.is_alphanumeric())
            .filter(|it| !it.is_empty())
        {
            if word == GAME_TYPE || ENGLISH.contains(&word) {
                is_said = true;
            } else if !NEUTRAL.contains(&word) {
                let value = quoted(value);
                return Err(OtherDraughts::Tag { tag, value });
            }
        }
    }
    Ok(is_said || tags.get("Game") == Some(Checkers::INFO.id))
}

fn translate(sheet: &mut Scoresheet, line: usize) {
    let is_english = match is_english(&sheet.tags) {
        Ok(is_english) => is_english,
        Err(cause) => return sheet.refuse(line, cause),
    };
    let views = if is_english {
        View::candidates(sheet)
    } else {
        Vec::new()
    };
    let seen = |view: &View| {
        let mut entries = sheet.entries.clone();
        entries.iter_mut().for_each(|entry| view.apply(entry));
        (settle(&mut entries), entries)
    };
    match views.iter().rev().map(seen).max_by_key(|it| it.0) {
        Some((_, entries)) => sheet.entries = entries,
        None => _ = settle(&mut sheet.entries),
    }

    let is_swapped = views.first().is_some_and(|view| view.is_swapped);
    for (name, _) in &mut sheet.tags.0 {
        match (name.to_lowercase().as_str(), is_swapped) {
            ("black" | "red", true) => *name = "White".into(),
            ("white", true) | ("red", false) => *name = "Black".into(),
            _ => {}
        }
    }
    if let Some(first) = sheet.entries.first().filter(|it| it.role != Role::Setup)
        && let Some(from) = first.text.split(|it: char| !it.is_ascii_digit()).next()
        && matches!(from.parse(), Ok(21..=50_u8))
    {
        sheet.refuse(first.line, OtherDraughts::WhiteOpens);
    }
}

/// How a file's squares and colours differ from ours.
struct View {
    /// Whether its White is the side that moves first.
    is_swapped: bool,
    /// Whether `a1` is in the first side's corner, as opposed to the second's.
    turns_letters: bool,
    /// Whether its square 1 is our 32.
    turns_numbers: bool,
}

impl View {
    /// Those that the file may have, the likeliest first, or none if it is written as ours are.
    fn candidates(sheet: &Scoresheet) -> Vec<Self> {
        // As in `21,B,8,8,N1,0`: the side that starts, the board's size, and the notation.
        let game_type = sheet
            .tags
            .get("GameType")
            .unwrap_or_default()
            .to_uppercase();
        let field = |at| game_type.split(',').nth(at).map(str::trim);
        let is_lettered = |it: &Entry| {
            it.text
                .as_bytes()
                .windows(2)
                .any(|two| is_lettered(two, it.role))
        };
        // Some sites give no `GameType`, and call the first side White in a FEN only.
        let opens_with_white = |it: &Entry| {
            let is_full = it.text.starts_with('W') && it.text.matches(',').count() == 22;
            it.role == Role::Setup && is_lettered(it) && (is_full || sheet.tags.get("P1").is_some())
        };
        let is_swapped = field(1).map_or(sheet.entries.iter().any(opens_with_white), |side| {
            side == "W"
        });
        let may_turn_numbers = is_swapped || matches!(field(4), Some("N2" | "N3"));
        if !may_turn_numbers && !sheet.entries.iter().any(is_lettered) {
            return Vec::new();
        }
        let is_turned = field(4).map_or(is_swapped || game_type.is_empty(), |it| {
            matches!(it, "A0" | "A1" | "N2" | "N3")
        });
        let view = |is_turned| Self {
            is_swapped,
            turns_letters: is_turned,
            turns_numbers: is_turned && may_turn_numbers,
        };
        vec![view(is_turned), view(!is_turned)]
    }

    fn apply(&self, entry: &mut Entry) {
        let (mut text, mut rest) = (String::new(), &*entry.text);
        while let Some(letter) = rest.chars().next() {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let mut length = letter.len_utf8();
            if let Some(two) = rest
                .as_bytes()
                .get(..2)
                .filter(|it| is_lettered(it, entry.role))
            {
                // In `a3b4` nothing parts the squares.
                text.extend(
                    text.ends_with(|it: char| it.is_ascii_digit())
                        .then_some('-'),
                );
                text += &self
                    .lettered(two[0], two[1])
                    .map_or(String::new(), |it| it.to_string());
                length = 2;
            } else if let Ok(number @ 1..=32) = rest[..digits].parse::<u8>() {
                text += &if self.turns_numbers {
                    33 - number
                } else {
                    number
                }
                .to_string();
                length = digits;
            } else if self.is_swapped && entry.role == Role::Setup && matches!(letter, 'B' | 'W') {
                text.push(if letter == 'B' { 'W' } else { 'B' });
            } else {
                length = length.max(digits);
                text += &rest[..length];
            }
            rest = &rest[length..];
        }
        entry.text = text.into();
    }

    /// Where the game is played on the squares that we call light, the board is seen in a mirror.
    fn lettered(&self, file: u8, rank: u8) -> Option<Square> {
        let (column, row) = (file.to_ascii_lowercase() - b'a', b'8' - rank);
        let (column, row) = if self.turns_letters {
            (7 - column, 7 - row)
        } else {
            (column, row)
        };
        Square::at(Spot::new(row, column)).or(Square::at(Spot::new(row, 7 - column)))
    }
}

/// In a FEN, `B1` is a side and a number.
fn is_lettered(two: &[u8], role: Role) -> bool {
    matches!(
        (two, role),
        ([b'a'..=b'h', b'1'..=b'8'], _) | ([b'A'..=b'H', b'1'..=b'8'], Role::Move(_))
    )
}

/// One way to read the moves so far: where it leads, and what it took each doubtful entry for.
#[derive(Clone)]
struct Reading {
    position: Checkers,
    choices: Vec<(usize, Move)>,
}

/// Writes out in full each capture that later moves settle, and says how many entries are legal.
/// Whatever is illegal or stays in doubt is left as it is, to be refused when it is played.
fn settle(entries: &mut Vec<Entry>) -> usize {
    join_legs(entries);
    let from = |position| {
        vec![Reading {
            position,
            choices: Vec::new(),
        }]
    };
    let mut readings = from(Checkers::START);
    for at in 0..entries.len() {
        if entries[at].role == Role::Setup {
            let Some(Ok(position)) = fen::read(&entries[at].text) else {
                return at;
            };
            readings = from(position);
            continue;
        }
        let (squares, mut next) = (
            read_squares(&entries[at].text).unwrap_or_default(),
            Vec::new(),
        );
        for reading in &readings {
            let meant = notation::meant(&reading.position, &squares);
            next.extend(meant.iter().map(|&mv| {
                let choice = (meant.len() > 1).then_some((at, mv));
                Reading {
                    position: reading.position.after(mv),
                    choices: reading.choices.iter().copied().chain(choice).collect(),
                }
            }));
        }
        let is_stuck = next.is_empty();
        if next.len() > MOST_READINGS {
            return at;
        } else if !is_stuck {
            readings = next;
        }
        // A move that is illegal in every reading is the fault, not the capture before it.
        if readings.len() == 1 || is_stuck {
            for (at, mv) in readings[0].choices.drain(..) {
                entries[at].text = mv.to_string().into();
            }
        }
        if is_stuck {
            return at;
        }
    }
    entries.len()
}

/// Makes `9x18 18x27` one move. No reply can start where a piece has just landed.
fn join_legs(entries: &mut Vec<Entry>) {
    let is_jump = |squares: &[Square]| match squares {
        [.., from, to] => from.spot().row % 2 == to.spot().row % 2,
        _ => false,
    };
    entries.dedup_by(|next, last| {
        let squares = |entry: &Entry| read_squares(&entry.text).ok().filter(|it| is_jump(it));
        let Some((before, after)) = squares(next).and_then(|after| Some((squares(last)?, after)))
        else {
            return false;
        };
        // No capture has ten jumps.
        let is_leg = before.last() == after.first() && before.len() < 10;
        if is_leg {
            let onward: String = after[1..].iter().map(|it| format!("x{it}")).collect();
            last.text.to_mut().push_str(&onward);
        }
        is_leg
    });
}
