//! What whoever runs a server is told: figures for Prometheus, and a log that cannot be flooded.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, IntCounter, IntCounterVec, IntGauge, Opts, Registry, TextEncoder,
};

use crate::net::protocol::{Code, Refused, to_json};

/// Each kind of trouble gets one line in this time.
const QUIET: Duration = Duration::from_secs(60);

/// What is logged, and what others could bring about without end.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Trouble {
    Refused(Code),
    /// A connection or a review that there was no place for.
    TurnedAway(&'static str),
    Accept,
    Write,
    RoomDropped,
}

pub(super) struct Monitor {
    registry: Registry,
    pub(super) healthy: IntGauge,
    pub(super) connections: IntGauge,
    pub(super) rooms: IntGauge,
    pub(super) rooms_made: IntCounter,
    pub(super) rooms_expired: IntCounter,
    rooms_dropped: IntCounter,
    pub(super) moves: IntCounter,
    pub(super) reviews: IntCounter,
    pub(super) reviews_waiting: IntGauge,
    pub(super) write_seconds: Histogram,
    write_failures: IntCounter,
    refusals: IntCounterVec,
    /// When each kind of trouble was last logged, and how often it has come since.
    logged: Mutex<HashMap<Trouble, (Instant, u64)>>,
}

impl Monitor {
    pub(super) fn new() -> Self {
        let registry = Registry::new();
        let named = |name: &str, help: &str| Opts::new(name, help).namespace("noughts");
        let gauge = |name, help| register(&registry, IntGauge::with_opts(named(name, help)));
        let count = |name, help| register(&registry, IntCounter::with_opts(named(name, help)));
        let writes = HistogramOpts::from(named("write_seconds", "Time to commit to the disk."))
            .buckets(vec![0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5]);
        let refusals = named("refusals_total", "Refusals, by their cause.");
        Self {
            healthy: gauge("healthy", "1 if /health answers ok."),
            connections: gauge("connections", "Players and watchers who are connected."),
            rooms: gauge("rooms", "Rooms that exist."),
            rooms_made: count("rooms_made_total", "Rooms made."),
            rooms_expired: count("rooms_expired_total", "Rooms deleted for being idle."),
            rooms_dropped: count("rooms_dropped_total", "Unstarted rooms that made way."),
            moves: count("moves_total", "Moves played."),
            reviews: count("reviews_total", "Reviews worked out."),
            reviews_waiting: gauge("reviews_waiting", "Reviews in the queue or under way."),
            write_seconds: register(&registry, Histogram::with_opts(writes)),
            write_failures: count("write_failures_total", "Commits that failed."),
            refusals: register(&registry, IntCounterVec::new(refusals, &["code"])),
            logged: Mutex::default(),
            registry,
        }
    }

    /// In Prometheus's text format.
    pub(super) fn figures(&self) -> String {
        let text = TextEncoder::new().encode_to_string(&self.registry.gather());
        text.unwrap_or_default()
    }

    /// The sentence is left out, because it may quote whatever the client sent.
    pub(super) fn refused(&self, refusal: &Refused, client: impl Display) {
        self.trouble(Trouble::Refused(refusal.code), client);
    }

    pub(super) fn trouble(&self, trouble: Trouble, detail: impl Display) {
        match trouble {
            Trouble::Refused(_) | Trouble::TurnedAway(_) => {
                self.refusals.with_label_values(&[trouble.name()]).inc();
            }
            Trouble::Write => self.write_failures.inc(),
            Trouble::RoomDropped => self.rooms_dropped.inc(),
            Trouble::Accept => {}
        }
        let mut logged = self.logged();
        if let Some((_, more)) = logged.get_mut(&trouble) {
            *more += 1;
            return;
        }
        logged.insert(trouble, (Instant::now(), 0));
        drop(logged);
        match trouble {
            Trouble::Write => tracing::error!(cause = %detail, "cannot write to the database"),
            Trouble::Accept => tracing::warn!(cause = %detail, "cannot accept a connection"),
            Trouble::RoomDropped => {
                tracing::warn!(room = %detail, "full: dropped an unstarted room")
            }
            Trouble::Refused(Code::Illegal | Code::Watching | Code::NoRoom) => {
                tracing::info!(code = %trouble.name(), client = %detail, "refused");
            }
            _ => tracing::warn!(code = %trouble.name(), client = %detail, "refused"),
        }
    }

    /// Logs how often each trouble has come since its last line, if that is [`QUIET`] ago.
    pub(super) fn flush(&self, is_stopping: bool) {
        self.logged().retain(|trouble, (since, more)| {
            if since.elapsed() < QUIET && !is_stopping {
                return true;
            }
            let times = std::mem::take(more);
            if times > 0 {
                tracing::warn!(what = %trouble.name(), times, "repeated");
            }
            *since = Instant::now();
            times > 0
        });
    }

    fn logged(&self) -> MutexGuard<'_, HashMap<Trouble, (Instant, u64)>> {
        self.logged.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Trouble {
    fn name(self) -> String {
        match self {
            Self::Refused(code) => to_json(&code).replace('"', ""),
            Self::TurnedAway(name) => name.into(),
            Self::Accept => "accept_failed".into(),
            Self::Write => "write_failed".into(),
            Self::RoomDropped => "room_dropped".into(),
        }
    }
}

fn register<T: Collector + Clone + 'static>(to: &Registry, figure: prometheus::Result<T>) -> T {
    let figure = figure.expect("the name of a figure is well formed");
    let registered = to.register(Box::new(figure.clone()));
    registered.expect("each figure has a name of its own");
    figure
}
