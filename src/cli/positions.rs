//! Positions in, one answer a line out: what `best` and `solve` share.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::failure::{Failure, complain};
use crate::games::Kind;
use crate::lines::{Line, Lines};
use crate::rules::{Frame, Passage, Refusal, Rest};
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

/// The text of one position, and the line on which it starts.
pub(super) struct Query {
    pub(super) line: u64,
    pub(super) text: Result<String, Refusal>,
}

pub(super) struct Queries {
    game: Kind,
    lines: Lines<Box<dyn Read>>,
    path: PathBuf,
    line: u64,
    /// Lines that may be the start of a position, and their numbers.
    held: Vec<String>,
    held_numbers: Vec<u64>,
    begun: bool,
}

impl Queries {
    /// The most lines that are held back in the hope of a position.
    const MOST_HELD: usize = 100;

    pub(super) fn open(game: Kind, path: Option<&Path>) -> Result<Self, Failure> {
        let (input, path) = open(path)?;
        Ok(Self {
            game,
            lines: Lines::new(input),
            path,
            line: 0,
            held: Vec::new(),
            held_numbers: Vec::new(),
            begun: false,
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
            self.line += 1;
            match read? {
                None => {
                    self.take_held(Rest::Nothing, &mut batch);
                    break;
                }
                Some(Line::TooLong) => {
                    self.take_held(Rest::Nothing, &mut batch);
                    batch.push(Query {
                        line: self.line,
                        text: Err(Refusal::Particular {
                            cause: Line::too_long_message(),
                        }),
                    });
                }
                Some(Line::Text(text) | Line::Legacy(text)) => {
                    self.hold(text);
                    let rest = match self.lines.has_text_ready() {
                        _ if self.held.len() >= Self::MOST_HELD => Rest::Nothing,
                        true => Rest::Arrived,
                        false => Rest::Awaited,
                    };
                    self.take_held(rest, &mut batch);
                }
            }
        }
        Ok(batch)
    }

    /// Keeps a line without its comment, unless it is nothing but a comment.
    fn hold(&mut self, mut text: String) {
        if let Some(comment) = text.find('#') {
            text.truncate(comment);
            if bare(&text).is_empty() {
                return;
            }
        }
        self.held.push(text);
        self.held_numbers.push(self.line);
    }

    /// Makes as many of the held lines into queries as the game can judge by now.
    fn take_held(&mut self, rest: Rest, batch: &mut Vec<Query>) {
        while let Some(start) = self.held.first() {
            let passage = Passage {
                lines: &self.held,
                first: !self.begun,
                rest,
            };
            // A line of tabs may be an empty row of a table, so that is left to the game.
            let frame = match bare(start).is_empty() && !start.contains('\t') {
                true => Frame::Skip(1),
                false => self.game.frame(&passage),
            };
            let (count, text) = match frame {
                Frame::Wait if rest != Rest::Nothing => return,
                Frame::Skip(count) => (count, String::new()),
                Frame::Wait | Frame::Take(1) => (1, bare(start).to_owned()),
                Frame::Take(count) => (count, self.held[..count].join("\n")),
            };
            if !text.is_empty() {
                batch.push(Query {
                    line: self.held_numbers[0],
                    text: Ok(text),
                });
            }
            let mut used = self.held.drain(..count);
            self.begun |= used.any(|line| line.contains(char::is_alphanumeric));
            self.held_numbers.drain(..count);
        }
    }
}

/// A line without the spaces, or the quotes that a spreadsheet puts round it.
fn bare(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\u{1a}'))
}

/// Prints answers as they come, and remembers whether any failed.
pub(super) struct Answers {
    bar: ProgressBar,
    failed: bool,
    unwritten: String,
    /// How many bytes may wait for [`Self::flush`].
    slack: usize,
}

impl Answers {
    pub(super) fn new(bar: ProgressBar) -> Self {
        Self {
            bar,
            failed: false,
            unwritten: String::new(),
            slack: 0,
        }
    }

    /// Writes many answers at once, for those that take less time to find than to write.
    ///
    /// The caller must flush before it waits for input.
    pub(super) fn gather(&mut self) {
        self.slack = 8 * 1024;
    }

    pub(super) fn print(
        &mut self,
        query: &Query,
        answer: Result<String, Unsolved>,
    ) -> io::Result<()> {
        match answer {
            Ok(text) => self.unwritten.push_str(&text),
            Err(cause) => {
                self.flush()?;
                let cause = cause.to_string();
                let joint = if cause.starts_with("move ") { "," } else { ":" };
                let report = || complain(format_args!("line {}{joint} {cause}", query.line));
                self.bar.suspend(report);
                self.failed = true;
                self.unwritten.push_str("error");
            }
        }
        self.unwritten.push('\n');
        match self.unwritten.len() > self.slack {
            true => self.flush(),
            false => Ok(()),
        }
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        let text = std::mem::take(&mut self.unwritten);
        self.bar.suspend(|| io::stdout().write_all(text.as_bytes()))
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
