//! The `.psq` files of Piskvork and Gomocup: a header, `column,row,milliseconds` for each move, and
//! then the players and the result.

use super::point::{Point, SIZE};
use crate::games::scoresheet::{Entry, Role, Scoresheet, Scoresheets};
use crate::rules::notation::quoted;
use crate::rules::refusals;

const HEADER: &str = "piskvorky";

refusals! {
    pub(super) enum BadFile in "gomoku-file" {
        OtherBoard { size: String },
        OtherRules { rules: String },
        Stray { text: String },
    }
}

fn is_header(line: &str) -> bool {
    let start = line.trim_start().get(..HEADER.len());
    start.is_some_and(|it| it.eq_ignore_ascii_case(HEADER))
}

/// Files that were joined into one are read one after another.
pub(super) fn read(text: &str) -> Option<Scoresheets<'_>> {
    let numbered = (1..).zip(text.lines().map(str::trim));
    let mut lines = numbered.filter(|(_, line)| !line.is_empty()).peekable();
    is_header(lines.peek()?.1).then_some(())?;
    Some(Box::new(std::iter::from_fn(move || {
        let (number, header) = lines.next()?;
        let body = std::iter::from_fn(|| lines.next_if(|(_, line)| !is_header(line)));
        let mut sheet = read_game(body);
        let size = header[HEADER.len()..]
            .split([',', ';'])
            .next()
            .unwrap_or_default()
            .trim();
        if !size.eq_ignore_ascii_case(&format!("{SIZE}x{SIZE}")) {
            sheet.refuse(number, BadFile::OtherBoard { size: quoted(size) });
        }
        Some(sheet)
    })))
}

fn read_game<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Scoresheet<'a> {
    let (mut sheet, mut players, mut has_ended) =
        (Scoresheet::default(), ["Black", "White"].into_iter(), false);
    for (number, line) in lines {
        let fields = Vec::from_iter(line.split([',', ';']).map(str::trim).take(4));
        match (
            fields[0].parse::<i32>(),
            fields.get(1).map(|it| it.parse::<i32>()),
        ) {
            (Ok(column), Some(Ok(row))) if !has_ended => {
                let index = |count: i32| u8::try_from(count.checked_sub(1)?).ok();
                match index(row)
                    .zip(index(column))
                    .and_then(|(row, column)| Point::new(row, column))
                {
                    Some(point) => {
                        sheet.push(Entry::new(Role::Move(None), point.to_string(), number))
                    }
                    None => sheet.fail(number, super::Illegal::OffBoard { text: quoted(line) }),
                }
            }
            (Ok(_), Some(Ok(_))) => sheet.fail(number, BadFile::Stray { text: quoted(line) }),
            // Programs do not agree on what the number for the result means, so it is not read.
            (Ok(_), Some(Err(_))) if has_ended => add_event(&mut sheet, fields[1], number),
            (Ok(_), None) => has_ended = true,
            (Ok(_), Some(Err(_))) => sheet.fail(number, BadFile::Stray { text: quoted(line) }),
            (Err(_), _) => {
                has_ended = true;
                let name = line.trim_end_matches(".zip").trim_end_matches(".exe");
                players
                    .next()
                    .into_iter()
                    .for_each(|tag| sheet.tags.add(tag, name));
            }
        }
    }
    sheet
}

/// Gomocup's leagues are named for their rules.
fn add_event(sheet: &mut Scoresheet, league: &str, line: usize) {
    sheet.tags.add("Event", league);
    let is = |name: &str| league.to_lowercase().starts_with(name);
    if is("standard") {
        sheet.tags.add("Variant", "exact");
    } else if is("renju") || is("caro") {
        sheet.refuse(
            line,
            BadFile::OtherRules {
                rules: quoted(league),
            },
        );
    }
}
