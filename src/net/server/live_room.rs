//! A room, and the connections that are in it now.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use jiff::Timestamp;
use tokio::sync::mpsc;

use super::database::Database;
use super::room::Room;
use crate::net::Name;
use crate::net::protocol::{Code, Refused, Request, ServerMessage, to_json};
use crate::net::secret::{RoomId, Token};
use crate::rules::{Side, message};

/// How many messages a client may fall behind before it is cut off.
const BACKLOG: usize = 32;

/// How many connections may share a seat. One more replaces the oldest.
const CONNECTIONS_PER_SEAT: usize = 4;

/// Names one connection.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PeerId(u64);

/// The messages for one connection. It closes when the room has let that connection go.
pub(super) type Inbox = mpsc::Receiver<Utf8Bytes>;

struct Peer {
    id: PeerId,
    token: Token,
    outbox: mpsc::Sender<Utf8Bytes>,
}

pub(super) struct LiveRoom {
    id: RoomId,
    room: Room,
    /// The oldest first.
    peers: Vec<Peer>,
    /// Set when the room expires, for a connection that had found it just before.
    closed: bool,
}

impl LiveRoom {
    pub(super) fn new(id: RoomId, room: Room) -> Self {
        Self {
            id,
            room,
            peers: Vec::new(),
            closed: false,
        }
    }

    /// Gives a token its own seat, or else a free one, or else a place to watch.
    pub(super) async fn admit(
        &mut self,
        token: Token,
        name: Option<Name>,
        most_watchers: usize,
        database: &Database,
    ) -> Result<(PeerId, Inbox), Refused> {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        if self.closed {
            return Err(no_room());
        }
        if let Some(next) = self.room.after_arrival(token, name) {
            self.commit(next, database).await?;
        }
        match self.room.side_of(&token) {
            None if self.at(None).count() >= most_watchers => {
                return Err(Code::Full.because(message!("server-room-full", most_watchers)));
            }
            None => {}
            seat => self.drop_oldest_if_full(seat),
        }
        let (outbox, inbox) = mpsc::channel(BACKLOG);
        let id = PeerId(NEXT.fetch_add(1, Relaxed));
        self.peers.push(Peer { id, token, outbox });
        self.send(id, &ServerMessage::Welcome(self.room.welcome()));
        self.broadcast();
        Ok((id, inbox))
    }

    fn drop_oldest_if_full(&mut self, seat: Option<Side>) {
        let sharing: Vec<_> = self.at(seat).map(|peer| peer.id).collect();
        if sharing.len() >= CONNECTIONS_PER_SEAT {
            let refusal = Code::Replaced.because(message!("server-replaced"));
            self.send(sharing[0], &ServerMessage::Refused(refusal));
            self.peers.retain(|peer| peer.id != sharing[0]);
        }
    }

    /// Answers a request: with the new state to everybody, or with a refusal to its sender.
    pub(super) async fn handle(&mut self, from: PeerId, request: Request, database: &Database) {
        let Some(peer) = self.peers.iter().find(|peer| peer.id == from) else {
            return;
        };
        let (id, seat) = (Some(request.id), self.room.side_of(&peer.token));
        match self.carry_out(seat, request, database).await {
            Ok(()) => self.broadcast(),
            Err(refusal) => self.send(from, &ServerMessage::Refused(Refused { id, ..refusal })),
        }
    }

    async fn carry_out(
        &mut self,
        seat: Option<Side>,
        request: Request,
        database: &Database,
    ) -> Result<(), Refused> {
        let side = seat.ok_or_else(|| Code::Watching.because(message!("server-watching")))?;
        if self.room.last_request(side) == Some(request.id) {
            return Ok(());
        }
        self.commit(self.room.after_request(side, request)?, database)
            .await
    }

    /// Takes a changed room as the truth, once it is on the disk.
    async fn commit(&mut self, mut next: Room, database: &Database) -> Result<(), Refused> {
        next.visited = Timestamp::now();
        if !database.store(self.id, to_json(&next)).await {
            return Err(Code::Storage.because(message!("server-storage")));
        }
        self.room = next;
        Ok(())
    }

    pub(super) fn leave(&mut self, id: PeerId) {
        self.peers.retain(|peer| peer.id != id);
        self.room.visited = Timestamp::now();
        self.broadcast();
    }

    /// Closes the room if nobody has been in it for this long.
    pub(super) fn close_if_idle(&mut self, idle: Duration) -> bool {
        let unvisited = Timestamp::now().duration_since(self.room.visited);
        self.closed = self.peers.is_empty()
            && Duration::try_from(unvisited).is_ok_and(|unvisited| unvisited >= idle);
        self.closed
    }

    /// The connections at a seat, or those that watch.
    fn at(&self, seat: Option<Side>) -> impl Iterator<Item = &Peer> {
        let peers = self.peers.iter();
        peers.filter(move |peer| self.room.side_of(&peer.token) == seat)
    }

    fn send(&mut self, id: PeerId, report: &ServerMessage) {
        self.peers
            .retain(|peer| peer.id != id || peer.outbox.try_send(to_json(report).into()).is_ok());
    }

    /// Sends the state to everybody. It waits for nobody: whoever is too far behind is let go.
    fn broadcast(&mut self) {
        let connected = Side::BOTH.map(|side| self.at(Some(side)).next().is_some());
        let state = self.room.state(connected, self.at(None).count());
        let mut report = ServerMessage::State(Box::new(state));
        let mut behind = Vec::new();
        for seat in [Some(Side::First), Some(Side::Second), None] {
            if let ServerMessage::State(state) = &mut report {
                state.you = seat;
                state.ack = seat.and_then(|side| self.room.last_request(side));
            }
            let mut text = None;
            for peer in self.at(seat) {
                let text = text.get_or_insert_with(|| Utf8Bytes::from(to_json(&report)));
                if peer.outbox.try_send(text.clone()).is_err() {
                    behind.push(peer.id);
                }
            }
        }
        self.peers.retain(|peer| !behind.contains(&peer.id));
    }
}

pub(super) fn no_room() -> Refused {
    Code::NoRoom.because(message!("server-no-room"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Kind;

    #[tokio::test]
    async fn a_connection_that_falls_too_far_behind_is_let_go_and_the_other_misses_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("rooms"), |_, _| {}).unwrap();
        let room = Room::new(Kind::default(), Default::default()).unwrap();
        let mut live_room = LiveRoom::new(RoomId::random(), room);
        let mut admit = async || {
            live_room
                .admit(Token::random(), None, 0, &database)
                .await
                .unwrap()
                .1
        };
        let (mut quick, slow) = (admit().await, admit().await);
        while quick.try_recv().is_ok() {}
        for _ in 0..BACKLOG {
            live_room.broadcast();
            assert!(quick.try_recv().is_ok());
        }
        assert!(slow.is_closed() && !quick.is_closed());
    }
}
