//! Wins by unbroken threats: by fours (VCF), and by fours and open threes (VCT).
//!
//! Every reply that could hold is tried, so a win that is found is proved.

use std::collections::HashMap;

use super::Searcher;
use super::pattern::Threat;
use super::tactics::{Pressure, Standing};
use crate::games::gomoku::point::{Point, Points};

/// A forced win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub(crate) first: Point,
    /// Until the five is made. There may be a quicker way.
    pub(crate) plies: i32,
}

/// For positions with the attacker to move: a win, or else how many threats were not enough.
type Attacks = HashMap<u64, Result<Win, u32>>;

/// The most fours in a row that the end of a line is searched for.
const MOST_FOURS: u32 = 12;
const MOST_THREATS: u32 = 24;

impl Searcher<'_> {
    /// A quick look for a win by fours, in which each four builds on the one before.
    #[inline]
    pub(super) fn win_by_linked_fours(&mut self) -> Option<Win> {
        self.linked_fours(Points::ALL, MOST_FOURS)
    }

    fn linked_fours(&mut self, zone: Points, fours: u32) -> Option<Win> {
        let side = self.grid.mover();
        let tries = match self.grid.standing() {
            Standing::Wins(plies, first) => return Some(Win { first, plies }),
            Standing::Loses => return None,
            _ if fours == 0 || self.is_spent() => return None,
            Standing::MustBlock(point) => {
                self.grid.making_at_least(side, Threat::BareFour) & point.into()
            }
            Standing::Open => self.grid.making_at_least(side, Threat::Four) & zone,
        };
        tries.into_iter().find_map(|first| {
            let block = self.grid.completions(side, first).first()?;
            let rest = self.after(first, |it| match it.grid.standing() {
                Standing::MustBlock(_) => {
                    let next = it.after(block, |it| it.linked_fours(first.star(), fours - 1));
                    next.map(|win| win.plies)
                }
                _ => Some(1),
            });
            rest.map(|plies| Win {
                first,
                plies: plies + 2,
            })
        })
    }

    /// A win by fours and open threes, with as few as will do.
    pub(crate) fn win_by_threats(&mut self) -> Option<Win> {
        let mut known = Attacks::new();
        (1..=MOST_THREATS).find_map(|threats| self.attack(threats, &mut known))
    }

    fn attack(&mut self, threats: u32, known: &mut Attacks) -> Option<Win> {
        let (side, pressure) = (self.grid.mover(), self.grid.pressure());
        let threatening = self.grid.making_at_least(side, Threat::OpenThree);
        let tries = match self.grid.standing() {
            Standing::Wins(plies, first) => return Some(Win { first, plies }),
            Standing::Loses => return None,
            // A block that threatens nothing will do, if an earlier threat still stands.
            Standing::MustBlock(point) => point.into(),
            Standing::Open if pressure == Pressure::OpenFour => {
                threatening & self.grid.candidates()
            }
            Standing::Open => threatening,
        };
        match known.get(&self.grid.key()) {
            Some(&Ok(win)) => return Some(win),
            Some(&Err(tried)) if tried >= threats => return None,
            _ if threats == 0 || self.is_spent() => return None,
            _ => {}
        }
        let win = self.ordered(tries, pressure).find_map(|(first, _)| {
            let plies = 1 + self.after(first, |it| it.defend(threats - 1, known))?;
            Some(Win { first, plies })
        });
        known.insert(self.grid.key(), win.ok_or(threats));
        win
    }

    /// How many plies the side to move can hold out, if it is under a threat and no reply holds.
    fn defend(&mut self, threats: u32, known: &mut Attacks) -> Option<i32> {
        let (replies, mut longest) = match self.grid.standing() {
            Standing::Wins(..) => return None,
            Standing::Loses => return Some(2),
            Standing::MustBlock(point) => (point.into(), 2),
            Standing::Open if self.grid.pressure() != Pressure::OpenFour => return None,
            Standing::Open => (self.grid.candidates(), 4),
        };
        for (reply, _) in self.ordered(replies, Pressure::OpenFour) {
            let win = self.after(reply, |it| it.attack(threats, known))?;
            longest = longest.max(1 + win.plies);
        }
        Some(longest)
    }
}
