//! Almost locked sets: cells of one house that have one candidate more than they are.
//!
//! A set that loses one of its digits holds all the others.

use super::link;
use super::pattern::{Pattern, present};
use super::subset::choices;
use crate::games::sudoku::idea::Idea;
use crate::games::sudoku::marks::Marks;
use crate::games::sudoku::sets::{Cells, Digits, House};

/// A larger set is too hard to see.
const MOST_CELLS: usize = 4;

/// Every set with its digits, the smallest first.
pub(super) fn sets(marks: &Marks) -> Vec<(Cells, Digits)> {
    let (open, mut sets) = (marks.cells(), Vec::new());
    for house in House::all() {
        let cells: Vec<_> = (house.cells() & open).iter().collect();
        for size in 1..=MOST_CELLS {
            let chosen = choices(&cells, size).map(Cells::from_iter);
            let with_digits = chosen.map(|cells| (cells, marks.digits_in(cells)));
            sets.extend(with_digits.filter(|(_, digits)| digits.len() == size + 1));
        }
    }
    sets.sort_unstable_by_key(|&(cells, _)| (cells.len(), cells));
    sets.dedup();
    sets
}

/// Two sets share a digit that only one of them can hold. Books call this ALS-XZ.
pub(super) fn pair(marks: &Marks) -> Option<Pattern> {
    let sets = sets(marks);
    (sets.iter().enumerate()).find_map(|(at, &second)| {
        let mut earlier = sets[..at].iter();
        earlier.find_map(|&first| pair_of(marks, first, second))
    })
}

fn pair_of(
    marks: &Marks,
    (first, first_digits): (Cells, Digits),
    (second, second_digits): (Cells, Digits),
) -> Option<Pattern> {
    let common = first_digits & second_digits;
    if common.len() < 2 || !(first & second).is_empty() {
        return None;
    }
    let is_restricted =
        |&digit: &_| ((marks[digit] & second) - (marks[digit] & first).common_peers()).is_empty();
    common.iter().filter(is_restricted).find_map(|shared| {
        (common - shared.into()).iter().find_map(|digit| {
            let holders = marks[digit] & (first | second);
            let removed = present(marks, holders.common_peers(), digit)?;
            let ideas = vec![
                Idea::TwoSets {
                    first,
                    first_digits,
                    second,
                    second_digits,
                },
                Idea::SharedDigit {
                    shared,
                    digit,
                    holders,
                    removed,
                },
            ];
            let chain = [
                link::in_set(marks, first, digit, shared),
                link::in_set(marks, second, shared, digit),
            ];
            Some(link::pattern(marks, &chain, ideas, removed))
        })
    })
}
