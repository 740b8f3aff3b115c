//! A move's value as the arguments of a message.

use crate::games::Appraisal;
use crate::rules::{Arg, Message, message};
use crate::search::{Value, Verdict};

/// What the number that is told with a value counts.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Unit {
    /// An estimate, which never reads as a certainty.
    Percent,
    Margin,
    /// Those that the winner makes, whichever side starts.
    Moves,
    /// Only the verdict is known.
    None,
}

/// The chances on a scale that still tells moves apart when one side is far ahead.
pub(super) fn log_odds(value: Value) -> f32 {
    let chance = value.chance().clamp(0.001, 0.999);
    (chance / (1.0 - chance)).ln()
}

fn percent(value: Value) -> u16 {
    (value.chance() * 100.0).round().clamp(1.0, 99.0) as u16
}

fn measure(value: Value) -> (u16, Unit) {
    let Value::Exact {
        verdict,
        plies,
        margin,
    } = value
    else {
        return (percent(value), Unit::Percent);
    };
    match (margin, plies, verdict) {
        (Some(margin), ..) => (margin.unsigned_abs(), Unit::Margin),
        (_, Some(plies), Verdict::Win) => (plies.div_ceil(2), Unit::Moves),
        (_, Some(plies), _) => ((plies / 2).max(1), Unit::Moves),
        _ => (0, Unit::None),
    }
}

fn in_words(value: Value) -> Message {
    let (count, unit) = measure(value);
    match value.verdict() {
        Some(verdict) => message!("coach-proved", verdict, count, unit),
        None => message!("coach-estimated", count),
    }
}

impl Appraisal {
    /// A few characters for a cell: `Win 3`, `Loss 2`, `Draw` or `+4` if proved, else `~62%`.
    pub(crate) fn label(&self) -> Message {
        let (count, unit) = measure(self.value);
        match self.value.verdict() {
            Some(verdict) => message!("coach-proved-label", verdict, count, unit),
            None => message!("coach-estimated-label", count),
        }
    }

    /// The label for a board, where a small `~` would be taken for a minus sign.
    pub(crate) fn badge(&self) -> Message {
        match self.value.verdict() {
            Some(_) => self.label(),
            None => message!("coach-estimated-badge", count = percent(self.value)),
        }
    }

    /// The label in words, for a screen reader or a list: `a forced win in 3 moves`.
    pub(crate) fn in_words(&self) -> Message {
        in_words(self.value)
    }
}

impl From<Value> for Arg {
    fn from(value: Value) -> Self {
        in_words(value).into()
    }
}

impl From<Verdict> for Arg {
    fn from(verdict: Verdict) -> Self {
        ["loss", "draw", "win"][verdict as usize].into()
    }
}

impl From<Unit> for Arg {
    fn from(unit: Unit) -> Self {
        ["percent", "margin", "moves", "none"][unit as usize].into()
    }
}
