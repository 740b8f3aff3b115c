//! What has happened between two states of a room.

use super::Meeting;
use crate::games::Step;
use crate::net::{Offer, Offered};
use crate::rules::Side;
use crate::table::Table;

/// Something to animate, sound or say. The view already shows its effect.
#[derive(Clone, Debug)]
pub(crate) enum Event {
    /// A game is on the board for the first time: on arrival, or after a rematch.
    Began,
    /// A move by either side. The server plays a forced pass, whose path is empty, by itself.
    Moved(Step),
    /// Moves were taken back.
    Jumped,
    /// The game has ended, or was found ended. A player's game belongs in the history.
    Finished(Box<Table>),
    /// An offer was made. [`Meeting::offer_text`] words it.
    Offered,
    /// A sentence about who came or went, or what became of an offer.
    Notice(String),
    /// The sentence with which the server refused what was sent.
    Refused(String),
}

pub(super) fn between(old: Option<&Meeting>, new: &Meeting) -> Vec<Event> {
    let record = new.table.record();
    let old = old.filter(|old| old.table.record().id == record.id);
    let mut events = match old {
        Some(old) => [comings_and_goings(old, new), moves(old, new)].concat(),
        None => vec![Event::Began],
    };
    if new.table.outcome().is_some() && old.is_none_or(|old| old.table.outcome().is_none()) {
        events.push(Event::Finished(Box::new(new.table.clone())));
    }
    match (old.and_then(|old| old.offer), new.offer) {
        (before, Some(_)) if before != new.offer => events.push(Event::Offered),
        (Some(offered), None) if old.is_some_and(|old| old.step == new.step) => {
            events.push(declined(new, offered));
        }
        _ => {}
    }
    events
}

fn moves(old: &Meeting, new: &Meeting) -> Vec<Event> {
    let [before, after] = [old, new].map(|meeting| meeting.table.line().steps());
    match after.strip_prefix(before) {
        Some(added) => added.iter().cloned().map(Event::Moved).collect(),
        None => vec![
            Event::Notice("The move is taken back.".into()),
            Event::Jumped,
        ],
    }
}

fn comings_and_goings(old: &Meeting, new: &Meeting) -> Vec<Event> {
    let change = |side: Side| {
        let (title, now) = (new.title(side), new.players[side].as_ref()?);
        Some(Event::Notice(match &old.players[side] {
            None => format!("{title} has joined."),
            Some(was) if was.name != now.name => format!("{} is now {title}.", old.title(side)),
            Some(was) if was.connected == now.connected || new.you == Some(side) => return None,
            Some(_) if now.connected => format!("{title} is back."),
            Some(_) => format!("{title} is disconnected."),
        }))
    };
    Side::BOTH.into_iter().filter_map(change).collect()
}

fn declined(meeting: &Meeting, offered: Offered) -> Event {
    let what = match offered.offer {
        Offer::Draw => "the draw",
        Offer::TakeBack => "the take-back",
        Offer::Rematch => "the rematch",
    };
    Event::Notice(match meeting.you == Some(!offered.by) {
        true => format!("You decline {what}."),
        false => format!("{} declines {what}.", meeting.title(!offered.by)),
    })
}
