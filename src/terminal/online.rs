//! A game with a friend, at the prompt.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anstyle::{Ansi256Color, Style};

use super::command::{Command, Typed};
use super::input::{Due, Entry, Input, due};
use super::{Terminal, announcement, opening_line};
use crate::net::{
    Client, ConnectionStatus, Intent, Link, Name, Offer, Permit, RoomEvent, RoomState,
};
use crate::rules::{Message, Side, message};
use crate::session::Request;
use crate::store::{Store, minutes_and_seconds};
use crate::table::{Awaiting, Choices, Event, Seat, Table, Waker};

/// How long the end of piped input waits for the other player's reply.
const GRACE: Duration = Duration::from_secs(5);
/// How long piped lines wait for a server or an opponent that has gone.
const PATIENCE: Duration = Duration::from_secs(60);

/// A prompt cannot tick, so it speaks up once when a clock falls below this.
const LITTLE_TIME: Duration = Duration::from_secs(10);

/// The waker for a client that [`play_online`] is to run on this thread.
pub(crate) fn online_waker() -> Waker {
    let this = thread::current();
    Arc::new(move || this.unpark())
}

/// Plays or watches until the player leaves. A host is first shown the link to pass on.
pub(crate) fn play_online(client: Client, store: Store, is_host: bool) -> io::Result<()> {
    // Until the room answers, the session has a game in which nobody here sits. It is never saved.
    let choices = Choices {
        seats: [Seat::Remote; 2],
        ..Choices::usual(Default::default())
    };
    let mut online = Online {
        client,
        terminal: Terminal::new(Table::new(choices, 0), store),
        input: Input::start(),
        owes_link: is_host,
        is_lost: false,
        prompt: None,
        changed: Instant::now(),
        is_warned: false,
    };
    while online.step()?.is_continue() {}
    Ok(())
}

struct Online {
    client: Client,
    terminal: Terminal,
    input: Input,
    owes_link: bool,
    is_lost: bool,
    /// The prompt that is the last line on the screen.
    prompt: Option<Message>,
    changed: Instant,
    /// Whether the player has been told that little time is left.
    is_warned: bool,
}

impl Online {
    fn step(&mut self) -> io::Result<ControlFlow<()>> {
        if let Some(events) = self.client.poll() {
            self.changed = Instant::now();
            if let Some(room) = self.client.view().room.clone() {
                self.tell(&room, &events)?;
            }
            self.tell_connection()?;
        }
        self.ask()?;
        self.warn_of_time()?;
        let (view, waited) = (self.client.view(), self.changed.elapsed());
        let (is_typed, is_sending) = (self.input.is_typed, self.client.is_sending());
        let is_due = |entry: &Entry| match view.room.as_ref().map(|room| due(entry, room)) {
            _ if is_typed => true,
            _ if is_sending => false,
            None | Some(Due::Later) => false,
            Some(Due::Soon) => waited >= GRACE,
            Some(Due::Now) => true,
        };
        if let Some(entry) = self.input.take_if(is_due)? {
            self.prompt = None;
            return match entry {
                Some(Ok(typed)) => self.obey(typed),
                Some(Err(remark)) => self.say(remark).map(Continue),
                None => Ok(Break(())),
            };
        }
        let opponent = view.room.as_ref().and_then(RoomState::opponent);
        let is_alone = self.is_lost || opponent.is_some_and(|player| !player.connected);
        if is_alone && self.input.has_one_waiting() && waited >= GRACE {
            if self.is_over() {
                return Ok(Break(()));
            }
            if view.room.is_none() || waited >= PATIENCE {
                return Err(io::Error::other(message!("terminal-abandoned").to_string()));
            }
        }
        thread::park_timeout(Duration::from_millis(500));
        Ok(Continue(()))
    }

    fn is_over(&self) -> bool {
        self.terminal.session.game().outcome().is_some()
    }

    fn say(&mut self, text: impl std::fmt::Display) -> io::Result<()> {
        self.prompt = None;
        self.terminal.console.say(text)
    }

    fn tell_connection(&mut self) -> io::Result<()> {
        let is_lost = match &self.client.view().status {
            ConnectionStatus::Failed(why) => return Err(io::Error::other(why.to_string())),
            connection => *connection == ConnectionStatus::Reconnecting,
        };
        let opponent = self
            .client
            .view()
            .room
            .as_ref()
            .and_then(RoomState::opponent);
        let has_left = opponent.is_some_and(|player| player.left);
        match (std::mem::replace(&mut self.is_lost, is_lost), is_lost) {
            (false, true) if has_left => Ok(()),
            (false, true) if self.is_over() => self.say(message!("terminal-closed")),
            (false, true) => self.say(message!("terminal-reconnecting")),
            (true, false) => self.say(message!("terminal-reconnected")),
            _ => Ok(()),
        }
    }

    fn tell(&mut self, room: &RoomState, events: &[RoomEvent]) -> io::Result<()> {
        let of_game = |event: &RoomEvent| match event {
            RoomEvent::Game(event) => Some(event.clone()),
            _ => None,
        };
        let session = &mut self.terminal.session;
        session.mirror(&room.table, events.iter().filter_map(of_game).collect());
        // They are told in their places among the room's other events.
        session.take_events();
        let changes_board = |event| of_game(event).is_some_and(|it| !matches!(it, Event::Ended(_)));
        let last_change = events.iter().rposition(changes_board);
        for (at, event) in events.iter().enumerate() {
            let line = match event {
                RoomEvent::Game(Event::Opened) => self.introduce(room).map(|()| None)?,
                RoomEvent::Game(Event::Moved(step)) => announcement(&room.table, step),
                RoomEvent::Game(Event::Ended(_)) => room.table.result_line(),
                RoomEvent::Offered(_) if room.question().is_some() => None,
                _ => event.message(room),
            };
            let warnings = self.terminal.session.store().take_warnings();
            line.into_iter()
                .chain(warnings)
                .try_for_each(|line| self.say(line))?;
            if last_change == Some(at) {
                self.prompt = None;
                self.terminal.show_board()?;
                clocks(room).map(|line| self.say(line)).transpose()?;
            }
        }
        Ok(())
    }

    fn introduce(&mut self, room: &RoomState) -> io::Result<()> {
        if std::mem::take(&mut self.owes_link) {
            let link = self.client.view().link.clone();
            self.say(message!("terminal-send-link", link = link.to_string()))?;
            if link.is_loopback() {
                self.say(message!("terminal-link-is-local"))?;
            } else if self.terminal.console.is_coloured() && io::stdout().is_terminal() {
                self.say(qr_text(&link))?;
            }
        }
        self.say(opening_line(&room.table))?;
        let typing = room.table.ruleset().typing();
        if let Some(clock) = room.clock {
            self.say(message!("terminal-time-control", clock = clock.control))?;
        }
        self.say((room.watching_text()).unwrap_or(message!("terminal-how-to-type", typing)))
    }

    /// Says what is awaited, on a whole line, because news may come before the answer.
    fn ask(&mut self) -> io::Result<()> {
        let is_settled = !self.is_lost && !self.client.is_sending();
        let room = self.client.view().room.as_ref().filter(|_| is_settled);
        if let Some(prompt) = room.and_then(prompt)
            && self.prompt.as_ref() != Some(&prompt)
        {
            self.say(&prompt)?;
            self.prompt = Some(prompt);
        }
        Ok(())
    }

    fn warn_of_time(&mut self) -> io::Result<()> {
        let Some(room) = &self.client.view().room else {
            return Ok(());
        };
        let left = room.you.and_then(|you| room.time_left(you));
        let left = left.filter(|&left| left < LITTLE_TIME);
        let is_running = room.clock.is_some_and(|clock| clock.running == room.you);
        self.is_warned &= left.is_some();
        match left.filter(|_| is_running && !self.is_warned && !self.is_lost) {
            Some(left) => {
                self.is_warned = true;
                self.say(message!(
                    "terminal-little-time",
                    seconds = left.as_secs() + 1
                ))
            }
            None => Ok(()),
        }
    }

    fn obey(&mut self, Typed { command, mv }: Typed) -> io::Result<ControlFlow<()>> {
        let room = self.client.view().room.as_ref();
        let (question, is_over) = (room.and_then(RoomState::question), self.is_over());
        let game = self.terminal.session.game().ruleset();
        let (rules, typing) = (game.rules(), game.typing());
        let intent = match (command, question) {
            (Command::Quit, _) => return Ok(Break(())),
            _ if room.is_none() => Err(message!("terminal-unconnected")),
            (Command::Answer(true), Some(offer)) => Ok(Intent::Accept(offer)),
            (Command::Answer(false), _) if is_over => {
                question.inspect(|&offer| self.client.send(Intent::Decline(offer)));
                return Ok(Break(()));
            }
            (Command::Answer(false), Some(offer)) => Ok(Intent::Decline(offer)),
            (Command::Answer(_), _) if is_over => Ok(Intent::Offer(Offer::Rematch)),
            (Command::Answer(_), _) => Err(message!("terminal-no-offer")),
            (Command::Offer(offer), _) => Ok(Intent::Offer(offer)),
            (Command::Undo, _) => Ok(Intent::Offer(Offer::TakeBack)),
            (Command::Withdraw, _) => (room.and_then(RoomState::own_offer))
                .map(Intent::Withdraw)
                .ok_or(message!("terminal-nothing-to-withdraw")),
            (Command::Free, _) => {
                let you = room.and_then(|room| room.you).unwrap_or(Side::First);
                Ok(Intent::Free(!you))
            }
            (Command::Sit, _) => Ok(Intent::Sit),
            (Command::Clock, _) => Err(room
                .and_then(clocks)
                .unwrap_or(message!("terminal-no-clock"))),
            (Command::Resign, _) => Ok(Intent::Resign),
            (Command::Name(name), _) => Name::read(&name)
                .map(Intent::Rename)
                .map_err(|cause| cause.sentence()),
            (Command::Hint, _) => Err(message!("terminal-no-hints")),
            (Command::Redo, _) => Err(message!("terminal-no-redo")),
            (Command::Empty, _) => Err(message!("terminal-empty-line", typing)),
            (Command::Help, _) => Err(message!("terminal-help-online", rules, typing)),
            (shown @ (Command::Analyse | Command::Review | Command::Export | Command::Code), _) => {
                return self.terminal.obey(&shown).map(|_| Continue(()));
            }
            (Command::Move | Command::Skip | Command::Stop, _) => {
                self.terminal.send(Request::Play(mv))?;
                let outgoing = self.terminal.session.take_outgoing();
                outgoing
                    .into_iter()
                    .for_each(|mv| self.client.send(Intent::Move(mv)));
                return Ok(Continue(()));
            }
            _ => Err(message!("terminal-not-online")),
        };
        match intent {
            Ok(intent) => self.client.send(intent),
            Err(remark) => self.say(remark)?,
        }
        Ok(Continue(()))
    }
}

fn clocks(room: &RoomState) -> Option<Message> {
    let [first, second] = Side::BOTH.map(|side| room.table.kind().side_name(side));
    let time = |side| {
        Some(minutes_and_seconds(
            room.time_left(side)?.as_millis() as u64 + 999,
        ))
    };
    Some(message!(
        "terminal-clocks",
        first,
        first_time = time(Side::First)?,
        second,
        second_time = time(Side::Second)?
    ))
}

fn prompt(room: &RoomState) -> Option<Message> {
    let kind = room.table.kind();
    Some(match room.table.awaiting() {
        _ if room.question().is_some() => message!("terminal-accept", offer = room.offer_text()?),
        _ if room.may(Permit::Sit) => message!("terminal-may-sit"),
        Awaiting::Human(side) => message!("terminal-to-move", side = kind.side_name(side)),
        Awaiting::Remote(side) if room.players[side].is_none() => message!("terminal-await-friend"),
        Awaiting::Remote(side) => message!("terminal-await-move", player = room.title(side)),
        _ if room.may(Offer::Rematch) => message!("terminal-play-again"),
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
