//! Unique rectangles. Four empty cells in two rows, two columns and two boxes cannot all end up
//! with the same two digits: those could change places, and the puzzle has just one solution.

use super::pattern::{Pattern, present};
use crate::games::sudoku::idea::Idea;
use crate::games::sudoku::marks::Marks;
use crate::games::sudoku::sets::{Cell, Cells, Digit, Digits, House};

struct Rectangle {
    corners: Cells,
    /// Two candidates that every corner has.
    digits: Digits,
    /// The corners that have no other.
    bare: Cells,
}

pub(super) fn unique(marks: &Marks) -> Option<Pattern> {
    let all = rectangles(marks);
    let ways = [
        Rectangle::one_corner,
        Rectangle::one_extra,
        Rectangle::locked_side,
    ];
    (ways.into_iter()).find_map(|way| all.iter().find_map(|it| way(it, marks)))
}

pub(super) fn hidden(marks: &Marks) -> Option<Pattern> {
    (rectangles(marks).iter()).find_map(|it| it.locked_corner(marks))
}

/// Every rectangle that has a bare corner, once for each of those.
fn rectangles(marks: &Marks) -> Vec<Rectangle> {
    let (pairs, mut found) = (marks.cells_with(2), Vec::new());
    for corner in pairs.iter() {
        let digits = marks.digits_in(corner);
        let holders = (digits.iter()).fold(Cells::ALL, |cells, digit| cells & marks[digit]);
        for far in (holders - corner.peers() - corner.into()).iter() {
            let sides = [(corner, far), (far, corner)].map(|(a, b)| Cell::new(a.row(), b.column()));
            let corners = Cells::from_iter([corner, far]) | Cells::from_iter(sides);
            let in_two_boxes =
                corner.row() / 3 == far.row() / 3 || corner.column() / 3 == far.column() / 3;
            if in_two_boxes && (corners - holders).is_empty() {
                let bare = corners & pairs;
                found.push(Rectangle {
                    corners,
                    digits,
                    bare,
                });
            }
        }
    }
    found
}

impl Rectangle {
    /// Only one corner can hold another digit, so it does.
    fn one_corner(&self, marks: &Marks) -> Option<Pattern> {
        let (corner, digits) = (Cells::from((self.corners - self.bare).only()?), self.digits);
        let idea = Idea::RectangleCorner { corner, digits };
        Some(self.pattern(false, idea, Marks::default(), marks.within(corner, digits)))
    }

    /// The corners have only one other digit, so one of them holds it.
    fn one_extra(&self, marks: &Marks) -> Option<Pattern> {
        let cells = self.corners - self.bare;
        let digit = (marks.digits_in(cells) - self.digits).only()?;
        let removed = present(marks, cells.common_peers(), digit)?;
        let premise = Marks::of(cells, Digits::ALL - self.digits - digit.into());
        let idea = Idea::RectangleExtra {
            digit,
            cells,
            removed,
        };
        Some(Pattern {
            opposes: Marks::of(cells, digit),
            ..self.pattern(false, idea, premise, removed)
        })
    }

    /// One digit must go in one of the two corners that are not bare, so the other goes in neither.
    fn locked_side(&self, marks: &Marks) -> Option<Pattern> {
        let cells = Some(self.corners - self.bare).filter(|cells| cells.len() == 2)?;
        self.both_ways().find_map(|(digit, other)| {
            let is_locked = |house: &House| marks[digit] & house.cells() == cells;
            let house = cells.first()?.houses().into_iter().find(is_locked)?;
            let premise = Marks::of(house.cells() - cells, digit);
            let idea = Idea::RectangleSide {
                house,
                digit,
                cells,
                other,
            };
            Some(self.pattern(false, idea, premise, Marks::of(cells, other)))
        })
    }

    /// In both lines through the corner that faces a bare one, a digit keeps to the rectangle.
    fn locked_corner(&self, marks: &Marks) -> Option<Pattern> {
        self.bare.iter().find_map(|bare| {
            let corner = (self.corners - bare.peers() - bare.into()).only()?;
            let [row, column, _] = corner.houses();
            let outside = (row.cells() | column.cells()) - self.corners;
            let is_locked = |&(digit, _): &(Digit, Digit)| (marks[digit] & outside).is_empty();
            let (digit, other) = self.both_ways().find(is_locked)?;
            let idea = Idea::RectangleLines {
                row,
                column,
                digit,
                bare: bare.into(),
                corner: corner.into(),
                other,
            };
            Some(self.pattern(
                true,
                idea,
                Marks::of(outside, digit),
                Marks::of(corner, other),
            ))
        })
    }

    fn both_ways(&self) -> impl Iterator<Item = (Digit, Digit)> {
        let other = |digit: Digit| (self.digits - digit.into()).only();
        (self.digits.iter()).filter_map(move |digit| Some((digit, other(digit)?)))
    }

    fn pattern(&self, hidden: bool, conclusion: Idea, premise: Marks, removed: Marks) -> Pattern {
        let (corners, digits) = (self.corners, self.digits);
        let idea = Idea::Rectangle {
            hidden,
            corners,
            digits,
        };
        let premise = premise | Marks::of(self.bare, Digits::ALL - digits);
        let mut pattern = Pattern::new(idea, Marks::of(corners, digits), premise, removed);
        pattern.ideas.push(conclusion);
        pattern
    }
}
