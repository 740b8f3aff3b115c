//! What has happened between two states of a room.

use super::RoomState;
use crate::net::protocol::News;
use crate::net::{Name, Offer, Offered};
use crate::rules::{Arg, Message, Side, message};
use crate::table::Event;

/// Something to animate, sound or say. The view already shows its effect.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RoomEvent {
    /// `Opened` comes on arrival and after a rematch. The server plays a forced pass by itself.
    /// `Ended` follows every end, also one found on arrival: a player's game is then to be kept.
    Game(Event),
    Joined(Side),
    /// The side, and the name that it had before.
    Renamed(Side, Option<Name>),
    Back(Side),
    Disconnected(Side),
    /// Gone for good, after a game.
    Left(Side),
    Freed(Side),
    /// This player has lost the seat, and watches.
    Unseated,
    Offered(Offered),
    Declined(Offered),
    Withdrawn(Offered),
    /// An [`Event::Jumped`] follows.
    TakenBack,
    /// The sentence with which a request was refused.
    Refused(Message),
}

impl RoomEvent {
    /// The sentence for anything but a change to the game, given the room that came with it.
    pub(crate) fn message(&self, room: &RoomState) -> Option<Message> {
        let is_you = |side| room.you == Some(side);
        Some(match *self {
            Self::Game(_) => return None,
            Self::Joined(side) => message!("room-joined", player = room.title(side)),
            Self::Renamed(side, ref name) => {
                let old = room.title_with(side, name.clone());
                message!("room-renamed", old, player = room.title(side))
            }
            Self::Back(side) => message!("room-back", player = room.title(side)),
            Self::Disconnected(side) => message!("room-disconnected", player = room.title(side)),
            Self::Offered(Offered { offer, by }) => match is_you(by) {
                true => message!("room-you-offer", offer),
                false => message!("room-offers", offer, player = room.title(by)),
            },
            Self::Declined(Offered { offer, by }) => match is_you(!by) {
                true => message!("room-you-decline", offer),
                false => message!("room-declines", offer, player = room.title(!by)),
            },
            Self::Withdrawn(Offered { offer, by }) => match is_you(by) {
                true => message!("room-you-withdraw", offer),
                false => message!("room-withdraws", offer, player = room.title(by)),
            },
            Self::Left(side) => message!("room-left", player = room.title(side)),
            Self::Freed(side) => message!("room-freed", side = room.table.kind().side_name(side)),
            Self::Unseated => room.watching_text()?,
            Self::TakenBack => message!("room-taken-back"),
            Self::Refused(ref sentence) => sentence.clone(),
        })
    }
}

impl From<Offer> for Arg {
    fn from(offer: Offer) -> Self {
        Self::from(match offer {
            Offer::Draw => "draw",
            Offer::TakeBack => "take-back",
            Offer::Rematch => "rematch",
        })
    }
}

pub(super) fn between(
    old: Option<&RoomState>,
    new: &RoomState,
    news: Option<News>,
) -> Vec<RoomEvent> {
    let old = old.filter(|old| old.table.record().id == new.table.record().id);
    let mut events = match old {
        Some(old) => [players(old, new), moves(old, new)].concat(),
        None => vec![RoomEvent::Game(Event::Opened)],
    };
    if old.is_none_or(|old| old.table.outcome().is_none()) {
        events.extend(new.table.outcome().map(Event::Ended).map(RoomEvent::Game));
    }
    match (old.and_then(|old| old.offer), new.offer) {
        (before, Some(now)) if before != new.offer => events.push(RoomEvent::Offered(now)),
        (Some(offered), None) if old.is_some_and(|old| old.step == new.step) => {
            let has_gone = |it: &RoomEvent| matches!(it, RoomEvent::Left(_) | RoomEvent::Freed(_));
            match news {
                Some(News::Withdrawn { .. }) => events.push(RoomEvent::Withdrawn(offered)),
                _ if events.iter().any(has_gone) => {}
                _ => events.push(RoomEvent::Declined(offered)),
            }
        }
        _ => {}
    }
    events
}

fn moves(old: &RoomState, new: &RoomState) -> Vec<RoomEvent> {
    let [before, after] = [old, new].map(|room| room.table.line().steps());
    let Some(added) = after.strip_prefix(before) else {
        return vec![RoomEvent::TakenBack, RoomEvent::Game(Event::Jumped)];
    };
    let moves = added.iter().cloned().map(Event::Moved);
    moves.map(RoomEvent::Game).collect()
}

fn players(old: &RoomState, new: &RoomState) -> Vec<RoomEvent> {
    let change = |side: Side| {
        if old.you == Some(side) && new.you.is_none() {
            return Some(RoomEvent::Unseated);
        }
        let Some(now) = &new.players[side] else {
            return old.players[side].as_ref().map(|_| RoomEvent::Freed(side));
        };
        Some(match &old.players[side] {
            None => RoomEvent::Joined(side),
            Some(was) if was.name != now.name => RoomEvent::Renamed(side, was.name.clone()),
            Some(was) if now.left && new.you != Some(side) => {
                return (!was.left).then_some(RoomEvent::Left(side));
            }
            Some(was) if was.connected == now.connected || new.you == Some(side) => return None,
            Some(_) if now.connected => RoomEvent::Back(side),
            Some(_) => RoomEvent::Disconnected(side),
        })
    };
    Side::BOTH.into_iter().filter_map(change).collect()
}
