//! Keeps a connection to a room up, and delivers each request exactly once.
//!
//! One request is under way at a time. It is sent again on every new connection until it is
//! answered, and the server knows a repeat by its id.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::errands::Errands;
use super::ticket::{Claim, Role};
use super::{Connection, Meeting};
use crate::games::Kind;
use crate::net::Link;
use crate::net::name::plain;
use crate::net::protocol::{
    Action, Code, Hello, MESSAGES_PER_SECOND, Refused, Report, SILENCE, State, VERSION, to_json,
};

/// The most bytes that are taken in one message from a server.
const LONGEST_REPORT: usize = 1 << 20;
/// The least time between requests, which keeps a script well within the server's limit.
const PACE: Duration = Duration::from_millis(1250 / MESSAGES_PER_SECOND as u64);
/// How long a request that is under way gets once the session has been dropped.
const PARTING_TIME: Duration = Duration::from_secs(1);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// What the courier tells its session.
pub(super) enum Update {
    Connection(Connection),
    Meeting(Box<Meeting>),
    /// The oldest request is answered: carried out, or else refused with this sentence.
    Answered(Option<String>),
}

/// Why a connection ended.
enum Break {
    /// The session was dropped.
    Left,
    /// It may work next time. The sentence is shown only if it has never worked.
    Lost(String),
    Fatal(String),
}

pub(super) struct Courier {
    pub(super) claim: Claim,
    /// Where to connect, which for a host is not the link that friends get.
    pub(super) link: Link,
    pub(super) name: Option<String>,
    /// The game for which to make the room, until the room has been seen.
    pub(super) create: Option<Kind>,
    pub(super) errands: Errands,
    pub(super) tell: Box<dyn Fn(Update) + Send>,
    /// Set once it is sure that the ticket stands for no seat.
    pub(super) is_worthless: bool,
}

impl Courier {
    pub(super) async fn run(&mut self) {
        let mut has_worked = self.claim.ticket.game.is_some();
        let mut failures = 0;
        loop {
            let (limit, gap) = schedule(has_worked, failures);
            let next_try = Instant::now() + gap;
            let mut is_in = false;
            let Err(end) = self.connect_and_talk(limit, &mut is_in).await;
            has_worked |= is_in;
            failures = if is_in { 0 } else { failures + 1 };
            match end {
                Break::Left => return,
                Break::Lost(_) if has_worked => {
                    if failures <= 1 {
                        self.report(Connection::Reconnecting);
                    }
                }
                Break::Lost(why) | Break::Fatal(why) => {
                    return self.report(Connection::Failed(why));
                }
            }
            if self.errands.during(sleep_until(next_try)).await.is_none() {
                return;
            }
        }
    }

    pub(super) fn report(&self, connection: Connection) {
        (self.tell)(Update::Connection(connection));
    }

    /// Puts the ticket away, or throws it away if it stands for nothing.
    pub(super) fn finish(mut self) {
        match self.is_worthless {
            true => self.claim.discard(),
            false => _ = self.claim.save(),
        }
    }

    async fn connect_and_talk(
        &mut self,
        limit: Duration,
        is_in: &mut bool,
    ) -> Result<std::convert::Infallible, Break> {
        let connected = self.errands.during(connect(&self.link, limit)).await;
        let mut socket = connected.ok_or(Break::Left)??;
        let hello = Hello {
            version: VERSION,
            token: self.claim.ticket.token,
            name: self.name.clone(),
            create: self.create.map(|kind| kind.info().id.into()),
        };
        // From here on the token may hold a seat, even if no answer ever comes.
        self.is_worthless = false;
        send(&mut socket, to_json(&hello)).await?;
        let (mut sent, mut parting) = (None, None);
        let (mut heard, mut may_send) = (Instant::now(), Instant::now());
        loop {
            let first = self.errands.first_id();
            if parting.is_some_and(|by| first.is_none() || Instant::now() >= by) {
                let _ = timeout(PARTING_TIME, socket.close(None)).await;
                return Err(Break::Left);
            }
            tokio::select! {
                message = socket.next() => {
                    heard = Instant::now();
                    self.hear(message, is_in)?;
                }
                is_wanted = self.errands.take_one(), if parting.is_none() => {
                    parting = (!is_wanted).then(|| Instant::now() + PARTING_TIME);
                }
                () = sleep_until(may_send), if *is_in && first.is_some() && first != sent => {
                    send(&mut socket, to_json(&self.errands.first())).await?;
                    (sent, may_send) = (first, Instant::now() + PACE);
                }
                () = sleep_until(parting.unwrap_or(heard + SILENCE)) => {
                    if parting.is_none() {
                        return Err(Break::Lost("The server does not answer.".into()));
                    }
                }
            }
        }
    }

    fn hear(
        &mut self,
        message: Option<Result<Message, tungstenite::Error>>,
        is_in: &mut bool,
    ) -> Result<(), Break> {
        let text = match message {
            Some(Ok(Message::Text(text))) => text,
            Some(Ok(_)) => return Ok(()),
            Some(Err(_)) | None => return Err(hung_up()),
        };
        match serde_json::from_str(&text).map_err(unreadable)? {
            Report::State(state) => {
                self.take_state(*state)?;
                if !std::mem::replace(is_in, true) {
                    self.report(Connection::Connected);
                }
            }
            Report::Refused(refusal) => self.take_refusal(&refusal)?,
            Report::Welcome(_) | Report::Beat | Report::Unknown => {}
        }
        Ok(())
    }

    fn take_state(&mut self, state: State) -> Result<(), Break> {
        let ack = state.ack;
        let meeting = Meeting::new(state).map_err(unreadable)?;
        self.create = None;
        self.is_worthless = meeting.you.is_none();
        if let Some(you) = meeting.you {
            self.name.clone_from(&meeting.table.record().names[you]);
            let ticket = &mut self.claim.ticket;
            let now = (
                Some(meeting.table.kind()),
                meeting.table.outcome().is_some(),
            );
            if (ticket.game, ticket.finished) != now {
                (ticket.game, ticket.finished) = now;
                // The token is on the disk already, so the seat is safe if this fails.
                let _ = self.claim.save();
            }
        }
        (self.tell)(Update::Meeting(Box::new(meeting)));
        if ack.is_some() && ack == self.errands.first_id() {
            self.answered(None);
        }
        Ok(())
    }

    fn take_refusal(&mut self, refusal: &Refused) -> Result<(), Break> {
        let sentence = plain(&refusal.message);
        if refusal.id.is_some() {
            if refusal.id == self.errands.first_id() {
                self.answered(Some(sentence));
            }
            return Ok(());
        }
        if refusal.code.passes() {
            return Err(Break::Lost(sentence));
        }
        let ticket = &mut self.claim.ticket;
        self.is_worthless = ticket.game.is_none();
        // The token is kept, in case the room is only out of reach, but is not offered again.
        ticket.finished |= refusal.code == Code::NoRoom && ticket.role == Role::Guest;
        Err(Break::Fatal(sentence))
    }

    fn answered(&mut self, refusal: Option<String>) {
        if let Some(Action::Rename { name }) = self.errands.finish_first()
            && refusal.is_none()
        {
            self.name = Some(name);
        }
        (self.tell)(Update::Answered(refusal));
    }
}

/// How long an attempt to connect may take, and the time from its start to that of the next.
fn schedule(has_worked: bool, failures: u32) -> (Duration, Duration) {
    let (limit, gap) = match failures {
        _ if !has_worked => (10_000, 250),
        0..4 => (2_000, 250),
        4..12 => (2_000, 1_000),
        12..120 => (10_000, 1_000),
        _ => (10_000, 5_000),
    };
    (Duration::from_millis(limit), Duration::from_millis(gap))
}

async fn connect(link: &Link, limit: Duration) -> Result<Socket, Break> {
    let config = WebSocketConfig::default()
        .max_message_size(Some(LONGEST_REPORT))
        .max_frame_size(Some(LONGEST_REPORT));
    let attempt = connect_async_with_config(link.socket_url(), Some(config), true);
    let cause = match timeout(limit, attempt).await {
        Ok(Ok((socket, _))) => return Ok(socket),
        Ok(Err(tungstenite::Error::Io(cause))) => cause.to_string(),
        Ok(Err(tungstenite::Error::Http(response))) => match response.status().as_u16() {
            429 | 503 => "it is too busy".into(),
            502 | 504 => "its game server is down".into(),
            _ => format!("it answers {}, not as a Noughts server", response.status()),
        },
        Ok(Err(cause)) => cause.to_string(),
        Err(_) => "it does not answer".into(),
    };
    let sentence = format!("Cannot reach {}: {}.", link.server, plain(&cause));
    Err(Break::Lost(sentence))
}

async fn send(socket: &mut Socket, text: String) -> Result<(), Break> {
    match timeout(SILENCE, socket.send(Message::text(text))).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(hung_up()),
    }
}

fn hung_up() -> Break {
    Break::Lost("The server closed the connection.".into())
}

fn unreadable(cause: impl std::fmt::Display) -> Break {
    Break::Fatal(format!(
        "This program cannot follow the game ({:.200}). Open the link in a browser.",
        plain(&cause.to_string())
    ))
}
