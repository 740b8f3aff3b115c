//! OpenSudoku's XML: a `game` element for each puzzle, perhaps in folders.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, escape};

use super::line::plain_grid;
use super::progress::{Entry, puzzle};
use crate::games::input::Query;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::refusal::Unreadable;
use crate::games::sudoku::sets::Digit;
use crate::rules::Refusal;
use crate::rules::notation::quoted;

/// Each puzzle as 81 cells, and then the fault if the XML has one.
pub(super) fn read(text: &str) -> Option<Vec<Query>> {
    text.trim_start().strip_prefix('<')?;
    let mut reader = Reader::from_str(text);
    let (mut puzzles, mut depth, mut is_ours) = (Vec::new(), 0_usize, false);
    let (mut line, mut counted) = (1, 0);
    let fault = loop {
        let start = (reader.buffer_position() as usize).min(text.len());
        line += text.as_bytes()[counted..start]
            .iter()
            .filter(|&&it| it == b'\n')
            .count() as u64;
        counted = start;
        let event = reader.read_event();
        match &event {
            Ok(Event::Start(element) | Event::Empty(element)) => {
                let name = element.local_name().as_ref().to_ascii_lowercase();
                is_ours |= name.starts_with(b"opensudoku");
                if !is_ours {
                    return None;
                }
                if name == b"game" {
                    let text = read_game(element).map(|grid| grid.to_string());
                    puzzles.push(Query { line, text });
                }
                depth += usize::from(matches!(event, Ok(Event::Start(_))));
            }
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Text(text)) if depth == 0 && !text.trim_ascii().is_empty() => {
                break Some(Unreadable::BadXml);
            }
            Ok(Event::Eof) if depth == 0 => {
                break puzzles.is_empty().then_some(Unreadable::NoGames);
            }
            Ok(Event::Eof) | Err(_) => break Some(Unreadable::BadXml),
            Ok(_) => {}
        }
    };
    puzzles.extend(fault.map(|it| Query {
        line,
        text: Err(it.into()),
    }));
    is_ours.then_some(puzzles)
}

fn read_game(game: &BytesStart) -> Result<Grid, Refusal> {
    let mut attributes = game.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let data = attributes.find(|it| matches!(it.key.as_ref(), b"data" | b"cells_data"));
    let data = data.ok_or(Unreadable::NoGameData)?.value;
    let data = String::from_utf8_lossy(&data);
    let data = escape::unescape(&data).map_err(|_| Unreadable::BadXml)?;
    let bad = || Unreadable::BadGameData {
        text: quoted(&data),
    };
    match data.trim().strip_prefix("version:") {
        Some(saved) => puzzle(&read_saved(saved).ok_or_else(bad)?),
        None => Ok(plain_grid(data.trim()).ok_or_else(bad)?),
    }
}

/// After the version's number, each cell is `digit|notes|editable|`. Later versions have more notes.
fn read_saved(data: &str) -> Option<Vec<Entry>> {
    let (_version, cells) = data.trim().split_once(char::is_whitespace)?;
    let fields: Vec<_> = cells
        .trim()
        .split('|')
        .filter(|it| !it.is_empty())
        .collect();
    let width = (3..=5).find(|width| fields.len() == width * 81)?;
    let entry = |cell: &[&str]| {
        let value = cell[0].parse().ok().filter(|&it| it <= 9)?;
        match cell[width - 1] {
            "0" => Some(Digit::new(value).into()),
            "1" => Some(Digit::new(value).map_or(Entry::Empty, Entry::Placed)),
            _ => None,
        }
    };
    fields.chunks(width).map(entry).collect()
}
