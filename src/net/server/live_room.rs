//! A room, and the connections that are in it now.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use jiff::Timestamp;
use tokio::sync::{Mutex, mpsc};
use tokio::task::AbortHandle;

use super::database::{Change, Database, Timekeeping, Uptime};
use super::room::{Room, Visitor};
use crate::net::protocol::{Code, News, Refused, Report, Request, ServerMessage, State, to_json};
use crate::net::secret::RoomId;
use crate::rules::{Message, Side, message};
use crate::text::{ByLanguage, Language};

/// How many messages a client may fall behind before it is cut off.
const BACKLOG: usize = 32;

/// How many connections may share a seat. One more replaces the oldest.
const CONNECTIONS_PER_SEAT: usize = 4;

/// How long after a loss on time could not be stored it is tried again.
const RETRY_MS: u64 = 1000;

/// Its lock is held while a change is stored, which keeps that room alone waiting.
pub(super) type SharedRoom = Arc<Mutex<LiveRoom>>;

/// Names one connection.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PeerId(u64);

/// The messages for one connection. It closes when the room has let that connection go.
pub(super) type Inbox = mpsc::Receiver<Utf8Bytes>;

struct Peer {
    id: PeerId,
    visitor: Visitor,
    language: Language,
    /// The seat that the visitor holds in the room as it stands.
    seat: Option<Side>,
    /// The last request that was carried out, for one that left the sender with no seat.
    last_request: Option<u32>,
    outbox: mpsc::Sender<Utf8Bytes>,
}

impl Peer {
    fn dismiss(self, code: Code, cause: Message) {
        let refusal = ServerMessage::Refused(self.language.speak(|| code.because(cause)));
        let _ = self.outbox.try_send(to_json(&refusal).into());
    }
}

/// The task that looks at a running clock, no later than when it runs out.
struct Alarm {
    due: Uptime,
    task: AbortHandle,
}

pub(super) struct LiveRoom {
    id: RoomId,
    room: Room,
    /// The oldest first.
    peers: Vec<Peer>,
    /// Set when the room is deleted, for a connection that had found it just before.
    closed: bool,
    database: Arc<Database>,
    timekeeping: Option<Timekeeping>,
    alarm: Option<Alarm>,
    this: Weak<Mutex<Self>>,
}

impl LiveRoom {
    pub(super) fn share(id: RoomId, room: Room, database: Arc<Database>) -> SharedRoom {
        Arc::new_cyclic(|this| {
            Mutex::new(Self {
                id,
                room,
                peers: Vec::new(),
                closed: false,
                database,
                timekeeping: None,
                alarm: None,
                this: this.clone(),
            })
        })
    }

    pub(super) fn room(&self) -> &Room {
        &self.room
    }

    /// Gives a visitor their own seat, or else a free one, or else a place to watch. The room
    /// will speak to them in the current language.
    pub(super) async fn admit(
        &mut self,
        visitor: Visitor,
        most_watchers: usize,
        hosted: bool,
    ) -> Result<(PeerId, Inbox), Refused> {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        if self.closed {
            return Err(no_room());
        }
        let changed = self.room.after_arrival(&visitor);
        let seat = (changed.as_ref().unwrap_or(&self.room)).side_of(&visitor.token);
        if seat.is_none() && self.at(None).count() >= most_watchers {
            return Err(Code::Full.because(message!("server-room-full", most_watchers)));
        }
        let mut connected = self.connected();
        let news = seat.and_then(|side| match std::mem::replace(&mut connected[side], true) {
            true => None,
            false if self.room.is_taken(side) => Some(News::Back { side }),
            false => Some(News::Joined { side }),
        });
        if changed.is_some() || self.room.is_clock_due(connected) {
            let next = changed.unwrap_or_else(|| self.room.clone());
            self.commit(next, connected, self.database.now()).await?;
        }
        if seat.is_some() {
            self.drop_oldest_if_full(seat);
        }
        let (outbox, inbox) = mpsc::channel(BACKLOG);
        let id = PeerId(NEXT.fetch_add(1, Relaxed));
        self.peers.push(Peer {
            id,
            visitor,
            language: Language::current(),
            seat,
            last_request: None,
            outbox,
        });
        self.send(id, &ServerMessage::Welcome(self.room.welcome(hosted)));
        self.broadcast(news);
        Ok((id, inbox))
    }

    fn drop_oldest_if_full(&mut self, seat: Option<Side>) {
        if self.at(seat).count() >= CONNECTIONS_PER_SEAT
            && let Some(oldest) = self.peers.iter().position(|peer| peer.seat == seat)
        {
            (self.peers.remove(oldest)).dismiss(Code::Replaced, message!("server-replaced"));
        }
    }

    /// Answers a request: with the new state to everybody, or with a refusal to its sender.
    pub(super) async fn handle(&mut self, from: PeerId, request: Request) -> Result<(), Refused> {
        let id = Some(request.id);
        match self.carry_out(from, request).await {
            Ok(news) => self.broadcast(news),
            Err(refusal) => {
                let refusal = Refused { id, ..refusal };
                self.send(from, &ServerMessage::Refused(refusal.clone()));
                return Err(refusal);
            }
        }
        Ok(())
    }

    async fn carry_out(&mut self, from: PeerId, request: Request) -> Result<Option<News>, Refused> {
        let (id, now) = (Some(request.id), self.database.now());
        self.end_if_out_of_time(now).await?;
        let Some(at) = self.peers.iter().position(|peer| peer.id == from) else {
            return Ok(None);
        };
        let Peer { visitor, seat, .. } = &self.peers[at];
        if seat.is_some_and(|side| self.room.last_request(side) == id) {
            return Ok(None);
        }
        let (next, news) = self.room.after_request(visitor, request, now)?;
        let mut connected = [false; 2];
        let seats = self.peers.iter().map(|it| next.side_of(&it.visitor.token));
        seats.flatten().for_each(|side| connected[side] = true);
        self.commit(next, connected, now).await?;
        self.peers[at].last_request = id;
        Ok(news)
    }

    async fn end_if_out_of_time(&mut self, now: Uptime) -> Result<(), Refused> {
        if let Some(ended) = self.room.after_flag_fall(now).filter(|_| !self.closed) {
            self.commit(ended, self.connected(), now).await?;
            self.broadcast(None);
        }
        Ok(())
    }

    /// Takes a changed room as the truth, once it is on the disk.
    async fn commit(
        &mut self,
        mut next: Room,
        connected: [bool; 2],
        now: Uptime,
    ) -> Result<(), Refused> {
        next.visited = Timestamp::now();
        next.run_clock(connected, now);
        let timekeeping = next.deadline().map(|_| self.database.keep_time());
        let mut changes = vec![Change::Room(self.id, to_json(&next))];
        if next.number() > self.room.number() {
            let record = to_json(&self.room.named_record());
            changes.push(Change::Game(self.id, self.room.number(), record));
        }
        if !self.database.store(changes).await {
            return Err(Code::Storage.because(message!("server-storage")));
        }
        (self.room, self.timekeeping) = (next, timekeeping);
        for peer in &mut self.peers {
            peer.seat = self.room.side_of(&peer.visitor.token);
        }
        if let Some(deadline) = self.room.deadline() {
            self.set_alarm(deadline);
        }
        Ok(())
    }

    /// An alarm that is too early is left, and sets the next one, so most moves start no task.
    fn set_alarm(&mut self, due: Uptime) {
        if self.alarm.as_ref().is_some_and(|alarm| alarm.due <= due) {
            return;
        }
        let this = self.this.clone();
        let wait = Duration::from_millis(due.since(self.database.now()));
        let task = tokio::spawn(async move {
            tokio::time::sleep(wait).await;
            if let Some(this) = this.upgrade() {
                Box::pin(this.lock().await.ring()).await;
            }
        });
        let task = task.abort_handle();
        if let Some(later) = self.alarm.replace(Alarm { due, task }) {
            later.task.abort();
        }
    }

    async fn ring(&mut self) {
        self.alarm = None;
        let now = self.database.now();
        match (self.end_if_out_of_time(now).await, self.room.deadline()) {
            (Err(_), _) => self.set_alarm(now.after(RETRY_MS)),
            (Ok(()), Some(deadline)) if !self.closed => self.set_alarm(deadline),
            (Ok(()), _) => {}
        }
    }

    pub(super) fn leave(&mut self, id: PeerId) {
        let before = self.connected();
        self.peers.retain(|peer| peer.id != id);
        self.room.visited = Timestamp::now();
        let has_gone = |&side: &Side| before[side] && !self.connected()[side];
        let gone = Side::BOTH.into_iter().find(has_gone);
        self.broadcast(gone.map(|side| News::Disconnected { side }));
    }

    /// Closes the room if nobody has been in it for this long.
    pub(super) fn close_if_idle(&mut self, idle: Duration) -> bool {
        self.closed = self.peers.is_empty() && self.room.has_been_idle(idle);
        self.closed
    }

    /// Whether the room may make way for a new one: no game has started or is about to.
    pub(super) fn is_spare(&self) -> bool {
        !self.room.has_started() && self.connected() != [true; 2]
    }

    pub(super) fn is_empty(&self) -> bool {
        self.peers.is_empty()
    }

    /// Closes the room, and tells whoever is in it that it has made way.
    pub(super) fn make_way(&mut self) {
        self.closed = true;
        for peer in self.peers.drain(..) {
            peer.dismiss(Code::NoRoom, message!("server-made-way"));
        }
    }

    /// The connections at a seat, or those that watch.
    fn at(&self, seat: Option<Side>) -> impl Iterator<Item = &Peer> {
        self.peers.iter().filter(move |peer| peer.seat == seat)
    }

    fn connected(&self) -> [bool; 2] {
        Side::BOTH.map(|side| self.at(Some(side)).next().is_some())
    }

    fn send(&mut self, id: PeerId, report: &ServerMessage) {
        self.peers
            .retain(|peer| peer.id != id || peer.outbox.try_send(to_json(report).into()).is_ok());
    }

    /// Sends the state to everybody. It waits for nobody: whoever is too far behind is let go.
    fn broadcast(&mut self, news: Option<News>) {
        let (watchers, connected) = (self.at(None).count(), self.connected());
        let (now, reports) = (self.database.now(), ByLanguage::new());
        self.peers.retain(|peer| {
            let report = reports.get_or_make(peer.language, || {
                to_json(&Report {
                    watchers,
                    news,
                    ..self.room.report(connected, now)
                })
            });
            let mut viewer = self.room.viewer(&peer.visitor.token);
            viewer.ack = viewer.ack.or(peer.last_request);
            let text = State::splice(&viewer, report);
            peer.outbox.try_send(text.into()).is_ok()
        });
    }
}

pub(super) fn no_room() -> Refused {
    Code::NoRoom.because(message!("server-no-room"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Kind;
    use crate::net::secret::Token;
    use crate::net::server::monitor::Monitor;

    #[tokio::test]
    async fn a_connection_that_falls_too_far_behind_is_let_go_and_the_other_misses_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let (path, monitor) = (folder.path().join("rooms"), Arc::new(Monitor::new()));
        let database = Database::open(&path, monitor, |_, _| {}).unwrap();
        let room = Room::new(Kind::default(), Default::default(), None).unwrap();
        let shared = LiveRoom::share(RoomId::random(), room, Arc::new(database));
        let mut live_room = shared.lock().await;
        let mut admit = async || {
            let visitor = Visitor {
                token: Token::random(),
                name: None,
                side: None,
                claim: None,
            };
            live_room.admit(visitor, 0, false).await.unwrap().1
        };
        let (mut quick, slow) = (admit().await, admit().await);
        while quick.try_recv().is_ok() {}
        for _ in 0..BACKLOG {
            live_room.broadcast(None);
            assert!(quick.try_recv().is_ok());
        }
        assert!(slow.is_closed() && !quick.is_closed());
    }
}
