//! The patterns that rule candidates out, and how they are put into words.

use std::fmt::Display;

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

impl Pattern {
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Locked(..) => "Locked candidates",
            Self::Naked(digits, _) => {
                ["Naked pair", "Naked triple", "Naked quad"][digits.len() - 2]
            }
            Self::Hidden(digits, _) => {
                ["Hidden pair", "Hidden triple", "Hidden quad"][digits.len() - 2]
            }
            Self::Fish(_, lines, _) => ["X-wing", "Swordfish", "Jellyfish"][lines.len() - 2],
            Self::Wing(digit, _, held) if held.contains(*digit) => "XYZ-wing",
            Self::Wing(..) => "XY-wing",
        }
    }
}

impl Step {
    /// One sentence: the technique, what to see, and what follows.
    pub(crate) fn sentence(&self) -> String {
        let cells = listed(self.cells.iter().map(short), "and");
        let claim = match &self.pattern {
            Pattern::Locked(digit, base, cover) => {
                format!(
                    "in {base}, {digit} fits only in {cover}, so it goes nowhere else in {cover}"
                )
            }
            Pattern::Naked(digits, house) => format!(
                "{cells} can hold only {}, so those digits go nowhere else in {house}",
                listed(digits.iter(), "and")
            ),
            Pattern::Hidden(digits, house) => format!(
                "in {house}, {} fit only in {cells}, so no other digit goes there",
                listed(digits.iter(), "and")
            ),
            Pattern::Fish(digit, base, cover) => {
                let (base, (kind, numbers)) = (lines(base), lines(cover));
                format!(
                    "in {} {}, {digit} fits only in {kind} {numbers}, \
                     so it goes nowhere else in those {kind}",
                    base.0, base.1
                )
            }
            Pattern::Wing(digit, pivot, held) => {
                let tips = match held.contains(*digit) {
                    true => self.cells,
                    false => self.cells - (*pivot).into(),
                };
                format!(
                    "whether {} is {}, one of {} is {digit}, so {digit} cannot go in {}",
                    short(*pivot),
                    listed(held.iter(), "or"),
                    listed(tips.iter().map(short), "and"),
                    listed(self.removed.cells().iter().map(short), "or")
                )
            }
        };
        format!("{}: {claim}.", self.pattern.name())
    }
}

/// A cell as Sudoku books write it.
fn short(cell: Cell) -> String {
    format!("r{}c{}", cell.row() + 1, cell.column() + 1)
}

/// Parallel lines as their kind and their numbers: `rows` and `2 and 7`.
fn lines(houses: &[House]) -> (&'static str, String) {
    let kind = match houses {
        [House::Row(_), ..] => "rows",
        _ => "columns",
    };
    let number = |&(House::Row(at) | House::Column(at) | House::Box(at)): &House| at + 1;
    (kind, listed(houses.iter().map(number), "and"))
}

/// The items as in `1, 2 and 3`.
fn listed(items: impl Iterator<Item = impl Display>, joint: &str) -> String {
    let mut items: Vec<_> = items.map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    match items.is_empty() {
        true => last,
        false => format!("{} {joint} {last}", items.join(", ")),
    }
}
