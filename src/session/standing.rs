//! What ties a game to the player's progress: the adaptive opponent, the rating and the daily puzzle.

use super::Session;
use crate::games::Kind;
use crate::learn::{Ladder, today};
use crate::rules::{Message, Outcome, Refusal, Variant, message};
use crate::store::Store;
use crate::table::{Choices, Difficulty, Record, Seat, Table};

fn daily_choices() -> Choices {
    Choices {
        level: Some(today::PUZZLE_LEVEL),
        ..Choices::usual(today::puzzle())
    }
}

/// Whether a game is the puzzle of a day.
fn is_daily(record: &Record, day: jiff::civil::Date) -> bool {
    record.seed == today::seed(day) && record.choices == daily_choices()
}

/// The puzzle of the day, as far as the player has come. Once solved, it is only practice.
pub(crate) fn daily_puzzle(store: &Store) -> Table {
    let (day, mut unfinished) = (today::date_now(), store.unfinished().into_iter());
    let begun = unfinished.find(|saved| is_daily(&saved.record, day));
    let begun = begun.and_then(|saved| store.unfinished_game(saved.record.id));
    begun.unwrap_or_else(|| {
        let mut puzzle = Table::new(daily_choices(), today::seed(day));
        if store.progress().daily_puzzles.contains(&day) {
            puzzle.mark_practice();
        }
        puzzle
    })
}

impl Session {
    /// What a game against the computer that has just ended did to the player's rating.
    pub(crate) fn rating_line(&self) -> Option<Message> {
        let record = self.game.record();
        let is_unrated = record.helped && !record.practice && record.choices.computer().is_some();
        match self.rated.filter(|(id, _)| *id == record.id) {
            Some((_, it)) => Some(message!(
                "learn-rated",
                rating = it.after,
                change = it.signed()
            )),
            None => (is_unrated && self.game.kind().offers().opponents)
                .then(|| message!("learn-not-rated")),
        }
    }

    pub(super) fn open_daily_puzzle(&mut self) -> Result<(), Refusal> {
        self.save();
        self.put(daily_puzzle(&self.store));
        Ok(())
    }

    /// An even game that is under way goes on.
    pub(super) fn start_even_game(&mut self, kind: Kind) -> Result<(), Refusal> {
        let choices = Choices {
            variant: Variant::USUAL,
            ..self.store.settings().choices_for(kind)
        };
        let choices = choices.against(Difficulty::Adaptive);
        match choices == *self.game.choices() && self.game.outcome().is_some() {
            true => self.start_another(),
            false => self.choose(choices),
        }
    }

    /// Keeps a game from being rated once the coach has seen it. An empty board stays unsaved.
    pub(super) fn mark_helped_against_computer(&mut self) {
        let choices = self.game.choices();
        if self.game.is_begun() && choices.lone_human().and(choices.computer()).is_some() {
            self.mark_helped();
        }
    }

    /// Gives a new game against the adaptive opponent its strength.
    pub(super) fn adapt(&mut self) {
        let record = self.game.record();
        if record.strength.is_none()
            && record.choices.seats.contains(&Seat::Adaptive)
            && let Some(ladder) = Ladder::of(self.game.kind())
        {
            let progress = self.store.progress().at(self.game.ruleset());
            let rating = progress.rating_or_first(&ladder);
            self.game.set_strength(rating.opponent(&ladder));
        }
    }

    /// Counts the game, which has just ended.
    pub(super) fn count_progress(&mut self, outcome: Outcome) {
        let record = self.game.record();
        self.rated = self.store.rate(&self.game).map(|it| (record.id, it));
        // A puzzle that was begun before midnight still counts for its own day.
        let today = today::date_now();
        let mut days = [today].into_iter().chain(today.yesterday());
        if let Some(day) = days.find(|&day| is_daily(record, day))
            && outcome == Outcome::Solved
        {
            self.store
                .change_progress(move |it| _ = it.daily_puzzles.insert(day));
        }
    }
}
