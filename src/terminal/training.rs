//! Lessons and drills at the prompt.

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};

use super::coach::{figures_text, wrapped};
use super::command::{Command, Typed};
use super::{Terminal, announcement};
use crate::rules::{Message, message};
use crate::session::{Plan, Request, Training};
use crate::store::Store;
use crate::table::{Awaiting, Event, Table};

/// Sets the problems of a plan until they run out, the player leaves or the input ends. `game`
/// stays as it is.
pub(crate) fn train(plan: Plan, game: Table, store: Store) -> io::Result<()> {
    let mut terminal = Terminal::new(game, store);
    terminal.send(Request::Train(plan))?;
    while terminal.set_problem()?.is_continue() {}
    terminal.warn();
    Ok(())
}

impl Terminal {
    fn is_training(&self, test: fn(&Training) -> bool) -> bool {
        self.session.training().is_some_and(test)
    }

    /// Goes through one problem, and then on to any next.
    fn set_problem(&mut self) -> io::Result<ControlFlow<()>> {
        let Some(training) = self.session.training() else {
            return Ok(Break(()));
        };
        let (title, place) = (training.title(), training.place());
        let typing = self.session.game().ruleset().typing();
        if self.opening.replace(title.clone()).is_none() {
            (self.console).say(message!("terminal-how-to-type", typing))?;
        }
        self.console.say("")?;
        (self.console).say(message!("terminal-problem", title, place))?;
        self.show_problem()?;
        while !self.is_training(Training::is_solved) {
            self.warn();
            let typed = self.console.ask(message!("terminal-your-move"))?;
            let Some(Typed { command, mv }) = typed else {
                return Ok(Break(()));
            };
            let request = match command {
                Command::Quit | Command::Stop => return Ok(Break(())),
                Command::Skip => break,
                Command::Hint => Request::Hint,
                Command::Help | Command::Empty => {
                    let typing = self.session.game().ruleset().typing();
                    (self.console).say(message!("terminal-help-training", typing))?;
                    continue;
                }
                _ => Request::Play(mv),
            };
            if self.consult(request)? {
                self.answer()?;
            }
        }
        self.go_on()
    }

    /// Plays the other side's reply and shows the result. A wrong move is then taken back.
    fn answer(&mut self) -> io::Result<()> {
        if matches!(self.session.awaiting(), Awaiting::Computer(_)) {
            self.session.think();
            let done = self.session.take_turn();
            self.refuse(done)?;
        }
        for event in self.session.take_events() {
            if let Event::Moved(step) = event
                && let Some(text) = announcement(self.session.game(), &step)
            {
                self.console.say(text)?;
            }
        }
        self.show_problem()?;
        if self.is_training(Training::is_wrong) {
            self.send(Request::Undo)?;
            self.show_problem()?;
        }
        Ok(())
    }

    fn show_problem(&mut self) -> io::Result<()> {
        let Some(training) = self.session.training() else {
            return Ok(());
        };
        let (hint, is_solved) = (training.shown().clone(), training.is_solved());
        let is_asking = !is_solved && !training.is_wrong();
        let words = [
            training.rule().filter(|_| !training.is_wrong()),
            Some(Message::from(hint.reason.clone())),
            training.rating_change().filter(|_| is_solved),
            (hint.mv.as_ref().filter(|_| is_asking)).map(|mv| message!("terminal-hint-move", mv)),
        ];
        self.show_marked(Some(hint.reason.spots.clone()).filter(|it| !it.is_empty()))?;
        if !hint.figures.is_empty() {
            (self.console).say(figures_text(self.session.table(), &hint))?;
        }
        let mut lines = words
            .iter()
            .flatten()
            .flat_map(|it| wrapped(&it.to_string()));
        lines.try_for_each(|line| self.console.say(line))
    }

    fn go_on(&mut self) -> io::Result<ControlFlow<()>> {
        let Some(training) = self.session.training() else {
            return Ok(Break(()));
        };
        if training.has_more() {
            return self.send(Request::NewGame).map(Continue);
        }
        let (game, lesson) = (self.session.game().kind().info().id, training.lesson());
        let drills = lesson.filter(|_| training.further_drills().is_some());
        let lines = [
            training.conclusion(),
            drills.map(|it| message!("terminal-offer-drills", game, idea = it.topic.name())),
            (lesson.and_then(|it| it.next()))
                .map(|it| message!("terminal-offer-lesson", name = it.id())),
        ];
        for line in lines.into_iter().flatten() {
            self.console.say(line)?;
        }
        Ok(Break(()))
    }
}
