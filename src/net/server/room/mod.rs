//! Two seats and their game: all of a room that is stored, and the rules of changing it.

mod clock;
mod report;
mod seats;
#[cfg(test)]
mod tests;

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use self::clock::Clock;
use self::seats::Player;
pub(super) use self::seats::Visitor;
use super::database::Uptime;
use crate::games::{Kind, Line, Ruleset};
use crate::net::protocol::{Action, Code, News, Offer, Offered, Refused, Request};
use crate::net::secret::Token;
use crate::net::{Name, TimeControl, Watching, check_for_two};
use crate::rules::{MoveText, Outcome, Refusal, Side, Variant, message, refusals};
use crate::store::{self, Unreadable};
use crate::table::{self, Awaiting, Choices, Ending, Seat, Table};

refusals! {
    enum RoomRefusal in "room" {
        BoardChanged,
        NotOver,
        NoSuchOffer,
        NothingToWithdraw,
        NoOpponent,
        OpponentLeft,
        NothingToTakeBack,
        NoFreeSeat,
        AlreadySeated,
        SeatHasMoved,
        NotTheHost,
        ClockIsAgreed,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    /// Those who have lost a seat, and how, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unseated: Vec<(Token, Watching)>,
}

impl Room {
    const FORMAT: u32 = 1;

    /// Reads a room as the database holds it.
    pub(super) fn decode(json: &str) -> Result<Self, Unreadable> {
        store::decode(json.as_bytes(), Self::FORMAT)
    }

    pub(super) fn new(
        kind: Kind,
        variant: Variant,
        clock: Option<TimeControl>,
    ) -> Result<Self, Refusal> {
        check_for_two(kind)?;
        Ok(Self {
            version: Self::FORMAT,
            table: new_table(kind, variant)?,
            players: [None, None],
            step: 0,
            offer: None,
            draws: 0,
            visited: Timestamp::now(),
            clock: clock.map(Clock::new),
            unseated: Vec::new(),
        })
    }

    pub(super) fn table(&self) -> &Table {
        &self.table
    }

    pub(super) fn turn(&self) -> Option<Side> {
        match self.table.awaiting() {
            Awaiting::Human(side) => Some(side),
            _ => None,
        }
    }

    /// Whether a move was ever made here, or a game ended.
    pub(super) fn has_started(&self) -> bool {
        self.step > 0
    }

    pub(super) fn has_been_idle(&self, time: Duration) -> bool {
        let unvisited = Timestamp::now().duration_since(self.visited);
        Duration::try_from(unvisited).is_ok_and(|unvisited| unvisited >= time)
    }

    fn finished_games(&self) -> u32 {
        self.draws + self.players.iter().flatten().map(|it| it.wins).sum::<u32>()
    }

    /// Which of the room's games is on the table, from 1.
    pub(super) fn number(&self) -> u32 {
        self.finished_games() + u32::from(self.table.outcome().is_none())
    }

    pub(super) fn last_request(&self, side: Side) -> Option<u32> {
        self.players[side].as_ref()?.last_request
    }

    /// The room after a request, with its clock stopped.
    pub(super) fn after_request(
        &self,
        visitor: &Visitor,
        Request { id, action }: Request,
        now: Uptime,
    ) -> Result<(Self, Option<News>), Refused> {
        let mut next = self.clone();
        next.stop_clock(now);
        let (side, news) = match (self.side_of(&visitor.token), action) {
            (Some(side), action) => (side, next.carry_out(side, action)?),
            (None, Action::Sit) => {
                let side = next.sit(visitor)?;
                (side, Some(News::Joined { side }))
            }
            (None, _) => return Err(Code::Watching.because(message!("server-watching"))),
        };
        let has_swapped = next.number() > self.number();
        if let Some(player) = &mut next.players[if has_swapped { !side } else { side }] {
            player.last_request = Some(id);
        }
        Ok((next, news))
    }

    fn carry_out(&mut self, side: Side, action: Action) -> Result<Option<News>, Refused> {
        let news = match action {
            Action::Accept {
                offer: Offer::TakeBack,
            } => Some(News::TakenBack { side: !side }),
            Action::Decline { offer } => Some(News::Declined { side, offer }),
            Action::Withdraw { offer } => Some(News::Withdrawn { side, offer }),
            Action::Free { side } => Some(News::Freed { side }),
            _ => None,
        };
        match action {
            Action::Move { mv, at } => self.play(side, mv, at)?,
            Action::Resign => self.resign(side)?,
            Action::Offer { offer } => self.offer(side, offer)?,
            Action::Accept { offer } => self.accept(side, offer)?,
            Action::Decline { offer } => self.take_offer(side, offer)?,
            Action::Withdraw { offer } => (self.take_offer(!side, offer))
                .map_err(|_| Refusal::from(RoomRefusal::NothingToWithdraw))?,
            Action::Rename { name } => self.rename(side, read_name(&name)?),
            Action::Free { side: seat } => self.free(side, seat)?,
            Action::Sit => Err(Refusal::from(RoomRefusal::AlreadySeated))?,
            Action::MoveSeat { key } => self.give_key(side, key),
            Action::SetClock { clock } => self.set_clock(side, clock)?,
            Action::Leave => self.leave(side)?,
        }
        Ok(news)
    }

    fn rename(&mut self, side: Side, name: Option<Name>) {
        if let Some(player) = &mut self.players[side] {
            player.name = name;
        }
    }

    fn leave(&mut self, side: Side) -> Result<(), Refusal> {
        self.table.outcome().ok_or(RoomRefusal::NotOver)?;
        self.players[side].iter_mut().for_each(|it| it.left = true);
        self.offer = None;
        Ok(())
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
        self.clock.iter_mut().for_each(|it| it.add_increment(side));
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
        self.players[side].iter_mut().for_each(|it| it.left = false);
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
                self.reset_clock();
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
        match &self.players[!side] {
            None => Err(RoomRefusal::NoOpponent.into()),
            Some(opponent) if opponent.left => Err(RoomRefusal::OpponentLeft.into()),
            Some(_) => Ok(()),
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
