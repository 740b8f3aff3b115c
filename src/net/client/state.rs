//! The client's logic, which does no I/O: the server's messages go in, and updates come out.

use super::outbox::Outbox;
use super::ticket::{Role, Ticket};
use super::{ConnectionStatus, NewRoom, RoomEvent, RoomState, View, event};
use crate::net::name::one_line;
use crate::net::protocol::{Action, Code, Hello, Refused, ServerMessage, State, VERSION};
use crate::net::{Error, Name, Permit};
use crate::rules::{Message, Refusal, message};
use crate::text::Language;

/// A new view, and the events that led to it.
pub(super) type Update = (View, Vec<RoomEvent>);

/// Why a connection ended.
pub(super) enum Disconnect {
    /// The client was dropped.
    Left,
    /// It may work next time. The sentence is shown only if it has never worked.
    Lost(Message),
    Fatal(Message),
}

pub(super) struct ClientState {
    pub(super) view: View,
    pub(super) ticket: Ticket,
    pub(super) outbox: Outbox,
    /// Set while it is sure that the ticket stands for no seat.
    pub(super) has_no_seat: bool,
    /// What is wrong with a ticket that may have been for this game, until that has been told.
    pub(super) damage: Option<Error>,
    name: Option<String>,
    /// The game for which to make the room, until the room has been seen.
    create: Option<NewRoom>,
}

impl ClientState {
    pub(super) fn new(
        ticket: Ticket,
        is_new: bool,
        name: Option<Name>,
        create: Option<NewRoom>,
    ) -> Self {
        Self {
            view: View {
                link: ticket.link.clone(),
                status: ConnectionStatus::Connecting,
                room: None,
                answered: 0,
            },
            ticket,
            outbox: Outbox::default(),
            has_no_seat: is_new,
            damage: None,
            name: name.map(|name| name.to_string()),
            create,
        }
    }

    pub(super) fn is_connected(&self) -> bool {
        self.view.status == ConnectionStatus::Connected
    }

    /// Whether the room was ever reached, in this run or an earlier one.
    pub(super) fn has_worked(&self) -> bool {
        self.ticket.game.is_some() || self.view.room.is_some()
    }

    pub(super) fn hello(&mut self) -> Hello {
        // From here on the token may hold a seat, even if no answer ever comes.
        self.has_no_seat = false;
        Hello {
            version: VERSION,
            token: self.ticket.token,
            name: self.name.clone(),
            create: self.create.map(|new| new.game.info().id.into()),
            variant: self.create.map(|new| new.variant).unwrap_or_default(),
            clock: self.create.and_then(|new| new.clock).map(String::from),
            side: None,
            claim: None,
            language: Some(Language::current())
                .filter(|&it| it != Language::ENGLISH)
                .map(|it| it.tag().into()),
        }
    }

    /// A finished game is not offered again, so whoever leaves one has left for good.
    pub(super) fn say_goodbye(&mut self) {
        if (self.view.room.as_ref()).is_some_and(|room| room.may(Permit::Leave)) {
            self.outbox.push(Action::Leave);
        }
    }

    /// Takes a message from the server. `None` means that the view is as it was.
    pub(super) fn receive(&mut self, text: &str) -> Result<Option<Vec<RoomEvent>>, Disconnect> {
        match serde_json::from_str(text).map_err(unreadable)? {
            ServerMessage::State(state) => self.take_state(*state).map(Some),
            ServerMessage::Refused(refusal) => self.take_refusal(&refusal),
            _ => Ok(None),
        }
    }

    fn take_state(&mut self, state: State) -> Result<Vec<RoomEvent>, Disconnect> {
        let (ack, news) = (state.viewer.ack, state.report.news);
        let mut room = RoomState::new(state).map_err(unreadable)?;
        let made = room.table.choices().variant;
        if self
            .create
            .take()
            .is_some_and(|asked| asked.variant != made)
        {
            return Err(Disconnect::Fatal(message!("client-no-variants")));
        }
        self.has_no_seat = room.you.is_none();
        if let Some(you) = room.you {
            self.name.clone_from(&room.table.record().names[you]);
            self.ticket.game = Some(room.table.kind());
            self.ticket.variant = room.table.choices().variant;
            self.ticket.clock = room.clock.map(|clock| clock.control);
            self.ticket.finished = room.table.outcome().is_some();
        }
        self.view.answered += usize::from(self.outbox.answer(ack));
        let old = self.view.room.take();
        let mut events = event::between(old.as_ref(), &room, news);
        // A guest who has got a seat has not missed the ticket.
        let is_missed = room.you.is_none() || self.ticket.role != Role::Guest;
        let damage = self.damage.take().filter(|_| is_missed);
        events.extend(damage.map(|it| RoomEvent::Refused(Refusal::from(it).sentence())));
        if let Some(old) = old.filter(|old| old.table.record() == room.table.record()) {
            // The table's revision then changes only when its record does.
            room.table = old.table;
        }
        (self.view.room, self.view.status) = (Some(room), ConnectionStatus::Connected);
        Ok(events)
    }

    fn take_refusal(&mut self, refusal: &Refused) -> Result<Option<Vec<RoomEvent>>, Disconnect> {
        let sentence = message!("client-server-says", text = one_line(&refusal.message));
        if refusal.id.is_some() {
            return Ok(self.outbox.answer(refusal.id).then(|| {
                self.view.answered += 1;
                vec![RoomEvent::Refused(sentence)]
            }));
        }
        if refusal.code.is_temporary() {
            return Err(Disconnect::Lost(sentence));
        }
        self.has_no_seat = self.ticket.game.is_none();
        // The token is kept, in case the room is only out of reach, but is not offered again.
        self.ticket.finished |= refusal.code == Code::NoRoom && self.ticket.role == Role::Guest;
        Err(Disconnect::Fatal(sentence))
    }

    /// Takes the end of a connection, and tells whether to make another.
    pub(super) fn disconnect(&mut self, cause: Disconnect) -> bool {
        self.view.status = match cause {
            Disconnect::Left => return false,
            Disconnect::Lost(_) if self.has_worked() => ConnectionStatus::Reconnecting,
            Disconnect::Lost(why) | Disconnect::Fatal(why) => ConnectionStatus::Failed(why),
        };
        self.view.status == ConnectionStatus::Reconnecting
    }
}

fn unreadable(cause: impl ToString) -> Disconnect {
    let cause = format!("{:.200}", one_line(&cause.to_string()));
    Disconnect::Fatal(message!("client-cannot-follow", cause))
}
