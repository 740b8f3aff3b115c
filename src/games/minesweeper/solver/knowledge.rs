//! What a player can see of a field, and what has been worked out from that.

use crate::games::minesweeper::grid::{Cell, Few, Grid, Map};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    /// On the rim of the grid.
    Outside,
    Unknown,
    /// Covered, and proved to be a mine. A flag proves nothing.
    Mine,
    /// Covered, and proved to be safe.
    Safe,
    Open(u8),
}

/// What an open number says about the cells that are still unknown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clue {
    pub(crate) at: Cell,
    pub(crate) cells: Few,
    /// How many of those cells are mines. A false assumption can put this out of range.
    pub(crate) mines: i8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Knowledge {
    grid: Grid,
    facts: Map<Fact>,
    unknown: i32,
    mines_left: i32,
}

impl Knowledge {
    /// A field that is all covered.
    pub(crate) fn new(grid: Grid, mines: usize) -> Self {
        let mut facts = grid.map(Fact::Outside);
        grid.cells().for_each(|cell| facts[cell] = Fact::Unknown);
        Self {
            grid,
            facts,
            unknown: grid.area() as i32,
            mines_left: mines as i32,
        }
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    #[inline]
    pub(crate) fn fact(&self, cell: Cell) -> Fact {
        self.facts[cell]
    }

    #[inline]
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        matches!(self.facts[cell], Fact::Open(_))
    }

    /// The number of unknown cells.
    pub(crate) fn unknown(&self) -> i32 {
        self.unknown
    }

    /// The number of mines among the unknown cells.
    pub(crate) fn mines_left(&self) -> i32 {
        self.mines_left
    }

    pub(crate) fn cells(&self, fact: Fact) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(move |&at| self.facts[at] == fact)
    }

    pub(crate) fn around(&self, cell: Cell, fact: Fact) -> Few {
        let around = self.grid.around(cell).into_iter();
        around.filter(|&near| self.facts[near] == fact).collect()
    }

    pub(crate) fn touches_a_number(&self, cell: Cell) -> bool {
        self.grid.around(cell).iter().any(|&at| self.is_open(at))
    }

    #[inline]
    pub(crate) fn learn(&mut self, cell: Cell, fact: Fact) {
        let old = std::mem::replace(&mut self.facts[cell], fact);
        self.unknown += i32::from(fact == Fact::Unknown) - i32::from(old == Fact::Unknown);
        self.mines_left -= i32::from(fact == Fact::Mine) - i32::from(old == Fact::Mine);
    }

    /// What a cell has left to say: nothing, if it is covered or its neighbours bear it out.
    #[inline]
    pub(crate) fn clue(&self, at: Cell) -> Option<Clue> {
        let Fact::Open(number) = self.facts[at] else {
            return None;
        };
        let (mut cells, mut mines) = (Few::default(), number as i8);
        for near in self.grid.around(at) {
            mines -= i8::from(self.facts[near] == Fact::Mine);
            if self.facts[near] == Fact::Unknown {
                cells.push(near);
            }
        }
        (mines != 0 || !cells.is_empty()).then_some(Clue { at, cells, mines })
    }

    pub(crate) fn clues(&self) -> Vec<Clue> {
        let mut clues = Vec::new();
        self.grid.cells().for_each(|at| clues.extend(self.clue(at)));
        clues
    }
}
