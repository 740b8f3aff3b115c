//! Wings: whichever way a few cells with two candidates go, one of them holds a certain digit.

use super::link::{self, StrongLink};
use super::pattern::{Pattern, present};
use crate::games::sudoku::idea::Idea;
use crate::games::sudoku::marks::Marks;
use crate::games::sudoku::sets::{Cell, Cells, Digits};
use crate::rules::annotation::Strength;

/// An XY-wing if the pivot has two candidates, and an XYZ-wing if it has three.
pub(super) fn with_pivot(marks: &Marks, pivot_size: usize) -> Option<Pattern> {
    let pairs = marks.cells_with(2);
    marks.cells_with(pivot_size).iter().find_map(|pivot| {
        let tips = (pairs & pivot.peers()).iter();
        tips.clone().find_map(|first| {
            let mut later = tips.clone().filter(|&second| second > first);
            later.find_map(|second| wing_of(marks, pivot, [first, second]))
        })
    })
}

fn wing_of(marks: &Marks, pivot: Cell, tips: [Cell; 2]) -> Option<Pattern> {
    let held = marks.digits_in(pivot);
    let [first, second] = tips.map(|cell| marks.digits_in(cell));
    let digit = (first & second).only()?;
    if held | digit.into() != first | second {
        return None;
    }
    let cells = Cells::from_iter(tips) | pivot.into();
    let holders = cells & marks[digit];
    let removed = present(marks, holders.common_peers(), digit)?;
    let idea = Idea::Wing {
        digit,
        pivot: pivot.into(),
        held,
        tips: holders,
        targets: removed.cells(),
    };
    let premise = Marks::of(cells, Digits::ALL) - *marks;
    let mut pattern = Pattern::new(idea, marks.within(cells, Digits::ALL), premise, removed);
    for tip in tips {
        let shared = (marks.digits_in(tip) - digit.into()).only()?;
        pattern.opposes = pattern.opposes | Marks::of(tip, shared);
        pattern.links.extend([
            ((pivot, shared), (tip, shared), Strength::Weak),
            ((tip, shared), (tip, digit), Strength::Strong),
        ]);
    }
    Some(pattern)
}

/// Two cells have the same two candidates, and one of those in both would leave a house without it.
pub(super) fn w_wing(marks: &Marks) -> Option<Pattern> {
    let (pairs, bridges) = (link::in_cells(marks), link::in_houses(marks));
    pairs.iter().find_map(|&first| {
        let (digit, other) = (first.off.digit, first.on.digit);
        let mirrors = |last: &&StrongLink| {
            (last.off.digit, last.on.digit) == (other, digit) && last.on != first.off
        };
        pairs.iter().filter(mirrors).find_map(|&last| {
            let cells = first.off.cells | last.on.cells;
            let removed = present(marks, cells.common_peers(), digit)?;
            let joins = |bridge: &&StrongLink| {
                bridge.off.digit == other
                    && first.on.excludes(bridge.off)
                    && bridge.on.excludes(last.off)
            };
            let bridge = *bridges.iter().find(joins)?;
            let house = bridge.house()?;
            let idea = Idea::WWing {
                cells,
                digit,
                other,
                house,
                removed,
            };
            Some(link::pattern(
                marks,
                &[first, bridge, last],
                vec![idea],
                removed,
            ))
        })
    })
}
