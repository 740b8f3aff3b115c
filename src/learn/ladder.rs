//! The rating of each strength of the computer, as `noughts-forge ratings` measured it by play.

use super::Strength;
use crate::games::Kind;

/// A line for each game: its id, and then `STRENGTH:RATING` from the weakest up.
const MEASURED: &str = include_str!("../../assets/ratings.txt");

/// Strengths and their ratings. Neither ever falls, and between two of them the rating is linear.
pub(crate) struct Ladder(Vec<(f64, f64)>);

impl Ladder {
    /// `None` for a puzzle. A variant has the ladder of the usual game.
    pub(crate) fn of(game: Kind) -> Option<Self> {
        let mut lines = MEASURED.lines().filter_map(|line| line.split_once(' '));
        let (_, points) = lines.find(|(id, _)| *id == game.info().id)?;
        let point = |text: &str| {
            let (strength, rating) = text.split_once(':')?;
            strength.parse().ok().zip(rating.parse().ok())
        };
        points
            .split(' ')
            .map(point)
            .collect::<Option<_>>()
            .map(Self)
    }

    pub(crate) fn rating(&self, strength: Strength) -> f64 {
        interpolate(self.0.iter().copied(), strength.0.into())
    }

    /// The least strength that has a rating, or else the nearer end of the ladder.
    pub(crate) fn strength(&self, rating: f64) -> Strength {
        let inverse = self.0.iter().map(|&(strength, rating)| (rating, strength));
        Strength(interpolate(inverse, rating).round() as u16)
    }
}

fn interpolate(mut points: impl Iterator<Item = (f64, f64)>, x: f64) -> f64 {
    let mut below = points.next().unwrap_or_default();
    for above in points {
        if x <= below.0 {
            break;
        }
        if x < above.0 {
            return below.1 + (above.1 - below.1) * (x - below.0) / (above.0 - below.0);
        }
        below = above;
    }
    below.1
}
