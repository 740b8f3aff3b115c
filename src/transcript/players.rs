//! Who played, in tags: as they are written and as they are read.

use crate::games::scoresheet::Tags;
use crate::games::{Kind, Ruleset};
use crate::rules::notation::printable;
use crate::rules::{Level, Side};
use crate::table::{Choices, Difficulty, Record, Seat};

/// The most letters of a name that are kept.
const LONGEST: usize = 96;

/// The colours of PGN's roster, as chess has them: the first side, and then the second.
pub(super) const COLOURS: [&str; 2] = ["White", "Black"];

/// The tag in the roster that names a side: its own colour, if it has one.
pub(super) fn colour(kind: Kind, side: Side) -> &'static str {
    let own = kind.sides().map(|sides| sides[side].name);
    own.filter(|name| COLOURS.contains(name))
        .unwrap_or(COLOURS[side])
}

/// A tag's value fit to print, unless it stands for one that is not known.
pub(super) fn known(value: &str) -> Option<String> {
    let value: String = value.chars().take(LONGEST).collect();
    let value = value.replace(['\n', '\t'], " ");
    value
        .contains(|it| !"?.- ".contains(it))
        .then(|| printable(&value))
}

/// What a file calls a seat that has no name. It is the same in every language.
fn unnamed(seat: Seat) -> String {
    let id = seat.difficulty().map(Difficulty::id);
    id.map_or("?".into(), |id| {
        format!("Computer, {}{}", id[..1].to_uppercase(), &id[1..])
    })
}

pub(super) fn write_name(record: &Record, side: Side) -> String {
    record.names[side]
        .as_deref()
        .map_or_else(|| unnamed(record.choices.seats[side]), printable)
}

pub(super) fn write_choices(choices: &Choices, tags: &mut Tags) {
    let seats = choices
        .seats
        .map(|seat| seat.difficulty().map_or("human", Difficulty::id));
    tags.add("Seats", seats.join(" "));
    if !choices.variant.is_usual() {
        tags.add("Variant", choices.variant.to_string());
    }
    if let Some(level) = choices.level {
        tags.add("Level", level.id());
    }
    if let Some(mode) = &choices.mode {
        tags.add("Mode", mode);
    }
}

/// The players' names, and who sat where if the game is one that we exported.
pub(super) fn read(rules: Ruleset, tags: &Tags) -> ([Option<String>; 2], Option<Choices>) {
    let kind = rules.kind();
    let written = Side::BOTH.map(|side| {
        let own = kind.sides().map(|sides| sides[side].name);
        let names = own
            .into_iter()
            .chain([colour(kind, side), ["P1", "P2"][side]]);
        names.into_iter().find_map(|name| tags.get(name))
    });
    let is_ours = tags.get("Game") == Some(kind.info().id);
    let seats = match tags.get("Seats") {
        _ if !is_ours => None,
        Some(seats) => seats
            .split_once(' ')
            .and_then(|(a, b)| Some([a.parse().ok()?, b.parse().ok()?])),
        // The first exports had no roster, and only a name showed the computer's seat.
        None if tags.get("Event").is_none() && written.iter().all(Option::is_some) => {
            Some(written.map(|name| {
                let mut computers = Level::ALL.into_iter().map(Seat::Computer);
                computers
                    .find(|&seat| name == Some(&unnamed(seat)))
                    .unwrap_or(Seat::Human)
            }))
        }
        None => None,
    };
    let names = Side::BOTH.map(|side| {
        let is_name =
            |name: &&str| seats.is_none_or(|seats: [Seat; 2]| *name != unnamed(seats[side]));
        written[side].filter(is_name).and_then(known)
    });
    let is_mode = |id: &&str| kind.modes().iter().any(|mode| mode.id == *id);
    let choices = seats.map(|seats| Choices {
        seats,
        level: tags
            .get("Level")
            .and_then(Level::from_id)
            .filter(|&level| kind.offers().deals && kind.check_level(level).is_ok()),
        mode: tags.get("Mode").filter(is_mode).map(String::from),
        ..Choices::usual_in(rules)
    });
    (names, choices)
}
