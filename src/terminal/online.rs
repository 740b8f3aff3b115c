//! A game with a friend, at the prompt.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anstyle::{Ansi256Color, Style};

use super::Console;
use super::online_input::{Command, Due, Input};
use crate::net::{Client, ConnectionStatus, Intent, Link, Offer, RoomEvent, RoomState};
use crate::rules::{Hand, Side};
use crate::store::Store;
use crate::table::{Awaiting, Event, Waker};

/// How long the end of piped input waits for the other player's reply.
const GRACE: Duration = Duration::from_secs(5);
/// How long piped lines wait for a server or an opponent that has gone.
const PATIENCE: Duration = Duration::from_secs(60);

const COMMANDS: &str = "Other commands: resign, draw, undo, rematch, name NAME, help, quit.";

/// The waker for a client that [`play_online`] is to run on this thread.
pub(crate) fn online_waker() -> Waker {
    let this = thread::current();
    Arc::new(move || this.unpark())
}

/// Plays or watches until the player leaves. A host is first shown the link to pass on.
pub(crate) fn play_online(client: Client, store: Store, is_host: bool) -> io::Result<()> {
    let mut visit = Visit {
        client,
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
    client: Client,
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
        if let Some(events) = self.client.poll() {
            self.changed = Instant::now();
            if let Some(room) = self.client.view().room.clone() {
                self.tell(&room, &events)?;
            }
            self.tell_connection()?;
        }
        self.ask()?;
        let (view, waited) = (self.client.view(), self.changed.elapsed());
        let (is_typed, is_sending) = (self.input.is_typed, self.client.is_sending());
        let is_due = |command: &Command| match view.room.as_ref().map(|at| command.due(at)) {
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
        let opponent = view.room.as_ref().and_then(RoomState::opponent);
        let is_alone = self.is_lost || opponent.is_some_and(|player| !player.connected);
        if is_alone && self.input.has_one_waiting() && waited >= GRACE {
            if self.is_over() {
                return Ok(Break(()));
            }
            if view.room.is_none() || waited >= PATIENCE {
                let cause = "the other end does not come back (your seat is kept)";
                return Err(io::Error::other(cause));
            }
        }
        thread::park_timeout(Duration::from_millis(500));
        Ok(Continue(()))
    }

    fn is_over(&self) -> bool {
        let room = self.client.view().room.as_ref();
        room.is_some_and(|room| room.table.outcome().is_some())
    }

    fn say(&mut self, text: impl std::fmt::Display) -> io::Result<()> {
        self.prompt.clear();
        self.console.say(text)
    }

    fn tell_connection(&mut self) -> io::Result<()> {
        let is_lost = match &self.client.view().status {
            ConnectionStatus::Failed(why) => return Err(io::Error::other(why.to_string())),
            connection => *connection == ConnectionStatus::Reconnecting,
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

    fn tell(&mut self, room: &RoomState, events: &[RoomEvent]) -> io::Result<()> {
        let changes_board = |event: &RoomEvent| {
            matches!(
                event,
                RoomEvent::Game(Event::Opened | Event::Moved(_) | Event::Jumped)
            )
        };
        let last_change = events.iter().rposition(changes_board);
        for (at, event) in events.iter().enumerate() {
            self.tell_event(room, event)?;
            if last_change == Some(at) {
                self.prompt.clear();
                let scene = room.table.scene(&Hand::default());
                self.console.show(&scene, room.you)?;
            }
        }
        Ok(())
    }

    fn tell_event(&mut self, room: &RoomState, event: &RoomEvent) -> io::Result<()> {
        let side_name = |side| room.table.kind().side_name(side);
        match event {
            RoomEvent::Game(Event::Opened) => self.introduce(room),
            RoomEvent::Game(Event::Moved(step)) if step.path.is_empty() => self.say(format_args!(
                "{} has no move and must pass.",
                side_name(step.side)
            )),
            RoomEvent::Game(Event::Moved(step)) if room.you != Some(step.side) => {
                self.say(format_args!("{} plays {}.", side_name(step.side), step.mv))
            }
            RoomEvent::Offered(_) if room.question().is_some() => Ok(()),
            RoomEvent::Game(Event::Ended(_)) => {
                let table = &room.table;
                if room.you.is_some() {
                    self.store.keep(table);
                }
                self.say(table.result_line().map(String::from).unwrap_or_default())?;
                let warnings = self.store.take_warnings();
                warnings.iter().try_for_each(|warning| self.say(warning))
            }
            _ => event.message(room).map_or(Ok(()), |text| self.say(text)),
        }
    }

    fn introduce(&mut self, room: &RoomState) -> io::Result<()> {
        if std::mem::take(&mut self.owes_link) {
            let link = self.client.view().link.clone();
            self.say(format_args!("Send this link to a friend:\n{link}"))?;
            if link.is_loopback() {
                self.say("It works on this computer only.")?;
            } else if self.console.is_coloured() && io::stdout().is_terminal() {
                self.say(qr_text(&link))?;
            }
        }
        let kind = room.table.kind();
        let [first, second] = Side::BOTH.map(|side| match room.you == Some(side) {
            true => format!("{} (you)", kind.side_name(side)),
            false => room.title(side).to_string(),
        });
        self.say(format_args!("{kind}: {first} against {second}"))?;
        match room.you {
            Some(_) => self.say(format_args!("Type {}, or help.", kind.info().typing())),
            None => self.say("Both seats are taken, so you are watching."),
        }
    }

    /// Says what is awaited, on a whole line, because news may come before the answer.
    fn ask(&mut self) -> io::Result<()> {
        let view = self.client.view();
        let is_settled = !self.is_lost && !self.client.is_sending();
        let Some(prompt) = view.room.as_ref().filter(|_| is_settled).and_then(prompt) else {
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
        let Some(room) = &self.client.view().room else {
            return self.say("Not connected yet.").map(Continue);
        };
        let (info, question) = (room.table.kind().info(), room.question());
        let is_over = self.is_over();
        match (command, question) {
            (Command::Answer(true), Some(offer)) => self.client.send(Intent::Accept(offer)),
            (Command::Answer(false), _) if is_over => {
                question.inspect(|&offer| self.client.send(Intent::Decline(offer)));
                return Ok(Break(()));
            }
            (Command::Answer(false), Some(offer)) => self.client.send(Intent::Decline(offer)),
            (Command::Answer(_), _) if is_over => self.client.send(Intent::Offer(Offer::Rematch)),
            (Command::Answer(_), _) => self.say("There is no offer to answer.")?,
            (Command::Send(intent), _) => self.client.send(intent),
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

fn prompt(room: &RoomState) -> Option<String> {
    let side_name = |side| room.table.kind().side_name(side);
    Some(match room.table.awaiting() {
        _ if room.question().is_some() => format!("{} Accept? (y/n)", room.offer_text()?),
        Awaiting::Human(side) => format!("{} to move:", side_name(side)),
        Awaiting::Remote(side) if room.players[side].is_none() => {
            "Waiting for a friend to open the link...".into()
        }
        Awaiting::Remote(side) => format!("Waiting for {}...", room.title(side)),
        _ if room.can_offer(Offer::Rematch) => "Play again? (y/n)".into(),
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
