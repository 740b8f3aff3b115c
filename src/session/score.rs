//! The running score of this run of the program, and the player's records.

use std::collections::HashMap;

use super::Session;
use crate::games::Kind;
use crate::rules::{Level, Outcome, Side, Variant};
use crate::store::{Standing, statistics};
use crate::table::{Choices, Seat, Table};

/// After so many wins in a row, a stronger opponent is offered.
const WINS_TO_MOVE_UP: u32 = 2;

/// A running score. A solved puzzle counts for the first side, and a lost one for the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) wins: [u64; 2],
    pub(crate) draws: u64,
}

impl Tally {
    pub(crate) fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Won(side) => self.wins[side] += 1,
            Outcome::Solved => self.wins[Side::First] += 1,
            Outcome::Lost => self.wins[Side::Second] += 1,
            Outcome::Drawn => self.draws += 1,
        }
    }
}

/// A record that a game has set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Best {
    /// In milliseconds.
    Time(u64),
    /// Wins in a row.
    Streak(u32),
}

type Player = (Seat, Option<String>);

/// One tally for each game and pair of players, whichever of them starts.
#[derive(Default)]
pub(super) struct Score(HashMap<(Kind, Variant, [Player; 2]), Tally>);

impl Score {
    /// The key of a game's tally, and whether that has the sides the other way round.
    fn key(&self, game: &Table) -> ((Kind, Variant, [Player; 2]), bool) {
        let (choices, names) = (game.choices(), &game.record().names);
        let key = |sides: [Side; 2]| {
            let players = sides.map(|side| (choices.seats[side], names[side].clone()));
            (choices.game, choices.variant, players)
        };
        let (straight, swapped) = (key(Side::BOTH), key([Side::Second, Side::First]));
        match straight != swapped && self.0.contains_key(&swapped) {
            true => (swapped, true),
            false => (straight, false),
        }
    }

    pub(super) fn count(&mut self, game: &Table, outcome: Outcome) {
        let (key, is_swapped) = self.key(game);
        if !game.record().practice {
            self.0.entry(key).or_default().add(match outcome {
                Outcome::Won(side) if is_swapped => Outcome::Won(!side),
                _ => outcome,
            });
        }
    }
}

impl Session {
    /// The score of the players of this game, by the sides that they have in it.
    pub(crate) fn tally(&self) -> Tally {
        let (key, is_swapped) = self.score.key(&self.game);
        let mut tally = self.score.0.get(&key).copied().unwrap_or_default();
        if is_swapped {
            tally.wins.reverse();
        }
        tally
    }

    /// The player's standing before and after this game, if it is the latest and it counted.
    fn standings(&self) -> Option<(Standing, Standing)> {
        let history = self.store.history();
        let (latest, earlier) = history.split_first()?;
        let standing = |games| {
            statistics(games)
                .into_iter()
                .find(|it| it.is_for(&latest.choices))
        };
        let after = standing(&history)?;
        let counted = self.store.stored_id(&self.game) == Some(latest.id) && !latest.practice;
        (counted && latest.choices.lone_human().is_some())
            .then(|| (standing(earlier).unwrap_or_default(), after))
    }

    /// The record that the game has just set, if any. It reads the history.
    pub(crate) fn new_best(&self) -> Option<Best> {
        let (before, after) = self.standings()?;
        let time = after
            .best_time_ms
            .filter(|_| after.best_time_ms != before.best_time_ms);
        let is_longest = after.best_streak > before.best_streak.max(1);
        time.map(Best::Time)
            .or(is_longest.then_some(Best::Streak(after.streak)))
    }

    /// The same game against the next level, once the player has outgrown this one.
    pub(crate) fn stronger_opponent(&self) -> Option<Choices> {
        let mut choices = self.game.choices().clone();
        let side = !choices
            .lone_human()
            .filter(|_| choices.game.offers().opponents)?;
        let level = choices.seats[side].difficulty()?.level()?;
        choices.seats[side] = Seat::Computer(Level::ALL.into_iter().find(|it| *it > level)?);
        (self.standings()?.1.streak >= WINS_TO_MOVE_UP).then_some(choices)
    }
}
