//! What clients are told of a room.

use super::Room;
use crate::net::protocol::{Report, Shown, VERSION, Viewer, Welcome};
use crate::net::secret::Token;
use crate::net::server::database::Uptime;
use crate::net::{Name, Permit, Presence};
use crate::rules::{Hand, Message, Side};
use crate::table::{Ending, Record};

impl Room {
    pub(in crate::net::server) fn title(&self) -> Message {
        self.table.ruleset().title()
    }

    pub(in crate::net::server) fn welcome(&self, hosted: bool) -> Welcome {
        let kind = self.table.kind();
        Welcome {
            version: VERSION,
            title: self.title().into(),
            rules: self.table.ruleset().rules().into(),
            sides: kind.sides(),
            side_names: Side::BOTH.map(|side| kind.side_name(side).into()),
            hosted,
        }
    }

    pub(in crate::net::server) fn viewer(&self, token: &Token) -> Viewer {
        let you = self.side_of(token);
        Viewer {
            you,
            ack: you.and_then(|side| self.last_request(side)),
            may: Some(self.permits(you)),
            watching: you.is_none().then(|| self.why_watching(token)),
        }
    }

    fn permits(&self, seat: Option<Side>) -> Vec<Permit> {
        let is_over = self.table.outcome().is_some();
        let review = (Permit::Review, is_over && self.table.cursor() > 0);
        let Some(side) = seat else {
            return Permit::granted([(Permit::Sit, self.free_seat().is_some()), review]).collect();
        };
        let has_opponent = self.players[!side].as_ref().is_some_and(|it| !it.left);
        let mut permits = Permit::in_game(&self.table, side, has_opponent, self.offer);
        permits.extend(Permit::granted([
            (Permit::Withdraw, self.offer.is_some_and(|it| it.by == side)),
            (Permit::FreeOwnSeat, self.check_free(side, side).is_ok()),
            (Permit::FreeOtherSeat, self.check_free(side, !side).is_ok()),
            (Permit::MoveSeat, true),
            (Permit::SetClock, self.check_set_clock(side).is_ok()),
            (Permit::Leave, is_over),
            review,
        ]));
        permits
    }

    pub(in crate::net::server) fn report(&self, connected: [bool; 2], now: Uptime) -> Report {
        let presence = |side: Side| {
            self.players[side].as_ref().map(|player| Presence {
                name: self.name(side),
                connected: connected[side],
                wins: player.wins,
                left: player.left,
            })
        };
        let (mut record, mut out_of_time) = (self.table.record().clone(), None);
        if let Some(Ending::OutOfTime(side)) = record.ending {
            // The first release cannot read any other way to lose.
            (record.ending, out_of_time) = (Some(Ending::Resigned(side)), Some(side));
        }
        Report {
            step: self.step,
            number: self.number(),
            players: Side::BOTH.map(presence),
            draws: self.draws,
            watchers: 0,
            offer: self.offer,
            clock: self.clock.map(|clock| clock.reading(now, out_of_time)),
            news: None,
            record,
            shown: self.shown(),
        }
    }

    fn shown(&self) -> Shown {
        let steps = self.table.line().steps();
        let last = steps.iter().rposition(|step| !step.path.is_empty());
        Shown {
            turn: self.turn(),
            outcome: self.table.outcome(),
            result: self.table.result_line().map(String::from),
            last: steps[last.unwrap_or(0)..].to_vec(),
            has_moved: Side::BOTH.map(|side| self.table.last_move_of(side).is_some()),
            scene: self.table.scene(&Hand::default()).into(),
        }
    }

    /// An earlier release stored names that show nothing.
    fn name(&self, side: Side) -> Option<Name> {
        let name = self.players[side].as_ref()?.name.as_ref()?;
        name.is_visible().then(|| name.clone())
    }

    /// The game with its players' names, as it is kept and downloaded.
    pub(in crate::net::server) fn named_record(&self) -> Record {
        Record {
            names: Side::BOTH.map(|side| self.name(side).map(|name| name.to_string())),
            ..self.table.record().clone()
        }
    }
}
