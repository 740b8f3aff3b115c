//! The client's thread: it keeps a socket to the room open, and the ticket on the disk up to date.

use std::convert::Infallible;
use std::sync::mpsc::Sender;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::runtime::Builder;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::RoomEvent;
use super::hosting::{LocalPort, limits};
use super::state::{ClientState, Disconnect, Update};
use super::ticket::LockedTicket;
use crate::net::name::one_line;
use crate::net::protocol::{Action, MESSAGES_PER_SECOND, SILENCE, to_json};
use crate::net::server::{Rooms, listen};
use crate::net::{Error, Link};
use crate::rules::{Arg, Refusal, message};
use crate::table::Waker;

/// The most bytes that are taken in one message from a server.
const LONGEST_MESSAGE: usize = 1 << 20;
/// The least time between requests, which keeps a script well within the server's limit.
const PACE: Duration = Duration::from_millis(1250 / MESSAGES_PER_SECOND as u64);
/// How long a request that is under way gets once the client has been dropped.
const CLOSE_TIME: Duration = Duration::from_secs(1);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub(super) struct Connection {
    pub(super) state: ClientState,
    pub(super) locked: LockedTicket,
    /// It closes when the client is dropped.
    pub(super) actions: UnboundedReceiver<Action>,
    pub(super) updates: Sender<Update>,
    pub(super) wake: Waker,
}

impl Connection {
    /// Runs until the client is dropped or fails, with a server on `port` if there is one.
    pub(super) fn run(mut self, port: Option<LocalPort>) {
        if let Err(cause) = self.run_with_server(port) {
            let sentence = Refusal::from(cause).sentence();
            self.state.disconnect(Disconnect::Fatal(sentence));
            self.publish(Vec::new());
        }
        match self.state.has_no_seat {
            true => self.locked.discard(),
            false => _ = self.locked.save(),
        }
    }

    fn run_with_server(&mut self, port: Option<LocalPort>) -> Result<(), Error> {
        let mut link = self.state.view.link.clone();
        let runtime = Builder::new_current_thread().enable_all().build()?;
        if let Some(port) = port {
            link.server = port.own_address();
            let rooms = Rooms::open(&self.locked.database(), limits(), Some(link.room))?;
            runtime.block_on(listen(port.listener, rooms, self.stay_connected(&link)))?;
        } else {
            runtime.block_on(self.stay_connected(&link));
        }
        // A look-up of a host name cannot be cancelled, and must not be waited for.
        runtime.shutdown_background();
        Ok(())
    }

    async fn stay_connected(&mut self, link: &Link) {
        let mut failures = 0;
        loop {
            let (limit, gap) = schedule(self.state.has_worked(), failures);
            let next_try = Instant::now() + gap;
            let Err(cause) = self.talk(link, limit).await;
            failures = if self.state.is_connected() {
                0
            } else {
                failures + 1
            };
            let before = self.state.view.status.clone();
            let tries_again = self.state.disconnect(cause);
            if self.state.view.status != before {
                self.publish(Vec::new());
            }
            if !tries_again || self.unless_left(sleep_until(next_try)).await.is_err() {
                return;
            }
        }
    }

    async fn talk(&mut self, link: &Link, limit: Duration) -> Result<Infallible, Disconnect> {
        let mut socket = self.unless_left(connect(link, limit)).await??;
        send(&mut socket, to_json(&self.state.hello())).await?;
        let (mut sent, mut closing) = (None, None);
        let (mut heard, mut may_send) = (Instant::now(), Instant::now());
        loop {
            let first = self.state.outbox.first().map(|request| request.id);
            if closing.is_some_and(|by| first.is_none() || Instant::now() >= by) {
                let _ = timeout(CLOSE_TIME, socket.close(None)).await;
                return Err(Disconnect::Left);
            }
            let is_due = self.state.is_connected() && first.is_some() && first != sent;
            tokio::select! {
                message = socket.next() => {
                    heard = Instant::now();
                    if let Message::Text(text) = message.and_then(Result::ok).ok_or_else(closed)?
                        && let Some(events) = self.state.receive(&text)?
                    {
                        self.publish(events);
                    }
                }
                action = self.actions.recv(), if closing.is_none() => match action {
                    Some(action) => self.state.outbox.push(action),
                    None => {
                        self.state.say_goodbye();
                        closing = Some(Instant::now() + CLOSE_TIME);
                    }
                },
                () = sleep_until(may_send), if is_due => {
                    send(&mut socket, to_json(&self.state.outbox.first())).await?;
                    (sent, may_send) = (first, Instant::now() + PACE);
                }
                () = sleep_until(closing.unwrap_or(heard + SILENCE)) => {
                    if closing.is_none() {
                        return Err(Disconnect::Lost(message!("client-no-answer")));
                    }
                }
            }
        }
    }

    /// Waits for something other than the socket, and takes in the actions that come meanwhile.
    async fn unless_left<T>(&mut self, work: impl Future<Output = T>) -> Result<T, Disconnect> {
        let left = async {
            while let Some(action) = self.actions.recv().await {
                self.state.outbox.push(action);
            }
        };
        tokio::select! {
            done = work => Ok(done),
            () = left => Err(Disconnect::Left),
        }
    }

    fn publish(&mut self, events: Vec<RoomEvent>) {
        if self.locked.ticket != self.state.ticket {
            self.locked.ticket = self.state.ticket.clone();
            // The token is on the disk already, so the seat is safe if this fails.
            let _ = self.locked.save();
        }
        let _ = self.updates.send((self.state.view.clone(), events));
        (self.wake)();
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

async fn connect(link: &Link, limit: Duration) -> Result<Socket, Disconnect> {
    let config = WebSocketConfig::default()
        .max_message_size(Some(LONGEST_MESSAGE))
        .max_frame_size(Some(LONGEST_MESSAGE));
    let attempt = connect_async_with_config(link.socket_url(), Some(config), true);
    let cause: Arg = match timeout(limit, attempt).await {
        Ok(Ok((socket, _))) => return Ok(socket),
        Ok(Err(tungstenite::Error::Io(cause))) => one_line(&cause.to_string()).into(),
        Ok(Err(tungstenite::Error::Http(response))) => match response.status().as_u16() {
            429 | 503 => message!("client-busy").into(),
            502 | 504 => message!("client-down").into(),
            _ => message!("client-foreign", status = response.status().to_string()).into(),
        },
        Ok(Err(cause)) => one_line(&cause.to_string()).into(),
        Err(_) => message!("client-timeout").into(),
    };
    let sentence = message!("client-unreachable", server = &link.server, cause);
    Err(Disconnect::Lost(sentence))
}

async fn send(socket: &mut Socket, text: String) -> Result<(), Disconnect> {
    let sent = timeout(SILENCE, socket.send(Message::text(text))).await;
    sent.ok().and_then(Result::ok).ok_or_else(closed)
}

fn closed() -> Disconnect {
    Disconnect::Lost(message!("client-closed"))
}
