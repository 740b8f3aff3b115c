//! What is typed during a game over the network, read without holding that game up.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use crate::lines::{Line, Lines};
use crate::net::{Intent, Name, Offer, RoomState};
use crate::rules::{MoveText, Refusal};
use crate::table::Awaiting;

/// What a line means.
#[derive(Debug, PartialEq)]
pub(super) enum Command {
    Send(Intent),
    /// Yes or no, to an offer or to playing again.
    Answer(bool),
    /// A line that gets only this sentence.
    Remark(String),
    Empty,
    Help,
    Quit,
    EndOfInput,
}

/// When a piped line is due. A script cannot see the game, so its lines come early.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Due {
    Now,
    /// When the game has changed, or else after a short wait.
    Soon,
    Later,
}

impl Command {
    fn read(line: Line) -> Self {
        let text = match &line {
            Line::Text(text) => text.trim(),
            Line::Legacy(_) => return Self::Remark("That line is not valid UTF-8 text.".into()),
            Line::TooLong => {
                return Self::Remark(format!("Not read: {}.", Line::too_long_message()));
            }
        };
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if word.eq_ignore_ascii_case("name") {
            let refuse = |cause: Refusal| Self::Remark(cause.sentence().into());
            return Name::read(rest).map_or_else(refuse, |name| Self::Send(Intent::Rename(name)));
        }
        match text.to_lowercase().as_str() {
            "" => Self::Empty,
            "help" | "?" => Self::Help,
            "quit" | "q" | "exit" => Self::Quit,
            "y" | "yes" | "accept" => Self::Answer(true),
            "n" | "no" | "decline" => Self::Answer(false),
            "resign" => Self::Send(Intent::Resign),
            "draw" => Self::Send(Intent::Offer(Offer::Draw)),
            "undo" | "takeback" | "take back" => Self::Send(Intent::Offer(Offer::TakeBack)),
            "rematch" => Self::Send(Intent::Offer(Offer::Rematch)),
            "hint" => Self::Remark("Hints are off in a game with a friend.".into()),
            "redo" => Self::Remark("To redo a move in a game with a friend, play it.".into()),
            _ => Self::Send(Intent::Move(MoveText::new(text))),
        }
    }

    pub(super) fn due(&self, room: &RoomState) -> Due {
        let is_over = room.table.outcome().is_some();
        let is_our_turn = matches!(room.table.awaiting(), Awaiting::Human(_));
        let board_may_jump = room
            .offer
            .is_some_and(|made| Some(made.by) == room.you && made.offer != Offer::Draw);
        let (is_ready, otherwise) = match self {
            Self::EndOfInput => (is_our_turn || is_over, Due::Soon),
            _ if room.you.is_none() => return Due::Now,
            Self::Answer(_) => (room.question().is_some() || is_over, Due::Soon),
            Self::Send(Intent::Move(_)) => {
                ((is_our_turn || is_over) && !board_may_jump, Due::Later)
            }
            Self::Send(Intent::Offer(Offer::Rematch)) => (is_over, Due::Soon),
            Self::Send(Intent::Resign | Intent::Offer(_)) => {
                (room.opponent().is_some(), Due::Later)
            }
            _ => return Due::Now,
        };
        if is_ready { Due::Now } else { otherwise }
    }
}

/// Standard input, read by a thread that unparks the one that made this.
pub(super) struct Input {
    commands: Receiver<io::Result<Command>>,
    next: Option<Command>,
    pub(super) is_typed: bool,
}

impl Input {
    pub(super) fn start() -> Self {
        let (sender, commands) = sync_channel(1);
        let reader = thread::current();
        thread::spawn(move || {
            let mut lines = Lines::new(io::stdin());
            loop {
                let line = lines.next_line();
                let is_last = !matches!(line, Ok(Some(_)));
                let command = line.map(|line| line.map_or(Command::EndOfInput, Command::read));
                let is_heard = sender.send(command).is_ok();
                reader.unpark();
                if is_last || !is_heard {
                    return;
                }
            }
        });
        Self {
            commands,
            next: None,
            is_typed: io::stdin().is_terminal(),
        }
    }

    /// The next command, if it has come and is wanted now.
    pub(super) fn take_if(
        &mut self,
        is_wanted: impl FnOnce(&Command) -> bool,
    ) -> io::Result<Option<Command>> {
        if self.next.is_none() {
            self.next = self.commands.try_recv().ok().transpose()?;
        }
        Ok(self.next.take_if(|command| is_wanted(command)))
    }

    pub(super) fn has_one_waiting(&self) -> bool {
        self.next.is_some()
    }
}
