//! Colouring: a digit's strong links divide its places in two, and just one side holds it.

use super::link::{self, StrongLink};
use super::pattern::{Pattern, present};
use crate::games::sudoku::idea::Idea;
use crate::games::sudoku::marks::Marks;
use crate::games::sudoku::sets::{Cell, Cells, Digit};
use crate::rules::annotation::Strength;

pub(super) fn find(marks: &Marks) -> Option<Pattern> {
    let links = link::in_houses_ungrouped(marks);
    let mut by_digit = links.chunk_by(|a, b| a.on.digit == b.on.digit);
    by_digit.find_map(|links| {
        let starts: Cells = links.iter().map(|link| link.off.cells).collect();
        let digit = links.first()?.on.digit;
        (starts.iter()).find_map(|start| spread(marks, digit, links, start))
    })
}

/// Colours outward from a cell, and stops as soon as that rules something out.
fn spread(marks: &Marks, digit: Digit, links: &[StrongLink], start: Cell) -> Option<Pattern> {
    let (mut sides, mut pattern) = ([start.into(), Cells::NONE], Pattern::default());
    let conclusion = loop {
        let coloured = sides[0] | sides[1];
        let (link, from, to) = links.iter().find_map(|link| {
            let from = (link.off.cells & coloured).only()?;
            Some((link, from, (link.on.cells - coloured).only()?))
        })?;
        let side = usize::from(sides[0].contains(from));
        sides[side] = sides[side] | to.into();
        pattern.premise = pattern.premise | link.premise();
        (pattern.links).push(((from, digit), (to, digit), Strength::Strong));

        if let Some(rival) = (sides[side] & to.peers()).first() {
            let (cells, removed) = (Cells::from_iter([rival, to]), Marks::of(sides[side], digit));
            (pattern.links).push(((to, digit), (rival, digit), Strength::Weak));
            pattern.removed = removed;
            break Idea::ColourClash {
                digit,
                cells,
                removed,
            };
        }
        let [first, second] = sides.map(|side| side.iter().map(Cell::peers).collect::<Cells>());
        if let Some(removed) = present(marks, first & second, digit) {
            pattern.removed = removed;
            break Idea::EitherWay { removed };
        }
    };
    let [first, second] = sides;
    Some(Pattern {
        ideas: vec![
            Idea::Colouring {
                digit,
                first,
                second,
            },
            conclusion,
        ],
        supports: Marks::of(first, digit),
        opposes: Marks::of(second, digit),
        ..pattern
    })
}
