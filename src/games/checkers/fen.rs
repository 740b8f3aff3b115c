//! Positions as PDN writes them: `B:W18,K24:B12,16`.

use super::Checkers;
use super::notation::read_square;
use super::square::{CROWNING_ROWS, Square};
use crate::rules::notation::quoted;
use crate::rules::{Refusal, Side};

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
        Some(tag) => tag.split(['"', '“', '”']).nth(1).unwrap_or(tag),
        None => text,
    };
    let (mover, lists) = text.split_once(':')?;
    let is_meant = mover.trim().chars().all(char::is_alphabetic);
    let lists = lists.trim_end_matches(|c: char| c.is_whitespace() || ".\"]".contains(c));
    is_meant.then(|| read_fields(mover.trim(), lists))
}

fn read_fields(mover: &str, lists: &str) -> Result<Checkers, Refusal> {
    let Some((mover, "")) = strip_side(mover) else {
        return Err(misshapen(format!("{} is not a side", quoted(mover))));
    };
    let mut position = Checkers {
        pieces: [0; 2],
        kings: 0,
        mover,
    };
    let mut listed = [false; 2];
    for field in lists.split(':').map(str::trim) {
        match strip_side(field) {
            Some((side, _)) if listed[side] => {
                let name = Checkers::name(side);
                return Err(misshapen(format!("{name}'s pieces are listed twice")));
            }
            Some((side, list)) => {
                listed[side] = true;
                place_all(&mut position, side, list)?;
            }
            None if field.is_empty() || is_counter(field) => {}
            None => return Err(misshapen(format!("{} names no side", quoted(field)))),
        }
    }
    for side in Side::BOTH {
        let (name, count) = (Checkers::name(side), position.pieces[side].count_ones());
        if !listed[side] {
            return Err(misshapen(format!("{name}'s pieces are not listed")));
        }
        if count > MOST_PIECES {
            return Err(Refusal::new(format!(
                "{name} has {count} pieces, and a side has {MOST_PIECES} at most"
            )));
        }
    }
    match position.count() {
        0 => Err(Refusal::new("the board has no piece on it")),
        _ => Ok(position),
    }
}

fn misshapen(cause: String) -> Refusal {
    Refusal::new(format!("{cause} (a FEN looks like B:W18,K24:B12,16)"))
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
            return Err(Refusal::new(format!("{first}-{last} runs backwards")));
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
        return Err(Refusal::new(format!("square {square} is listed twice")));
    }
    if king {
        position.kings |= square.bit();
    } else if square.bit() & CROWNING_ROWS[side] != 0 {
        return Err(Refusal::new(format!(
            "{}'s man on {square} would have been crowned (write K{square})",
            Checkers::name(side)
        )));
    }
    position.pieces[side] |= square.bit();
    Ok(())
}
