//! Positions in, one answer a line out: what `best`, `solve` and `explain` share.

mod answers;
mod source;
mod splitter;
mod table;
#[cfg(test)]
mod tests;
mod text;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::failure::Failure;
use crate::formats::foreign;
use crate::games::Ruleset;
pub(super) use crate::games::input::Query;
use crate::lines::{Line, Lines, decode};
use crate::rules::{Refusal, refusals};
pub(super) use answers::Answers;
use source::Source;
use splitter::Splitter;

/// The size of the largest XML file, which is read whole.
const LARGEST_XML_MIB: usize = 16;

refusals! {
    enum BadInput in "input" {
        XmlTooLarge { mib: usize },
        UnknownXml,
        WholeGames { format: &'static str },
        Json,
        Rounded { number: String },
        NoPosition { column: String },
        TwoPositions { column: String, other: String },
    }
}

/// A file, or standard input for none or `-`.
pub(super) fn open(path: Option<&Path>) -> Result<(Box<dyn Read + Send>, PathBuf), Failure> {
    let Some(path) = path.filter(|&path| path != "-") else {
        return Ok((Box::new(io::stdin()), "standard input".into()));
    };
    let path = path.to_owned();
    match File::open(&path) {
        Ok(file) => Ok((Box::new(file), path)),
        Err(cause) => Err(Failure::Unreadable { path, cause }),
    }
}

pub(super) struct Queries {
    game: Ruleset,
    lines: Lines<Source>,
    path: PathBuf,
    /// How many lines have been read.
    line: u64,
    has_ended: bool,
    splitter: Splitter,
}

impl Queries {
    pub(super) fn open(game: Ruleset, path: Option<&Path>) -> Result<Self, Failure> {
        let named = path.filter(|&path| path != "-");
        let metadata = fs::metadata(named.unwrap_or("/dev/stdin".as_ref()));
        let is_file = metadata.is_ok_and(|it| it.is_file());
        let (input, path) = open(path)?;
        let source = match is_file {
            true => Source::File(input),
            false => Source::stream(input),
        };
        Ok(Self::new(game, source, path))
    }

    fn new(game: Ruleset, source: Source, path: PathBuf) -> Self {
        Self {
            game,
            lines: Lines::new(source),
            path,
            line: 0,
            has_ended: false,
            splitter: Splitter::new(game),
        }
    }

    /// Waits for a position, and adds any that have arrived with it. It is empty at the end.
    pub(super) fn next_batch(&mut self) -> Result<Vec<Query>, Failure> {
        self.read_batch().map_err(|cause| Failure::Unreadable {
            path: self.path.clone(),
            cause,
        })
    }

    fn read_batch(&mut self) -> io::Result<Vec<Query>> {
        if self.line == 0
            && !self.has_ended
            && let Some(queries) = self.read_whole()?
        {
            self.has_ended = true;
            return Ok(queries);
        }
        let splitter = &mut self.splitter;
        while !self.has_ended && (splitter.found.is_empty() || self.lines.has_line_ready()) {
            self.line += 1;
            match self.lines.next_line()? {
                None => {
                    self.has_ended = true;
                    splitter.flush();
                }
                Some(Line::TooLong) => {
                    let cause = Line::too_long_message();
                    splitter.refuse(self.line, Refusal::Particular { cause });
                }
                Some(Line::Text(text) | Line::Legacy(text)) => splitter.push(self.line, text),
            }
            if splitter.is_holding()
                && !self.lines.has_more_ready()
                && self.lines.source().is_silent()
            {
                splitter.pause();
            }
        }
        Ok(std::mem::take(&mut splitter.found))
    }

    /// Reads an input that is not made of lines: XML, or a format that is refused by its name.
    fn read_whole(&mut self) -> io::Result<Option<Vec<Query>>> {
        let refuse = |cause| {
            Some(vec![Query {
                line: 1,
                text: Err(cause),
            }])
        };
        let start = self.lines.peek()?;
        let Some(read_xml) = self.game.input().read_xml.filter(|_| is_xml(start)) else {
            return Ok(foreign::check(start).err().and_then(refuse));
        };
        let mib = LARGEST_XML_MIB;
        let Some(bytes) = self.lines.read_to_end(mib << 20)? else {
            return Ok(refuse(BadInput::XmlTooLarge { mib }.into()));
        };
        let cause = || {
            foreign::check(&bytes)
                .err()
                .unwrap_or(BadInput::UnknownXml.into())
        };
        Ok(read_xml(&decode(&bytes)).or_else(|| refuse(cause())))
    }
}

/// A program in a conversation gets an answer to any first line that does not look so.
fn is_xml(start: &[u8]) -> bool {
    let text = decode(&start[..start.len().min(256)]);
    let tag = text.trim_start().strip_prefix('<').unwrap_or_default();
    tag.starts_with(|it: char| it.is_ascii_alphabetic() || "?!".contains(it))
}
