//! What a front end shows of a game over the network.

use std::time::{Duration, Instant};

use super::RoomEvent;
use crate::net::protocol::State;
use crate::net::{Clocks, Link, Name, Offer, Offered, Permit, Presence, Watching, check_for_two};
use crate::rules::{Message, Refusal, Side, message};
use crate::table::{Choices, Ending, Record, Seat, Table};

#[derive(Clone, Debug)]
pub(crate) struct View {
    /// Worth passing on once there is a room.
    pub(crate) link: Link,
    pub(crate) status: ConnectionStatus,
    /// `None` until the server has first answered. It stays while the connection is lost.
    pub(crate) room: Option<RoomState>,
    /// How many requests have been carried out or refused.
    pub(super) answered: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ConnectionStatus {
    Connecting,
    Connected,
    /// Lost, and being made again. Whatever is sent meanwhile waits for that.
    Reconnecting,
    /// Given up, for the reason in this sentence.
    Failed(Message),
}

/// A room as the server last told of it.
#[derive(Clone, Debug)]
pub(crate) struct RoomState {
    /// The game, in which this player's seat is `Human` and any other is `Remote`.
    pub(crate) table: Table,
    /// `None` for a watcher. It changes with each rematch.
    pub(crate) you: Option<Side>,
    /// By side. `None` is a seat that nobody has taken yet.
    pub(crate) players: [Option<Presence>; 2],
    /// Games drawn in this room.
    pub(crate) draws: u32,
    pub(crate) watchers: usize,
    pub(crate) offer: Option<Offered>,
    pub(crate) clock: Option<Clocks>,
    pub(super) step: u32,
    permits: Vec<Permit>,
    watching: Option<Watching>,
    received: Instant,
}

impl RoomState {
    /// Takes nothing on trust: the moves are replayed and the names are tidied.
    pub(super) fn new(State { viewer, report }: State) -> Result<Self, Refusal> {
        let mut state = report;
        let Choices { game, variant, .. } = state.record.choices;
        check_for_two(game)?;
        for player in state.players.iter_mut().flatten() {
            player.name = player.name.take().and_then(|it| Name::tidy(it.as_str()));
        }
        let name = |side: Side| Some(state.players[side].as_ref()?.name.as_ref()?.to_string());
        let seat = |side| match viewer.you == Some(side) {
            true => Seat::Human,
            false => Seat::Remote,
        };
        let out_of_time = state.clock.and_then(|clock| clock.out_of_time);
        let record = Record {
            ending: out_of_time.map(Ending::OutOfTime).or(state.record.ending),
            choices: Choices {
                variant,
                seats: Side::BOTH.map(seat),
                ..Choices::usual(game)
            },
            names: Side::BOTH.map(name),
            cursor: state.record.moves.len(),
            ..state.record
        };
        let table = Table::from_record(record)?;
        let in_game = |side: Side| {
            let has_opponent = state.players[!side].is_some();
            Permit::in_game(&table, side, has_opponent, state.offer)
        };
        Ok(Self {
            permits: (viewer.may.or_else(|| viewer.you.map(in_game))).unwrap_or_default(),
            watching: viewer.watching,
            clock: state.clock,
            received: Instant::now(),
            table,
            you: viewer.you,
            players: state.players,
            draws: state.draws,
            watchers: state.watchers,
            offer: state.offer,
            step: state.step,
        })
    }

    /// The other player, once there is one. A watcher has none.
    pub(crate) fn opponent(&self) -> Option<&Presence> {
        self.players[!self.you?].as_ref()
    }

    /// The offer that this player is asked to accept or decline.
    pub(crate) fn question(&self) -> Option<Offer> {
        let offered = self.offer?;
        (self.you? != offered.by).then_some(offered.offer)
    }

    /// This player's own offer, while it awaits its answer and can be withdrawn.
    pub(crate) fn own_offer(&self) -> Option<Offer> {
        let offered = self.offer.filter(|_| self.may(Permit::Withdraw));
        offered.map(|offered| offered.offer)
    }

    pub(crate) fn may(&self, permit: impl Into<Permit>) -> bool {
        self.permits.contains(&permit.into())
    }

    /// What a side's clock shows now.
    pub(crate) fn time_left(&self, side: Side) -> Option<Duration> {
        Some(self.clock?.left(side, self.received.elapsed()))
    }

    /// For a watcher, the sentence that says so, and why.
    pub(crate) fn watching_text(&self) -> Option<Message> {
        let why = match self.watching.unwrap_or(Watching::SeatsTaken) {
            Watching::SeatsTaken => "seats-taken",
            Watching::SeatFree => "seat-free",
            Watching::Freed => "freed",
            Watching::Moved => "moved",
        };
        self.you.is_none().then(|| message!("room-watching", why))
    }

    pub(crate) fn name(&self, side: Side) -> Option<Name> {
        self.players[side].as_ref()?.name.clone()
    }

    /// `X (Ann)`, or `X`.
    pub(crate) fn title(&self, side: Side) -> Message {
        self.title_with(side, self.name(side))
    }

    pub(super) fn title_with(&self, side: Side, name: Option<Name>) -> Message {
        message!(
            "room-player",
            side = self.table.kind().side_name(side),
            name
        )
    }

    /// The pending offer as a sentence.
    pub(crate) fn offer_text(&self) -> Option<Message> {
        RoomEvent::Offered(self.offer?).message(self)
    }
}
