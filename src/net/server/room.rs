//! Two seats and their game: all of a room that is stored, and the rules of changing it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::games::{Kind, Line, Ruleset};
use crate::net::protocol::{
    Action, Code, Offer, Offered, Presence, Refused, Request, Shown, ShownScene, State, VERSION,
    Welcome,
};
use crate::net::{Name, check_for_two, secret::Token};
use crate::rules::{Hand, MoveText, Outcome, Refusal, Side, Variant, refusals};
use crate::store::{self, Unreadable};
use crate::table::{self, Awaiting, Choices, Ending, Seat, Table};

refusals! {
    enum RoomRefusal in "room" {
        BoardChanged,
        NotOver,
        NoSuchOffer,
        NoOpponent,
        NothingToTakeBack,
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Room {
    version: u32,
    #[serde(with = "as_record")]
    table: Table,
    /// By the side that each plays in this game.
    players: [Option<Player>; 2],
    step: u32,
    offer: Option<Offered>,
    draws: u32,
    /// When somebody was last here.
    pub(super) visited: Timestamp,
}

#[derive(Clone, Serialize, Deserialize)]
struct Player {
    token: Token,
    name: Option<Name>,
    wins: u32,
    last_request: Option<u32>,
}

impl Room {
    const FORMAT: u32 = 1;

    /// Reads a room as the database holds it.
    pub(super) fn decode(json: &str) -> Result<Self, Unreadable> {
        store::decode(json.as_bytes(), Self::FORMAT)
    }

    pub(super) fn new(kind: Kind, variant: Variant) -> Result<Self, Refusal> {
        check_for_two(kind)?;
        Ok(Self {
            version: Self::FORMAT,
            table: new_table(kind, variant)?,
            players: [None, None],
            step: 0,
            offer: None,
            draws: 0,
            visited: Timestamp::now(),
        })
    }

    pub(super) fn side_of(&self, token: &Token) -> Option<Side> {
        let holds = |player: &Player| player.token.matches(token);
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.players[side].as_ref().is_some_and(holds))
    }

    pub(super) fn last_request(&self, side: Side) -> Option<u32> {
        self.players[side].as_ref()?.last_request
    }

    /// The room after an arrival, if that takes a free seat or brings a new name to its own.
    pub(super) fn after_arrival(&self, token: Token, name: Option<Name>) -> Option<Self> {
        let is_free = |&side: &Side| self.players[side].is_none();
        let free = Side::BOTH.into_iter().find(is_free);
        let side = self.side_of(&token).or(free)?;
        let player = match self.players[side].clone() {
            Some(player) if name.is_none() || name == player.name => return None,
            Some(player) => Player { name, ..player },
            None => Player {
                token,
                name,
                wins: 0,
                last_request: None,
            },
        };
        let mut next = self.clone();
        next.players[side] = Some(player);
        Some(next)
    }

    /// The room after a player's request.
    pub(super) fn after_request(&self, side: Side, request: Request) -> Result<Self, Refused> {
        let mut next = self.clone();
        if let Some(player) = &mut next.players[side] {
            player.last_request = Some(request.id);
            if let Action::Rename { name } = &request.action {
                player.name = read_name(name)?;
            }
        }
        match request.action {
            Action::Move { mv, at } => next.play(side, mv, at)?,
            Action::Resign => next.resign(side)?,
            Action::Offer { offer } => next.offer(side, offer)?,
            Action::Accept { offer } => next.accept(side, offer)?,
            Action::Decline { offer } => next.take_offer(side, offer)?,
            Action::Rename { .. } => {}
        }
        Ok(next)
    }

    fn play(&mut self, side: Side, mv: MoveText, at: u32) -> Result<(), Refusal> {
        if self.table.awaiting() == Awaiting::Human(!side) {
            return Err(Refusal::NotYourTurn);
        }
        if at != self.step && self.table.outcome().is_none() {
            return Err(RoomRefusal::BoardChanged.into());
        }
        self.table.request(table::Request::Play(mv))?;
        while let Awaiting::Pass(_) = self.table.awaiting() {
            self.table.request(table::Request::Pass)?;
        }
        // As over a real board, a player may offer a draw and then move.
        let own_draw = Offered {
            offer: Offer::Draw,
            by: side,
        };
        self.offer.take_if(|offered| *offered != own_draw);
        self.advance();
        Ok(())
    }

    fn resign(&mut self, side: Side) -> Result<(), Refusal> {
        self.need_opponent(side)?;
        self.end(Ending::Resigned(side))
    }

    fn end(&mut self, ending: Ending) -> Result<(), Refusal> {
        self.table.request(table::Request::End(ending))?;
        self.advance();
        Ok(())
    }

    /// Counts a change of the game, and its result if it has just ended.
    fn advance(&mut self) {
        self.step = self.step.wrapping_add(1);
        let Some(outcome) = self.table.outcome() else {
            return;
        };
        self.offer = None;
        match outcome {
            Outcome::Won(side) => self.players[side].iter_mut().for_each(|won| won.wins += 1),
            _ => self.draws += 1,
        }
    }

    fn offer(&mut self, side: Side, offer: Offer) -> Result<(), Refusal> {
        self.need_opponent(side)?;
        if self.offer == Some(Offered { offer, by: !side }) && offer != Offer::TakeBack {
            return self.accept(side, offer);
        }
        match (offer, self.table.outcome()) {
            (Offer::Rematch, None) => return Err(RoomRefusal::NotOver.into()),
            (Offer::Draw | Offer::TakeBack, Some(_)) => return Err(Refusal::GameOver),
            (Offer::TakeBack, None) if self.table.last_move_of(side).is_none() => {
                return Err(RoomRefusal::NothingToTakeBack.into());
            }
            _ => {}
        }
        self.offer = Some(Offered { offer, by: side });
        Ok(())
    }

    fn accept(&mut self, side: Side, offer: Offer) -> Result<(), Refusal> {
        self.take_offer(side, offer)?;
        match offer {
            Offer::Draw => return self.end(Ending::DrawAgreed),
            Offer::TakeBack => _ = self.table.request(table::Request::TakeBack(!side))?,
            Offer::Rematch => {
                self.table = new_table(self.table.kind(), self.table.choices().variant)?;
                self.players.reverse();
            }
        }
        self.advance();
        Ok(())
    }

    fn take_offer(&mut self, side: Side, offer: Offer) -> Result<(), Refusal> {
        let meant = Offered { offer, by: !side };
        let taken = self.offer.take_if(|offered| *offered == meant);
        taken.map(drop).ok_or(RoomRefusal::NoSuchOffer.into())
    }

    fn need_opponent(&self, side: Side) -> Result<(), Refusal> {
        let opponent = self.players[!side].as_ref();
        opponent.map(drop).ok_or(RoomRefusal::NoOpponent.into())
    }

    pub(super) fn welcome(&self) -> Welcome {
        let game = self.table.ruleset();
        Welcome {
            version: VERSION,
            title: game.title().into(),
            rules: game.rules().into(),
            sides: game.sides(),
        }
    }

    /// The room as a watcher is told of it.
    pub(super) fn state(&self, connected: [bool; 2], watchers: usize) -> State {
        let presence = |side: Side| {
            self.players[side].as_ref().map(|player| Presence {
                name: player.name.clone(),
                connected: connected[side],
                wins: player.wins,
            })
        };
        State {
            you: None,
            ack: None,
            step: self.step,
            players: Side::BOTH.map(presence),
            draws: self.draws,
            watchers,
            offer: self.offer,
            record: self.table.record().clone(),
            shown: self.shown(),
        }
    }

    fn shown(&self) -> Shown {
        let steps = self.table.line().steps();
        let last = steps.iter().rposition(|step| !step.path.is_empty());
        let scene = self.table.scene(&Hand::default());
        Shown {
            turn: match self.table.awaiting() {
                Awaiting::Human(side) => Some(side),
                _ => None,
            },
            outcome: self.table.outcome(),
            result: self.table.result_line().map(String::from),
            last: steps[last.unwrap_or(0)..].to_vec(),
            has_moved: Side::BOTH.map(|side| self.table.last_move_of(side).is_some()),
            scene: ShownScene {
                notice: scene.notice.clone().map(String::from),
                scene,
                tools: [],
            },
        }
    }
}

pub(super) fn read_name(text: &str) -> Result<Option<Name>, Refused> {
    Name::read(text).map_err(|cause| Code::BadName.because(cause.sentence()))
}

fn new_table(game: Kind, variant: Variant) -> Result<Table, Refusal> {
    let game = Ruleset::new(game, variant)?;
    let choices = Choices {
        seats: [Seat::Human; 2],
        ..Choices::usual_in(game)
    };
    let start = Line::from_start(game);
    Ok(Table::from_line(choices, start, 0))
}

/// Stores a table as its record.
mod as_record {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use crate::table::{Record, Table};

    pub(super) fn serialize<S: Serializer>(table: &Table, to: S) -> Result<S::Ok, S::Error> {
        table.record().serialize(to)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Table, D::Error> {
        Table::from_record(Record::deserialize(from)?).map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::protocol::to_json;

    #[test]
    fn the_sample_room_is_read_and_written_alike() {
        let sample = include_str!("../../../tests/samples/room.json").trim_end();
        let room = Room::decode(sample).unwrap();
        assert_eq!(to_json(&room), sample);
        assert_eq!(room.table.awaiting(), Awaiting::Human(Side::Second));
        let guest = "1".repeat(32).parse().unwrap();
        assert_eq!(room.side_of(&guest), Some(Side::Second));
    }
}
