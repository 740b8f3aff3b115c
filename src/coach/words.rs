//! Moves, values and lists as parts of a sentence.

use crate::games::{Appraisal, Kind};
use crate::rules::scene::Look;
use crate::rules::{Hand, MoveText, Reason, Side, Spot};
use crate::search::{Value, Verdict};

pub(super) struct Words {
    kind: Kind,
    /// What goes in front of a move that is a bare digit.
    noun: &'static str,
}

impl Words {
    pub(super) fn new(kind: Kind) -> Self {
        let noun = match kind.start().scene(&Hand::default()).look {
            Look::Lines => "cell ",
            Look::Rack => "column ",
            _ => "",
        };
        Self { kind, noun }
    }

    pub(super) fn side(&self, side: Side) -> &'static str {
        self.kind.sides().map_or("", |sides| sides[side].name)
    }

    /// `column 4`, `f5` or `a pass`.
    pub(super) fn name(&self, mv: &MoveText) -> String {
        match mv.as_str() {
            "pass" => "a pass".into(),
            _ => format!("{}{mv}", self.noun),
        }
    }

    /// The name for the start of a sentence. A square stays in lower case.
    pub(super) fn subject(&self, mv: &MoveText) -> String {
        let mut name = self.name(mv);
        if name.contains(' ') {
            name[..1].make_ascii_uppercase();
        }
        name
    }

    /// A game's remark on a move, to follow a sentence that has named the move already.
    pub(super) fn with_pronoun(&self, mut remark: Reason, mv: &MoveText) -> Reason {
        if let Some(rest) = remark
            .to_string()
            .strip_prefix(&format!("{} ", self.subject(mv)))
        {
            remark.ideas = vec![format!("It {rest}").into()];
        }
        remark
    }

    /// `cell 1, cell 3 and cell 5`, or the like with another conjunction.
    pub(super) fn list<'a>(
        &self,
        moves: impl IntoIterator<Item = &'a MoveText>,
        conjunction: &str,
    ) -> String {
        let mut names: Vec<_> = moves.into_iter().map(|mv| self.name(mv)).collect();
        match names.pop() {
            Some(last) if !names.is_empty() => format!("{} {conjunction} {last}", names.join(", ")),
            last => last.unwrap_or_default(),
        }
    }
}

/// `1 move` or `3 moves`.
pub(super) fn moves(count: u16) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

/// An estimate as a percentage that never reads as a certainty.
pub(super) fn percent(chance: f32) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

/// The moves that the winner makes in a forced line of `plies`, whichever side starts it.
pub(super) fn winners_moves(verdict: Verdict, plies: u16) -> u16 {
    match verdict {
        Verdict::Win => plies.div_ceil(2),
        Verdict::Draw | Verdict::Loss => (plies / 2).max(1),
    }
}

/// A value as a noun: `a forced win in 3 moves`, `a loss by 4` or `an estimated 62% chance`.
pub(super) fn prospect(value: Value) -> String {
    let Value::Exact {
        verdict,
        plies,
        margin,
    } = value
    else {
        return format!("an estimated {}% chance", percent(value.chance()));
    };
    let result = match verdict {
        Verdict::Win => "win",
        Verdict::Loss => "loss",
        Verdict::Draw => return "a draw".into(),
    };
    match (margin, plies) {
        (Some(margin), _) => format!("a {result} by {}", margin.unsigned_abs()),
        (None, Some(plies)) => {
            let length = moves(winners_moves(verdict, plies));
            format!("a forced {result} in {length}")
        }
        (None, None) => format!("a forced {result}"),
    }
}

impl Appraisal {
    /// A few characters for a cell: `Win 3`, `Loss 2`, `Draw` or `+4` if proved, else `~62%`.
    pub(crate) fn label(&self) -> String {
        match self.value {
            Value::Estimate { chance, .. } => format!("~{}%", percent(chance)),
            Value::Exact {
                verdict: Verdict::Draw,
                ..
            } => "Draw".into(),
            Value::Exact {
                margin: Some(margin),
                ..
            } => format!("{margin:+}"),
            Value::Exact { verdict, plies, .. } => match plies {
                Some(plies) => format!("{verdict:?} {}", winners_moves(verdict, plies)),
                None => format!("{verdict:?}"),
            },
        }
    }

    /// The label in words, for a screen reader or a list: `a forced win in 3 moves`.
    pub(crate) fn in_words(&self) -> String {
        prospect(self.value)
    }
}

impl Reason {
    pub(super) fn new(text: impl Into<String>, spots: impl IntoIterator<Item = Spot>) -> Self {
        Self::default().and(Self {
            ideas: vec![text.into().into()],
            spots: spots.into_iter().collect(),
        })
    }

    /// This reason followed by another, if there is one.
    pub(crate) fn and(mut self, more: impl Into<Option<Self>>) -> Self {
        let more = more.into().unwrap_or_default();
        self.ideas.extend(more.ideas);
        self.spots.extend(more.spots);
        self.spots.sort_unstable();
        self.spots.dedup();
        self
    }
}
