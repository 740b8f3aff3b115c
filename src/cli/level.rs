//! `--level`, which may name a level that only some games take.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use crate::games::Kind;
use crate::rules::{Level, message};
use crate::table::Difficulty;

/// Takes every level. The command must then [`check`] it against the game.
pub(super) fn parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::every().map(Level::id))
        .map(|id| Level::from_id(&id).expect("a possible value is a level's id"))
}

pub(super) fn check(game: Kind, level: Option<Level>) -> Result<(), Failure> {
    let checked = level.map_or(Ok(()), |level| game.check_level(level));
    checked.map_err(|cause| Failure::Usage(cause.into()))
}

/// As [`parser`], with `adaptive`. The command must then [`check_difficulty`].
pub(super) fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    let ids = Level::every()
        .map(Level::id)
        .chain([Difficulty::Adaptive.id()]);
    PossibleValuesParser::new(ids)
        .map(|id| Difficulty::from_id(&id).expect("a possible value is a level's id"))
}

/// Gives the level, unless it is the adaptive one, which only a game for two takes.
pub(super) fn check_difficulty(
    game: Kind,
    difficulty: Option<Difficulty>,
) -> Result<Option<Level>, Failure> {
    if difficulty == Some(Difficulty::Adaptive) && !game.offers().opponents {
        return Err(Failure::Usage(message!("cli-not-adaptive", game)));
    }
    let level = difficulty.and_then(Difficulty::level);
    check(game, level).map(|()| level)
}
