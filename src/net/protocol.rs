//! The JSON messages on a room's WebSocket. `docs/server.md` describes them.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::secret::Token;
use super::{Clocks, Name, Permit, TimeControl};
use crate::games::Step;
use crate::rules::{Message, MoveText, Outcome, Refusal, Scene, Side, SideInfo, Variant};
use crate::table::Record;

pub(super) const VERSION: u32 = 1;

/// The most bytes in a message from a client.
pub(super) const LONGEST_MESSAGE: usize = 1024;

/// How many messages a connection may send in a second, and how many it may save up.
pub(super) const MESSAGES_PER_SECOND: u32 = 50;
pub(super) const MESSAGE_BURST: u32 = 100;

/// How often the server checks a quiet connection.
pub(super) const BEAT: Duration = Duration::from_secs(5);

/// After this long with nothing from the other end, a connection counts as lost.
pub(super) const SILENCE: Duration = Duration::from_secs(15);

/// A client's first message.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename = "hello")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Hello {
    pub(super) version: u32,
    /// The client makes it, so that a seat is not lost with the answer that grants it.
    #[cfg_attr(test, ts(type = "string"))]
    pub(super) token: Token,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    /// The game for which to make the room, if it is not there yet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) create: Option<String>,
    #[serde(default, skip_serializing_if = "Variant::is_usual")]
    pub(super) variant: Variant,
    /// The clock of a room that is made, such as `5+3`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) clock: Option<String>,
    /// The seat that the maker of a room takes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) side: Option<Side>,
    /// The key from an [`Action::MoveSeat`], which brings that seat to this token.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub(super) claim: Option<Token>,
    /// The tag of the language in which to answer. English stands in for one that is not on offer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) language: Option<String>,
}

/// Every later message of a client.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Request {
    /// A request with the id of the seat's last one is a repeat, and is only acknowledged.
    pub(super) id: u32,
    #[serde(flatten)]
    pub(super) action: Action,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum Action {
    Move {
        #[serde(rename = "move")]
        mv: MoveText,
        /// The [`Report::step`] that the player was looking at.
        at: u32,
    },
    Resign,
    Offer {
        offer: Offer,
    },
    Accept {
        offer: Offer,
    },
    Decline {
        offer: Offer,
    },
    Withdraw {
        offer: Offer,
    },
    Rename {
        name: String,
    },
    /// Empties a seat that has not moved yet. Its holder goes on to watch.
    Free {
        side: Side,
    },
    /// A watcher takes the free seat.
    Sit,
    /// Lets the first `hello` that claims this key have the seat.
    MoveSeat {
        #[cfg_attr(test, ts(type = "string"))]
        key: Token,
    },
    SetClock {
        clock: Option<TimeControl>,
    },
    /// Says, after a game, that no rematch is to be waited for.
    Leave,
}

/// Something that needs both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Offer {
    Draw,
    /// Back to before the last move of the player who asks.
    TakeBack,
    /// A new game with the seats swapped.
    Rematch,
}

/// An offer that awaits its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Offered {
    pub(crate) offer: Offer,
    pub(crate) by: Side,
}

/// A message from the server.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum ServerMessage {
    Welcome(Welcome),
    State(Box<State>),
    Refused(Refused),
    /// Shows that the connection is alive. A browser cannot see a WebSocket's own pings.
    Beat,
    /// A message of a later server, which a client skips.
    #[serde(other)]
    #[cfg_attr(test, ts(skip))]
    Unknown,
}

/// What never changes in a room.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Welcome {
    pub(super) version: u32,
    pub(super) title: String,
    pub(super) rules: String,
    #[serde(skip_deserializing)]
    #[cfg_attr(test, ts(as = "[SideInfo; 2]"))]
    pub(super) sides: Option<[SideInfo; 2]>,
    /// What a player is to call each side.
    #[serde(default)]
    pub(super) side_names: [String; 2],
    /// Whether the server is a player's own program, and so goes when that player does.
    #[serde(default)]
    pub(super) hosted: bool,
}

/// All of a room. Each one replaces the last, so a client that missed some has lost nothing.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct State {
    #[serde(flatten)]
    pub(super) viewer: Viewer,
    #[serde(flatten)]
    pub(super) report: Report,
}

impl State {
    /// The message for one viewer. The report is JSON already, because everybody shares it.
    pub(super) fn splice(viewer: &Viewer, report: &str) -> String {
        let viewer = to_json(viewer);
        let own = &viewer[1..viewer.len() - 1];
        [r#"{"type":"state","#, own, ",", &report[1..]].concat()
    }
}

/// The part of a state that depends on who receives it.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Viewer {
    /// The side of the receiver, unless it watches.
    pub(super) you: Option<Side>,
    /// The id of the receiver's last request that was carried out and stored.
    pub(super) ack: Option<u32>,
    /// A server of the first release does not say.
    #[cfg_attr(test, ts(as = "Vec<Permit>"))]
    pub(super) may: Option<Vec<Permit>>,
    pub(super) watching: Option<Watching>,
}

/// Why somebody has no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Watching {
    /// A seat has become free since they came.
    SeatFree,
    /// Their seat was freed, by themselves or by the host.
    Freed,
    /// They moved their seat to another browser.
    Moved,
    #[serde(other)]
    SeatsTaken,
}

/// The part of a state that is the same for everybody.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Report {
    /// Grows with every move, take-back, ending and rematch.
    pub(super) step: u32,
    /// Which of the room's games this is, from 1.
    #[serde(default)]
    pub(super) number: u32,
    pub(super) players: [Option<Presence>; 2],
    pub(super) draws: u32,
    pub(super) watchers: usize,
    pub(super) offer: Option<Offered>,
    pub(super) clock: Option<Clocks>,
    pub(super) news: Option<News>,
    #[cfg_attr(test, ts(type = "{ id: string, moves: Array<MoveText> }"))]
    #[serde(with = "guarded")]
    pub(super) record: Record,
    /// A client that knows the rules works this out from the record.
    #[serde(skip_deserializing)]
    pub(super) shown: Shown,
}

/// A client from before variants passes over the field `variant`, and would replay the moves as the
/// usual game. It is sent a set-up that it cannot read, and so stops and points to the guest page.
mod guarded {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::table::Record;

    const GUARD: &str = "variant";

    pub(super) fn serialize<S: Serializer>(record: &Record, to: S) -> Result<S::Ok, S::Error> {
        if record.choices.variant.is_usual() {
            return record.serialize(to);
        }
        let mut guarded = record.clone();
        guarded.setup.get_or_insert_with(|| GUARD.into());
        guarded.serialize(to)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Record, D::Error> {
        let mut record = Record::deserialize(from)?;
        record.setup.take_if(|setup| setup == GUARD);
        Ok(record)
    }
}

/// What led to a state, where the board does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "what", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum News {
    Joined {
        side: Side,
    },
    Back {
        side: Side,
    },
    Disconnected {
        side: Side,
    },
    Freed {
        side: Side,
    },
    Declined {
        side: Side,
        offer: Offer,
    },
    Withdrawn {
        side: Side,
        offer: Offer,
    },
    TakenBack {
        side: Side,
    },
    #[serde(other)]
    #[cfg_attr(test, ts(skip))]
    Unknown,
}

/// The game for a client that knows no rules.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Shown {
    pub(super) turn: Option<Side>,
    pub(super) outcome: Option<Outcome>,
    pub(super) result: Option<String>,
    /// The last move, and any pass that it forced.
    pub(super) last: Vec<Step>,
    /// Whether each side has a move to take back.
    pub(super) has_moved: [bool; 2],
    pub(super) scene: ShownScene,
}

/// A scene with its words.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ShownScene {
    #[serde(flatten)]
    pub(super) scene: Scene,
    pub(super) notice: Option<String>,
    /// Only a puzzle has tools, but clients of protocol 1 may expect the list.
    #[cfg_attr(test, ts(skip))]
    pub(super) tools: [(); 0],
}

impl From<Scene> for ShownScene {
    fn from(scene: Scene) -> Self {
        Self {
            notice: scene.notice.clone().map(String::from),
            scene,
            tools: [],
        }
    }
}

/// Whoever holds a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Presence {
    pub(crate) name: Option<Name>,
    pub(crate) connected: bool,
    /// Games won in this room, on either side.
    pub(crate) wins: u32,
    /// Whether the player has said [`Action::Leave`], and has not come back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) left: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Refused {
    /// The request that was refused, if one could be read.
    pub(super) id: Option<u32>,
    pub(super) code: Code,
    /// A sentence for the player, in the language of their `hello`.
    pub(super) message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum Code {
    Illegal,
    Watching,
    BadName,
    Malformed,
    Version,
    NoRoom,
    Full,
    TooLong,
    TooFast,
    TooSlow,
    Replaced,
    Storage,
    TooMany,
    #[serde(other)]
    #[cfg_attr(test, ts(skip))]
    Unknown,
}

impl Code {
    pub(super) fn because(self, sentence: Message) -> Refused {
        Refused {
            id: None,
            code: self,
            message: sentence.into(),
        }
    }

    /// Whether a connection that ended this way is worth making again.
    pub(super) fn is_temporary(self) -> bool {
        matches!(self, Self::TooFast | Self::TooSlow | Self::Storage)
    }
}

impl From<Refusal> for Refused {
    fn from(cause: Refusal) -> Self {
        Code::Illegal.because(cause.sentence())
    }
}

pub(super) fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages have no map that JSON cannot hold")
}
