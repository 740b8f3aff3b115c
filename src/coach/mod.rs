//! Hints and reviews for any game for two. An idea is claimed only where it was checked on the
//! board, and a result only where it was proved.

mod analysis;
mod commentary;
mod example;
mod follow;
mod hint;
mod lines;
mod review;
mod tactics;
#[cfg(test)]
mod tests;
mod value;

pub(crate) use commentary::Commentary;
pub(crate) use example::{best_play, merits_and_faults};
pub(crate) use hint::hint;
#[cfg(feature = "forge")]
pub(crate) use hint::{Point, point_of_best};
#[cfg(feature = "forge")]
pub(crate) use review::accuracy;
pub(crate) use review::{Mark, Review, ReviewedMove};

use crate::games::{Appraisal, Position};
use crate::rules::{CancelToken, Stopped};
use crate::search::Effort;

/// Every legal move, the best first. A puzzle has none to show.
pub(crate) fn analyse(
    position: &Position,
    cancel: &CancelToken,
) -> Result<Vec<Appraisal>, Stopped> {
    appraise(position, Effort::Study, cancel)
}

pub(crate) fn appraise(
    position: &Position,
    effort: Effort,
    cancel: &CancelToken,
) -> Result<Vec<Appraisal>, Stopped> {
    cancel.check()?;
    match position.duel() {
        Some(duel) => duel.appraise(effort, cancel),
        None => Ok(Vec::new()),
    }
}
