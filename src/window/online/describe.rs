//! Puts the state of a room into words and buttons.

use bevy::prelude::*;

use super::Online;
use crate::net::{Connection, Meeting, Offer, Session};
use crate::rules::Side;
use crate::window::action::Action;
use crate::window::room::{Room, Rooms, Wish};
use crate::window::state::Dialog;
use crate::window::ui::shortened;

pub(super) fn describe(online: Res<Online>, mut rooms: ResMut<Rooms>) {
    let Some(view) = online.session.as_ref().map(Session::view) else {
        rooms.current = None;
        return;
    };
    let link = view.link.to_string();
    let old = rooms.current.take().filter(|room| room.link == link);
    let meeting = view.meeting.as_ref();
    rooms.current = Some(Room {
        qr_code: old.map_or_else(|| view.link.qr_code(), |room| room.qr_code),
        link,
        advice: match view.link.is_loopback() {
            true => "This link works only on this computer.",
            false => "Your friend scans the code or opens the link, in any browser. A link to this \
                      computer works on the same network; for the Internet, name a server in the settings.",
        }
        .into(),
        trouble: trouble(&view.connection, meeting).map(Into::into),
        score: meeting.map(score).unwrap_or_default(),
        question: meeting.and_then(|meeting| meeting.question().and(meeting.offer_text())),
        buttons: meeting.map(buttons).unwrap_or_default(),
    });
}

fn trouble(connection: &Connection, meeting: Option<&Meeting>) -> Option<&'static str> {
    Some(match (connection, meeting) {
        (Connection::Failed(_), _) => "Not connected",
        (Connection::Reconnecting, _) => "Reconnecting…",
        (Connection::Connecting, _) | (_, None) => "Connecting…",
        (_, Some(meeting)) if meeting.players.iter().any(Option::is_none) => "Waiting for a friend",
        _ => return None,
    })
}

fn score(meeting: &Meeting) -> String {
    if meeting.players.iter().any(Option::is_none) {
        return "Send them the link".into();
    }
    let player = |side: Side| {
        let player = meeting.players[side].as_ref()?;
        let name = match &player.name {
            _ if meeting.you == Some(side) => "You".into(),
            Some(name) => shortened(name, 12),
            None => meeting.table.kind().side_name(side).into(),
        };
        Some(format!(
            "{name}{} {}",
            if player.connected { "" } else { " (away)" },
            player.wins
        ))
    };
    let first = meeting.you.unwrap_or(Side::First);
    let draws = (meeting.draws > 0).then(|| format!("Draws {}", meeting.draws));
    let watchers = (meeting.watchers > 0).then(|| format!("{} watching", meeting.watchers));
    let parts: Vec<_> = [player(first), player(!first), draws, watchers]
        .into_iter()
        .flatten()
        .collect();
    parts.join("  ·  ")
}

fn buttons(meeting: &Meeting) -> Vec<(&'static str, Action)> {
    if meeting.question().is_some() {
        return vec![
            ("Decline", Action::Friend(Wish::Accept(false))),
            ("Accept", Action::Friend(Wish::Accept(true))),
        ];
    }
    let is_playing = meeting.opponent().is_some() && meeting.table.outcome().is_none();
    let buttons = [
        (
            meeting.can_offer(Offer::TakeBack),
            "Take back",
            Action::Undo,
        ),
        (
            meeting.can_offer(Offer::Draw),
            "Offer a draw",
            Action::Friend(Wish::OfferDraw),
        ),
        (is_playing, "Resign", Action::Open(Dialog::Resign)),
        (!is_playing, "Leave", Action::Friend(Wish::Leave)),
        (
            meeting.can_offer(Offer::Rematch),
            "Rematch",
            Action::NewGame,
        ),
    ];
    buttons
        .into_iter()
        .filter(|(is_offered, ..)| *is_offered)
        .map(|(_, label, action)| (label, action))
        .collect()
}
