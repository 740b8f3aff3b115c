//! A game at this screen.

use std::io::{self, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;

use super::command::{Command, Typed};
use super::{Terminal, announcement, is_pass, opening_line, player};
use crate::rules::{Refusal, Side, message};
use crate::session::Request;
use crate::store::Store;
use crate::table::{Awaiting, Event, Seat, Table};
use crate::transcript::{write_game, write_position};

/// Plays games until the player leaves or the input ends.
pub(crate) fn play(game: Table, store: Store) -> io::Result<()> {
    let mut terminal = Terminal::new(game, store);
    terminal.warn();
    terminal.introduce()?;
    while terminal.step()?.is_continue() {}
    Ok(())
}

impl Terminal {
    /// Shows another game, under its opening line unless that is as before.
    fn introduce(&mut self) -> io::Result<()> {
        let game = self.session.game();
        let opening = opening_line(game);
        if self.opening.replace(opening.clone()).as_ref() != Some(&opening) {
            self.console.say(opening)?;
            if game.choices().seats.contains(&Seat::Human) {
                let typing = game.ruleset().typing();
                self.console.say(message!("terminal-how-to-type", typing))?;
            }
        }
        self.show_board()
    }

    fn step(&mut self) -> io::Result<ControlFlow<()>> {
        let done = match self.session.awaiting() {
            Awaiting::Human(side) => return self.ask_for_move(side),
            Awaiting::Over(_) => return self.conclude(),
            Awaiting::Remote(_) => return Ok(Break(())),
            Awaiting::Pass(_) => self.session.request(Request::Pass),
            Awaiting::Paused(_) => self.session.request(Request::Redo),
            Awaiting::Computer(_) | Awaiting::Deal => {
                self.session.think();
                self.session.take_turn()
            }
        };
        self.refuse(done)?;
        self.tell_events()?;
        Ok(Continue(()))
    }

    fn ask_for_move(&mut self, side: Side) -> io::Result<ControlFlow<()>> {
        let game = self.session.game().ruleset();
        let asked = Instant::now();
        let typed = self.console.ask(match game.offers().opponents {
            true => message!("terminal-to-move", side = game.side_name(side)),
            false => message!("terminal-your-move"),
        })?;
        self.session.spend(asked.elapsed().as_millis() as u64);
        let Some(Typed { command, mv }) = typed.filter(|it| it.command != Command::Quit) else {
            return Ok(Break(()));
        };
        if command == Command::Empty {
            let typing = game.typing();
            self.console.say(message!("terminal-empty-line", typing))?;
        } else if !self.obey(&command)? {
            self.send(Request::Play(mv))?;
        }
        self.tell_events()?;
        Ok(Continue(()))
    }

    /// Carries out a command, and tells whether it is one that this prompt has a use for.
    pub(super) fn obey(&mut self, command: &Command) -> io::Result<bool> {
        let game = self.session.game().ruleset();
        let has_review = game.offers().review;
        match *command {
            Command::Undo => self.send(Request::Undo),
            Command::Redo => self.send(Request::Redo),
            Command::Resign => self.send(Request::Resign),
            Command::Goto(Some(ply)) => self.send(Request::Look(ply)),
            Command::Goto(None) => self.console.say(message!("terminal-goto-usage")),
            Command::Unfinished => self.list_unfinished(),
            Command::Resume(Some(number)) => self.resume(number),
            Command::Discard(Some(number)) => self.discard(number),
            Command::Resume(None) | Command::Discard(None) => self.list_unfinished(),
            Command::Help => {
                let (rules, typing) = (game.rules(), game.typing());
                (self.console).say(message!("terminal-help", rules, typing, has_review))
            }
            Command::Hint => self.hint(),
            Command::Analyse | Command::Review | Command::Retry if !has_review => {
                self.console.say(message!("terminal-no-review"))
            }
            Command::Analyse => self.analyse(),
            Command::Review => self.review(),
            Command::Retry => self.retry(),
            Command::Export => self.console.say(write_game(self.session.game())),
            Command::Code => self.console.say(write_position(self.session.table())),
            _ => return Ok(false),
        }?;
        Ok(true)
    }

    pub(super) fn send(&mut self, request: Request) -> io::Result<()> {
        let done = self.session.request(request);
        self.refuse(done)
    }

    pub(super) fn refuse(&mut self, done: Result<(), Refusal>) -> io::Result<()> {
        done.or_else(|cause| self.console.say(cause.sentence()))
    }

    pub(super) fn warn(&self) {
        for warning in self.session.store().take_warnings() {
            let _ = writeln!(io::stderr(), "noughts: {warning}");
        }
    }

    /// Shows what has changed, and tells whether anything has.
    fn tell_events(&mut self) -> io::Result<bool> {
        self.warn();
        let events = self.session.take_events();
        for event in &events {
            match event {
                Event::Opened => self.introduce()?,
                Event::Jumped => self.show_board()?,
                Event::Moved(step) => {
                    if let Some(text) = announcement(self.session.game(), step) {
                        self.console.say(text)?;
                    }
                    if !is_pass(self.session.game(), step) {
                        self.show_board()?;
                    }
                }
                Event::Ended(_) => {}
            }
        }
        Ok(!events.is_empty())
    }

    fn conclude(&mut self) -> io::Result<ControlFlow<()>> {
        let (game, tally) = (self.session.game(), self.session.tally());
        let offers = game.kind().offers();
        let [first, second] = Side::BOTH.map(|side| player(game, side));
        let ([first_wins, second_wins], draws) = (tally.wins, tally.draws);
        let score = message!(
            "terminal-score",
            first,
            first_wins,
            second,
            second_wins,
            draws
        );
        let can_learn = offers.review && game.choices().seats.contains(&Seat::Human);
        // A script that plays a fixed level gets the lines that it knows.
        let is_told = self.console.is_interactive() || game.record().strength.is_some();
        let lines = [
            game.result_line(),
            offers.opponents.then_some(score),
            self.session.rating_line().filter(|_| is_told),
            can_learn.then(|| message!("terminal-offer-review")),
        ];
        for line in lines.into_iter().flatten() {
            self.console.say(line)?;
        }
        // Commands work here too, and one that changes the board withdraws the question.
        while !self.tell_events()? {
            let typed = self.console.ask(message!("terminal-play-again"))?;
            match typed.map_or(Command::Quit, |it| it.command) {
                Command::Answer(true) => self.send(Request::NewGame)?,
                Command::Answer(false) | Command::Quit => return Ok(Break(())),
                command if self.obey(&command)? => {}
                _ => self.console.say(message!("terminal-yes-or-no"))?,
            }
        }
        Ok(Continue(()))
    }
}
