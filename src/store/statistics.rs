//! How the player has fared, counted from the history.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::Finished;
use crate::games::Kind;
use crate::rules::{Level, Outcome, Side};

/// The player's results at one game and level. A solved puzzle is a win.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Standing {
    pub(crate) game: Kind,
    /// `None` for games against a friend, or for puzzles that the player brought.
    pub(crate) level: Option<Level>,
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
    /// The name of the level, such as `Hard` or `Friend`, and of an unusual mode.
    pub(crate) fn level_name(&self) -> String {
        let level = match self.level {
            Some(level) => level.to_string(),
            None if self.game.is_puzzle() => "Custom".into(),
            None => "Friend".into(),
        };
        match self.mode.and_then(|id| self.game.mode(Some(id))) {
            Some(mode) => format!("{level}, {}", self.game.info().mode(mode)),
            None => level,
        }
    }

    /// The best time in minutes and seconds, such as `3:07`.
    pub(crate) fn best_time(&self) -> Option<String> {
        let seconds = self.best_time_ms? / 1000;
        Some(format!("{}:{:02}", seconds / 60, seconds % 60))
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

/// Counts the games that had one person at this screen, in a history that has the newest first.
pub(crate) fn statistics(history: &[Arc<Finished>]) -> Vec<Standing> {
    let mut standings = BTreeMap::new();
    for finished in history.iter().rev() {
        let (choices, game) = (&finished.choices, finished.choices.game);
        let Some(player) = choices.lone_human() else {
            continue;
        };
        let level = match game.is_puzzle() {
            true => choices.level,
            false => choices.computer(),
        };
        let mode = game.mode(choices.mode.as_deref());
        let mode = mode.filter(|_| mode != game.mode(None)).map(|it| it.id);
        let standing = standings.entry((game, mode, level.is_none(), level));
        let new = || Standing {
            game,
            level,
            mode,
            ..Standing::default()
        };
        standing.or_insert_with(new).add(finished, player);
    }
    standings.into_values().collect()
}
