//! A front end's handle on a game over the network.

use std::sync::{Mutex, PoisonError, mpsc};
use std::thread::{self, JoinHandle};

use tokio::runtime;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;

use super::courier::{Courier, Update};
use super::errands::Errands;
use super::hosting::{self, Door};
use super::ticket::{Claim, Role};
use super::{Connection, Event, Unfinished, Venue, View, news};
use crate::games::Kind;
use crate::net::protocol::Action;
use crate::net::secret::RoomId;
use crate::net::server::{Hall, listen};
use crate::net::{Error, Link, Name, Offer};
use crate::rules::notation::quoted;
use crate::rules::{MoveText, Refusal};
use crate::store::Folders;
use crate::table::Waker;

/// In bytes. Even with every one of them escaped, a request is within the server's limit.
const LONGEST_MOVE: usize = 128;

/// Who is playing, where their seats are kept, and how to wake their front end.
#[derive(Clone)]
pub(crate) struct Identity {
    pub(crate) name: Option<Name>,
    pub(crate) folders: Folders,
    /// Called from another thread when [`Session::poll`] has something to collect.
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
    Rename(Option<Name>),
}

/// A place in a room. No method waits for the network.
///
/// Dropping it keeps the seat for later, and stops the server if it is hosted here. That waits
/// for what is still on its way: a few milliseconds, or two seconds at worst.
pub(crate) struct Session {
    view: View,
    events: Vec<Event>,
    unanswered: usize,
    updates: Mutex<mpsc::Receiver<Update>>,
    worker: Option<(UnboundedSender<Action>, JoinHandle<()>)>,
}

impl Session {
    /// Makes a new room and takes its first seat.
    pub(crate) fn host(kind: Kind, venue: &Venue, identity: Identity) -> Result<Self, Error> {
        if kind.is_puzzle() {
            return Err(Error::NotForTwo(kind));
        }
        let (server, role, door) = match venue {
            Venue::Shared(server) => (server.clone(), Role::Host, None),
            Venue::Here(address) => {
                let door = Door::open(*address)?;
                (door.outside(), Role::Server(door.address), Some(door))
            }
        };
        let room = RoomId::random();
        let claim = Claim::new(&identity.folders, Link { server, room }, role)?;
        Self::start(claim, true, Some(kind), door, identity)
    }

    /// Goes back to this player's seat in a room, or else takes the free one, or else watches.
    pub(crate) fn join(link: &Link, identity: Identity) -> Result<Self, Error> {
        if let Some(mut claim) = Claim::for_link(&identity.folders, link) {
            claim.ticket.link = link.clone();
            return Self::go_back(claim, identity);
        }
        let claim = Claim::new(&identity.folders, link.clone(), Role::Guest)?;
        Self::start(claim, true, None, None, identity)
    }

    /// Goes back to a game. If it was hosted here, so it is again, on the same port if that is free.
    pub(crate) fn resume(game: &Unfinished, identity: Identity) -> Result<Self, Error> {
        Self::go_back(Claim::take(&game.folder).ok_or(Error::SeatInUse)?, identity)
    }

    fn go_back(mut claim: Claim, identity: Identity) -> Result<Self, Error> {
        let ticket = &mut claim.ticket;
        let mut door = None;
        if let Role::Server(address) = ticket.role {
            let door = door.insert(Door::reopen(address)?);
            (ticket.link.server, ticket.role) = (door.outside(), Role::Server(door.address));
            // If this fails, the next run merely tries the older port.
            let _ = claim.save();
        }
        // A host whose room has expired gets a new one at the same link.
        let create = (claim.ticket.game).filter(|_| claim.ticket.role != Role::Guest);
        Self::start(claim, false, create, door, identity)
    }

    fn start(
        claim: Claim,
        is_new: bool,
        create: Option<Kind>,
        door: Option<Door>,
        identity: Identity,
    ) -> Result<Self, Error> {
        let link = claim.ticket.link.clone();
        let (actions, incoming) = unbounded_channel();
        let (outgoing, updates) = mpsc::channel();
        let mut courier = Courier {
            claim,
            link: Link {
                server: door.as_ref().map_or(link.server.clone(), Door::inside),
                room: link.room,
            },
            name: identity.name.map(|name| name.as_str().into()),
            create,
            errands: Errands::new(incoming),
            tell: Box::new(move |update| {
                if outgoing.send(update).is_ok() {
                    (identity.wake)();
                }
            }),
            is_worthless: is_new,
        };
        let thread = thread::Builder::new().name("net".into()).spawn(move || {
            if let Err(cause) = work(&mut courier, door) {
                let sentence = Refusal::new(cause.to_string()).sentence().into();
                courier.report(Connection::Failed(sentence));
            }
            courier.finish();
        })?;
        Ok(Self {
            view: View {
                link,
                connection: Connection::Connecting,
                meeting: None,
            },
            events: Vec::new(),
            unanswered: 0,
            updates: Mutex::new(updates),
            worker: Some((actions, thread)),
        })
    }

    /// The room as of the last [`Self::poll`].
    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    /// Whether something that was sent has yet to be carried out or refused.
    pub(crate) fn is_sending(&self) -> bool {
        self.unanswered > 0 && !matches!(self.view.connection, Connection::Failed(_))
    }

    /// Asks the server. The view changes only once it has agreed and stored the change.
    pub(crate) fn send(&mut self, intent: Intent) {
        if let Err(sentence) = self.dispatch(intent) {
            self.events.push(Event::Refused(sentence));
        }
    }

    fn dispatch(&mut self, intent: Intent) -> Result<(), String> {
        const UNCONNECTED: &str = "There is no connection to the game.";
        let meeting = self.view.meeting.as_ref().ok_or(UNCONNECTED)?;
        let action = match intent {
            Intent::Move(mv) if mv.as_str().len() > LONGEST_MOVE => {
                return Err(format!("{} is not a move.", quoted(mv.as_str())));
            }
            Intent::Move(mv) => Action::Move {
                mv,
                at: meeting.step,
            },
            Intent::Resign => Action::Resign,
            Intent::Offer(offer) => Action::Offer { offer },
            Intent::Accept(offer) => Action::Accept { offer },
            Intent::Decline(offer) => Action::Decline { offer },
            Intent::Rename(name) => Action::Rename {
                name: name.as_ref().map_or("", Name::as_str).into(),
            },
        };
        let (actions, _) = self.worker.as_ref().ok_or(UNCONNECTED)?;
        actions.send(action).map_err(|_| UNCONNECTED)?;
        self.unanswered += 1;
        Ok(())
    }

    /// Brings the view up to date. `None` if nothing came; a change of view may bring no event.
    pub(crate) fn poll(&mut self) -> Option<Vec<Event>> {
        let updates = (self.updates.get_mut()).unwrap_or_else(PoisonError::into_inner);
        let mut has_changed = !self.events.is_empty();
        for update in updates.try_iter() {
            has_changed = true;
            match update {
                Update::Connection(connection) => self.view.connection = connection,
                Update::Answered(refusal) => {
                    self.unanswered -= 1;
                    self.events.extend(refusal.map(Event::Refused));
                }
                Update::Meeting(mut new) => {
                    let old = self.view.meeting.take();
                    self.events.extend(news::between(old.as_ref(), &new));
                    if let Some(old) = old.filter(|old| old.table.record() == new.table.record()) {
                        // The table's revision then changes only when its record does.
                        new.table = old.table;
                    }
                    self.view.meeting = Some(*new);
                }
            }
        }
        has_changed.then(|| std::mem::take(&mut self.events))
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Some((actions, thread)) = self.worker.take() {
            drop(actions);
            let _ = thread.join();
        }
    }
}

/// The session's thread: the courier, and for as long as that runs, a host's server.
fn work(courier: &mut Courier, door: Option<Door>) -> Result<(), Error> {
    let (database, room) = (courier.claim.database(), courier.link.room);
    let open = |door: Door| Hall::open(&database, hosting::LIMITS, Some(room)).map(|h| (door, h));
    let server = door.map(open).transpose()?;
    let runtime = runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let (stop, stopped) = oneshot::channel::<()>();
    let talk = async {
        courier.run().await;
        drop(stop);
    };
    let serve = async {
        match server {
            Some((door, hall)) => listen(door.listener, hall, async { _ = stopped.await }).await,
            None => Ok(()),
        }
    };
    let ((), served) = runtime.block_on(async { tokio::join!(talk, serve) });
    // A look-up of a host name cannot be cancelled, and must not be waited for.
    runtime.shutdown_background();
    Ok(served?)
}

const _: () = {
    const fn can_be_a_resource<T: Send + Sync>() {}
    can_be_a_resource::<Session>();
};
