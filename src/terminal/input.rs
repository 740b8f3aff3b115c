//! What is typed during a game over the network, read without holding that game up.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use super::command::{Command, Typed};
use crate::lines::Lines;
use crate::net::{Offer, RoomState};
use crate::rules::Message;
use crate::table::Awaiting;

/// A line, or the sentence for one that is not text. `None` is the end of the input.
pub(super) type Entry = Option<Result<Typed, Message>>;

/// When a piped line is due. A script cannot see the game, so its lines come early.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Due {
    Now,
    /// When the game has changed, or else after a short wait.
    Soon,
    Later,
}

pub(super) fn due(entry: &Entry, room: &RoomState) -> Due {
    let is_over = room.table.outcome().is_some();
    let can_go_on = is_over || matches!(room.table.awaiting(), Awaiting::Human(_));
    let board_may_jump = room
        .offer
        .is_some_and(|made| Some(made.by) == room.you && made.offer != Offer::Draw);
    let (is_ready, otherwise) = match entry {
        None => (can_go_on, Due::Soon),
        Some(Ok(typed)) if room.you.is_some() => match typed.command {
            Command::Answer(_) => (room.question().is_some() || is_over, Due::Soon),
            Command::Move => (can_go_on && !board_may_jump, Due::Later),
            Command::Offer(Offer::Rematch) | Command::Review => (is_over, Due::Soon),
            Command::Resign | Command::Undo | Command::Offer(_) => {
                (room.opponent().is_some(), Due::Later)
            }
            _ => return Due::Now,
        },
        Some(_) => return Due::Now,
    };
    if is_ready { Due::Now } else { otherwise }
}

/// Standard input, read by a thread that unparks the one that made this.
pub(super) struct Input {
    entries: Receiver<io::Result<Entry>>,
    next: Option<Entry>,
    pub(super) is_typed: bool,
}

impl Input {
    pub(super) fn start() -> Self {
        let (sender, entries) = sync_channel(1);
        let reader = thread::current();
        thread::spawn(move || {
            let mut lines = Lines::new(io::stdin());
            loop {
                let line = lines.next_line();
                let is_last = !matches!(line, Ok(Some(_)));
                let is_heard = sender.send(line.map(|it| it.map(Typed::read))).is_ok();
                reader.unpark();
                if is_last || !is_heard {
                    return;
                }
            }
        });
        Self {
            entries,
            next: None,
            is_typed: io::stdin().is_terminal(),
        }
    }

    /// The next entry, if it has come and is wanted now.
    pub(super) fn take_if(
        &mut self,
        is_wanted: impl FnOnce(&Entry) -> bool,
    ) -> io::Result<Option<Entry>> {
        if self.next.is_none() {
            self.next = self.entries.try_recv().ok().transpose()?;
        }
        Ok(self.next.take_if(|entry| is_wanted(entry)))
    }

    pub(super) fn has_one_waiting(&self) -> bool {
        self.next.is_some()
    }
}
