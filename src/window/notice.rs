//! The one message that the top bar can show.

use bevy::prelude::*;

use super::Phase;
use super::wake::Awake;
use crate::rules::Refusal;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>()
        .add_systems(Update, time_out.in_set(Phase::Arrange));
}

/// The most characters that fit under the status.
const SHORT: usize = 46;
/// How long a short notice stays, in seconds. A longer one stays in proportion.
const STAY: f32 = 3.0;

/// A short notice stands under the status, and a long one covers it.
#[derive(Resource, Default)]
pub(super) struct Notice {
    text: Option<String>,
    kind: Kind,
    until: Option<f32>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Remark,
    BadGame,
    /// It stays until the next move.
    Advice,
    /// It stays until the player closes it.
    Warning,
}

impl Notice {
    fn show(&mut self, kind: Kind, text: String) {
        *self = Self {
            text: Some(text),
            kind,
            until: None,
        };
    }

    pub(super) fn remark(&mut self, text: impl Into<String>) {
        self.show(Kind::Remark, text.into());
    }

    /// The list of what would be right is left out, because the board shows that.
    pub(super) fn refuse(&mut self, cause: &Refusal) {
        let sentence = cause.sentence();
        let cause = sentence
            .split_once(" (")
            .map(|(cause, _)| format!("{cause}."));
        self.show(Kind::BadGame, cause.unwrap_or(sentence));
    }

    pub(super) fn advise(&mut self, text: String) {
        self.show(Kind::Advice, text);
    }

    pub(super) fn warn(&mut self, text: String) {
        self.show(Kind::Warning, text);
    }

    pub(super) fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    fn is_lasting(&self) -> bool {
        matches!(self.kind, Kind::Advice | Kind::Warning)
    }

    pub(super) fn is_long(&self) -> bool {
        self.text()
            .is_some_and(|text| self.is_lasting() || text.chars().count() > SHORT)
    }

    pub(super) fn is_bad_news(&self) -> bool {
        matches!(self.kind, Kind::BadGame | Kind::Warning)
    }

    pub(super) fn is_advice(&self) -> bool {
        self.text.is_some() && self.kind == Kind::Advice
    }

    /// The position has changed, so only a warning still holds.
    pub(super) fn expire(&mut self) {
        if self.kind != Kind::Warning {
            self.clear();
        }
    }

    pub(super) fn clear(&mut self) {
        *self = Self::default();
    }
}

fn time_out(mut notice: ResMut<Notice>, time: Res<Time<Real>>, mut awake: ResMut<Awake>) {
    if let Some(text) = notice.text().filter(|_| !notice.is_lasting()) {
        let now = time.elapsed_secs();
        let stay = STAY * (text.chars().count() as f32 / SHORT as f32).max(1.0);
        if now >= *notice.until.get_or_insert(now + stay) {
            notice.clear();
        }
        awake.next_second();
    }
}
