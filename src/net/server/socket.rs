//! The conversation with one client.

use std::error::Error;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite;

use super::Rooms;
use super::listen::Slot;
use super::live_room::{Inbox, PeerId, SharedRoom, no_room};
use super::rate::{Bucket, Origin};
use super::room::{Visitor, read_name};
use crate::net::name::one_line;
use crate::net::protocol::{
    Action, BEAT, Code, Hello, LONGEST_MESSAGE, MESSAGE_BURST, MESSAGES_PER_SECOND, Refused,
    Request, SILENCE, ServerMessage, VERSION, to_json,
};
use crate::net::secret::RoomId;
use crate::rules::message;
use crate::text::Language;

const HELLO_TIME: Duration = Duration::from_secs(10);
const SEND_TIME: Duration = Duration::from_secs(10);
const CLOSE_TIME: Duration = Duration::from_millis(250);

/// Why a conversation ends.
enum End {
    /// The client has left, or takes nothing more.
    Gone,
    /// The server stops, or the room has let this connection go.
    Dismissed,
    Refused(Refused),
}

impl From<Refused> for End {
    fn from(refusal: Refused) -> Self {
        Self::Refused(refusal)
    }
}

pub(super) async fn run(
    stream: WebSocket,
    rooms: Arc<Rooms>,
    id: Option<RoomId>,
    origin: Origin,
    mut slot: Slot,
) {
    let mut socket = Socket {
        stream,
        origin,
        heard: Instant::now(),
        rate_limit: Bucket::full(Instant::now().into()),
    };
    // Until it has named a language, a client gets English, whatever this program speaks.
    let end = match Language::ENGLISH.speak_throughout(socket.hello()).await {
        Err(end) => end,
        Ok(hello) => {
            let language = Language::first_of(&hello.language);
            let visit = socket.visit(&rooms, id, hello, &mut slot);
            language.speak_throughout(visit).await
        }
    };
    if let End::Refused(refusal) = &end {
        rooms.monitor.refused(refusal, origin.address);
    }
    let _ = timeout(CLOSE_TIME, socket.close(end)).await;
}

struct Socket {
    stream: WebSocket,
    origin: Origin,
    heard: Instant,
    rate_limit: Bucket,
}

impl Socket {
    async fn hello(&mut self) -> Result<Hello, End> {
        let text = timeout(HELLO_TIME, self.receive())
            .await
            .map_err(|_| Code::TooSlow.because(message!("server-no-hello")))??;
        Ok(read_hello(&text)?)
    }

    async fn visit(
        &mut self,
        rooms: &Rooms,
        id: Option<RoomId>,
        hello: Hello,
        slot: &mut Slot,
    ) -> End {
        let (room, peer, inbox) = match self.enter(rooms, id, hello).await {
            Ok(entered) => entered,
            Err(end) => return end,
        };
        tracing::debug!(room = ?id, "came in");
        rooms.monitor.connections.inc();
        let Err(end) = self.serve(rooms, &room, peer, inbox, slot).await;
        room.lock().await.leave(peer);
        rooms.monitor.connections.dec();
        tracing::debug!(room = ?id, "left");
        end
    }

    async fn enter(
        &mut self,
        rooms: &Rooms,
        id: Option<RoomId>,
        hello: Hello,
    ) -> Result<(SharedRoom, PeerId, Inbox), End> {
        let name = read_name(hello.name.as_deref().unwrap_or_default())?;
        let id = id.ok_or_else(no_room)?;
        let room = rooms.find(id, &hello, self.origin)?;
        let visitor = Visitor {
            token: hello.token,
            name,
            side: hello.side,
            claim: hello.claim,
        };
        let (peer, inbox) = (room.lock().await)
            .admit(visitor, rooms.limits.watchers, rooms.is_hosted())
            .await?;
        Ok((room, peer, inbox))
    }

    async fn serve(
        &mut self,
        rooms: &Rooms,
        room: &SharedRoom,
        peer: PeerId,
        mut inbox: Inbox,
        slot: &mut Slot,
    ) -> Result<std::convert::Infallible, End> {
        let mut beats = interval_at(Instant::now() + BEAT, BEAT);
        let (mut has_sent, mut stop) = (false, pin!(slot.server_stops()));
        loop {
            tokio::select! {
                // The inbox comes first, so that it is empty before the server stops.
                biased;
                text = inbox.recv() => {
                    self.send(Message::Text(text.ok_or(End::Dismissed)?)).await?;
                    has_sent = true;
                }
                () = &mut stop => return Err(End::Dismissed),
                text = self.receive() => self.answer(&text?, rooms, room, peer).await?,
                _ = beats.tick() => self.check(std::mem::take(&mut has_sent)).await?,
            }
        }
    }

    async fn answer(
        &mut self,
        text: &str,
        rooms: &Rooms,
        room: &SharedRoom,
        peer: PeerId,
    ) -> Result<(), End> {
        let request: Request = match read(text) {
            Ok(request) => request,
            Err(refusal) => {
                rooms.monitor.refused(&refusal, self.origin.address);
                return self.report(&ServerMessage::Refused(refusal)).await;
            }
        };
        let is_move = matches!(request.action, Action::Move { .. });
        match room.lock().await.handle(peer, request).await {
            Ok(()) => rooms.monitor.moves.inc_by(is_move.into()),
            Err(refusal) => rooms.monitor.refused(&refusal, self.origin.address),
        }
        Ok(())
    }

    /// Keeps a quiet connection proven alive in both directions.
    async fn check(&mut self, has_sent: bool) -> Result<(), End> {
        let silence = self.heard.elapsed();
        if silence >= SILENCE {
            return Err(Code::TooSlow.because(message!("server-silence")).into());
        }
        if silence >= BEAT / 2 {
            self.send(Message::Ping(Default::default())).await?;
        }
        if !has_sent {
            self.report(&ServerMessage::Beat).await?;
        }
        Ok(())
    }

    /// The next text. Nothing is lost if this is cancelled.
    async fn receive(&mut self) -> Result<Utf8Bytes, End> {
        loop {
            let message = self.stream.recv().await.ok_or(End::Gone)?.map_err(end_of)?;
            self.heard = Instant::now();
            let gap = Duration::from_secs(1) / MESSAGES_PER_SECOND;
            if !self.rate_limit.take(self.heard.into(), gap, MESSAGE_BURST) {
                let sentence = message!("server-too-fast", most = MESSAGES_PER_SECOND);
                return Err(Code::TooFast.because(sentence).into());
            }
            match message {
                Message::Text(text) => return Ok(text),
                Message::Binary(_) => Err(Code::Malformed.because(message!("server-not-text")))?,
                Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
            }
        }
    }

    async fn report(&mut self, report: &ServerMessage) -> Result<(), End> {
        self.send(Message::text(to_json(report))).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        match timeout(SEND_TIME, self.stream.send(message)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(End::Gone),
        }
    }

    async fn close(&mut self, end: End) -> Result<(), End> {
        let code = match end {
            End::Gone => return Ok(()),
            End::Dismissed => close_code::AWAY,
            End::Refused(refusal) => {
                self.report(&ServerMessage::Refused(refusal)).await?;
                close_code::POLICY
            }
        };
        let reason = Utf8Bytes::default();
        self.send(Message::Close(Some(CloseFrame { code, reason })))
            .await?;
        // Closing with input unread would reset the connection, and the last words could be lost.
        loop {
            match self.stream.recv().await {
                Some(Ok(Message::Close(_))) => return Ok(()),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => sleep(CLOSE_TIME).await,
            }
        }
    }
}

fn end_of(error: axum::Error) -> End {
    match error.source().and_then(|cause| cause.downcast_ref()) {
        Some(tungstenite::Error::Capacity(_)) => {
            End::Refused(Code::TooLong.because(message!("server-too-long", most = LONGEST_MESSAGE)))
        }
        Some(tungstenite::Error::Utf8(_)) => {
            End::Refused(Code::Malformed.because(message!("server-not-utf8")))
        }
        _ => End::Gone,
    }
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T, Refused> {
    serde_json::from_str(text).map_err(|cause| {
        let cause = one_line(&cause.to_string());
        Code::Malformed.because(message!("server-malformed", cause))
    })
}

/// Looks at the version first, because the rest of another version's hello may be anything.
fn read_hello(text: &str) -> Result<Hello, Refused> {
    #[derive(Deserialize)]
    #[serde(tag = "type", rename_all = "snake_case")]
    enum First {
        Hello { version: u32 },
    }
    match read(text)? {
        First::Hello { version: VERSION } => read(text),
        First::Hello { version } => {
            Err(Code::Version.because(message!("server-version", ours = VERSION, version)))
        }
    }
}
