//! Grids of pencil marks, with a group of digits for each cell: `| 6 19 2 | 3 19 5 |`.
//!
//! One digit is a given. SudoCue's `.sdx` puts `u` before one that the player placed.

use super::progress::Entry;
use crate::games::sudoku::sets::{Digit, Digits};

/// What forums put beside a group to point it out.
const POINTERS: [char; 5] = ['*', '#', '^', '@', '+'];

/// The cells of a row, or of a whole grid on one line.
pub(super) fn read(line: &str) -> Option<Vec<Entry>> {
    let groups = line.split(|it: char| it.is_whitespace() || "|:,;()".contains(it));
    let groups = groups.filter(|it| !it.is_empty());
    let entries: Vec<_> = groups.map(entry).collect::<Option<_>>()?;
    let count = |is: fn(&Entry) -> bool| entries.iter().filter(|it| is(it)).count();
    let notes = count(|it| matches!(it, Entry::Notes(_)));
    let is_meant = match (entries.len(), count(|it| *it == Entry::Empty)) {
        _ if count(|it| matches!(it, Entry::Placed(_))) > 0 => entries.len() >= 8,
        // Nine whole rows are a full grid on one line.
        (9, 0) => {
            notes > 0 && entries.iter().any(|it| *it != Entry::Notes(Digits::ALL))
                || line.contains(POINTERS)
        }
        // A row with its number, or with one cell too few.
        (8 | 10, 0) => notes > 1,
        (81, 0) => notes > 0,
        _ => false,
    };
    is_meant.then_some(entries)
}

/// The cells of a grid that has nine characters for each: `.2..5...9` is 2, 5 or 9.
pub(super) fn read_packed(field: &str) -> Option<Vec<Entry>> {
    let cells = field.as_bytes().chunks(9).map(|it| str::from_utf8(it).ok());
    cells
        .map(|it| entry(&it?.replace(['.', '0'], "")))
        .collect()
}

fn entry(group: &str) -> Option<Entry> {
    if let "0" | "." = group {
        return Some(Entry::Empty);
    }
    let (group, is_placed) = group
        .strip_prefix(['u', 'U'])
        .map_or((group, false), |it| (it, true));
    let letters = group.trim_matches(POINTERS).chars();
    let digits: Vec<_> = letters.map(Digit::from_char).collect::<Option<_>>()?;
    let notes: Digits = digits.iter().copied().collect();
    match (&digits[..], is_placed) {
        (&[digit], true) => Some(Entry::Placed(digit)),
        (&[digit], false) => Some(Entry::Given(digit)),
        ([_, _, ..], false) if notes.len() == digits.len() => Some(Entry::Notes(notes)),
        _ => None,
    }
}
