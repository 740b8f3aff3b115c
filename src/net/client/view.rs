//! What a front end shows of a game over the network.

use super::RoomEvent;
use crate::net::protocol::State;
use crate::net::{Link, Name, Offer, Offered, Presence, check_for_two};
use crate::rules::{Message, Refusal, Side, message};
use crate::table::{Choices, Record, Seat, Table};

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
    pub(super) step: u32,
}

impl RoomState {
    /// Takes nothing on trust: the moves are replayed and the names are tidied.
    pub(super) fn new(mut state: State) -> Result<Self, Refusal> {
        let Choices { game, variant, .. } = state.record.choices;
        check_for_two(game)?;
        for player in state.players.iter_mut().flatten() {
            player.name = player.name.take().and_then(|it| Name::tidy(it.as_str()));
        }
        let name = |side: Side| Some(state.players[side].as_ref()?.name.as_ref()?.to_string());
        let seat = |side| match state.you == Some(side) {
            true => Seat::Human,
            false => Seat::Remote,
        };
        let record = Record {
            choices: Choices {
                variant,
                seats: Side::BOTH.map(seat),
                ..Choices::usual(game)
            },
            names: Side::BOTH.map(name),
            cursor: state.record.moves.len(),
            ..state.record
        };
        Ok(Self {
            table: Table::from_record(record)?,
            you: state.you,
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

    /// Whether the server would pass this offer on, and it is not already made.
    pub(crate) fn can_offer(&self, offer: Offer) -> bool {
        let (Some(by), Some(_)) = (self.you, self.opponent()) else {
            return false;
        };
        let is_over = self.table.outcome().is_some();
        self.offer != Some(Offered { offer, by })
            && match offer {
                Offer::Draw => !is_over,
                Offer::TakeBack => !is_over && self.table.last_move_of(by).is_some(),
                Offer::Rematch => is_over,
            }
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
