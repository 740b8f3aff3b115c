//! What the patterns tell without a search: who has as good as won, and which moves are forced.

use super::grid::Grid;
use super::pattern::Threat;
use crate::games::gomoku::point::{Point, Points};

/// How a position stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// It makes five in so many plies, starting here.
    Wins(i32, Point),
    /// The other side can make five in two places.
    Loses,
    /// The other side can make five here.
    MustBlock(Point),
    Open,
}

/// What the other side would do if it could move again, short of making five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Default)]
pub(crate) enum Pressure {
    #[default]
    None,
    /// A four-three or a double three.
    Fork,
    OpenFour,
}

impl Grid {
    #[inline]
    pub(crate) fn standing(&self) -> Standing {
        let (own, other) = (self.mover(), !self.mover());
        let first = |side, threat| {
            let points = self.making(side, threat);
            if points.is_empty() {
                None
            } else {
                points.first()
            }
        };
        if let Some(point) = first(own, Threat::Five) {
            return Standing::Wins(1, point);
        }
        if let Some(point) = first(other, Threat::Five) {
            return match self.making(other, Threat::Five) == point.into() {
                true => Standing::MustBlock(point),
                false => Standing::Loses,
            };
        }
        if let Some(point) = first(own, Threat::OpenFour) {
            return Standing::Wins(3, point);
        }
        let four_threes = self.making(own, Threat::FourThree);
        if (four_threes | self.making(own, Threat::DoubleThree)).is_empty() {
            return Standing::Open;
        }
        // Only a four of the other side's can take back the initiative.
        let counters = self.making_at_least(other, Threat::BareFour);
        let is_unanswered = |&point: &Point| (self.completions(own, point) & counters).is_empty();
        (four_threes.into_iter().find(is_unanswered))
            .or_else(|| first(own, Threat::DoubleThree).filter(|_| counters.is_empty()))
            .map_or(Standing::Open, |point| Standing::Wins(5, point))
    }

    #[inline]
    pub(crate) fn pressure(&self) -> Pressure {
        let making = |threat| self.making(!self.mover(), threat);
        if !making(Threat::OpenFour).is_empty() {
            Pressure::OpenFour
        } else if (making(Threat::FourThree) | making(Threat::DoubleThree)).is_empty() {
            Pressure::None
        } else {
            Pressure::Fork
        }
    }

    /// Every move that leaves the other side no open four to make.
    pub(crate) fn parries(&self) -> Points {
        let other = !self.mover();
        let threats = self.making(other, Threat::OpenFour).into_iter();
        threats.fold(self.free(), |parries, threat| {
            match self.completions(other, threat) {
                ends if ends.len() == 2 => parries & (ends | threat.into()),
                _ => parries & threat.into(),
            }
        })
    }

    /// The moves worth a look in an open position. Against an open four in the making they are all
    /// that do not lose to it, and there may be none.
    #[inline]
    pub(crate) fn candidates(&self) -> Points {
        match self.pressure() {
            Pressure::OpenFour => {
                self.parries() | self.making_at_least(self.mover(), Threat::BareFour)
            }
            _ => self.worth_a_look(),
        }
    }

    /// The free points near a stone, or else all.
    #[inline]
    pub(crate) fn worth_a_look(&self) -> Points {
        if self.near().is_empty() {
            self.free()
        } else {
            self.near()
        }
    }
}
