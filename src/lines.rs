//! Reads text line by line, as people type it and as editors save it.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::rules::{Message, message};

/// The most bytes in a line. The longest position, a large minefield, takes about 3,000.
const LONGEST: usize = 64 * 1024;

/// One line, without its ending.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Text(String),
    /// Not UTF-8. It is given as Windows-1252, which is the likeliest alternative.
    Legacy(String),
    TooLong,
}

impl Line {
    pub(crate) fn too_long_message() -> Message {
        message!("line-too-long", kib = LONGEST / 1024)
    }
}

/// Lines that end in LF, CRLF or CR, in UTF-8 or in UTF-16 with a byte order mark.
///
/// It never waits for more input than the line that it gives, so it can hold a conversation.
pub(crate) struct Lines<R> {
    input: BufReader<R>,
    encoding: Option<&'static Encoding>,
    after_return: bool,
    /// Whether the rest of a line that was refused for its length is still to come.
    skipping: bool,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            input: BufReader::with_capacity(256 * 1024, input),
            encoding: None,
            after_return: false,
            skipping: false,
        }
    }

    /// Whether a whole line has already arrived.
    pub(crate) fn has_line_ready(&self) -> bool {
        // Four bytes hold what may be left of the last line's ending, in any encoding.
        let mut rest = self.input.buffer().iter().skip(4);
        rest.any(|byte| matches!(byte, b'\n' | b'\r'))
    }

    /// Whether a later line, or some of its text, has already arrived.
    pub(crate) fn has_more_ready(&self) -> bool {
        let mut bytes = self.input.buffer().iter();
        self.has_line_ready() || bytes.any(|byte| !matches!(byte, b'\n' | b'\r' | 0))
    }

    pub(crate) fn source(&mut self) -> &mut R {
        self.input.get_mut()
    }

    /// The bytes that have arrived and are not yet read. It waits for at least one, or the end.
    pub(crate) fn peek(&mut self) -> io::Result<&[u8]> {
        self.input.fill_buf()
    }

    /// All the bytes that are left, unless there are more than `most`.
    pub(crate) fn read_to_end(&mut self, most: usize) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        (&mut self.input)
            .take(most as u64 + 1)
            .read_to_end(&mut bytes)?;
        Ok((bytes.len() <= most).then_some(bytes))
    }

    pub(crate) fn next_line(&mut self) -> io::Result<Option<Line>> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => self.read_mark()?,
        };
        let width = if encoding == UTF_8 { 1 } else { 2 };
        let mut bytes = Vec::new();
        loop {
            if width == 1 && !self.skipping && !self.after_return {
                // To take a long file a byte at a time would slow the quickest solver.
                let ready = self.input.buffer().iter().take(LONGEST - bytes.len());
                let length = ready.take_while(|it| !matches!(it, b'\n' | b'\r')).count();
                bytes.extend_from_slice(&self.input.buffer()[..length]);
                self.input.consume(length);
            }
            let mut unit = [0; 2];
            match self.input.read_exact(&mut unit[..width]) {
                Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => return Err(error),
                Err(_) if bytes.is_empty() => return Ok(None),
                Err(_) => break,
                Ok(()) => {}
            }
            let code = if encoding == UTF_16BE {
                u16::from_be_bytes(unit)
            } else {
                u16::from_le_bytes(unit)
            };
            match (
                code,
                std::mem::replace(&mut self.after_return, code == 0x0D),
            ) {
                (0x0A, true) => {}
                (0x0A | 0x0D, _) if self.skipping => self.skipping = false,
                (0x0A | 0x0D, _) => break,
                _ if self.skipping => {}
                _ if bytes.len() >= LONGEST => {
                    self.skipping = true;
                    return Ok(Some(Line::TooLong));
                }
                _ => bytes.extend(&unit[..width]),
            }
        }
        Ok(Some(match encoding.decode_without_bom_handling(&bytes) {
            (_, true) if encoding == UTF_8 => {
                Line::Legacy(WINDOWS_1252.decode_without_bom_handling(&bytes).0.into())
            }
            // Files that were joined end to end have a mark on a later line too.
            (text, _) => Line::Text(text.trim_start_matches('\u{feff}').into()),
        }))
    }

    fn read_mark(&mut self) -> io::Result<&'static Encoding> {
        let (encoding, length) = sniff(self.input.fill_buf()?);
        self.input.consume(length);
        self.encoding = Some(encoding);
        Ok(encoding)
    }
}

/// The encoding that a text's first bytes suggest, and the length of its byte order mark.
fn sniff(start: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(start).unwrap_or(match start {
        [1..=0x7F, 0, 1..=0x7F, 0, ..] => (UTF_16LE, 0),
        [0, 1..=0x7F, 0, 1..=0x7F, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    })
}

/// A whole file as text. What is neither UTF-16 nor UTF-8 is taken for Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = sniff(bytes);
    match encoding.decode_without_bom_handling(&bytes[mark..]) {
        (_, true) if encoding == UTF_8 => {
            WINDOWS_1252.decode_without_bom_handling(&bytes[mark..]).0
        }
        (text, _) => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<Line> {
        let mut lines = Lines::new(bytes);
        std::iter::from_fn(|| lines.next_line().unwrap()).collect()
    }

    #[test]
    fn every_encoding_and_line_ending_reads_alike() {
        let expected = ["4 0", "", "é"].map(|text| Line::Text(text.into()));
        for ending in ["\n", "\r\n", "\r"] {
            for mark in ["", "\u{feff}"] {
                let text = format!("{mark}4 0{ending}{ending}é");
                let little: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [text.as_bytes(), &little, &big] {
                    assert_eq!(read(bytes), expected, "{bytes:?}");
                }
            }
        }
    }

    #[test]
    fn a_bad_line_does_not_spoil_the_next() {
        let bytes = [&[b'x'; LONGEST + 9][..], b"\r\ncaf\xe9\n4\n"].concat();
        let expected = [
            Line::TooLong,
            Line::Legacy("café".into()),
            Line::Text("4".into()),
        ];
        assert_eq!(read(&bytes), expected);
    }
}
