//! How the player has fared, counted from the history.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use serde::Serialize;

use super::Finished;
use crate::games::{Kind, Ruleset};
use crate::rules::{Message, Outcome, Side, Variant, message};
use crate::table::{Choices, Difficulty};

/// The player's results at one game, variant and level. A solved puzzle is a win.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Standing {
    pub(crate) game: Kind,
    #[serde(skip_serializing_if = "Variant::is_usual")]
    pub(crate) variant: Variant,
    /// `None` for games against a friend, or for puzzles that the player brought.
    pub(crate) level: Option<Difficulty>,
    /// The id of a puzzle's mode, unless it is the default one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) mode: Option<&'static str>,
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
    /// Wins in a row, up to the latest game.
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
    /// The quickest solution of a puzzle without help.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) best_time_ms: Option<u64>,
}

impl Standing {
    /// The game, and how its variant differs.
    pub(crate) fn title(&self) -> Message {
        let game = Ruleset::new(self.game, self.variant);
        game.unwrap_or(self.game.into()).title()
    }

    /// The name of the level, such as `Hard` or `Friend`, and of an unusual mode.
    pub(crate) fn level_name(&self) -> Message {
        let level = match self.level {
            Some(level) => level.into(),
            None if self.game.offers().opponents => message!("players-friend"),
            None => message!("players-custom"),
        };
        match self.mode.and_then(|id| self.game.mode(Some(id))) {
            Some(mode) => message!(
                "players-level-and-mode",
                level,
                mode = self.game.info().mode(mode)
            ),
            None => level,
        }
    }

    /// The empty standing that games with these choices add to.
    fn for_choices(choices: &Choices) -> Self {
        Self {
            game: choices.game,
            variant: choices.ruleset().variant(),
            level: match choices.game.offers().opponents {
                true => choices.computer(),
                false => choices.level.map(Into::into),
            },
            mode: choices.unusual_mode().map(|mode| mode.id),
            ..Self::default()
        }
    }

    fn key(&self) -> impl Ord + use<> {
        (
            self.game,
            self.variant,
            self.mode,
            self.level.is_none(),
            self.level,
        )
    }

    /// Whether games with these choices add to it.
    pub(crate) fn is_for(&self, choices: &Choices) -> bool {
        self.key() == Self::for_choices(choices).key()
    }

    pub(crate) fn best_time(&self) -> Option<String> {
        self.best_time_ms.map(minutes_and_seconds)
    }

    fn add(&mut self, game: &Finished, player: Side) {
        let streak = std::mem::take(&mut self.streak);
        match game.outcome {
            Outcome::Drawn => self.draws += 1,
            Outcome::Lost => self.losses += 1,
            Outcome::Won(side) if side != player => self.losses += 1,
            Outcome::Won(_) | Outcome::Solved => {
                self.wins += 1;
                self.streak = streak + 1;
                self.best_streak = self.best_streak.max(self.streak);
            }
        }
        let is_ranked = self.game.mode(self.mode).is_some_and(|mode| mode.ranked);
        if is_ranked && game.outcome == Outcome::Solved && !game.helped && game.clock_ms > 0 {
            let best = self.best_time_ms.unwrap_or(u64::MAX);
            self.best_time_ms = Some(best.min(game.clock_ms));
        }
    }
}

/// A time such as `3:07`.
pub(crate) fn minutes_and_seconds(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Counts the games that had one person at this screen and were not practice, in a history that
/// has the newest first. Of the forks of one game, the first to end counts.
pub(crate) fn statistics(history: &[Arc<Finished>]) -> Vec<Standing> {
    let (mut standings, mut counted) = (BTreeMap::new(), HashSet::new());
    for game in history.iter().rev().filter(|game| !game.practice) {
        if let Some(player) = game.choices.lone_human()
            && counted.insert((game.origin, player))
        {
            let new = Standing::for_choices(&game.choices);
            standings.entry(new.key()).or_insert(new).add(game, player);
        }
    }
    standings.into_values().collect()
}
