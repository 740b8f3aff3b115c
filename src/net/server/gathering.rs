//! A room, and the connections that are in it now.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use jiff::Timestamp;
use tokio::sync::mpsc;

use super::room::Room;
use super::vault::Vault;
use crate::net::Name;
use crate::net::protocol::{Code, Refused, Report, Request, to_json};
use crate::net::secret::{RoomId, Token};
use crate::rules::Side;

/// How many messages a client may fall behind before it is cut off.
const BACKLOG: usize = 32;

/// How many connections may share a seat. One more replaces the oldest.
const CONNECTIONS_PER_SEAT: usize = 4;

/// Names one connection.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct VisitorId(u64);

/// The messages for one connection. It closes when the room has let that connection go.
pub(super) type Inbox = mpsc::Receiver<Utf8Bytes>;

struct Visitor {
    id: VisitorId,
    token: Token,
    outbox: mpsc::Sender<Utf8Bytes>,
}

pub(super) struct Gathering {
    id: RoomId,
    room: Room,
    /// The oldest first.
    visitors: Vec<Visitor>,
    /// Set when the room expires, for a connection that had found it just before.
    closed: bool,
}

impl Gathering {
    pub(super) fn new(id: RoomId, room: Room) -> Self {
        Self {
            id,
            room,
            visitors: Vec::new(),
            closed: false,
        }
    }

    /// Gives a token its own seat, or else a free one, or else a place to watch.
    pub(super) async fn admit(
        &mut self,
        token: Token,
        name: Option<Name>,
        most_watchers: usize,
        vault: &Vault,
    ) -> Result<(VisitorId, Inbox), Refused> {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        if self.closed {
            return Err(no_room());
        }
        if let Some(next) = self.room.after_arrival(token, name) {
            self.commit(next, vault).await?;
        }
        match self.room.side_of(&token) {
            None if self.at(None).count() >= most_watchers => {
                return Err(Code::Full.because(format!(
                    "Both seats are taken, and the room is at its limit of {most_watchers} watchers."
                )));
            }
            None => {}
            seat => self.make_room_at(seat),
        }
        let (outbox, inbox) = mpsc::channel(BACKLOG);
        let id = VisitorId(NEXT.fetch_add(1, Relaxed));
        self.visitors.push(Visitor { id, token, outbox });
        self.tell(id, &Report::Welcome(self.room.welcome()));
        self.announce();
        Ok((id, inbox))
    }

    fn make_room_at(&mut self, seat: Option<Side>) {
        let sharing: Vec<_> = self.at(seat).map(|visitor| visitor.id).collect();
        if sharing.len() >= CONNECTIONS_PER_SEAT {
            let refusal = Code::Replaced.because("Your seat is now open somewhere else.");
            self.tell(sharing[0], &Report::Refused(refusal));
            self.visitors.retain(|visitor| visitor.id != sharing[0]);
        }
    }

    /// Answers a request: with the new state to everybody, or with a refusal to its sender.
    pub(super) async fn hear(&mut self, from: VisitorId, request: Request, vault: &Vault) {
        let Some(visitor) = self.visitors.iter().find(|visitor| visitor.id == from) else {
            return;
        };
        let (id, seat) = (Some(request.id), self.room.side_of(&visitor.token));
        match self.carry_out(seat, request, vault).await {
            Ok(()) => self.announce(),
            Err(refusal) => self.tell(from, &Report::Refused(Refused { id, ..refusal })),
        }
    }

    async fn carry_out(
        &mut self,
        seat: Option<Side>,
        request: Request,
        vault: &Vault,
    ) -> Result<(), Refused> {
        let side =
            seat.ok_or_else(|| Code::Watching.because("You are only watching this game."))?;
        if self.room.last_request(side) == Some(request.id) {
            return Ok(());
        }
        self.commit(self.room.after_request(side, request)?, vault)
            .await
    }

    /// Takes a changed room as the truth, once it is on the disk.
    async fn commit(&mut self, mut next: Room, vault: &Vault) -> Result<(), Refused> {
        next.visited = Timestamp::now();
        if !vault.store(self.id, to_json(&next)).await {
            return Err(Code::Storage.because("The server could not save that. Try again."));
        }
        self.room = next;
        Ok(())
    }

    pub(super) fn leave(&mut self, id: VisitorId) {
        self.visitors.retain(|visitor| visitor.id != id);
        self.room.visited = Timestamp::now();
        self.announce();
    }

    /// Closes the room if nobody has been in it for this long.
    pub(super) fn close_if_idle(&mut self, idle: Duration) -> bool {
        let unvisited = Timestamp::now().duration_since(self.room.visited);
        self.closed = self.visitors.is_empty()
            && Duration::try_from(unvisited).is_ok_and(|unvisited| unvisited >= idle);
        self.closed
    }

    /// The connections at a seat, or those that watch.
    fn at(&self, seat: Option<Side>) -> impl Iterator<Item = &Visitor> {
        let visitors = self.visitors.iter();
        visitors.filter(move |visitor| self.room.side_of(&visitor.token) == seat)
    }

    fn tell(&mut self, id: VisitorId, report: &Report) {
        self.visitors.retain(|visitor| {
            visitor.id != id || visitor.outbox.try_send(to_json(report).into()).is_ok()
        });
    }

    /// Sends the state to everybody. It waits for nobody: whoever is too far behind is let go.
    fn announce(&mut self) {
        let connected = Side::BOTH.map(|side| self.at(Some(side)).next().is_some());
        let state = self.room.state(connected, self.at(None).count());
        let mut report = Report::State(Box::new(state));
        let mut behind = Vec::new();
        for seat in [Some(Side::First), Some(Side::Second), None] {
            if let Report::State(state) = &mut report {
                state.you = seat;
                state.ack = seat.and_then(|side| self.room.last_request(side));
            }
            let mut text = None;
            for visitor in self.at(seat) {
                let text = text.get_or_insert_with(|| Utf8Bytes::from(to_json(&report)));
                if visitor.outbox.try_send(text.clone()).is_err() {
                    behind.push(visitor.id);
                }
            }
        }
        self.visitors
            .retain(|visitor| !behind.contains(&visitor.id));
    }
}

pub(super) fn no_room() -> Refused {
    Code::NoRoom.because("There is no game at this link. It may have expired: ask for a new one.")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Kind;

    #[tokio::test]
    async fn a_connection_that_falls_too_far_behind_is_let_go_and_the_other_misses_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let vault = Vault::open(&folder.path().join("rooms"), |_, _| {}).unwrap();
        let mut gathering = Gathering::new(RoomId::random(), Room::new(Kind::default()));
        let mut admit = async || {
            gathering
                .admit(Token::random(), None, 0, &vault)
                .await
                .unwrap()
                .1
        };
        let (mut quick, slow) = (admit().await, admit().await);
        while quick.try_recv().is_ok() {}
        for _ in 0..BACKLOG {
            gathering.announce();
            assert!(quick.try_recv().is_ok());
        }
        assert!(slow.is_closed() && !quick.is_closed());
    }
}
