//! The chains of two strong links on one digit that have names of their own.

use super::link::{self, StrongLink};
use super::pattern::{Pattern, present};
use crate::games::sudoku::idea::Idea;
use crate::games::sudoku::marks::Marks;
use crate::games::sudoku::sets::Cells;
use crate::games::sudoku::sets::House::{self, Box, Column, Row};

/// Two parallel lines, with an end of each in one line across them.
pub(super) fn skyscraper(marks: &Marks) -> Option<Pattern> {
    find(marks, |first, second, removed| {
        let (a, b) = (first.on.cells.only()?, second.off.cells.only()?);
        let is_level = match (first.house()?, second.house()?) {
            (Row(_), Row(_)) => a.column() == b.column(),
            (Column(_), Column(_)) => a.row() == b.row(),
            _ => false,
        };
        two_lines(first, second, removed, true).filter(|_| is_level)
    })
}

/// A row and a column that meet in a box.
pub(super) fn kite(marks: &Marks) -> Option<Pattern> {
    find(marks, |first, second, removed| {
        match (first.house()?, second.house()?) {
            (Row(_), Column(_)) => two_lines(first, second, removed, false),
            _ => None,
        }
    })
}

/// A line, and a box whose places lie in one row and one column.
pub(super) fn empty_rectangle(marks: &Marks) -> Option<Pattern> {
    find(marks, |first, second, removed| {
        match (first.house()?, second.house()?) {
            (line @ (Row(_) | Column(_)), square @ Box(_)) if is_cross(second.cells(), square) => {
                Some(Idea::EmptyRectangle {
                    digit: first.on.digit,
                    line,
                    far: first.off.cells,
                    near: first.on.cells,
                    square,
                    left: second.on.cells,
                    removed,
                })
            }
            _ => None,
        }
    })
}

fn is_cross(places: Cells, square: House) -> bool {
    let mut centres = square.cells().iter().map(|cell| cell.houses());
    places.len() > 2
        && centres.any(|[row, column, _]| (places - row.cells() - column.cells()).is_empty())
}

fn two_lines(
    first: StrongLink,
    second: StrongLink,
    removed: Marks,
    parallel: bool,
) -> Option<Idea> {
    (!second.has_group()).then_some(Idea::TwoLines {
        parallel,
        digit: first.on.digit,
        first: first.house()?,
        second: second.house()?,
        near: first.on.cells | second.off.cells,
        far: first.off.cells | second.on.cells,
        removed,
    })
}

/// The first two links, joined by a weak one, that `tell` knows. Only the second may have a group.
fn find(
    marks: &Marks,
    tell: impl Fn(StrongLink, StrongLink, Marks) -> Option<Idea>,
) -> Option<Pattern> {
    let links = link::in_houses(marks);
    let mut firsts = links.iter().filter(|first| !first.has_group());
    firsts.find_map(|&first| {
        let follows = |second: &&StrongLink| {
            second.off.digit == first.on.digit
                && (first.cells() & second.cells()).is_empty()
                && first.on.excludes(second.off)
        };
        links.iter().filter(follows).find_map(|&second| {
            let ends = first.off.cells | second.on.cells;
            let removed = present(marks, ends.common_peers(), first.on.digit)?;
            let idea = tell(first, second, removed)?;
            Some(link::pattern(marks, &[first, second], vec![idea], removed))
        })
    })
}
