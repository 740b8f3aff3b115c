//! The table that the window shows, and the one way in which the window changes it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::notice::Notice;
use super::preferences::Preferences;
use super::study::Study;
use crate::games::Step;
use crate::rules::{Gesture, Hand, Level, MoveText, Outcome, Refusal, Scene, Side, Spot};
use crate::table::{Awaiting, Happened, Request, Seat, Table};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Occurred>()
        .add_systems(Update, apply_actions.in_set(Phase::Table));
}

#[derive(Resource)]
pub(super) struct Sitting {
    table: Table,
    hand: Hand,
    /// Always the table's scene with this hand.
    scene: Scene,
    /// The game that a new one took the place of. An undo at the start brings it back.
    replaced: Option<Table>,
    /// Whether the table mirrors a room, so that only the server may change it.
    is_shared: bool,
    move_to_send: Option<MoveText>,
}

impl Sitting {
    pub(super) fn new(table: Table) -> Self {
        let hand = Hand::default();
        Self {
            scene: table.scene(&hand),
            table,
            hand,
            replaced: None,
            is_shared: false,
            move_to_send: None,
        }
    }

    pub(super) fn table(&self) -> &Table {
        &self.table
    }

    pub(super) fn hand(&self) -> &Hand {
        &self.hand
    }

    pub(super) fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The side from which the board is seen, if one side is the player's.
    pub(super) fn viewer(&self) -> Option<Side> {
        self.table.choices().lone_human()
    }

    pub(super) fn is_shared(&self) -> bool {
        self.is_shared
    }

    pub(super) fn take_move_to_send(&mut self) -> Option<MoveText> {
        self.move_to_send.take()
    }

    pub(super) fn can_undo(&self) -> bool {
        self.table.undo_target().is_some() || self.replaced.is_some()
    }

    pub(super) fn change_hand<T>(&mut self, change: impl FnOnce(&mut Hand) -> T) -> T {
        let result = change(&mut self.hand);
        self.scene = self.table.scene(&self.hand);
        result
    }

    pub(super) fn spend(&mut self, milliseconds: u64) {
        self.table.spend(milliseconds);
    }

    pub(super) fn mark_helped(&mut self) {
        self.table.mark_helped();
    }
}

/// What happened at the table, for the systems that animate, sound, speak and save.
#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum Occurred {
    Moved(Step),
    /// The board changed by something other than one move.
    Jumped,
    /// Another game is on the table.
    Opened,
    /// The game came to its end just now, as opposed to being shown again.
    Ended(Outcome),
    Refused(Option<Spot>),
}

/// Changes the table, and tells the rest of the window.
#[derive(SystemParam)]
pub(super) struct Play<'w> {
    pub(super) sitting: ResMut<'w, Sitting>,
    pub(super) notice: ResMut<'w, Notice>,
    occurred: MessageWriter<'w, Occurred>,
}

impl Play<'_> {
    pub(super) fn request(&mut self, request: Request) {
        let can_end = !matches!(request, Request::Undo | Request::Redo | Request::Seek(_));
        let occurred = match self.sitting.table.request(request) {
            Err(cause) => return self.refuse(&cause, None),
            Ok(Happened::Nothing) => return,
            Ok(Happened::Moved(step)) => Occurred::Moved(step),
            Ok(Happened::Jumped) => Occurred::Jumped,
        };
        self.sitting.change_hand(Hand::let_go);
        self.notice.expire();
        self.occurred.write(occurred);
        if let (true, Some(outcome)) = (can_end, self.sitting.table.outcome()) {
            self.occurred.write(Occurred::Ended(outcome));
        }
    }

    /// Puts another game on the table.
    pub(super) fn open(&mut self, table: Table) {
        *self.sitting = Sitting::new(table);
        self.notice.expire();
        self.occurred.write(Occurred::Opened);
    }

    /// Puts a new game on the table, from which an undo leads back to an unfinished one.
    pub(super) fn start(&mut self, table: Table) {
        let old = self.sitting.table.clone();
        let is_under_way = old.outcome().is_none() && old.undo_target().is_some();
        let replaced = if is_under_way {
            Some(old)
        } else {
            self.sitting.replaced.take()
        };
        self.open(table);
        self.sitting.replaced = replaced;
    }

    /// Shows a room's table, after these changes to it.
    pub(super) fn mirror(&mut self, table: &Table, changes: Vec<Occurred>) {
        self.sitting.is_shared = true;
        let (old, new) = (self.sitting.table.record(), table.record());
        if !changes.is_empty() || old.names != new.names {
            self.sitting.table = table.clone();
            self.sitting.change_hand(Hand::let_go);
            self.notice.expire();
            self.occurred.write_batch(changes);
        }
    }

    pub(super) fn refuse(&mut self, cause: &Refusal, spot: Option<Spot>) {
        self.notice.refuse(cause);
        self.occurred.write(Occurred::Refused(spot));
    }

    fn gesture(&mut self, gesture: Gesture, study: &mut Study) {
        if !matches!(self.sitting.table.awaiting(), Awaiting::Human(_)) {
            return;
        }
        let position = self.sitting.table.position().clone();
        match self
            .sitting
            .change_hand(|hand| position.respond(hand, gesture))
        {
            Ok(None) => {}
            Ok(Some(mv)) if study.is_trying() => study.attempt(&mv),
            Ok(Some(mv)) => self.play(mv),
            Err(cause) => self.refuse(&cause, self.sitting.hand.cursor),
        }
    }

    fn play(&mut self, mv: MoveText) {
        let table = &self.sitting.table;
        if self.sitting.is_shared && table.outcome().is_none() {
            return match table.is_at_end() {
                true => self.sitting.move_to_send = Some(mv),
                false => self.refuse(&Refusal::new("go to the last move first"), None),
            };
        }
        if table.choices().seats.contains(&Seat::Remote) {
            // The friend's part is over, so the computer takes their seat for the replay.
            let (mut choices, mut line) = (table.choices().clone(), table.line().clone());
            choices.seats = choices.seats.map(|seat| {
                if seat == Seat::Remote {
                    Seat::Computer(Level::Hard)
                } else {
                    seat
                }
            });
            line.truncate(table.cursor());
            *self.sitting = Sitting::new(Table::from_line(choices, line, rand::random()));
        }
        self.sitting.replaced = None;
        self.request(Request::Play(mv));
    }

    fn undo(&mut self) {
        let is_at_start = self.sitting.table.undo_target().is_none();
        match self.sitting.replaced.take_if(|_| is_at_start) {
            Some(replaced) => self.open(replaced),
            None => self.request(Request::Undo),
        }
    }
}

pub(super) fn apply_actions(
    mut actions: MessageReader<Action>,
    mut play: Play,
    mut study: ResMut<Study>,
    mut preferences: ResMut<Preferences>,
) {
    for action in actions.read() {
        match action {
            Action::Board(gesture) => play.gesture(*gesture, &mut study),
            // In a room these two are offers, which go to the friend.
            Action::NewGame if play.sitting.is_shared => {}
            Action::Undo if play.sitting.is_shared && play.sitting.table.outcome().is_none() => {}
            Action::NewGame => {
                let mut next = play.sitting.table.clone();
                let is_one_off = next.choices().seats.contains(&Seat::Remote)
                    || next.kind().is_puzzle() && next.choices().level.is_none();
                if is_one_off || next.request(Request::Restart).is_err() {
                    next = Table::new(preferences.choices_for(next.kind()), rand::random());
                }
                play.start(next);
            }
            Action::Choose(choices) => {
                preferences.change(|settings| settings.remember(choices.clone()));
                play.start(Table::new(choices.clone(), rand::random()));
            }
            Action::Undo => play.undo(),
            Action::Redo => play.request(Request::Redo),
            Action::Seek(ply) => play.request(Request::Seek(*ply)),
            _ => {}
        }
    }
}
