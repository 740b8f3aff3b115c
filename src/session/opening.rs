//! Putting another game on the table. The one that leaves is always kept.

use rand::{RngExt, SeedableRng};

use super::{Denial, Session, Training};
use crate::games::{Kind, Ruleset};
use crate::rules::{GameRng, Refusal, Side, message};
use crate::store::Store;
use crate::table::{Awaiting, Choices, Event, GameId, Seat, Table};

/// The game that was on show last; or if that is over, an unfinished one; or else a new one.
pub(crate) fn game_to_reopen(store: &Store) -> Table {
    let shown = store.last_shown().filter(|game| game.outcome().is_none());
    shown
        .or_else(|| store.latest_unfinished(None))
        .unwrap_or_else(|| {
            let settings = store.settings();
            Table::new(settings.choices_for(settings.last_game()), rand::random())
        })
}

/// The latest unfinished game, of one kind or of any. The computer's first move is enough for one.
pub(crate) fn game_to_resume(store: &Store, kind: Option<Kind>) -> Option<Table> {
    let is_meant = |game: &Table| game.cursor() > 0 && kind.is_none_or(|kind| kind == game.kind());
    let shown = store.last_shown().filter(|game| game.outcome().is_none());
    (shown.filter(is_meant)).or_else(|| store.latest_unfinished(kind))
}

impl Session {
    pub(super) fn open(&mut self, game: Table) {
        self.save();
        self.put(game);
    }

    /// Does not save the game that leaves, which may be gone or older than its file.
    pub(super) fn put(&mut self, game: Table) {
        self.put_with(game, None);
    }

    pub(super) fn put_with(&mut self, game: Table, training: Option<Training>) {
        let is_left = self.game.outcome().is_none() && self.original.is_none();
        let left = self.store.stored_id(&self.game).filter(|_| is_left);
        self.set_aside = left.or(self.set_aside).filter(|_| game.outcome().is_some());
        (self.game, self.training) = (game, training);
        self.adapt();
        (self.past, self.replaced, self.original) = (None, None, None);
        (self.is_shared, self.outgoing, self.study) = (false, None, None);
        self.events.push(Event::Opened);
        self.after_change();
    }

    pub(super) fn go_back_to(&mut self, game: Table) -> Result<(), Refusal> {
        self.open(game);
        Ok(())
    }

    /// Opens a game from whose start an undo leads back to the last one that was played.
    fn replace(&mut self, game: Table) {
        let is_worth_it = self.game.is_begun() && !self.is_live_with_a_friend();
        let replaced = is_worth_it
            .then(|| self.game.clone())
            .or(self.replaced.take());
        self.open(game);
        self.replaced = replaced;
    }

    fn next_seed(&mut self) -> u64 {
        self.seed = GameRng::seed_from_u64(self.seed).random();
        self.seed
    }

    fn usual_game(&mut self, kind: Kind) -> Table {
        Table::new(self.store.settings().choices_for(kind), self.next_seed())
    }

    pub(super) fn start_another(&mut self) -> Result<(), Refusal> {
        let (last, mut next) = (self.game.clone(), self.game.clone());
        let is_brought = last.kind().offers().deals && last.choices().level.is_none();
        next.restart(self.next_seed());
        // A field of the player's own size is the one thing brought that can be dealt again.
        // A game from a file says nothing of whom the player wants to meet.
        let is_from_a_file = last.record().practice
            && last.outcome().is_some()
            && self.store.stored_id(&last).is_none();
        if self.has_a_friend()
            || is_from_a_file && last.kind().offers().opponents
            || is_brought && next.awaiting() == Awaiting::Deal
        {
            next = self.usual_game(last.kind());
        }
        self.replace(next);
        self.seat_people(Some(&last).filter(|_| !is_from_a_file));
        Ok(())
    }

    pub(super) fn choose(&mut self, mut choices: Choices) -> Result<(), Refusal> {
        choices.variant = Ruleset::new(choices.game, choices.variant)?.variant();
        if choices != *self.game.choices() {
            self.store
                .change_settings(|it| it.remember(choices.clone()));
            let seed = self.next_seed();
            self.replace(Table::new(choices, seed));
            self.seat_people(None);
        }
        Ok(())
    }

    pub(super) fn visit(&mut self, kind: Kind) -> Result<(), Refusal> {
        self.store
            .change_settings(|it| it.remember(it.choices_for(kind)));
        if self.game.kind() == kind && self.game.outcome().is_none() {
            return Ok(());
        }
        self.take_up(kind)
    }

    /// Opens the latest unfinished game of a kind, or else a new one.
    pub(super) fn take_up(&mut self, kind: Kind) -> Result<(), Refusal> {
        match self.store.latest_unfinished(Some(kind)) {
            Some(game) => self.open(game),
            None => {
                let game = self.usual_game(kind);
                self.replace(game);
                self.replaced.take_if(|game| game.kind() != kind);
                self.seat_people(None);
            }
        }
        Ok(())
    }

    pub(super) fn open_stored(&mut self, id: GameId) -> Result<(), Refusal> {
        self.save();
        let store = &self.store;
        let game = store
            .unfinished_game(id)
            .or_else(|| store.finished_game(id));
        self.put(game.ok_or(Denial::NoSuchGame)?);
        Ok(())
    }

    pub(super) fn bring(&mut self, game: Table) -> Result<(), Refusal> {
        self.replace(game);
        Ok(())
    }

    pub(super) fn discard(&mut self, id: GameId) -> Result<(), Refusal> {
        let store = self.store.clone();
        let is_it = |game: &Table| game.outcome().is_none() && store.stored_id(game) == Some(id);
        let held = [
            Some(&self.game),
            self.replaced.as_ref(),
            self.original.as_ref(),
        ];
        let [is_on_show, is_replaced, is_original] = held.map(|game| game.is_some_and(is_it));
        if !store.discard(id) {
            return Err(Denial::InPlayElsewhere.into());
        }
        self.replaced.take_if(|_| is_replaced);
        self.original.take_if(|_| is_original);
        if is_on_show {
            let game = self.usual_game(self.game.kind());
            self.put(game);
            self.seat_people(None);
        }
        Ok(())
    }

    pub(super) fn rename(&mut self) -> Result<(), Refusal> {
        if self.game.outcome().is_none() {
            self.seat_people(Some(&self.game.clone()));
            self.look(self.table().cursor())?;
        }
        Ok(())
    }

    /// Names two people at this screen. If they take turns, they swap sides after a finished game.
    pub(super) fn seat_people(&mut self, last: Option<&Table>) {
        if self.game.choices().seats != [Seat::Human; 2] {
            return;
        }
        let settings = self.store.settings();
        let mut names = Side::BOTH.map(|side| {
            let numbered = || message!("players-numbered", number = [1, 2][side]).into();
            settings.players[side]
                .clone()
                .or(settings.take_turns.then(numbered))
        });
        if let Some(last) = last.filter(|_| settings.take_turns) {
            // One name is enough to tell, as the other may just have been changed.
            let had_other_side = |side: Side| last.record().names[!side] == names[side];
            let had_swapped = Side::BOTH.into_iter().any(had_other_side);
            if had_swapped != last.outcome().is_some() {
                names.reverse();
            }
        }
        self.game.set_names(names);
        self.save();
    }
}
