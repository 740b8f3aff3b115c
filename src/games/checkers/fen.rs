//! Positions as PDN writes them: `B:W18,K24:B12,16`.

use super::Checkers;
use super::notation::read_square;
use super::square::{CROWNING_ROWS, Square};
use crate::rules::notation::quoted;
use crate::rules::{Refusal, Side, refusals};

refusals! {
    enum BadFen in "fen" {
        NotASide { text: String },
        NamesNoSide { text: String },
        ListedTwice { side: Side },
        NotListed { side: Side },
        TooManyPieces { side: Side, count: u32, most: u32 },
        NoPieces,
        Backwards { first: Square, last: Square },
        SquareTwice { square: Square },
        Uncrowned { side: Side, square: Square },
    }
}

const MOST_PIECES: u32 = 12;
const LETTERS: [char; 2] = ['B', 'W'];

pub(super) fn write(position: &Checkers) -> String {
    let list = |side: Side| {
        let piece = |square| match position.is_king(square) {
            true => format!("K{square}"),
            false => square.to_string(),
        };
        let pieces: Vec<_> = Square::all_in(position.pieces[side]).map(piece).collect();
        pieces.join(",")
    };
    let (black, white) = (list(Side::First), list(Side::Second));
    format!("{}:W{white}:B{black}", LETTERS[position.mover])
}

/// Reads a FEN, bare or in its tag. `None` means that the text is not meant as one.
pub(super) fn read(text: &str) -> Option<Result<Checkers, Refusal>> {
    let text = text.to_ascii_uppercase();
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '[' || c == '"');
    let text = match text.strip_prefix("FEN") {
        Some(tag) => tag
            .split(['"', '“', '”'])
            .nth(1)
            .unwrap_or(tag.trim_start_matches(':')),
        None => text,
    };
    let (mover, lists) = text.split_once(':')?;
    let lists = lists.trim_end_matches(|c: char| c.is_whitespace() || ".\"]".contains(c));
    is_meant(mover.trim(), lists.trim()).then(|| read_fields(mover.trim(), lists))
}

/// Tells a FEN from a label, such as `Moves:`, and from a capture with colons.
fn is_meant(mover: &str, lists: &str) -> bool {
    let starts_list = matches!(
        lists.as_bytes(),
        [b'B' | b'W', b'0'..=b'9' | b'K' | b':', ..]
    );
    let is_word = mover.chars().all(|it| it.is_alphabetic() || it == '?');
    match (mover.len(), lists.contains(':')) {
        (..=1, has_two) => is_word && (starts_list || has_two),
        (_, has_two) => {
            is_word
                && starts_list
                && has_two
                && !lists.starts_with("B:")
                && !lists.starts_with("W:")
        }
    }
}

/// How many bytes a bare FEN takes at the start of a text. It may have spaces beside its stops.
pub(super) fn length(text: &str) -> Option<usize> {
    let line = text
        .lines()
        .next()
        .filter(|it| !it.trim_start().starts_with('['))?;
    let colon = line
        .find(':')
        .filter(|&at| !line[..at].trim().eq_ignore_ascii_case("FEN"))?;
    let (mut end, mut is_open) = (colon, true);
    for word in line[colon..].split_inclusive([' ', '\t', '"', ';']) {
        let bare = word.trim_end_matches([' ', '\t', '"', ';']);
        if !is_open && !bare.is_empty() && !bare.starts_with([',', ':']) {
            break;
        }
        if word.ends_with(['"', ';']) {
            end += bare.len();
            break;
        }
        end += word.len();
        is_open = bare
            .chars()
            .last()
            .map_or(is_open, |it| ",:WBKwbk".contains(it));
    }
    read(&line[..end]).map(|_| end + usize::from(line[end..].starts_with('"')))
}

fn read_fields(mover: &str, lists: &str) -> Result<Checkers, Refusal> {
    let Some((mover, "")) = strip_side(mover) else {
        return Err(BadFen::NotASide {
            text: quoted(mover),
        }
        .into());
    };
    let mut position = Checkers {
        pieces: [0; 2],
        kings: 0,
        mover,
    };
    let mut listed = [false; 2];
    for field in lists.split(':').map(str::trim) {
        match strip_side(field) {
            Some((side, _)) if listed[side] => return Err(BadFen::ListedTwice { side }.into()),
            Some((side, list)) => {
                listed[side] = true;
                place_all(&mut position, side, list)?;
            }
            None if field.is_empty() || is_counter(field) => {}
            None => {
                return Err(BadFen::NamesNoSide {
                    text: quoted(field),
                }
                .into());
            }
        }
    }
    for side in Side::BOTH {
        let (count, most) = (position.pieces[side].count_ones(), MOST_PIECES);
        if !listed[side] {
            return Err(BadFen::NotListed { side }.into());
        }
        if count > most {
            return Err(BadFen::TooManyPieces { side, count, most }.into());
        }
    }
    match position.count() {
        0 => Err(BadFen::NoPieces.into()),
        _ => Ok(position),
    }
}

fn strip_side(field: &str) -> Option<(Side, &str)> {
    let mut sides = Side::BOTH.into_iter();
    sides.find_map(|side| Some((side, field.strip_prefix(LETTERS[side])?)))
}

/// Some programs add move counters, as in `:H0:F1`.
fn is_counter(field: &str) -> bool {
    let count = field.strip_prefix(['H', 'F']);
    count.is_some_and(|count| count.parse::<u32>().is_ok())
}

/// Places a list such as `1-4,K9,12`.
fn place_all(position: &mut Checkers, side: Side, list: &str) -> Result<(), Refusal> {
    for item in list.split(',').map(str::trim).filter(|it| !it.is_empty()) {
        let range = item.strip_prefix('K').unwrap_or(item);
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let (first, last) = (read_square(first.trim())?, read_square(last.trim())?);
        if first.index() > last.index() {
            return Err(BadFen::Backwards { first, last }.into());
        }
        let numbers = first.index() as u8 + 1..=last.index() as u8 + 1;
        for square in numbers.filter_map(Square::numbered) {
            place(position, side, square, item.starts_with('K'))?;
        }
    }
    Ok(())
}

fn place(position: &mut Checkers, side: Side, square: Square, king: bool) -> Result<(), Refusal> {
    if position.owner(square).is_some() {
        return Err(BadFen::SquareTwice { square }.into());
    }
    if king {
        position.kings |= square.bit();
    } else if square.bit() & CROWNING_ROWS[side] != 0 {
        return Err(BadFen::Uncrowned { side, square }.into());
    }
    position.pieces[side] |= square.bit();
    Ok(())
}
