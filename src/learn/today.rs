//! The drill and the puzzle of the day. They follow from the date alone.

use jiff::Timestamp;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;

use super::{Drill, Drills, pack};
use crate::games::Kind;
use crate::rules::Level;

pub(crate) const PUZZLE_LEVEL: Level = Level::Medium;

/// The ratings of a daily drill: no gift, and no ordeal.
const RATINGS: std::ops::Range<u16> = 1100..1900;
/// A game with fewer drills would soon repeat itself.
const ENOUGH_DRILLS: usize = 500;
/// A prime above any game's count of drills, so that its multiples visit them all.
const STRIDE: usize = 7919;

/// The date where the player is.
pub(crate) fn date_now() -> Date {
    Timestamp::now()
        .to_zoned_datetime(TimeZone::system())
        .date()
}

fn day_number(day: Date) -> usize {
    day.duration_since(date(2000, 1, 1))
        .as_hours()
        .unsigned_abs() as usize
        / 24
}

/// The games take turns.
pub(crate) fn drill(day: Date) -> Option<(Kind, Drill)> {
    let has_enough = |game: &Kind| pack::built_in(*game).len() >= ENOUGH_DRILLS;
    let (games, number) = (
        Vec::from_iter(Kind::all().filter(has_enough)),
        day_number(day),
    );
    let game = games[number.checked_rem(games.len())?];
    let drill = (Drills::all(game).ok()?).keyed(RATINGS, number / games.len() * STRIDE)?;
    Some((game, drill))
}

/// The puzzle that a newspaper would print.
pub(crate) fn puzzle() -> Kind {
    let printed = Kind::all().find(|kind| kind.offers().sheets);
    printed.expect("one of the puzzles can be printed")
}

/// The seed that deals the day's puzzle: the date's digits, as in 20310504.
pub(crate) fn seed(day: Date) -> u64 {
    let parts = [day.year(), day.month().into(), day.day().into()];
    (parts.iter()).fold(0, |seed, part| 100 * seed + u64::from(part.unsigned_abs()))
}
