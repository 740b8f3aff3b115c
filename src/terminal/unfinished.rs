//! The numbered list of unfinished games.

use std::io;

use super::Terminal;
use crate::rules::{Message, Refusal, message};
use crate::session::{Denial, Request};
use crate::store::{Saved, local_time};
use crate::table::{Choices, GameId, Record};
use crate::text::Columns;

pub(crate) fn text(games: &[Saved]) -> String {
    let width = games.len().to_string().len();
    let titles = title_width(games.iter().map(|game| &game.record.choices));
    let line = |(number, game): (usize, &Saved)| {
        let (choices, date) = (&game.record.choices, local_time(game.saved));
        let (kind, players) = (
            choices.ruleset(),
            choices.players_and_mode(&game.record.names, game.record.grade),
        );
        let progress = progress(&game.record);
        format!("{number:>width$}  {date}  {kind:<titles$}  {players:<22}  {progress}")
    };
    match games {
        [] => message!("unfinished-none").into(),
        _ => Vec::from_iter((1..).zip(games).map(line)).join("\n"),
    }
}

/// The width of a column that holds the titles of these games.
pub(crate) fn title_width<'a>(games: impl Iterator<Item = &'a Choices>) -> usize {
    let widths = games.map(|choices| Columns(&choices.ruleset().to_string()).count());
    widths.fold(12, usize::max)
}

fn progress(record: &Record) -> Message {
    let (moves, is_practice) = (record.cursor, record.practice);
    message!("unfinished-progress", moves, is_practice)
}

/// The sentence for a game that is gone.
pub(crate) fn discarded(record: &Record) -> Message {
    let (game, progress) = (record.choices.ruleset(), progress(record));
    let players = record.choices.players_and_mode(&record.names, record.grade);
    message!("unfinished-discarded", game, players, progress)
}

/// The item of a list that has a number, from 1.
pub(crate) fn pick<T>(list: &[T], number: usize) -> Result<&T, Refusal> {
    let picked = number.checked_sub(1).and_then(|index| list.get(index));
    picked.ok_or_else(|| Refusal::Particular {
        cause: message!("unfinished-no-such-number", number, count = list.len()),
    })
}

fn ids(games: &[Saved]) -> Vec<GameId> {
    games.iter().map(|game| game.record.id).collect()
}

impl Terminal {
    pub(super) fn list_unfinished(&mut self) -> io::Result<()> {
        let games = self.session.store().unfinished();
        self.listed = Some(ids(&games));
        self.console.say(text(&games))?;
        match games.is_empty() {
            true => Ok(()),
            false => self.console.say(message!("unfinished-usage")),
        }
    }

    /// A number means what it did when the list was last shown, however the order has changed.
    fn numbered(&mut self, number: usize) -> Result<Record, Refusal> {
        let games = self.session.store().unfinished();
        let id = *pick(self.listed.get_or_insert_with(|| ids(&games)), number)?;
        let mut records = games.into_iter().map(|game| game.record);
        Ok(records.find(|it| it.id == id).ok_or(Denial::NoSuchGame)?)
    }

    pub(super) fn resume(&mut self, number: usize) -> io::Result<()> {
        let game = self.numbered(number);
        let done = game.and_then(|game| self.session.request(Request::Open(game.id)));
        self.opening.take_if(|_| done.is_ok());
        self.refuse(done)
    }

    pub(super) fn discard(&mut self, number: usize) -> io::Result<()> {
        let game = self.numbered(number);
        let done = game.and_then(|it| self.session.request(Request::Discard(it.id)).map(|()| it));
        (self.console).say(done.map_or_else(|cause| cause.sentence(), |it| discarded(&it)))
    }
}
