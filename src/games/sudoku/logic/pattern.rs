//! The patterns that rule candidates out.

use crate::games::sudoku::idea::Idea;
use crate::games::sudoku::marks::Marks;
use crate::games::sudoku::sets::{Cell, Cells, Digit, Digits, House};
use crate::rules::Level;

/// One use of a technique.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) pattern: Pattern,
    pub(crate) level: Level,
    /// The cells that make the pattern.
    pub(crate) cells: Cells,
    /// The candidates that have to be gone for the pattern to hold.
    pub(crate) premise: Marks,
    /// The candidates that it rules out.
    pub(crate) removed: Marks,
}

#[derive(Clone, Debug)]
pub(crate) enum Pattern {
    /// In the first house, the digit has places only where the second crosses it.
    Locked(Digit, House, House),
    /// Some cells of a house have only as many candidates between them as they are.
    Naked(Digits, House),
    /// Some digits have only as many places in a house as they are.
    Hidden(Digits, House),
    /// In the first lines, the digit has places only where as many other lines cross them.
    Fish(Digit, Vec<House>, Vec<House>),
    /// Whatever this pivot holds, the digit goes in one of the pattern's cells.
    Wing(Digit, Cell, Digits),
}

impl Step {
    pub(in crate::games::sudoku) fn idea(&self) -> Idea {
        let names = |cells: Cells| cells.iter().map(|cell| cell.to_string()).collect();
        let number = |&(House::Row(at) | House::Column(at) | House::Box(at)): &House| at + 1;
        let cells = names(self.cells);
        match self.pattern {
            Pattern::Locked(digit, base, cover) => Idea::Locked { digit, base, cover },
            Pattern::Naked(digits, house) => Idea::NakedSet {
                cells,
                digits: digits.iter().collect(),
                house,
            },
            Pattern::Hidden(digits, house) => Idea::HiddenSet {
                cells,
                digits: digits.iter().collect(),
                house,
            },
            Pattern::Fish(digit, ref base, ref cover) => Idea::Fish {
                digit,
                in_rows: matches!(base[0], House::Row(_)),
                base: base.iter().map(number).collect(),
                cover: cover.iter().map(number).collect(),
            },
            Pattern::Wing(digit, pivot, held) => Idea::Wing {
                digit,
                pivot: pivot.to_string(),
                held: held.iter().collect(),
                tips: match held.contains(digit) {
                    true => cells,
                    false => names(self.cells - pivot.into()),
                },
                targets: names(self.removed.cells()),
            },
        }
    }
}
