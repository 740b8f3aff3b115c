//! The adaptive opponent's way of playing: anywhere between two of the computer's levels.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::games::Position;
use crate::rules::{CancelToken, GameRng, Level, MoveText, Stopped};
use crate::search::Skill;

/// The ways to play, a hundred points of strength apart. Below them is [`overlook`].
const RUNGS: [(Level, Option<u64>); 7] = [
    (Level::Random, None),
    (Level::Easy, None),
    (Level::Medium, None),
    (Level::Hard, None),
    (Level::Expert, Some(20_000)),
    (Level::Expert, Some(200_000)),
    (Level::Expert, None),
];

/// At 230 it plays three moves in ten as Medium does, and the rest as Easy does. So its errors are
/// those of the levels, which look too short a way ahead and misjudge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Strength(pub(crate) u16);

impl Strength {
    /// What a new player meets.
    pub(crate) const FIRST: Self = Self(240);
    const RUNG: u16 = 100;

    pub(crate) fn of(level: Level) -> Self {
        let rung = RUNGS.iter().position(|rung| *rung == (level, None));
        Self(Self::RUNG * rung.map_or(RUNGS.len(), |rung| rung + 1) as u16)
    }

    /// A move in an unfinished position.
    pub(crate) fn choose(
        self,
        position: &Position,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<MoveText, Stopped> {
        let Some(duel) = position.duel() else {
            return position.choose(Level::Expert, rng, cancel);
        };
        let is_upper = rng.random_range(0..Self::RUNG) < self.0 % Self::RUNG;
        let rung = usize::from(self.0 / Self::RUNG) + usize::from(is_upper);
        match rung.min(RUNGS.len()).checked_sub(1).map(|it| RUNGS[it]) {
            Some((level, nodes)) => duel.choose_with(Skill { level, nodes }, rng, cancel),
            None => overlook(position, rng, cancel),
        }
    }
}

/// Any move but Medium's. Even a player who moves at random must be able to win half the games.
fn overlook(
    position: &Position,
    rng: &mut GameRng,
    cancel: &CancelToken,
) -> Result<MoveText, Stopped> {
    let good = position.choose(Level::Medium, rng, cancel)?;
    let mut others = position.legal_moves();
    others.retain(|mv| *mv != good);
    Ok(others.choose(rng).cloned().unwrap_or(good))
}
