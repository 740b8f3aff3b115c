//! A player's rating, by Glicko-2, and the opponent that fits it.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::{Ladder, Strength};
use crate::rules::Level;
use crate::search::Verdict;

/// The doubt in a new player's rating, and the least in anybody's, so that a rating keeps moving.
const MOST_DOUBT: f64 = 350.0;
const LEAST_DOUBT: f64 = 60.0;

/// The adaptive opponent is stronger than the player by this share of the doubt, times the square
/// of the player's lead. A rating alone would need dozens of games to cross the ladder.
const LEAN: f64 = 0.4;
const LONGEST_LEAD: i8 = 6;

/// The computer, as a rating counts it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Opponent {
    Fixed(Level),
    Adaptive(Strength),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rating {
    #[serde(flatten)]
    glicko: Glicko2Rating,
    /// Wins less losses against the adaptive opponent.
    #[serde(default)]
    lead: i8,
}

/// What one game or drill did to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatingChange {
    pub(crate) before: i32,
    pub(crate) after: i32,
}

impl RatingChange {
    /// `+12` or `-7`.
    pub(crate) fn signed(self) -> String {
        format!("{:+}", self.after - self.before)
    }
}

impl Rating {
    pub(crate) fn new(rating: f64) -> Self {
        let glicko = Glicko2Rating {
            rating,
            deviation: MOST_DOUBT,
            ..Glicko2Rating::new()
        };
        Self { glicko, lead: 0 }
    }

    pub(crate) fn of_new_player(ladder: &Ladder) -> Self {
        Self::new(ladder.rating(Strength::FIRST))
    }

    /// Within the bounds in which the formulas hold, whatever a file has said.
    fn bounded(self) -> Glicko2Rating {
        Glicko2Rating {
            rating: self.glicko.rating.clamp(-1000.0, 6000.0),
            deviation: self.glicko.deviation.clamp(LEAST_DOUBT, MOST_DOUBT),
            volatility: self.glicko.volatility.clamp(0.01, 0.2),
        }
    }

    pub(crate) fn points(self) -> i32 {
        self.bounded().rating.round() as i32
    }

    /// After one result against an opponent, or a drill, of a known rating.
    pub(crate) fn after(self, opponent: f64, result: Verdict) -> Self {
        let opponent = Glicko2Rating {
            rating: opponent,
            deviation: LEAST_DOUBT,
            ..Glicko2Rating::new()
        };
        let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][result as usize];
        let (glicko, _) = glicko2(&self.bounded(), &opponent, &outcome, &Glicko2Config::new());
        Self { glicko, ..self }
    }

    pub(crate) fn after_game(self, ladder: &Ladder, opponent: Opponent, result: Verdict) -> Self {
        let (strength, gain) = match opponent {
            Opponent::Fixed(level) => (Strength::of(level), 0),
            Opponent::Adaptive(strength) => (strength, result as i8 - 1),
        };
        Self {
            lead: (self.lead.saturating_add(gain)).clamp(-LONGEST_LEAD, LONGEST_LEAD),
            ..self.after(ladder.rating(strength), result)
        }
    }

    /// The adaptive opponent for the next game.
    pub(crate) fn opponent(self, ladder: &Ladder) -> Strength {
        let (own, lead) = (self.bounded(), f64::from(self.lead));
        ladder.strength(own.rating + LEAN * lead * lead.abs() * own.deviation)
    }
}
