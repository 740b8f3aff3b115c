//! Input that can tell whether its sender has fallen silent.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::Duration;

/// A pipe is briefly empty between two writes. A longer silence means that the sender is waiting.
const SILENCE: Duration = Duration::from_millis(50);

pub(super) enum Source {
    /// All of it is there already, so nobody is waiting for an answer.
    File(Box<dyn Read + Send>),
    Stream {
        arriving: Receiver<io::Result<Vec<u8>>>,
        arrived: Option<io::Result<Cursor<Vec<u8>>>>,
    },
}

impl Source {
    /// Reads a pipe or a terminal on a thread, as neither can portably be read with a timeout.
    pub(super) fn stream(mut input: Box<dyn Read + Send>) -> Self {
        let (sender, arriving) = sync_channel(1);
        thread::spawn(move || {
            let mut buffer = vec![0; 256 * 1024];
            loop {
                let chunk = match input.read(&mut buffer) {
                    Ok(0) => break,
                    read => read.map(|length| buffer[..length].to_vec()),
                };
                if sender.send(chunk).is_err() {
                    break;
                }
            }
        });
        let arrived = None;
        Self::Stream { arriving, arrived }
    }

    /// Waits a moment for more input or its end, and says whether neither came.
    pub(super) fn is_silent(&mut self) -> bool {
        let Self::Stream { arriving, arrived } = self else {
            return false;
        };
        if arrived.is_none() {
            match arriving.recv_timeout(SILENCE) {
                Ok(chunk) => *arrived = Some(chunk.map(Cursor::new)),
                Err(cause) => return cause == RecvTimeoutError::Timeout,
            }
        }
        false
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::File(file) => file.read(buffer),
            Self::Stream { arriving, arrived } => {
                let next = || Some(arriving.recv().ok()?.map(Cursor::new));
                let Some(mut chunk) = arrived.take().or_else(next).transpose()? else {
                    return Ok(0);
                };
                let length = chunk.read(buffer)?;
                let is_spent = chunk.position() == chunk.get_ref().len() as u64;
                *arrived = (!is_spent).then_some(Ok(chunk));
                Ok(length)
            }
        }
    }
}
