//! A player's end of a game over the network, for the window and the terminal alike.
//!
//! A front end holds a [`Client`]. Its thread runs the `connection`, which does the I/O for the
//! logic in `state`, and for a host the server too. A `ticket` on disk keeps the seat between runs.

mod connection;
mod event;
mod hosting;
mod outbox;
mod state;
mod ticket;
mod view;

pub(crate) use event::RoomEvent;
pub(crate) use hosting::{Hosting, NewRoom};
pub(crate) use ticket::SavedSeat;
pub(crate) use view::{ConnectionStatus, RoomState, View};

use std::sync::{Mutex, PoisonError, mpsc};
use std::thread::{self, JoinHandle};

use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use self::connection::Connection;
use self::hosting::LocalPort;
use self::state::{ClientState, Update};
use self::ticket::{LockedTicket, Role};
use crate::games::Ruleset;
use crate::net::protocol::Action;
use crate::net::secret::RoomId;
use crate::net::{Error, Link, Name, Offer, TimeControl, check_for_two};
use crate::rules::notation::quoted;
use crate::rules::{Message, MoveText, Refusal, Side, message};
use crate::store::Folders;
use crate::table::Waker;

/// In bytes. Even with every one of them escaped, a request is within the server's limit.
const LONGEST_MOVE: usize = 128;

/// Who is playing, where their seats are kept, and how to wake their front end.
#[derive(Clone)]
pub(crate) struct ClientConfig {
    pub(crate) name: Option<Name>,
    pub(crate) folders: Folders,
    /// Called from another thread when [`Client::poll`] has something to collect.
    pub(crate) wake: Waker,
}

/// What a player wants.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    Move(MoveText),
    Resign,
    Offer(Offer),
    Accept(Offer),
    Decline(Offer),
    Withdraw(Offer),
    Rename(Option<Name>),
    Free(Side),
    Sit,
    SetClock(Option<TimeControl>),
}

/// A place in a room. No method waits for the network.
///
/// Dropping it keeps the seat for later, and stops the server if it is hosted here. That waits
/// for what is still on its way: a few milliseconds, or two seconds at worst.
pub(crate) struct Client {
    view: View,
    /// Refusals that were made here, for the next poll.
    refused: Vec<RoomEvent>,
    sent: usize,
    /// The lock only makes the client `Sync`, as a Bevy resource must be.
    updates: Mutex<mpsc::Receiver<Update>>,
    wake: Waker,
    worker: Option<(UnboundedSender<Action>, JoinHandle<()>)>,
}

impl Client {
    /// Makes a new room and takes its first seat.
    pub(crate) fn host(
        new: NewRoom,
        hosting: &Hosting,
        config: ClientConfig,
    ) -> Result<Self, Refusal> {
        check_for_two(new.game)?;
        let variant = Ruleset::new(new.game, new.variant)?.variant();
        let new = NewRoom { variant, ..new };
        let (server, role, port) = match hosting {
            Hosting::Shared(server) => (server.clone(), Role::Host, None),
            Hosting::Local(address) => {
                let port = LocalPort::open(*address)?;
                (
                    port.public_address(),
                    Role::Server(port.address),
                    Some(port),
                )
            }
        };
        let room = RoomId::random();
        let locked = LockedTicket::new(&config.folders, Link { server, room }, role)?;
        Self::start(locked, true, Some(new), port, config)
    }

    /// Goes back to this player's seat in a room, or else takes the free one, or else watches.
    pub(crate) fn join(link: &Link, config: ClientConfig) -> Result<Self, Refusal> {
        if let Some(mut locked) = LockedTicket::for_link(&config.folders, link) {
            locked.ticket.link = link.clone();
            return Self::go_back(locked, config);
        }
        let mut damaged = ticket::damaged(&config.folders).into_iter();
        if let Some(ticket) = damaged.find(|it| it.is_for(link)) {
            return Err(ticket.error.into());
        }
        let locked = LockedTicket::new(&config.folders, link.clone(), Role::Guest)?;
        Self::start(locked, true, None, None, config)
    }

    /// Goes back to a game. If it was hosted here, so it is again, on the same port if that is free.
    pub(crate) fn resume(seat: &SavedSeat, config: ClientConfig) -> Result<Self, Refusal> {
        let locked = LockedTicket::take(&seat.folder).ok_or(Error::SeatInUse)?;
        Self::go_back(locked, config)
    }

    fn go_back(mut locked: LockedTicket, config: ClientConfig) -> Result<Self, Refusal> {
        let ticket = &mut locked.ticket;
        // A host whose room has expired gets a new one at the same link.
        let game = ticket.game.filter(|_| ticket.role != Role::Guest);
        let create = game.map(|game| NewRoom {
            game,
            variant: ticket.variant,
            clock: ticket.clock,
        });
        let mut port = None;
        if let Role::Server(address) = ticket.role {
            let port = port.insert(LocalPort::reopen(address)?);
            (ticket.link.server, ticket.role) = (port.public_address(), Role::Server(port.address));
            // If this fails, the next run merely tries the older port.
            let _ = locked.save();
        }
        Self::start(locked, false, create, port, config)
    }

    fn start(
        locked: LockedTicket,
        is_new: bool,
        create: Option<NewRoom>,
        port: Option<LocalPort>,
        config: ClientConfig,
    ) -> Result<Self, Refusal> {
        let ClientConfig {
            name,
            folders,
            wake,
        } = config;
        let mut state = ClientState::new(locked.ticket.clone(), is_new, name, create);
        if is_new {
            let damaged = ticket::damaged(&folders).into_iter();
            state.damage = damaged.map(|ticket| ticket.error).next();
        }
        let view = state.view.clone();
        let (sender, actions) = unbounded_channel();
        let (publish, updates) = mpsc::channel();
        let connection = Connection {
            state,
            locked,
            actions,
            updates: publish,
            wake: wake.clone(),
        };
        let thread = thread::Builder::new().name("net".into());
        let thread = thread.spawn(|| connection.run(port)).map_err(Error::from)?;
        Ok(Self {
            view,
            refused: Vec::new(),
            sent: 0,
            updates: Mutex::new(updates),
            wake,
            worker: Some((sender, thread)),
        })
    }

    /// The room as of the last [`Self::poll`].
    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    /// Whether something that was sent has yet to be carried out or refused.
    pub(crate) fn is_sending(&self) -> bool {
        self.sent > self.view.answered && !matches!(self.view.status, ConnectionStatus::Failed(_))
    }

    /// Asks the server. The view changes only once it has agreed and stored the change.
    pub(crate) fn send(&mut self, intent: Intent) {
        match self.dispatch(intent) {
            Ok(()) => self.sent += 1,
            Err(sentence) => self.refused.push(RoomEvent::Refused(sentence)),
        }
    }

    fn dispatch(&self, intent: Intent) -> Result<(), Message> {
        let unconnected = || message!("client-unconnected");
        let at = self.view.room.as_ref().ok_or_else(unconnected)?.step;
        let action = match intent {
            Intent::Move(mv) if mv.as_str().len() > LONGEST_MOVE => {
                return Err(message!("client-not-a-move", text = quoted(mv.as_str())));
            }
            Intent::Move(mv) => Action::Move { mv, at },
            Intent::Resign => Action::Resign,
            Intent::Offer(offer) => Action::Offer { offer },
            Intent::Accept(offer) => Action::Accept { offer },
            Intent::Decline(offer) => Action::Decline { offer },
            Intent::Withdraw(offer) => Action::Withdraw { offer },
            Intent::Free(side) => Action::Free { side },
            Intent::Sit => Action::Sit,
            Intent::SetClock(clock) => Action::SetClock { clock },
            Intent::Rename(name) => Action::Rename {
                name: name.as_ref().map_or("", Name::as_str).into(),
            },
        };
        let (actions, _) = self.worker.as_ref().ok_or_else(unconnected)?;
        actions.send(action).map_err(|_| unconnected())
    }

    /// Brings the view on to the next events, or else up to date. `None` if nothing came.
    ///
    /// The view is then just as those events left it, so a rematch cannot hide the game that ended.
    pub(crate) fn poll(&mut self) -> Option<Vec<RoomEvent>> {
        let updates = (self.updates.get_mut()).unwrap_or_else(PoisonError::into_inner);
        let mut events = (!self.refused.is_empty()).then(|| std::mem::take(&mut self.refused));
        for (view, new) in updates.try_iter() {
            self.view = view;
            let events = events.get_or_insert_default();
            events.extend(new);
            if !events.is_empty() {
                (self.wake)();
                break;
            }
        }
        events
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        if let Some((actions, thread)) = self.worker.take() {
            drop(actions);
            let _ = thread.join();
        }
    }
}
