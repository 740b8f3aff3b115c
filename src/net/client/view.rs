//! What a front end shows of a game over the network.

use crate::net::protocol::State;
use crate::net::{Link, Name, Offer, Offered, Presence};
use crate::rules::{Refusal, Side};
use crate::table::{Choices, Record, Seat, Table};

#[derive(Clone, Debug)]
pub(crate) struct View {
    /// Worth passing on once there is a meeting.
    pub(crate) link: Link,
    pub(crate) connection: Connection,
    /// `None` until the server has first answered. It stays while the connection is lost.
    pub(crate) meeting: Option<Meeting>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Connection {
    Connecting,
    Connected,
    /// Lost, and being made again. Whatever is sent meanwhile waits for that.
    Reconnecting,
    /// Given up, for the reason in this sentence.
    Failed(String),
}

/// A room as the server last told of it.
#[derive(Clone, Debug)]
pub(crate) struct Meeting {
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

impl Meeting {
    /// Takes nothing on trust: the moves are replayed and the names are tidied.
    pub(super) fn new(mut state: State) -> Result<Self, Refusal> {
        let game = state.record.choices.game;
        if game.is_puzzle() {
            return Err(Refusal::new(format!("{game} is not a game for two")));
        }
        for player in state.players.iter_mut().flatten() {
            let name = player.name.as_deref().and_then(Name::tidy);
            player.name = name.map(|name| name.as_str().into());
        }
        let seat = |side| match state.you == Some(side) {
            true => Seat::Human,
            false => Seat::Remote,
        };
        let record = Record {
            choices: Choices {
                seats: Side::BOTH.map(seat),
                ..Choices::usual(game)
            },
            names: Side::BOTH.map(|side| state.players[side].as_ref()?.name.clone()),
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
                Offer::TakeBack => !is_over && self.table.undo_target().is_some(),
                Offer::Rematch => is_over,
            }
    }

    /// `X (Ann)`, or `X`. The side comes first, so that a name cannot pose as another message.
    pub(crate) fn title(&self, side: Side) -> String {
        let party = self.table.kind().side_name(side);
        match &self.table.record().names[side] {
            Some(name) => format!("{party} ({name})"),
            None => party.into(),
        }
    }

    /// The pending offer as a sentence.
    pub(crate) fn offer_text(&self) -> Option<String> {
        let Offered { offer, by } = self.offer?;
        let (verb, wish) = match offer {
            Offer::Draw => ("offer", "a draw"),
            Offer::TakeBack => ("ask", "to take back a move"),
            Offer::Rematch => ("offer", "a rematch"),
        };
        Some(match self.you == Some(by) {
            true => format!("You {verb} {wish}."),
            false => format!("{} {verb}s {wish}.", self.title(by)),
        })
    }
}
