//! Singles: the only technique that places a digit.

use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::idea::Idea;
use crate::games::sudoku::marks::Marks;
use crate::games::sudoku::sets::{Cell, Digit, Digits, House};

/// A digit that must go in a cell, because it has no other place in a house, or no rival there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Single {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
    /// The house of a hidden single. A naked single has none.
    pub(crate) house: Option<House>,
}

impl Single {
    /// The first one, of the kind that is easiest to see.
    pub(crate) fn find(marks: &Marks) -> Option<Self> {
        let hidden_in = |house: House| {
            Digit::all().find_map(|digit| {
                let cell = (marks[digit] & house.cells()).only()?;
                let house = Some(house);
                Some(Self { cell, digit, house })
            })
        };
        House::all().find_map(hidden_in).or_else(|| {
            let cell = marks.cells_with(1).first()?;
            let (digit, house) = (marks.digits_in(cell).first()?, None);
            Some(Self { cell, digit, house })
        })
    }

    /// The candidates that have to be gone for this to hold.
    pub(crate) fn premise(self) -> Marks {
        match self.house {
            Some(house) => Marks::of(house.cells() - self.cell.into(), self.digit),
            None => Marks::of(self.cell, Digits::ALL - self.digit.into()),
        }
    }

    /// The solution's digit for a cell with the fewest candidates, for when no technique helps.
    pub(crate) fn by_trial(marks: &Marks, solution: &Grid) -> Option<Self> {
        let cells = marks.cells().iter();
        let cell = cells.min_by_key(|&cell| marks.digits_in(cell).len())?;
        let (digit, house) = (solution[cell]?, None);
        Some(Self { cell, digit, house })
    }

    pub(crate) fn mark(self) -> Marks {
        Marks::of(self.cell, self.digit)
    }

    /// The other candidates that go when it is placed.
    pub(crate) fn rules_out(self) -> Marks {
        let others = Digits::ALL - self.digit.into();
        Marks::of(self.cell, others) | Marks::of(self.cell.peers(), self.digit)
    }

    /// Its name in JSON.
    pub(crate) fn technique(self) -> &'static str {
        match self.house {
            Some(_) => "hidden_single",
            None => "naked_single",
        }
    }

    /// `struck` is whether it rests on candidates that the player has struck out.
    pub(in crate::games::sudoku) fn idea(self, struck: bool) -> Idea {
        let Self { cell, digit, house } = self;
        match house {
            Some(house) => Idea::HiddenSingle {
                digit,
                cell,
                house,
                struck,
            },
            None => Idea::NakedSingle {
                digit,
                cell,
                struck,
            },
        }
    }
}
