//! Who sits where: taking a seat, freeing it, and moving it to another browser.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Room, RoomRefusal};
use crate::net::secret::Token;
use crate::net::{Name, TimeControl, Watching};
use crate::rules::{Refusal, Side};

/// How long the key that moves a seat is good for.
const KEY_SECONDS: i64 = 15 * 60;

/// How many of those who have lost a seat are remembered.
const MOST_UNSEATED: usize = 8;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Player {
    token: Token,
    pub(super) name: Option<Name>,
    pub(super) wins: u32,
    pub(super) last_request: Option<u32>,
    /// Whether they made the room.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_host: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) left: bool,
    /// The key that moves the seat, and when it was given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    key: Option<(Token, Timestamp)>,
}

/// Somebody who has said hello.
#[derive(Clone)]
pub(in crate::net::server) struct Visitor {
    pub(in crate::net::server) token: Token,
    pub(in crate::net::server) name: Option<Name>,
    /// The seat to take if both are free.
    pub(in crate::net::server) side: Option<Side>,
    pub(in crate::net::server) claim: Option<Token>,
}

impl Room {
    pub(in crate::net::server) fn side_of(&self, token: &Token) -> Option<Side> {
        self.seat_where(|player| player.token.matches(token))
    }

    pub(in crate::net::server) fn is_taken(&self, side: Side) -> bool {
        self.players[side].is_some()
    }

    fn seat_where(&self, test: impl Fn(&Player) -> bool) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.players[side].as_ref().is_some_and(&test))
    }

    pub(super) fn free_seat(&self) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.players[side].is_none())
    }

    fn loss_of_seat(&self, token: &Token) -> Option<Watching> {
        let mut unseated = self.unseated.iter();
        unseated.find_map(|(theirs, why)| theirs.matches(token).then_some(*why))
    }

    pub(super) fn why_watching(&self, token: &Token) -> Watching {
        (self.loss_of_seat(token)).unwrap_or(match self.free_seat() {
            Some(_) => Watching::SeatFree,
            None => Watching::SeatsTaken,
        })
    }

    /// The room after an arrival, if that changes it.
    pub(in crate::net::server) fn after_arrival(&self, visitor: &Visitor) -> Option<Self> {
        let mut next = self.clone();
        if let Some(side) = self.side_of(&visitor.token) {
            let player = next.players[side].as_mut()?;
            let is_renamed = visitor.name.is_some() && visitor.name != player.name;
            if is_renamed {
                player.name.clone_from(&visitor.name);
            }
            return (std::mem::take(&mut player.left) || is_renamed).then_some(next);
        }
        if let Some(side) = visitor.claim.and_then(|key| self.seat_with_key(&key)) {
            let player = next.players[side].as_mut()?;
            let former = std::mem::replace(&mut player.token, visitor.token);
            (player.key, player.left) = (None, false);
            next.note_unseated(former, Watching::Moved);
            return Some(next);
        }
        // Neither a reconnection nor a spent key may take the seat that is meant for a friend.
        if self.loss_of_seat(&visitor.token).is_some() || visitor.claim.is_some() {
            return None;
        }
        next.sit(visitor).ok().map(|_| next)
    }

    fn seat_with_key(&self, key: &Token) -> Option<Side> {
        self.seat_where(|player| {
            player.key.is_some_and(|(theirs, given)| {
                theirs.matches(key)
                    && Timestamp::now().duration_since(given).as_secs() < KEY_SECONDS
            })
        })
    }

    pub(super) fn sit(&mut self, visitor: &Visitor) -> Result<Side, Refusal> {
        let is_host = self.players.iter().all(Option::is_none);
        let wanted = visitor.side.filter(|_| is_host);
        let side = wanted.or(self.free_seat()).ok_or(RoomRefusal::NoFreeSeat)?;
        (self.unseated).retain(|(token, _)| !token.matches(&visitor.token));
        self.players[side] = Some(Player {
            token: visitor.token,
            name: visitor.name.clone(),
            wins: 0,
            last_request: None,
            is_host,
            left: false,
            key: None,
        });
        Ok(side)
    }

    /// A seat that has never moved can be freed by its holder, or by the host.
    pub(super) fn check_free(&self, by: Side, side: Side) -> Result<(), RoomRefusal> {
        self.players[side].as_ref().ok_or(RoomRefusal::NoOpponent)?;
        if self.finished_games() > 0 || self.table.last_move_of(side).is_some() {
            return Err(RoomRefusal::SeatHasMoved);
        }
        (by == side || self.is_host(by))
            .then_some(())
            .ok_or(RoomRefusal::NotTheHost)
    }

    pub(super) fn free(&mut self, by: Side, side: Side) -> Result<(), Refusal> {
        self.check_free(by, side)?;
        if let Some(player) = self.players[side].take() {
            self.note_unseated(player.token, Watching::Freed);
        }
        self.offer = None;
        self.reset_clock();
        Ok(())
    }

    pub(super) fn give_key(&mut self, side: Side, key: Token) {
        if let Some(player) = &mut self.players[side] {
            player.key = Some((key, Timestamp::now()));
        }
    }

    /// The host may change the clock until there is an opponent to have agreed to it.
    pub(super) fn check_set_clock(&self, by: Side) -> Result<(), RoomRefusal> {
        match self.players[!by] {
            Some(_) => Err(RoomRefusal::ClockIsAgreed),
            None => (self.is_host(by).then_some(())).ok_or(RoomRefusal::NotTheHost),
        }
    }

    pub(super) fn set_clock(&mut self, by: Side, to: Option<TimeControl>) -> Result<(), Refusal> {
        self.check_set_clock(by)?;
        self.clock = to.map(super::Clock::new);
        Ok(())
    }

    fn is_host(&self, side: Side) -> bool {
        self.players[side].as_ref().is_some_and(|it| it.is_host)
    }

    fn note_unseated(&mut self, token: Token, why: Watching) {
        self.unseated.insert(0, (token, why));
        self.unseated.truncate(MOST_UNSEATED);
    }
}
