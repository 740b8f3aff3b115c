//! Positions in, one answer a line out: what `best` and `solve` share.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::failure::{Failure, complain};
use crate::lines::{Line, Lines};
use crate::rules::Illegal;
use crate::search::Unsolved;

/// A file, or standard input for none or `-`.
pub(super) fn open(path: Option<&Path>) -> Result<(Box<dyn Read>, PathBuf), Failure> {
    let Some(path) = path.filter(|&path| path != "-") else {
        return Ok((Box::new(io::stdin()), "standard input".into()));
    };
    let path = path.to_owned();
    match File::open(&path) {
        Ok(file) => Ok((Box::new(file), path)),
        Err(cause) => Err(Failure::Unreadable { path, cause }),
    }
}

/// The text of one position, and the line on which it stands.
pub(super) struct Query {
    pub(super) line: u64,
    pub(super) text: Result<String, Illegal>,
}

pub(super) struct Queries {
    lines: Lines<Box<dyn Read>>,
    path: PathBuf,
    line: u64,
}

impl Queries {
    pub(super) fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let (input, path) = open(path)?;
        let lines = Lines::new(input);
        Ok(Self {
            lines,
            path,
            line: 0,
        })
    }

    /// Waits for a position, and adds any that have arrived with it. It is empty at the end.
    pub(super) fn next_batch(&mut self) -> Result<Vec<Query>, Failure> {
        let mut batch = Vec::new();
        while batch.is_empty() || self.lines.has_line_ready() {
            let read = self.lines.next_line().map_err(|cause| Failure::Unreadable {
                path: self.path.clone(),
                cause,
            });
            let text = match read? {
                None => break,
                Some(Line::Text(text) | Line::Legacy(text)) => Ok(bare(&text).to_owned()),
                Some(Line::TooLong) => Err(Illegal::new(Line::too_long_message())),
            };
            self.line += 1;
            if !text.as_ref().is_ok_and(String::is_empty) {
                batch.push(Query {
                    line: self.line,
                    text,
                });
            }
        }
        Ok(batch)
    }
}

/// A line without its comment, or the quotes that a spreadsheet puts round it.
fn bare(line: &str) -> &str {
    let text = line.split('#').next().unwrap_or_default();
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\u{1a}'))
}

/// Prints answers as they come, and remembers whether any failed.
pub(super) struct Answers {
    bar: ProgressBar,
    failed: bool,
}

impl Answers {
    pub(super) fn new(bar: ProgressBar) -> Self {
        Self { bar, failed: false }
    }

    pub(super) fn print(
        &mut self,
        query: &Query,
        answer: Result<String, Unsolved>,
    ) -> io::Result<()> {
        self.bar.suspend(|| {
            let text = answer.unwrap_or_else(|cause| {
                let cause = cause.to_string();
                let joint = if cause.starts_with("move ") { "," } else { ":" };
                complain(format_args!("line {}{joint} {cause}", query.line));
                self.failed = true;
                "error".into()
            });
            io::stdout().write_all((text + "\n").as_bytes())
        })
    }

    pub(super) fn finish(self) -> Result<(), Failure> {
        self.bar.finish_and_clear();
        if self.failed {
            Err(Failure::Reported)
        } else {
            Ok(())
        }
    }
}
