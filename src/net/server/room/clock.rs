//! A room's clocks, as they are stored.

use serde::{Deserialize, Serialize};

use super::Room;
use crate::net::server::database::Uptime;
use crate::net::{Clocks, TimeControl};
use crate::rules::Side;
use crate::table::Ending;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Clock {
    control: TimeControl,
    /// Without what has been spent since the running one started.
    left_ms: [u64; 2],
    /// Whether either has run in this game.
    has_started: bool,
    running: Option<(Side, Uptime)>,
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Self {
        Self {
            control,
            left_ms: [control.start_ms; 2],
            has_started: false,
            running: None,
        }
    }

    /// Charges the side whose clock ran.
    fn stop(&mut self, now: Uptime) {
        if let Some((side, since)) = self.running.take() {
            self.left_ms[side] = self.left_ms[side].saturating_sub(now.since(since));
        }
    }

    pub(super) fn add_increment(&mut self, side: Side) {
        if self.has_started {
            self.left_ms[side] += self.control.increment_ms;
        }
    }

    /// Whose time is running out, and when it will have.
    fn deadline(&self) -> Option<(Side, Uptime)> {
        let (side, since) = self.running?;
        Some((side, since.after(self.left_ms[side])))
    }

    pub(super) fn reading(mut self, now: Uptime, out_of_time: Option<Side>) -> Clocks {
        let running = self.running.map(|(side, _)| side);
        self.stop(now);
        Clocks {
            control: self.control,
            left_ms: self.left_ms,
            running,
            out_of_time,
        }
    }
}

impl Room {
    /// Whether a clock that stands should run. It first does once a move has been made and both
    /// players are there. After a restart of the server, it does as soon as either is.
    pub(in crate::net::server) fn is_clock_due(&self, connected: [bool; 2]) -> bool {
        let is_wanted = |clock: Clock| match clock.has_started {
            true => clock.running.is_none() && connected.contains(&true),
            false => self.table.cursor() > 0 && connected == [true; 2],
        };
        self.clock.is_some_and(is_wanted) && self.turn().is_some()
    }

    pub(in crate::net::server) fn run_clock(&mut self, connected: [bool; 2], now: Uptime) {
        let turn = self.turn().filter(|_| self.is_clock_due(connected));
        if let (Some(clock), Some(side)) = (&mut self.clock, turn) {
            (clock.has_started, clock.running) = (true, Some((side, now)));
        }
    }

    pub(in crate::net::server) fn stop_clock(&mut self, now: Uptime) {
        self.clock.iter_mut().for_each(|clock| clock.stop(now));
    }

    pub(super) fn reset_clock(&mut self) {
        self.clock = self.clock.map(|clock| Clock::new(clock.control));
    }

    /// When the side to move will be out of time.
    pub(in crate::net::server) fn deadline(&self) -> Option<Uptime> {
        Some(self.clock?.deadline()?.1)
    }

    /// The room with its game lost on time, if it has come to that.
    pub(in crate::net::server) fn after_flag_fall(&self, now: Uptime) -> Option<Self> {
        let (side, _) = self.clock?.deadline().filter(|&(_, due)| due <= now)?;
        let mut next = self.clone();
        next.stop_clock(now);
        next.end(Ending::OutOfTime(side)).ok().map(|()| next)
    }
}
