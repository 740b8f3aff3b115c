//! Names well-known formats that we do not read, by their magic numbers or their markup.

use crate::lines::decode;
use crate::rules::{Message, Refusal, messages};

messages! {
    /// Its `.advice` says how to get a file that we read.
    enum Format in "format" {
        Spreadsheet { name: &'static str },
        Document { name: &'static str },
        Archive { name: &'static str },
        Image { name: &'static str },
        Data { name: &'static str },
        Puzzle { name: &'static str },
        OldOffice,
        Sgf,
    }
}

/// How many bytes at the start of a file are looked at.
const LOOKED_AT: usize = 4096;

/// A clause that names the format of a file, unless that may be one that we read.
///
/// Any XML is named, so a reader of one kind of XML must look for its own first.
pub(crate) fn name(bytes: &[u8]) -> Option<Message> {
    let start = &bytes[..bytes.len().min(LOOKED_AT)];
    let format = by_magic(start).or_else(|| by_markup(&decode(start)));
    format.map(Message::from)
}

/// Whether a file's format serves many games, of which we may read some.
pub(crate) fn is_for_several_games(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(LOOKED_AT)];
    matches!(by_markup(&decode(start)), Some(Format::Sgf))
}

/// Refuses a file that has a [`name`].
pub(crate) fn check(bytes: &[u8]) -> Result<(), Refusal> {
    name(bytes).map_or(Ok(()), |cause| Err(Refusal::Particular { cause }))
}

/// Refuses a line that is a puzzle in the notation of another program.
pub(crate) fn check_line(line: &str) -> Result<(), Refusal> {
    let line = line.trim();
    let is_link_to = |site| line.starts_with("http") && line.contains(site);
    let packed = line.rsplit('=').next().unwrap_or_default();
    let name = match () {
        () if line.starts_with("SumoCue") => "SumoCue",
        () if line.starts_with("3x3:") && line.contains(":k:") => "JSudoku",
        () if is_link_to("f-puzzles.com") || line.starts_with("N4Ig") => "f-puzzles",
        () if is_link_to("sudokupad.") || is_link_to("crackingthecryptic.") => "SudokuPad",
        () if is_link_to("penpa-edit") => "Penpa",
        () if is_link_to("puzz.link") || is_link_to("pzv.jp") => "PUZ-PRE",
        () if packed.starts_with("S9B") || is_link_to("sudokuwiki.") => "SudokuWiki",
        () if is_tatham_id(line) => "Simon Tatham's Puzzles",
        () => return Ok(()),
    };
    let cause = Format::Puzzle { name }.into();
    Err(Refusal::Particular { cause })
}

/// A size, a colon, and the cells in letters and digits: `3x3:a7b8a3_1b...`.
fn is_tatham_id(line: &str) -> bool {
    let is_packed = |text: &str| {
        text.chars()
            .all(|it| it.is_ascii_alphanumeric() || "_,".contains(it))
    };
    line.starts_with(|it: char| it.is_ascii_digit())
        && line.split_once(':').is_some_and(|(size, cells)| {
            size.contains('x')
                && is_packed(size)
                && cells.len() >= 20
                && is_packed(cells)
                && cells.contains(|it| ('a'..='w').contains(&it))
        })
}

fn by_magic(start: &[u8]) -> Option<Format> {
    use Format::{Archive, Data, Document, Image, OldOffice, Spreadsheet};
    let is = |magic: &[u8]| start.starts_with(magic);
    let has_at = |at: usize, magic| start.get(at..).is_some_and(|it| it.starts_with(magic));
    let holds = |part: &[u8]| start.windows(part.len()).any(|it| it == part);
    Some(match () {
        () if is(b"PK\x03\x04") || is(b"PK\x05\x06") => match () {
            () if holds(b"opendocument.spreadsheet") => Spreadsheet { name: "ODS" },
            () if holds(b"opendocument.text") => Document { name: "ODT" },
            () if holds(b"xl/") => Spreadsheet { name: "XLSX" },
            () if holds(b"word/") => Document { name: "DOCX" },
            () => Archive { name: "ZIP" },
        },
        () if is(b"\xd0\xcf\x11\xe0") => OldOffice,
        () if is(b"\x1f\x8b\x08") => Archive { name: "gzip" },
        () if is(b"BZh") && has_at(4, b"1AY&SY") => Archive { name: "bzip2" },
        () if is(b"\xfd7zXZ\0") => Archive { name: "xz" },
        () if is(b"\x28\xb5\x2f\xfd") => Archive { name: "Zstandard" },
        () if is(b"7z\xbc\xaf") => Archive { name: "7z" },
        () if is(b"Rar!\x1a") => Archive { name: "RAR" },
        () if has_at(257, b"ustar") && holds(b"\0") => Archive { name: "tar" },
        () if is(b"%PDF-") => Document { name: "PDF" },
        () if is(b"\x89PNG") => Image { name: "PNG" },
        () if is(b"\xff\xd8\xff") => Image { name: "JPEG" },
        () if is(b"GIF87a") || is(b"GIF89a") => Image { name: "GIF" },
        () if is(b"RIFF") && has_at(8, b"WEBP") => Image { name: "WebP" },
        () if is(b"BM") && has_at(6, b"\0\0\0\0") => Image { name: "BMP" },
        () if is(b"II*\0") || is(b"MM\0*") => Image { name: "TIFF" },
        () if has_at(4, b"ftypheic") => Image { name: "HEIC" },
        () if is(b"SQLite format 3\0") => Data { name: "SQLite" },
        () if is(b"PAR1\x15") => Data { name: "Parquet" },
        () if is(b"\x93NUMPY") => Data { name: "NumPy" },
        () => return None,
    })
}

fn by_markup(text: &str) -> Option<Format> {
    let text = text.trim_start();
    if text.starts_with("{\\rtf") {
        return Some(Format::Document { name: "RTF" });
    }
    let puzzles = [
        ("RawVF_Version", "", "RAWVF"),
        ("SAVEFILE:41:Simon Tatham", "", "Simon Tatham's Puzzles"),
        ("{", "ipuz.org/", "ipuz"),
        ("ipuz(", "", "ipuz"),
        ("<", "<ksudoku", "KSudoku"),
    ];
    let is_it = |it: &&(&str, &str, _)| text.starts_with(it.0) && text.contains(it.1);
    if let Some(&(.., name)) = puzzles.iter().find(is_it) {
        return Some(Format::Puzzle { name });
    }
    if text.starts_with("(;") {
        // GGF looks the same, but names its game where SGF gives a number.
        let is_sgf = match text.split_once("GM[") {
            Some((_, game)) => game.starts_with(|it: char| it.is_ascii_digit()),
            None => text.contains("FF[") || text.contains("SZ["),
        };
        return is_sgf.then_some(Format::Sgf);
    }
    let tags = text.starts_with('<').then(|| text.to_ascii_lowercase())?;
    let has = |tag: &&str| tags.contains(tag);
    if has(&"<svg") && !has(&"<html") {
        Some(Format::Image { name: "SVG" })
    } else if ["<!doctype html", "<html", "<body", "<table"]
        .iter()
        .any(has)
    {
        Some(Format::Document { name: "HTML" })
    } else {
        has(&"<?xml").then_some(Format::Data { name: "XML" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_well_known_format_is_named() {
        for (bytes, word) in [
            (&b"PK\x03\x04....xl/workbook.xml"[..], "XLSX"),
            (b"PK\x03\x04....games.pdn", "ZIP"),
            (b"\x1f\x8b\x08\0", "gzip"),
            (b"%PDF-1.7", "PDF"),
            (b"\x89PNG\r\n", "PNG"),
            (b"\xef\xbb\xbf\n<!DOCTYPE html>", "HTML"),
            (b"{\\rtf1\\ansi", "RTF"),
            (b"(;FF[4]GM[2]SZ[8];B[fe])", "SGF"),
            (b"<?xml version=\"1.0\"?><games/>", "XML"),
        ] {
            let said = name(bytes).unwrap().to_string();
            assert!(said.contains(word), "{said}");
        }
    }

    #[test]
    fn text_that_only_starts_like_one_is_not() {
        for text in ["", "BM v PK: f5d6", "(;GM[Othello]B[d3];)", "<1> 11-15"] {
            assert_eq!(name(text.as_bytes()), None, "{text}");
        }
    }
}
