//! Why a command ended early, and the exit status that goes with it.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use crate::rules::{Message, Refusal, Stopped, message};
use crate::search::Unsolved;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{}", message!("cli-unreadable", path = path.display().to_string(), cause = cause.to_string()))]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{}", message!("cli-unwritable", path = path.display().to_string(), cause = cause.to_string()))]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    BadInput(#[from] Refusal),
    #[error("{}", message!("cli-stopped"))]
    Stopped(#[from] Stopped),
    #[error(transparent)]
    Net(#[from] crate::net::Error),
    /// Arguments that clap cannot tell are wrong.
    #[error("{0}")]
    Usage(Message),
    /// Each cause is on standard error already.
    #[error("")]
    Reported,
}

impl From<Unsolved> for Failure {
    fn from(cause: Unsolved) -> Self {
        match cause {
            Unsolved::Refused(cause) => cause.into(),
            Unsolved::Stopped(cause) => cause.into(),
        }
    }
}

impl Failure {
    pub(super) fn report(self) -> ExitCode {
        match self {
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Reported => {}
            _ => complain(&self),
        }
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(super) fn complain(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "noughts: {message}");
}
