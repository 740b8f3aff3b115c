//! The `.wtb` files of WTHOR, the French federation's database: a header, and 68 bytes a game.
//!
//! A game gives its players and its tournament as numbers only. Their names are in other files.

use crate::games::scoresheet::{Entry, Role, Scoresheet, Scoresheets};
use crate::rules::{Refusal, refusals};

const HEADER: usize = 16;
const RECORD: usize = 68;

refusals! {
    enum BadFile in "wthor" {
        Names,
        OtherBoard,
        CutShort { games: usize },
    }
}

pub(super) fn read(bytes: &[u8]) -> Option<Result<Scoresheets<'_>, Refusal>> {
    let (header, body) = bytes.split_first_chunk::<HEADER>()?;
    // The header starts with the century, year, month and day on which the file was made.
    let [
        19..=21,
        0..=99,
        1..=12,
        1..=31,
        a,
        b,
        c,
        d,
        names @ ..,
        low,
        high,
        size,
        solitaires,
        _,
        _,
    ] = *header
    else {
        return None;
    };
    let games = u32::from_le_bytes([a, b, c, d]) as usize;
    if solitaires == 1 || size == 10 {
        return Some(Err(BadFile::OtherBoard.into()));
    }
    if games == 0 && names != [0, 0] {
        return Some(Err(BadFile::Names.into()));
    }
    let (records, rest) = body.as_chunks::<RECORD>();
    let year = u16::from_le_bytes([low, high]);
    let missing = (records.len() < games || !rest.is_empty()).then(|| {
        let mut sheet = Scoresheet::default();
        sheet.fail(0, BadFile::CutShort { games });
        sheet
    });
    let sheets = records.iter().map(move |record| read_game(record, year));
    Some(Ok(Box::new(sheets.chain(missing))))
}

fn read_game(record: &[u8; RECORD], year: u16) -> Scoresheet<'static> {
    let [_, _, _, _, _, _, black, _, moves @ ..] = record;
    let mut sheet = Scoresheet::default();
    sheet.tags.add("Date", year.to_string());
    if let Some(white) = 64_u8.checked_sub(*black) {
        sheet.tags.add("Result", format!("{black}-{white}"));
    }
    // A move is ten times its row plus its column. Passes are left out, and zeros fill the rest.
    for mv in moves.iter().filter(|&&mv| mv != 0) {
        let square = format!("{}{}", char::from(b'`' + mv % 10), mv / 10);
        sheet.push(Entry::new(Role::Move(None), square, 0));
    }
    sheet
}
