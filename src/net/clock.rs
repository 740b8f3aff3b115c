//! A game's time control, and the clocks as a server tells of them.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::notation::{half_width, quoted};
use crate::rules::{Refusal, Side, refusals, text_args};

refusals! {
    enum BadClock in "clock" {
        NotAClock { text: String },
        OutOfRange { most: u32 },
    }
}

/// The most minutes at the start, and the most seconds for a move.
const MOST: u32 = 180;

/// The time that each side starts with, and what it gains with each move. As text it is `5+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub(crate) struct TimeControl {
    pub(super) start_ms: u64,
    pub(super) increment_ms: u64,
}

impl TimeControl {
    /// What a front end offers.
    pub(crate) const USUAL: [Self; 4] = [
        Self::of(1, 1),
        Self::of(3, 2),
        Self::of(5, 3),
        Self::of(10, 5),
    ];

    const fn of(minutes: u64, seconds: u64) -> Self {
        Self {
            start_ms: minutes * 60_000,
            increment_ms: seconds * 1000,
        }
    }
}

impl FromStr for TimeControl {
    type Err = Refusal;

    /// Also takes `5`, `5 + 3`, `5|3` and `0,5+0`.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let plain: String = text.chars().map(half_width).collect();
        let (minutes, seconds) = plain.split_once(['+', '|']).unwrap_or((&plain, "0"));
        let milliseconds = |number: &str, unit: f64| {
            let number = number.trim().replace(',', ".");
            let is_decimal = number.chars().all(|it| it.is_ascii_digit() || it == '.');
            let number = number.parse::<f64>().ok().filter(|_| is_decimal);
            let wrong = || BadClock::NotAClock { text: quoted(text) };
            number
                .map(|it| (it * unit).round() as u64)
                .ok_or_else(wrong)
        };
        let control = Self {
            start_ms: milliseconds(minutes, 60_000.0)?,
            increment_ms: milliseconds(seconds, 1000.0)?,
        };
        let most = Self::of(MOST.into(), MOST.into());
        let fits = (500..=most.start_ms).contains(&control.start_ms)
            && control.increment_ms <= most.increment_ms;
        (fits.then_some(control)).ok_or(BadClock::OutOfRange { most: MOST }.into())
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Five places tell any two counts of milliseconds apart.
        let minutes = (self.start_ms as f64 / 0.6).round() / 100_000.0;
        write!(f, "{minutes}+{}", self.increment_ms as f64 / 1000.0)
    }
}

impl TryFrom<String> for TimeControl {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> Self {
        control.to_string()
    }
}

text_args!(TimeControl);

/// Both clocks, at the moment when a state was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Clocks {
    pub(crate) control: TimeControl,
    pub(super) left_ms: [u64; 2],
    /// The side whose time is being spent.
    pub(crate) running: Option<Side>,
    /// The side that lost on time. The record says that it resigned, which any client can read.
    pub(super) out_of_time: Option<Side>,
}

impl Clocks {
    /// What a side has left, this long after the state came.
    pub(crate) fn left(&self, side: Side, elapsed: Duration) -> Duration {
        let left = Duration::from_millis(self.left_ms[side]);
        match self.running == Some(side) {
            true => left.saturating_sub(elapsed),
            false => left,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_read_as_people_type_it_and_written_in_one_way() {
        for (typed, written, start_ms) in [
            ("5+3", "5+3", 300_000),
            (" 5 | 3 ", "5+3", 300_000),
            ("５＋３", "5+3", 300_000),
            ("10", "10+0", 600_000),
            ("0.05+0", "0.05+0", 3000),
            ("0,5+.5", "0.5+0.5", 30_000),
        ] {
            let control: TimeControl = typed.parse().unwrap();
            assert_eq!(
                (&*control.to_string(), control.start_ms),
                (written, start_ms)
            );
        }
    }

    #[test]
    fn every_clock_reads_back_as_it_was_written() {
        for start_ms in (500..10_800_000).step_by(9973) {
            let control = TimeControl {
                start_ms,
                increment_ms: start_ms % 180_000,
            };
            assert_eq!(control.to_string().parse(), Ok(control));
        }
    }

    #[test]
    fn a_bad_clock_is_refused_with_its_cause() {
        let cause = |text: &str| text.parse::<TimeControl>().unwrap_err().to_string();
        for text in ["", "+3", "5+", "5+3+1", "-1+0", "inf+0", "1e2+0", "5:00"] {
            assert!(cause(text).contains("is not a clock"), "{text}");
        }
        for text in ["0+5", "181+0", "5+181", &"9".repeat(400)] {
            assert!(cause(text).contains("180 minutes"), "{text}");
        }
    }
}
