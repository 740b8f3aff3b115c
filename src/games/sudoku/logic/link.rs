//! Strong links, of which chains and the patterns like them are made.

use super::pattern::Pattern;
use crate::games::sudoku::idea::Idea;
use crate::games::sudoku::marks::{Candidate, Marks};
use crate::games::sudoku::sets::{Cells, Digit, Digits, House};
use crate::rules::annotation::Strength;

/// That a digit is in one of some cells. Several cells are a group, and share a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Claim {
    pub(super) digit: Digit,
    pub(super) cells: Cells,
}

impl Claim {
    pub(super) fn marks(self) -> Marks {
        Marks::of(self.cells, self.digit)
    }

    /// The candidates that are false if this is true.
    pub(super) fn rules_out(self) -> Marks {
        let seen = Marks::of(self.cells.common_peers(), self.digit);
        match self.cells.only() {
            Some(cell) => seen | Marks::of(cell, Digits::ALL - self.digit.into()),
            None => seen,
        }
    }

    /// Whether there is a weak link: the two cannot both be true.
    pub(super) fn excludes(self, other: Self) -> bool {
        (other.cells - self.rules_out()[other.digit]).is_empty()
    }
}

/// If `off` is false, `on` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct StrongLink {
    pub(super) off: Claim,
    pub(super) on: Claim,
    pub(super) basis: Basis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Basis {
    /// The house has no other place for the digit.
    House(House),
    /// These cells of a house have one candidate more than they are. It may be a single cell.
    Set(Cells, Digits),
}

impl StrongLink {
    pub(super) fn house(self) -> Option<House> {
        match self.basis {
            Basis::House(house) => Some(house),
            Basis::Set(..) => None,
        }
    }

    pub(super) fn cells(self) -> Cells {
        self.off.cells | self.on.cells
    }

    pub(super) fn has_group(self) -> bool {
        self.off.cells.len() + self.on.cells.len() > 2
    }

    pub(super) fn premise(self) -> Marks {
        match self.basis {
            Basis::House(house) => Marks::of(house.cells() - self.cells(), self.on.digit),
            Basis::Set(cells, digits) => {
                let ends = Digits::from_iter([self.off.digit, self.on.digit]);
                let elsewhere = Marks::of(cells, ends) - self.off.marks() - self.on.marks();
                elsewhere | Marks::of(cells, Digits::ALL - digits)
            }
        }
    }
}

/// The link from one digit of an almost locked set to another.
pub(super) fn in_set(marks: &Marks, cells: Cells, off: Digit, on: Digit) -> StrongLink {
    let basis = Basis::Set(cells, marks.digits_in(cells));
    let [off, on] = [off, on].map(|digit| Claim {
        digit,
        cells: marks[digit] & cells,
    });
    StrongLink { off, on, basis }
}

/// Every link within an almost locked set.
pub(super) fn all_in_set(marks: &Marks, cells: Cells) -> impl Iterator<Item = StrongLink> {
    let digits = marks.digits_in(cells);
    digits.iter().flat_map(move |off| {
        let others = (digits - off.into()).iter();
        others.map(move |on| in_set(marks, cells, off, on))
    })
}

/// The links, both ways, in each cell that has two candidates.
pub(super) fn in_cells(marks: &Marks) -> Vec<StrongLink> {
    let cells = marks.cells_with(2).iter();
    cells
        .flat_map(|cell| all_in_set(marks, cell.into()))
        .collect()
}

/// The links, both ways, wherever a digit has two places in a house, or two groups of places.
pub(super) fn in_houses(marks: &Marks) -> Vec<StrongLink> {
    let mut links = Vec::new();
    for digit in Digit::all() {
        for house in House::all() {
            let places = marks[digit] & house.cells();
            for part in parts(places, house) {
                let [off, on] = [part, places - part].map(|cells| Claim { digit, cells });
                let basis = Basis::House(house);
                links.push(StrongLink { off, on, basis });
            }
        }
    }
    links
}

/// As [`in_houses`], without groups.
pub(super) fn in_houses_ungrouped(marks: &Marks) -> Vec<StrongLink> {
    let mut links = in_houses(marks);
    links.retain(|link| !link.has_group());
    links
}

/// Each side of each way to cut the places in two, so that either side lies in a crossing house.
fn parts(places: Cells, house: House) -> Vec<Cells> {
    if places.len() == 2 {
        return places.iter().map(Cells::from).collect();
    }
    let crossings = |cells: Cells| {
        let houses = cells.first().into_iter().flat_map(|cell| cell.houses());
        houses.filter(move |&it| it != house).map(House::cells)
    };
    let is_group = |cells: Cells| crossings(cells).any(|it| (cells - it).is_empty());
    let mut parts: Vec<_> = (places.iter().flat_map(|cell| crossings(cell.into())))
        .map(|crossing| places & crossing)
        .filter(|&part| is_group(places - part))
        .flat_map(|part| [part, places - part])
        .collect();
    parts.sort_unstable();
    parts.dedup();
    parts
}

/// The pattern of strong links that are joined end to end by weak ones.
pub(super) fn pattern(
    marks: &Marks,
    chain: &[StrongLink],
    ideas: Vec<Idea>,
    removed: Marks,
) -> Pattern {
    let mut pattern = Pattern {
        ideas,
        removed,
        ..Pattern::default()
    };
    let mut before = None;
    for link in chain {
        let supports = match link.basis {
            Basis::House(_) => link.on.marks(),
            Basis::Set(cells, digits) => marks.within(cells, digits),
        };
        pattern.premise = pattern.premise | link.premise();
        pattern.opposes = pattern.opposes | link.off.marks();
        pattern.supports = pattern.supports | supports;
        let weak = before.and_then(|before| nearest(before, link.off, Strength::Weak));
        let strong = nearest(link.off, link.on, Strength::Strong);
        pattern.links.extend(weak.into_iter().chain(strong));
        before = Some(link.on);
    }
    pattern
}

/// The shortest line from one claim to another.
fn nearest(from: Claim, to: Claim, strength: Strength) -> Option<(Candidate, Candidate, Strength)> {
    let lines = (from.cells.iter()).flat_map(|a| to.cells.iter().map(move |b| (a, b)));
    let (a, b) =
        lines.min_by_key(|(a, b)| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()))?;
    Some(((a, from.digit), (b, to.digit), strength))
}
