//! How many pegs, colours and guesses a game has.

use rand::RngExt;

use super::pegs::{Pegs, Row};
use crate::rules::{GameRng, Level};

/// Each level has its own number of pegs, so a secret alone tells its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) pegs: u8,
    pub(crate) colours: u8,
    pub(crate) guesses: u8,
}

impl Size {
    pub(crate) const STANDARD: Self = Self::of(Level::Easy);

    pub(super) const fn of(level: Level) -> Self {
        let (pegs, colours, guesses) = match level {
            Level::Random | Level::Easy => (4, 6, 10),
            Level::Medium => (5, 7, 10),
            Level::Hard => (6, 8, 10),
            Level::Expert | Level::Master => (7, 8, 12),
        };
        Self {
            pegs,
            colours,
            guesses,
        }
    }

    pub(super) fn with_pegs(pegs: usize) -> Option<Self> {
        let mut sizes = Level::GRADES.into_iter().map(Self::of);
        sizes.find(|size| usize::from(size.pegs) == pegs)
    }

    pub(super) fn secrets(self) -> u32 {
        u32::from(self.colours).pow(self.pegs.into())
    }

    pub(super) fn random(self, rng: &mut GameRng) -> Pegs {
        (0..self.pegs)
            .map(|_| rng.random_range(1..=self.colours))
            .collect()
    }

    /// Every secret that would have given all these answers, in the order of their digits.
    pub(crate) fn fitting(self, rows: &[Row]) -> Vec<Pegs> {
        let mut secrets = Vec::new();
        self.extend(Pegs::default(), rows, &mut secrets);
        secrets
    }

    fn extend(self, start: Pegs, rows: &[Row], secrets: &mut Vec<Pegs>) {
        let missing = self.pegs - start.len() - 1;
        for longer in (1..=self.colours).map(|colour| start.and(colour)) {
            if rows.iter().all(|row| row.may_admit(longer, missing)) {
                match missing {
                    0 => secrets.push(longer),
                    _ => self.extend(longer, rows, secrets),
                }
            }
        }
    }
}
