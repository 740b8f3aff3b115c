//! The search for each technique's pattern.

use super::pattern::{Pattern, Step};
use crate::games::sudoku::marks::Marks;
use crate::games::sudoku::sets::{Cell, Cells, Digit, Digits, House};
use crate::rules::Level;

/// A pattern, its cells, its premise and what it rules out: a [`Step`] without its level.
type Found = (Pattern, Cells, Marks, Marks);
type Technique = fn(&Marks) -> Option<Found>;

/// The techniques beyond singles, the easiest first.
const TECHNIQUES: [(Level, Technique); 12] = [
    (Level::Medium, locked_candidates),
    (Level::Medium, |marks| naked_subset(marks, 2)),
    (Level::Medium, |marks| hidden_subset(marks, 2)),
    (Level::Hard, |marks| naked_subset(marks, 3)),
    (Level::Hard, |marks| fish(marks, 2)),
    (Level::Hard, |marks| hidden_subset(marks, 3)),
    (Level::Expert, |marks| wing(marks, 2)),
    (Level::Expert, |marks| fish(marks, 3)),
    (Level::Expert, |marks| wing(marks, 3)),
    (Level::Expert, |marks| naked_subset(marks, 4)),
    (Level::Expert, |marks| hidden_subset(marks, 4)),
    (Level::Expert, |marks| fish(marks, 4)),
];

pub(super) fn easiest(marks: &Marks, limit: Level) -> Option<Step> {
    steps(marks, limit).next()
}

/// The first step of each technique up to a level. Each rules out at least one candidate.
pub(super) fn steps(marks: &Marks, limit: Level) -> impl Iterator<Item = Step> {
    let allowed = TECHNIQUES.iter().filter(move |(level, _)| *level <= limit);
    allowed.filter_map(|&(level, technique)| {
        let (pattern, cells, premise, removed) = technique(marks)?;
        Some(Step {
            pattern,
            level,
            cells,
            premise,
            removed,
        })
    })
}

/// Those of the candidates that are still there, if any are.
fn present(marks: &Marks, cells: Cells, digits: impl Into<Digits>) -> Option<Marks> {
    Some(*marks & Marks::of(cells, digits)).filter(|found| !found.is_empty())
}

/// Offers `accept` each choice of `size` items whose sets, joined, have just `size` members.
///
/// Subsets and fish are all this one pattern, over cells, digits or lines.
fn closed_set<T: Copy, S: Copy + Default + std::ops::BitOr<Output = S>>(
    items: impl Iterator<Item = (T, S)>,
    len: fn(S) -> usize,
    size: usize,
    accept: impl Fn(&[T], S) -> Option<Found>,
) -> Option<Found> {
    let fits = |(_, set): &(T, S)| (2..=size).contains(&len(*set));
    let items: Vec<_> = items.filter(fits).collect();
    let mut choices =
        (0..1u32 << items.len()).filter(|choice| choice.count_ones() as usize == size);
    choices.find_map(|choice| {
        let chosen = (0..items.len()).filter(|at| choice >> at & 1 == 1);
        let joined = chosen
            .clone()
            .fold(S::default(), |set, at| set | items[at].1);
        if len(joined) != size {
            return None;
        }
        accept(&chosen.map(|at| items[at].0).collect::<Vec<_>>(), joined)
    })
}

fn locked_candidates(marks: &Marks) -> Option<Found> {
    House::all().find_map(|base| {
        Digit::all().find_map(|digit| {
            let cells = marks[digit] & base.cells();
            let covers = |cover: &House| *cover != base && (cells - cover.cells()).is_empty();
            let cover = cells.first()?.houses().into_iter().find(covers)?;
            let removed = present(marks, cover.cells() - base.cells(), digit)?;
            let premise = Marks::of(base.cells() - cover.cells(), digit);
            Some((Pattern::Locked(digit, base, cover), cells, premise, removed))
        })
    })
}

fn naked_subset(marks: &Marks, size: usize) -> Option<Found> {
    let open = marks.cells();
    House::all().find_map(|house| {
        let cells = (house.cells() & open).iter();
        let items = cells.map(|cell| (cell, marks.digits_in(cell)));
        closed_set(items, Digits::len, size, |cells, digits| {
            let cells: Cells = cells.iter().copied().collect();
            let removed = present(marks, house.cells() - cells, digits)?;
            let premise = Marks::of(cells, Digits::ALL - digits);
            Some((Pattern::Naked(digits, house), cells, premise, removed))
        })
    })
}

fn hidden_subset(marks: &Marks, size: usize) -> Option<Found> {
    House::all().find_map(|house| {
        let items = Digit::all().map(|digit| (digit, marks[digit] & house.cells()));
        closed_set(items, Cells::len, size, |digits, cells| {
            let digits: Digits = digits.iter().copied().collect();
            let removed = present(marks, cells, Digits::ALL - digits)?;
            let premise = Marks::of(house.cells() - cells, digits);
            Some((Pattern::Hidden(digits, house), cells, premise, removed))
        })
    })
}

fn fish(marks: &Marks, size: usize) -> Option<Found> {
    Digit::all().find_map(|digit| {
        fish_along(marks, size, digit, House::Row, House::Column)
            .or_else(|| fish_along(marks, size, digit, House::Column, House::Row))
    })
}

fn fish_along(
    marks: &Marks,
    size: usize,
    digit: Digit,
    along: fn(u8) -> House,
    across: fn(u8) -> House,
) -> Option<Found> {
    let crossings = |line: House| {
        let meets = |&at: &u8| !(marks[digit] & line.cells() & across(at).cells()).is_empty();
        (0..9).filter(meets).fold(0u16, |set, at| set | 1 << at)
    };
    let items = (0..9).map(along).map(|line| (line, crossings(line)));
    let count = |set: u16| set.count_ones() as usize;
    closed_set(items, count, size, |base, crossed| {
        let crossed = (0..9).filter(|at| crossed >> at & 1 == 1);
        let cover: Vec<_> = crossed.map(across).collect();
        let cells_of = |lines: &[House]| lines.iter().map(|line| line.cells()).collect::<Cells>();
        let (inside, covered) = (cells_of(base), cells_of(&cover));
        let removed = present(marks, covered - inside, digit)?;
        let premise = Marks::of(inside - covered, digit);
        let pattern = Pattern::Fish(digit, base.to_vec(), cover);
        Some((pattern, marks[digit] & inside, premise, removed))
    })
}

/// An XY-wing if the pivot has two candidates, and an XYZ-wing if it has three.
fn wing(marks: &Marks, pivot_size: usize) -> Option<Found> {
    let pairs = marks.cells_with(2);
    marks.cells_with(pivot_size).iter().find_map(|pivot| {
        let tips = (pairs & pivot.peers()).iter();
        tips.clone().find_map(|first| {
            let mut later = tips.clone().filter(|&second| second > first);
            later.find_map(|second| wing_of(marks, [pivot, first, second]))
        })
    })
}

fn wing_of(marks: &Marks, cells: [Cell; 3]) -> Option<Found> {
    let [held, first, second] = cells.map(|cell| marks.digits_in(cell));
    let digit = (first & second).only()?;
    if held | digit.into() != first | second {
        return None;
    }
    let holders = cells.iter().filter(|&&cell| marks[digit].contains(cell));
    let seeing_all = holders.fold(Cells::ALL, |seeing, cell| seeing & cell.peers());
    let removed = present(marks, seeing_all, digit)?;
    let (pattern, cells) = (
        Pattern::Wing(digit, cells[0], held),
        Cells::from_iter(cells),
    );
    let premise = Marks::of(cells, Digits::ALL) - *marks;
    Some((pattern, cells, premise, removed))
}
