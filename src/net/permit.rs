//! What somebody in a room may do.

use serde::{Deserialize, Serialize};

use super::{Offer, Offered};
use crate::rules::Side;
use crate::table::Table;

/// A request that the server would carry out now, or a page that it would serve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Permit {
    Move,
    Resign,
    OfferDraw,
    OfferTakeBack,
    OfferRematch,
    /// Accept or decline the pending offer.
    Answer,
    Withdraw,
    Rename,
    FreeOwnSeat,
    FreeOtherSeat,
    Sit,
    MoveSeat,
    SetClock,
    Leave,
    Review,
    #[serde(other)]
    #[cfg_attr(test, ts(skip))]
    Unknown,
}

impl Permit {
    /// What the game itself allows a player. Every server allows these.
    pub(super) fn in_game(
        table: &Table,
        side: Side,
        has_opponent: bool,
        pending: Option<Offered>,
    ) -> Vec<Self> {
        let is_on = table.outcome().is_none();
        let turn = table.position().status().to_move();
        let has_moved = table.last_move_of(side).is_some();
        let can_offer = |offer| has_opponent && pending != Some(Offered { offer, by: side });
        Self::granted([
            (Self::Move, is_on && turn == Some(side)),
            (Self::Resign, is_on && has_opponent),
            (Self::OfferDraw, is_on && can_offer(Offer::Draw)),
            (
                Self::OfferTakeBack,
                is_on && has_moved && can_offer(Offer::TakeBack),
            ),
            (Self::OfferRematch, !is_on && can_offer(Offer::Rematch)),
            (Self::Answer, pending.is_some_and(|it| it.by != side)),
            (Self::Rename, true),
        ])
        .collect()
    }

    pub(super) fn granted<const N: usize>(all: [(Self, bool); N]) -> impl Iterator<Item = Self> {
        let all = all.into_iter();
        all.filter_map(|(permit, is_granted)| is_granted.then_some(permit))
    }
}

impl From<Offer> for Permit {
    fn from(offer: Offer) -> Self {
        match offer {
            Offer::Draw => Self::OfferDraw,
            Offer::TakeBack => Self::OfferTakeBack,
            Offer::Rematch => Self::OfferRematch,
        }
    }
}
