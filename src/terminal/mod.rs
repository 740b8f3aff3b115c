//! The text front end: it shows a session, and turns typed lines into requests.

mod board;
mod coach;
mod command;
mod console;
mod input;
mod online;
mod play;
mod training;
pub(crate) mod unfinished;

pub(crate) use coach::review_text;
pub(crate) use online::{online_waker, play_online};
pub(crate) use play::play;
pub(crate) use training::train;

use std::io;

use crate::games::Step;
use crate::rules::notation::printable;
use crate::rules::{Hand, Message, Side, Spot, message};
use crate::session::Session;
use crate::store::Store;
use crate::table::{Awaiting, GameId, Seat, Table};
use console::Console;

/// A session, and what the player has been told of it.
struct Terminal {
    session: Session,
    console: Console,
    /// The last opening line.
    opening: Option<Message>,
    /// Whether the game has been reviewed since the board last changed.
    is_reviewed: bool,
    /// The unfinished games, as they were last numbered.
    listed: Option<Vec<GameId>>,
}

impl Terminal {
    fn new(game: Table, store: Store) -> Self {
        Self {
            session: Session::new(store, game, None),
            console: Console::new(),
            opening: None,
            is_reviewed: false,
            listed: None,
        }
    }

    fn show_board(&mut self) -> io::Result<()> {
        self.is_reviewed = false;
        match self.session.awaiting() {
            Awaiting::Deal => Ok(()),
            _ => self.show_marked(None),
        }
    }

    /// Marked cells stand in the brackets that otherwise show a winning line.
    fn show_marked(&mut self, marked: Option<Vec<Spot>>) -> io::Result<()> {
        let table = self.session.table();
        let mut scene = table.scene(&Hand::default());
        scene.winning_lines = marked.map_or(scene.winning_lines, |spots| vec![spots]);
        self.console.show(&scene, table.choices().lone_human())
    }
}

/// The game, and who plays it or at what level and in what mode.
fn opening_line(table: &Table) -> Message {
    let (game, choices) = (table.ruleset(), table.choices());
    let [first, second] = Side::BOTH.map(|at| {
        let side = game.side_name(at);
        match choices.seats[at].difficulty() {
            Some(level) => message!("terminal-player-computer", side, level),
            _ if choices.lone_human() == Some(at) => message!("terminal-player-you", side),
            _ => player(table, at),
        }
    });
    let level = choices
        .level
        .map(|_| choices.players_and_mode(&[None, None], None));
    match game.offers().opponents {
        true => message!("terminal-opening-duel", game, first, second),
        false => message!("terminal-opening-puzzle", game, level),
    }
}

/// `X (Ann)`, or `X`.
fn player(table: &Table, side: Side) -> Message {
    let name = table.record().names[side].as_deref();
    let name = name.map(printable);
    message!("terminal-player", side = table.kind().side_name(side), name)
}

fn is_pass(table: &Table, step: &Step) -> bool {
    step.path.is_empty() && table.kind().offers().opponents
}

/// What is said of a move, unless it was typed here.
fn announcement(table: &Table, step: &Step) -> Option<Message> {
    let side = table.kind().side_name(step.side);
    if is_pass(table, step) {
        return Some(message!("terminal-passes", side));
    }
    (table.choices().seats[step.side] != Seat::Human)
        .then(|| message!("terminal-plays", side, mv = &step.mv))
}
