//! Prints an answer or an error for each position.

use std::io::{self, Write};

use indicatif::ProgressBar;

use crate::cli::failure::{Failure, complain};
use crate::games::input::Query;
use crate::rules::{Refusal, message};
use crate::search::Unsolved;

/// Prints answers as they come, and remembers whether any failed.
pub(in crate::cli) struct Answers {
    bar: ProgressBar,
    failed: bool,
    errors_as_json: bool,
    unwritten: String,
    /// How many bytes may wait for [`Self::flush`].
    slack: usize,
}

impl Answers {
    pub(in crate::cli) fn new(bar: ProgressBar) -> Self {
        Self {
            bar,
            failed: false,
            errors_as_json: false,
            unwritten: String::new(),
            slack: 0,
        }
    }

    /// Writes many answers at once, for those that take less time to find than to write.
    ///
    /// The caller must flush before it waits for input.
    pub(in crate::cli) fn gather(&mut self) {
        self.slack = 8 * 1024;
    }

    /// Answers a bad position with an object that gives the cause, in place of the word `error`.
    pub(in crate::cli) fn write_errors_as_json(&mut self) {
        self.errors_as_json = true;
    }

    pub(in crate::cli) fn print(
        &mut self,
        query: &Query,
        answer: Result<String, Unsolved>,
    ) -> io::Result<()> {
        match answer {
            Ok(text) => self.unwritten.push_str(&text),
            Err(cause) => {
                self.flush()?;
                let line = query.line;
                let error = match cause {
                    Unsolved::Refused(cause @ Refusal::InMove { .. }) => {
                        message!("line-and-move", line, cause)
                    }
                    Unsolved::Refused(cause) => message!("line-at", line, cause),
                    Unsolved::Stopped(_) => message!("line-stopped", line),
                };
                let report = || complain(&error);
                self.bar.suspend(report);
                self.failed = true;
                self.unwritten += &match self.errors_as_json {
                    true => serde_json::json!({ "error": error.to_string() }).to_string(),
                    false => "error".into(),
                };
            }
        }
        self.unwritten.push('\n');
        match self.unwritten.len() > self.slack {
            true => self.flush(),
            false => Ok(()),
        }
    }

    pub(in crate::cli) fn flush(&mut self) -> io::Result<()> {
        let text = std::mem::take(&mut self.unwritten);
        self.bar.suspend(|| io::stdout().write_all(text.as_bytes()))
    }

    pub(in crate::cli) fn finish(self) -> Result<(), Failure> {
        self.bar.finish_and_clear();
        if self.failed {
            Err(Failure::Reported)
        } else {
            Ok(())
        }
    }
}
