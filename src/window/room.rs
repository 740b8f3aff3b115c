//! Play with a friend, in the terms that the bars and dialogs need. `online` fills it in.

use bevy::prelude::*;

use super::action::Action;
use crate::games::Kind;

#[derive(Resource, Default)]
pub(super) struct Rooms {
    /// Whether this build can play over a network.
    pub(super) is_offered: bool,
    pub(super) current: Option<Room>,
    /// The game of a room that the player left with a seat in it.
    pub(super) unfinished: Option<Kind>,
}

#[derive(Debug, Default)]
pub(super) struct Room {
    pub(super) link: String,
    pub(super) qr_code: Vec<Vec<bool>>,
    /// Who can open the link.
    pub(super) advice: String,
    /// What keeps the game from going on, to be shown in place of whose turn it is.
    pub(super) trouble: Option<String>,
    pub(super) score: String,
    /// The friend's offer, which `buttons` then answer.
    pub(super) question: Option<String>,
    pub(super) buttons: Vec<(&'static str, Action)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Wish {
    Invite,
    Join(String),
    Rejoin,
    Leave,
    Resign,
    OfferDraw,
    /// The answer to the friend's offer.
    Accept(bool),
}
