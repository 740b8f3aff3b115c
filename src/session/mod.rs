//! One game in progress, for every front end: the computer's turn, autosave, score and coach.
//!
//! Whatever a front end asks, these hold:
//! - Looking never changes a game. A move from its past starts a copy, for practice.
//! - No unfinished game is deleted, unless the player discards it.
//! - Every change is saved when it happens.
//! - A game counts once, and not if it was practice.

mod advice;
mod demo;
mod opening;
mod score;
mod standing;
mod study;
mod task;
#[cfg(test)]
mod tests;
mod training;

pub(crate) use demo::{Branch, Demo};
pub(crate) use opening::{game_to_reopen, game_to_resume};
pub(crate) use score::{Best, Tally};
pub(crate) use standing::daily_puzzle;
pub(crate) use study::Retry;
pub(crate) use training::{Plan, Training};

use crate::games::Kind;
use crate::learn::RatingChange;
use crate::rules::{MoveText, Refusal, refusals};
use crate::store::Store;
use crate::table::{self, Awaiting, Choices, Ending, Event, GameId, Seat, Table, Waker};
use task::Task;

/// What a player can ask for.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    /// A move on the board on show. In a retry or a demonstration it is judged.
    Play(MoveText),
    /// The pass of a side that has nothing else.
    Pass,
    /// Back to the previous turn of a person, or from the start of a game to the one before it.
    Undo,
    Redo,
    /// Gives the game to the computer.
    Resign,
    /// Shows the position after this many moves.
    Look(usize),
    /// Back from the past to the game, or from a copy to the game that it was made of.
    Return,

    NewGame,
    /// A new game with other choices. The present ones do nothing.
    Choose(Choices),
    /// The latest unfinished game of a kind, or else a new one.
    Visit(Kind),
    /// A stored game, finished or not.
    Open(GameId),
    /// A game that was pasted or read from a file.
    Bring(Box<Table>),
    /// From a room's game to one's own of the same kind.
    Leave,
    /// Deletes an unfinished game.
    Discard(GameId),
    /// Gives two people at this screen the names that the settings have for them.
    Rename,

    /// The first step of a hint, or the next. On the computer's turn, it comes after that move.
    Hint,
    /// Whether to keep the value of every move up to date.
    Analyse(bool),
    /// Starts a review of the game, unless it has one.
    Review,
    /// Puts the player before the mistake that was made after this many moves.
    Retry(usize),
    /// Gives up on a mistake, and shows the better move.
    Reveal,
    /// Starts a demonstration of the reviewed move on show, or of the better one.
    Show(Branch),
    /// The next move of a demonstration that is playing.
    Advance,
    /// Stops a demonstration at the position after this many moves.
    Browse(usize),
    /// From a demonstration back to the review or the retry.
    EndDemo,

    /// Puts a lesson or drills in the game's place, until [`Self::Return`]. There, [`Self::Undo`]
    /// takes back a wrong move, [`Self::Reveal`] tells the right one, and [`Self::NewGame`] goes on.
    Train(Plan),
    /// A game against the adaptive opponent.
    EvenGame(Kind),
    DailyPuzzle,
}

refusals! {
    pub(crate) enum Denial in "session" {
        WithAFriend,
        NoHelp,
        GoToLastMove,
        PuzzleIsOn,
        NobodyToResignTo,
        NoSuchGame,
        InPlayElsewhere,
        NoMistake,
        NothingToShow,
        InTraining,
        NotThatMove,
        NoNext,
    }
}

pub(crate) struct Session {
    store: Store,
    game: Table,
    /// A copy of the game at another of its positions, while the player looks at that.
    past: Option<Table>,
    /// The game that this one took the place of, until a person moves in this one.
    replaced: Option<Table>,
    /// The game of which this one is a copy.
    original: Option<Table>,
    /// The unfinished game that was left in order to look at finished ones.
    set_aside: Option<GameId>,
    /// Whether the game mirrors a room, so that only a server may change it.
    is_shared: bool,
    /// The player's move in a shared game, until it is taken to be sent.
    outgoing: Option<MoveText>,
    /// With no waker, slow work is done at once, and so a request may block.
    waker: Option<Waker>,
    /// The seed of the last new game, from which that of the next follows.
    seed: u64,
    turn: Option<Task>,
    advice: advice::Advice,
    study: Option<study::Study>,
    /// The lesson or the drills whose problem is on the table.
    training: Option<Training>,
    score: score::Score,
    /// The last game that was rated, and what it did.
    rated: Option<(GameId, RatingChange)>,
    events: Vec<Event>,
}

impl Session {
    /// A session that does slow work in the background, and calls `waker` when it has a result.
    /// With `None` it does the work at once.
    pub(crate) fn new(store: Store, game: Table, waker: Option<Waker>) -> Self {
        // The games that follow from a stored one's seed may have been played already.
        let is_new = store.stored_id(&game).is_none() && game.outcome().is_none();
        let seed = if is_new {
            game.record().seed
        } else {
            rand::random()
        };
        let mut session = Self {
            seed,
            store,
            game,
            past: None,
            replaced: None,
            original: None,
            set_aside: None,
            is_shared: false,
            outgoing: None,
            waker,
            turn: None,
            advice: advice::Advice::default(),
            study: None,
            training: None,
            score: score::Score::default(),
            rated: None,
            events: Vec::new(),
        };
        if !session.game.is_begun() && session.game.record().names == [None, None] {
            session.seat_people(None);
        }
        session.game.grade_if_own();
        session.adapt();
        session.save();
        session
    }

    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    /// The game as it really stands, which is what is saved and exported.
    pub(crate) fn game(&self) -> &Table {
        &self.game
    }

    /// The game at the position on show.
    pub(crate) fn table(&self) -> &Table {
        self.past.as_ref().unwrap_or(&self.game)
    }

    /// What the position on show waits for. In the past, only a person can move.
    pub(crate) fn awaiting(&self) -> Awaiting {
        match self.table().awaiting() {
            _ if let Some(training) = &self.training => training.awaiting(&self.game),
            Awaiting::Computer(side) | Awaiting::Pass(side) if self.is_looking_back() => {
                Awaiting::Paused(side)
            }
            awaiting => awaiting,
        }
    }

    pub(crate) fn is_looking_back(&self) -> bool {
        self.past.is_some()
    }

    /// Whether the game is a copy, from which [`Request::Return`] leads to the original.
    pub(crate) fn is_copy(&self) -> bool {
        self.original.is_some()
    }

    pub(crate) fn is_shared(&self) -> bool {
        self.is_shared
    }

    fn is_live_with_a_friend(&self) -> bool {
        self.is_shared && self.game.outcome().is_none()
    }

    /// The game that an undo would bring back in place of this one.
    pub(crate) fn replaced(&self) -> Option<&Table> {
        self.replaced.as_ref()
    }

    pub(crate) fn set_aside(&self) -> Option<GameId> {
        self.set_aside
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.table().undo_target().is_some() || self.past.is_none() && self.replaced.is_some()
    }

    pub(crate) fn can_resign(&self) -> bool {
        let (choices, is_on) = (self.game.choices(), self.game.outcome().is_none());
        is_on
            && self.training.is_none()
            && choices.game.offers().opponents
            && choices.lone_human().and(choices.computer()).is_some()
    }

    /// What has changed since the last call, in order.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub(crate) fn take_outgoing(&mut self) -> Option<MoveText> {
        self.outgoing.take()
    }

    /// Carries a request out. A refusal changes nothing.
    pub(crate) fn request(&mut self, request: Request) -> Result<(), Refusal> {
        match request {
            _ if self.training.is_some() => self.request_in_training(request),
            Request::Play(mv) if self.demo().is_some() => self.explore(&mv),
            Request::Undo if self.demo().is_some() => {
                self.browse(self.table().cursor().saturating_sub(1))
            }
            Request::Redo if self.demo().is_some() => self.browse(self.table().cursor() + 1),
            Request::Undo | Request::Redo | Request::NewGame | Request::Resign
                if self.is_live_with_a_friend() =>
            {
                Err(Denial::WithAFriend.into())
            }
            Request::Play(mv) if self.is_trying() => self.attempt(&mv),
            Request::Play(mv) => self.play(mv),
            Request::Pass if self.is_looking_back() => Err(Denial::GoToLastMove.into()),
            Request::Pass => self.move_on(table::Request::Pass),
            Request::Undo => self.undo(),
            Request::Redo => self.redo(),
            Request::Resign => match self.game.choices().lone_human() {
                Some(side) if self.can_resign() => {
                    self.change(table::Request::End(Ending::Resigned(side)))
                }
                _ if self.game.outcome().is_some() => Err(Refusal::GameOver),
                _ => Err(Denial::NobodyToResignTo.into()),
            },
            Request::Look(ply) => self.look(ply),
            Request::Return => match self.original.take_if(|_| self.past.is_none()) {
                Some(original) => self.go_back_to(original),
                None => self.look(self.game.cursor()),
            },
            Request::NewGame => self.start_another(),
            Request::Choose(choices) => self.choose(choices),
            Request::Visit(kind) => self.visit(kind),
            Request::Open(id) => self.open_stored(id),
            Request::Bring(table) => self.bring(*table),
            Request::Leave => self.take_up(self.game.kind()),
            Request::Discard(id) => self.discard(id),
            Request::Rename => self.rename(),
            Request::Hint => self.ask_for_hint(),
            Request::Analyse(is_on) => self.set_analysis(is_on),
            Request::Review => self.start_review(),
            Request::Retry(ply) => self.retry_at(ply),
            Request::Reveal => self.reveal(),
            Request::Show(branch) => self.show(branch),
            Request::Advance => self.advance(),
            Request::Browse(ply) => self.browse(ply),
            Request::EndDemo => self.end_demo(),
            Request::Train(plan) => self.train(plan),
            Request::EvenGame(kind) => self.start_even_game(kind),
            Request::DailyPuzzle => self.open_daily_puzzle(),
        }
    }

    /// Starts the work that the game waits for: the computer's move, or a deal.
    pub(crate) fn think(&mut self) {
        if self.turn.is_none() && !self.is_looking_back() {
            self.turn = match &self.training {
                Some(training) => training.turn(&self.game),
                None => self.game.job().map(|job| Task::start(job, &self.waker)),
            };
        }
    }

    /// Plays the result of [`Self::think`], if it is ready.
    pub(crate) fn take_turn(&mut self) -> Result<(), Refusal> {
        match self.turn.as_mut().and_then(Task::poll) {
            Some(reply) if self.training.is_some() => {
                self.change_in_training(table::Request::Reply(reply))
            }
            Some(reply) => {
                self.turn = None;
                self.move_on(table::Request::Reply(reply))
            }
            None => Ok(()),
        }
    }

    /// Collects what the coach has worked out, and tells whether there was anything.
    pub(crate) fn poll_coach(&mut self) -> Result<bool, Refusal> {
        Ok(self.poll_advice()? | self.poll_study()? | self.poll_training()?)
    }

    /// Runs the clock. It is saved each time that it passes a second.
    pub(crate) fn spend(&mut self, milliseconds: u64) {
        let second = self.game.record().clock_ms / 1000;
        self.game.spend(milliseconds);
        if self.game.record().clock_ms / 1000 != second {
            self.save();
        }
    }

    /// Saves the values of a move in the making, so that they survive a restart.
    pub(crate) fn keep_draft(&mut self, draft: &[Option<u8>]) {
        if !self.is_looking_back() && draft != self.game.record().draft {
            self.game.set_draft(draft);
            self.save();
        }
    }

    /// Notes that the player has seen part of the solution, so that the puzzle sets no best time.
    pub(crate) fn mark_helped(&mut self) {
        self.game.mark_helped();
        self.save();
    }

    /// Shows the game of a room, which these events have led to.
    pub(crate) fn mirror(&mut self, room: &Table, events: Vec<Event>) {
        let has_ended = events.iter().any(|event| matches!(event, Event::Ended(_)));
        if has_ended && room.choices().lone_human().is_some() {
            self.store.keep(room);
        }
        if events.contains(&Event::Opened) {
            self.open(room.clone());
            self.events.pop();
        } else if !self.is_shared {
            return;
        } else if events.is_empty() {
            return self.game.set_names(room.record().names.clone());
        }
        (self.game, self.past, self.is_shared) = (room.clone(), None, true);
        self.events.extend(events);
        self.after_change();
    }

    fn play(&mut self, mv: MoveText) -> Result<(), Refusal> {
        if self.is_live_with_a_friend() {
            if self.is_looking_back() {
                return Err(Denial::GoToLastMove.into());
            }
            self.outgoing = Some(mv);
            return Ok(());
        }
        if self.is_looking_back() && self.has_an_answer_to_hide() {
            return Err(Denial::PuzzleIsOn.into());
        }
        let play = table::Request::Play(mv);
        if self.is_looking_back() || self.game.outcome().is_some() {
            // The move is tried first, so that a refusal leaves no copy behind.
            self.table().clone().request(play.clone())?;
            let copy = self.table().copy_for_practice();
            self.save();
            let original = std::mem::replace(&mut self.game, copy);
            self.original.get_or_insert(original);
            self.is_shared = false;
        }
        self.change(play)?;
        if self.is_analysing() {
            self.mark_helped_against_computer();
        }
        self.replaced = None;
        Ok(())
    }

    /// A loss or a hint on a copy would give away the answer to a puzzle that still counts.
    fn has_an_answer_to_hide(&self) -> bool {
        let game = &self.game;
        game.kind().offers().deals && game.outcome().is_none() && !game.record().practice
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        match (self.table().undo_target(), &self.past) {
            (Some(ply), Some(_)) => self.look(ply),
            (None, Some(_)) => Err(Refusal::NothingToUndo),
            (None, None) if let Some(replaced) = self.replaced.take() => self.go_back_to(replaced),
            (_, None) => self.change(table::Request::Undo),
        }
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        match (self.table().redo_target(), &self.past) {
            (Some(ply), Some(_)) => self.look(ply),
            // The player has looked on through moves that were undone, and now wants them back.
            (None, Some(past)) => self.change(table::Request::Seek(past.cursor())),
            (_, None) => self.change(table::Request::Redo),
        }
    }

    fn look(&mut self, ply: usize) -> Result<(), Refusal> {
        let mut past = self.game.clone();
        past.request(table::Request::Seek(ply))?;
        self.past = (ply != self.game.cursor()).then_some(past);
        self.events.push(Event::Jumped);
        self.after_change();
        Ok(())
    }

    /// The one path by which the game itself changes.
    fn change(&mut self, request: table::Request) -> Result<(), Refusal> {
        let was_over = self.game.outcome().is_some();
        let event = self.game.request(request)?;
        self.events.extend(event);
        self.past = None;
        if let Some(outcome) = self.game.outcome().filter(|_| !was_over) {
            self.store.keep(&self.game);
            self.score.count(&self.game, outcome);
            self.count_progress(outcome);
            self.events.push(Event::Ended(outcome));
        }
        self.after_change();
        Ok(())
    }

    /// Drops all work on the position that was on show, and saves.
    fn after_change(&mut self) {
        self.turn = None;
        self.game.grade_if_own();
        self.renew_advice();
        self.renew_study();
        self.renew_training();
        self.save();
    }

    /// A finished game was filed when it ended, or else is not the player's own.
    pub(crate) fn save(&self) {
        if self.training.is_some() {
            return self.store.flush();
        }
        match self.game.outcome() {
            None => self.store.keep(&self.game),
            Some(_) => self.store.flush(),
        }
        self.store.show(&self.game);
    }

    fn has_a_friend(&self) -> bool {
        self.game.choices().seats.contains(&Seat::Remote)
    }
}

impl Drop for Session {
    /// Saves the last part of a second on the clock, and whatever a full disk held up.
    fn drop(&mut self) {
        self.save();
    }
}
