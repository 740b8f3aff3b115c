//! `--level`, which may name a level that only some games take.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use crate::games::Kind;
use crate::rules::Level;

/// Takes every level. The command must then [`check`] it against the game.
pub(super) fn parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::every().map(Level::id))
        .map(|id| Level::from_id(&id).expect("a possible value is a level's id"))
}

pub(super) fn check(game: Kind, level: Option<Level>) -> Result<(), Failure> {
    let checked = level.map_or(Ok(()), |level| game.check_level(level));
    checked.map_err(|cause| Failure::Usage(cause.into()))
}
