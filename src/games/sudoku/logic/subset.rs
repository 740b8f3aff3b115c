//! Digits that are confined to a few cells of one house.

use std::ops::BitOr;

use super::pattern::{Pattern, present};
use crate::games::sudoku::idea::Idea;
use crate::games::sudoku::marks::Marks;
use crate::games::sudoku::sets::{Cells, Digit, Digits, House};

/// Offers `accept` each choice of `size` items whose sets, joined, have just `size` members.
///
/// Subsets and fish are all this one pattern, over cells, digits or lines.
pub(super) fn closed_set<T: Copy, S: Copy + Default + BitOr<Output = S>>(
    items: impl Iterator<Item = (T, S)>,
    len: fn(S) -> usize,
    size: usize,
    accept: impl Fn(&[T], S) -> Option<Pattern>,
) -> Option<Pattern> {
    let fits = |(_, set): &(T, S)| (2..=size).contains(&len(*set));
    let items: Vec<_> = items.filter(fits).collect();
    choices(&items, size).find_map(|chosen| {
        let joined = chosen.clone().fold(S::default(), |set, it| set | it.1);
        if len(joined) != size {
            return None;
        }
        accept(&chosen.map(|it| it.0).collect::<Vec<_>>(), joined)
    })
}

/// Each way to choose `size` of at most nine items.
pub(super) fn choices<T: Copy>(
    items: &[T],
    size: usize,
) -> impl Iterator<Item = impl Iterator<Item = T> + Clone> {
    let masks = (0..1u32 << items.len()).filter(move |mask| mask.count_ones() as usize == size);
    masks.map(move |mask| {
        let chosen = (0..items.len()).filter(move |at| mask >> at & 1 == 1);
        chosen.map(move |at| items[at])
    })
}

/// In one house, a digit has places only where a second house crosses it.
pub(super) fn locked_candidates(marks: &Marks) -> Option<Pattern> {
    House::all().find_map(|base| {
        Digit::all().find_map(|digit| {
            let cells = marks[digit] & base.cells();
            let covers = |cover: &House| *cover != base && (cells - cover.cells()).is_empty();
            let cover = cells.first()?.houses().into_iter().find(covers)?;
            let removed = present(marks, cover.cells() - base.cells(), digit)?;
            let premise = Marks::of(base.cells() - cover.cells(), digit);
            let (idea, supports) = (Idea::Locked { digit, base, cover }, Marks::of(cells, digit));
            Some(Pattern::new(idea, supports, premise, removed))
        })
    })
}

/// Some cells of a house have only as many candidates between them as they are.
pub(super) fn naked(marks: &Marks, size: usize) -> Option<Pattern> {
    let open = marks.cells();
    House::all().find_map(|house| {
        let cells = (house.cells() & open).iter();
        let items = cells.map(|cell| (cell, marks.digits_in(cell)));
        closed_set(items, Digits::len, size, |cells, digits| {
            let cells: Cells = cells.iter().copied().collect();
            let removed = present(marks, house.cells() - cells, digits)?;
            let premise = Marks::of(cells, Digits::ALL - digits);
            let supports = marks.within(cells, digits);
            let idea = Idea::NakedSet {
                cells,
                digits,
                house,
            };
            Some(Pattern::new(idea, supports, premise, removed))
        })
    })
}

/// Some digits have only as many places in a house as they are.
pub(super) fn hidden(marks: &Marks, size: usize) -> Option<Pattern> {
    House::all().find_map(|house| {
        let items = Digit::all().map(|digit| (digit, marks[digit] & house.cells()));
        closed_set(items, Cells::len, size, |digits, cells| {
            let digits: Digits = digits.iter().copied().collect();
            let removed = present(marks, cells, Digits::ALL - digits)?;
            let premise = Marks::of(house.cells() - cells, digits);
            let supports = marks.within(cells, digits);
            let idea = Idea::HiddenSet {
                cells,
                digits,
                house,
            };
            Some(Pattern::new(idea, supports, premise, removed))
        })
    })
}
