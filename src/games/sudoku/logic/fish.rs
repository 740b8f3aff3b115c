//! Fish: in some lines, a digit has places only where as many other lines cross them.

use super::pattern::{Pattern, present};
use super::subset::{choices, closed_set};
use crate::games::sudoku::idea::Idea;
use crate::games::sudoku::marks::Marks;
use crate::games::sudoku::sets::{Cells, Digit, House};

/// The rows or the columns. A set of them has a bit for each.
#[derive(Clone, Copy, PartialEq)]
enum Lines {
    Rows,
    Columns,
}

impl Lines {
    fn across(self) -> Self {
        match self {
            Self::Rows => Self::Columns,
            Self::Columns => Self::Rows,
        }
    }

    fn line(self, at: u8) -> Cells {
        match self {
            Self::Rows => House::Row(at).cells(),
            Self::Columns => House::Column(at).cells(),
        }
    }

    fn cells(self, set: u16) -> Cells {
        members(set).map(|at| self.line(at)).collect()
    }

    /// The set of those that pass through any of the cells.
    fn through(self, cells: Cells) -> u16 {
        set_of((0..9).filter(|&at| !(self.line(at) & cells).is_empty()))
    }
}

fn set_of(lines: impl Iterator<Item = u8>) -> u16 {
    lines.fold(0, |set, at| set | 1 << at)
}

fn members(set: u16) -> impl Iterator<Item = u8> {
    (0..9).filter(move |at| set >> at & 1 == 1)
}

fn numbers(set: u16) -> Vec<u8> {
    members(set).map(|at| at + 1).collect()
}

fn count(set: u16) -> usize {
    set.count_ones() as usize
}

fn each_way() -> impl Iterator<Item = (Digit, Lines)> {
    Digit::all().flat_map(|digit| [(digit, Lines::Rows), (digit, Lines::Columns)])
}

pub(super) fn plain(marks: &Marks, size: usize) -> Option<Pattern> {
    each_way().find_map(|(digit, along)| {
        let across = along.across();
        let items = (0..9).map(|at| (at, across.through(marks[digit] & along.line(at))));
        closed_set(items, count, size, |base, cover| {
            let base = set_of(base.iter().copied());
            let (inside, covered) = (along.cells(base), across.cells(cover));
            let removed = present(marks, covered - inside, digit)?;
            let premise = Marks::of(inside - covered, digit);
            let idea = Idea::Fish {
                digit,
                in_rows: along == Lines::Rows,
                base: numbers(base),
                cover: numbers(cover),
            };
            Some(Pattern::new(
                idea,
                marks.within(inside, digit),
                premise,
                removed,
            ))
        })
    })
}

/// A fish but for a few places in one box, its fins. It rules out only what those see too.
pub(super) fn finned(marks: &Marks, size: usize) -> Option<Pattern> {
    each_way().find_map(|(digit, along)| {
        let lines: Vec<_> = members(along.through(marks[digit])).collect();
        let mut bases = choices(&lines, size).map(set_of);
        bases.find_map(|base| with_fins(marks, digit, along, base))
    })
}

fn with_fins(marks: &Marks, digit: Digit, along: Lines, base: u16) -> Option<Pattern> {
    let (inside, across) = (along.cells(base), along.across());
    let places = marks[digit] & inside;
    let squares = (0..9).map(|at| House::Box(at).cells());
    let mut crossed = squares.filter(|&square| !(square & places).is_empty());
    crossed.find_map(|square| {
        let cover = across.through(places - square);
        if count(cover) != count(base) {
            return None;
        }
        let covered = across.cells(cover);
        let fins = Some(places - covered).filter(|fins| !fins.is_empty())?;
        let removed = present(marks, (covered & square) - inside, digit)?;
        let premise = Marks::of(inside - covered - fins, digit);
        let idea = Idea::FinnedFish {
            digit,
            in_rows: along == Lines::Rows,
            base: numbers(base),
            cover: numbers(cover),
            fins,
            removed,
        };
        Some(Pattern {
            opposes: Marks::of(fins, digit),
            ..Pattern::new(idea, Marks::of(places - fins, digit), premise, removed)
        })
    })
}
