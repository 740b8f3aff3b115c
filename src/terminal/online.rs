//! A game with a friend, at the prompt.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anstyle::{Ansi256Color, Style};

use super::Console;
use super::online_input::{Command, Due, Input};
use crate::net::{Connection, Event, Intent, Link, Meeting, Offer, Session};
use crate::rules::{Hand, Side};
use crate::store::Store;
use crate::table::{Awaiting, Waker};

/// How long the end of piped input waits for the other player's reply.
const GRACE: Duration = Duration::from_secs(5);
/// How long piped lines wait for a server or an opponent that has gone.
const PATIENCE: Duration = Duration::from_secs(60);

const COMMANDS: &str = "Other commands: resign, draw, undo, rematch, name NAME, help, quit.";

/// The waker for a session that [`play_online`] is to run on this thread.
pub(crate) fn online_waker() -> Waker {
    let this = thread::current();
    Arc::new(move || this.unpark())
}

/// Plays or watches until the player leaves. A host is first shown the link to pass on.
pub(crate) fn play_online(session: Session, store: Store, is_host: bool) -> io::Result<()> {
    let mut visit = Visit {
        session,
        store,
        console: Console::new(),
        input: Input::start(),
        owes_link: is_host,
        is_lost: false,
        prompt: String::new(),
        changed: Instant::now(),
    };
    while visit.step()?.is_continue() {}
    Ok(())
}

struct Visit {
    session: Session,
    store: Store,
    console: Console,
    input: Input,
    owes_link: bool,
    is_lost: bool,
    /// The prompt that is the last line on the screen, or nothing.
    prompt: String,
    changed: Instant,
}

impl Visit {
    fn step(&mut self) -> io::Result<ControlFlow<()>> {
        if let Some(events) = self.session.poll() {
            self.changed = Instant::now();
            if let Some(meeting) = self.session.view().meeting.clone() {
                self.tell(&meeting, &events)?;
            }
            self.tell_connection()?;
        }
        self.ask()?;
        let (view, waited) = (self.session.view(), self.changed.elapsed());
        let (is_typed, is_sending) = (self.input.is_typed, self.session.is_sending());
        let is_due = |command: &Command| match view.meeting.as_ref().map(|at| command.due(at)) {
            _ if is_typed => true,
            _ if is_sending => false,
            None | Some(Due::Later) => false,
            Some(Due::Soon) => waited >= GRACE,
            Some(Due::Now) => true,
        };
        if let Some(command) = self.input.take_if(is_due)? {
            self.prompt.clear();
            return self.obey(command);
        }
        let opponent = view.meeting.as_ref().and_then(Meeting::opponent);
        let is_alone = self.is_lost || opponent.is_some_and(|player| !player.connected);
        if is_alone && self.input.has_one_waiting() && waited >= GRACE {
            if self.is_over() {
                return Ok(Break(()));
            }
            if view.meeting.is_none() || waited >= PATIENCE {
                let cause = "the other end does not come back (your seat is kept)";
                return Err(io::Error::other(cause));
            }
        }
        thread::park_timeout(Duration::from_millis(500));
        Ok(Continue(()))
    }

    fn is_over(&self) -> bool {
        let meeting = self.session.view().meeting.as_ref();
        meeting.is_some_and(|meeting| meeting.table.outcome().is_some())
    }

    fn say(&mut self, text: impl std::fmt::Display) -> io::Result<()> {
        self.prompt.clear();
        self.console.say(text)
    }

    fn tell_connection(&mut self) -> io::Result<()> {
        let is_lost = match &self.session.view().connection {
            Connection::Failed(why) => return Err(io::Error::other(why.clone())),
            connection => *connection == Connection::Reconnecting,
        };
        match (std::mem::replace(&mut self.is_lost, is_lost), is_lost) {
            (false, true) if self.is_over() => {
                self.say("The connection has closed. Type quit to leave, or wait for it.")
            }
            (false, true) => self.say("There is no connection. Trying again..."),
            (true, false) => self.say("Connected again."),
            _ => Ok(()),
        }
    }

    fn tell(&mut self, meeting: &Meeting, events: &[Event]) -> io::Result<()> {
        let changes_board =
            |event: &Event| matches!(event, Event::Began | Event::Moved(_) | Event::Jumped);
        let last_change = events.iter().rposition(changes_board);
        for (at, event) in events.iter().enumerate() {
            self.tell_event(meeting, event)?;
            if last_change == Some(at) {
                self.prompt.clear();
                let scene = meeting.table.scene(&Hand::default());
                self.console.show(&scene, meeting.you)?;
            }
        }
        Ok(())
    }

    fn tell_event(&mut self, meeting: &Meeting, event: &Event) -> io::Result<()> {
        let side_name = |side| meeting.table.kind().side_name(side);
        match event {
            Event::Began => self.introduce(meeting),
            Event::Moved(step) if step.path.is_empty() => self.say(format_args!(
                "{} has no move and must pass.",
                side_name(step.side)
            )),
            Event::Moved(step) if meeting.you != Some(step.side) => {
                self.say(format_args!("{} plays {}.", side_name(step.side), step.mv))
            }
            Event::Offered if meeting.question().is_none() => {
                meeting.offer_text().map_or(Ok(()), |text| self.say(text))
            }
            Event::Finished(table) => {
                if meeting.you.is_some() {
                    self.store.keep(table);
                }
                self.say(table.result_line().map(String::from).unwrap_or_default())?;
                let warnings = self.store.take_warnings();
                warnings.iter().try_for_each(|warning| self.say(warning))
            }
            Event::Notice(sentence) | Event::Refused(sentence) => self.say(sentence),
            Event::Moved(_) | Event::Jumped | Event::Offered => Ok(()),
        }
    }

    fn introduce(&mut self, meeting: &Meeting) -> io::Result<()> {
        if std::mem::take(&mut self.owes_link) {
            let link = self.session.view().link.clone();
            self.say(format_args!("Send this link to a friend:\n{link}"))?;
            if link.is_loopback() {
                self.say("It works on this computer only.")?;
            } else if self.console.is_coloured() && io::stdout().is_terminal() {
                self.say(qr_text(&link))?;
            }
        }
        let kind = meeting.table.kind();
        let [first, second] = Side::BOTH.map(|side| match meeting.you == Some(side) {
            true => format!("{} (you)", kind.side_name(side)),
            false => meeting.title(side),
        });
        self.say(format_args!("{kind}: {first} against {second}"))?;
        match meeting.you {
            Some(_) => self.say(format_args!("Type {}, or help.", kind.info().typing())),
            None => self.say("Both seats are taken, so you are watching."),
        }
    }

    /// Says what is awaited, on a whole line, because news may come before the answer.
    fn ask(&mut self) -> io::Result<()> {
        let view = self.session.view();
        let is_settled = !self.is_lost && !self.session.is_sending();
        let Some(prompt) = view
            .meeting
            .as_ref()
            .filter(|_| is_settled)
            .and_then(prompt)
        else {
            return Ok(());
        };
        if prompt != self.prompt {
            self.console.say(&prompt)?;
            self.prompt = prompt;
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> io::Result<ControlFlow<()>> {
        if matches!(command, Command::Quit | Command::EndOfInput) {
            return Ok(Break(()));
        }
        let Some(meeting) = &self.session.view().meeting else {
            return self.say("Not connected yet.").map(Continue);
        };
        let (info, question) = (meeting.table.kind().info(), meeting.question());
        let is_over = self.is_over();
        match (command, question) {
            (Command::Answer(true), Some(offer)) => self.session.send(Intent::Accept(offer)),
            (Command::Answer(false), _) if is_over => {
                question.inspect(|&offer| self.session.send(Intent::Decline(offer)));
                return Ok(Break(()));
            }
            (Command::Answer(false), Some(offer)) => self.session.send(Intent::Decline(offer)),
            (Command::Answer(_), _) if is_over => self.session.send(Intent::Offer(Offer::Rematch)),
            (Command::Answer(_), _) => self.say("There is no offer to answer.")?,
            (Command::Send(intent), _) => self.session.send(intent),
            (Command::Remark(sentence), _) => self.say(sentence)?,
            (Command::Empty, _) => {
                self.say(format_args!("The line is empty. Type {}.", info.typing()))?;
            }
            (Command::Help | Command::Quit | Command::EndOfInput, _) => self.say(format_args!(
                "{}\nTo move, type {}.\n{COMMANDS}",
                info.rules(),
                info.typing()
            ))?,
        }
        Ok(Continue(()))
    }
}

fn prompt(meeting: &Meeting) -> Option<String> {
    let side_name = |side| meeting.table.kind().side_name(side);
    Some(match meeting.table.awaiting() {
        _ if meeting.question().is_some() => format!("{} Accept? (y/n)", meeting.offer_text()?),
        Awaiting::Human(side) => format!("{} to move:", side_name(side)),
        Awaiting::Remote(side) if meeting.players[side].is_none() => {
            "Waiting for a friend to open the link...".into()
        }
        Awaiting::Remote(side) => format!("Waiting for {}...", meeting.title(side)),
        _ if meeting.can_offer(Offer::Rematch) => "Play again? (y/n)".into(),
        _ => return None,
    })
}

/// The link's QR code in half blocks, black on white whatever the terminal's colours are.
fn qr_text(link: &Link) -> String {
    const MARGIN: usize = 2;
    let code = link.qr_code();
    let is_dark = |x: usize, y: usize| {
        let row = code.get(y.wrapping_sub(MARGIN));
        row.and_then(|row| row.get(x.wrapping_sub(MARGIN))) == Some(&true)
    };
    let ink = Style::new()
        .fg_color(Some(Ansi256Color(16).into()))
        .bg_color(Some(Ansi256Color(231).into()));
    let size = code.len() + 2 * MARGIN;
    let line = |y| {
        let pair = |x| usize::from(is_dark(x, y)) + 2 * usize::from(is_dark(x, y + 1));
        let blocks: String = (0..size).map(|x| [' ', '▀', '▄', '█'][pair(x)]).collect();
        format!("{ink}{blocks}{ink:#}\n")
    };
    (0..size).step_by(2).map(line).collect()
}
