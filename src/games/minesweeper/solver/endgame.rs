//! Perfect play, once few enough layouts fit to list them all.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::count::Count;
use super::{Knowledge, Odds};
use crate::games::minesweeper::grid::Cell;

const MOST_LAYOUTS: f64 = 2_000.0;
/// How many cells of layouts one search may look at.
const BUDGET: usize = 8_000_000;
/// What a cell shows in a layout where it is a mine.
const MINE: usize = 9;

/// A set of unknown cells, a bit for each.
type Bits = u128;

/// The guess that wins the most layouts, if the position is small enough to tell.
pub(super) fn best_guess(known: &Knowledge, odds: &Odds) -> Option<Cell> {
    if odds.layouts > Count::new(MOST_LAYOUTS) || known.unknown() > Bits::BITS as i32 {
        return None;
    }
    let cells: Vec<_> = odds.all(known).map(|(cell, _)| cell).collect();
    let bits = |some: &[Cell]| -> Bits {
        let among = (0..cells.len()).filter(|&at| some.contains(&cells[at]));
        among.map(|at| 1 << at).sum()
    };
    let clues = known.clues().into_iter();
    let mut sums: Vec<_> = clues.map(|it| (bits(&it.cells), it.mines as u32)).collect();
    sums.push((bits(&cells), known.mines_left() as u32));
    let layouts = list_layouts(cells.len(), &sums)?;

    let shows = |(at, &cell): (usize, &Cell)| {
        let around = bits(&known.grid().around(cell));
        let shown = |layout: &Bits| match layout >> at & 1 {
            0 => (layout & around).count_ones() as u8,
            _ => MINE as u8,
        };
        layouts.iter().map(shown).collect()
    };
    let mut search = Search {
        shows: cells.iter().enumerate().map(shows).collect(),
        wins: HashMap::new(),
        budget: BUDGET,
    };
    let all: Vec<_> = (0..layouts.len() as u16).collect();
    let (_, best) = search.best(&all, &(0..cells.len()).collect::<Vec<_>>())?;
    best.map(|at| cells[at])
}

/// Every way to mine the cells so that each set holds its sum.
fn list_layouts(cells: usize, sums: &[(Bits, u32)]) -> Option<Vec<Bits>> {
    let (mut layouts, mut partial) = (Vec::new(), vec![(0, 0 as Bits)]);
    let mut budget = BUDGET;
    while let Some((at, mines)) = partial.pop() {
        if at == cells {
            layouts.push(mines);
            continue;
        }
        budget = budget.checked_sub(sums.len())?;
        let later = Bits::MAX << at << 1;
        for mines in [mines, mines | 1 << at] {
            let can_be_met = |&(set, sum): &(Bits, u32)| {
                let placed = (set & mines).count_ones();
                placed <= sum && sum <= placed + (set & later).count_ones()
            };
            let mut touched = sums.iter().filter(|(set, _)| set >> at & 1 == 1);
            if touched.all(can_be_met) {
                partial.push((at + 1, mines));
            }
        }
    }
    Some(layouts)
}

struct Search {
    /// For each cell, what it shows in each layout.
    shows: Vec<Vec<u8>>,
    wins: HashMap<Vec<u16>, usize>,
    budget: usize,
}

impl Search {
    /// How many of the layouts the best play wins, and the cell that it starts with, unless no
    /// cell tells them apart. `None` means that the budget is spent.
    fn best(&mut self, layouts: &[u16], cells: &[usize]) -> Option<(usize, Option<usize>)> {
        self.budget = self.budget.checked_sub((layouts.len() + 8) * cells.len())?;
        // A cell that can show only one number is never worth its risk until the rest is done.
        let mut telling = Vec::with_capacity(cells.len());
        for &cell in cells {
            let (mut numbers, mut safe) = (0_u16, 0);
            for &layout in layouts {
                let shown = self.shows[cell][usize::from(layout)];
                numbers |= 1 << shown;
                safe += usize::from(usize::from(shown) != MINE);
            }
            if (numbers & !(1 << MINE)).count_ones() > 1 {
                telling.push((safe, cell));
            }
        }
        telling.sort_by_key(|&(safe, _)| Reverse(safe));
        let cells: Vec<_> = telling.iter().map(|&(_, cell)| cell).collect();

        let (mut most, mut best) = (1, None);
        for (safe, cell) in telling {
            if safe <= most {
                break;
            }
            let shown = |layout: &u16| self.shows[cell][usize::from(*layout)];
            let mut sorted = layouts.to_vec();
            sorted.sort_by_key(shown);
            let parts = sorted[..safe].chunk_by(|a, b| shown(a) == shown(b));
            let mut parts: Vec<_> = parts.collect();
            parts.sort_by_key(|part| part.len());
            let mut wins = safe;
            for part in parts {
                if wins > most {
                    wins -= part.len() - self.wins(part, &cells)?;
                }
            }
            if wins > most {
                (most, best) = (wins, Some(cell));
            }
            if safe == layouts.len() {
                // To open a safe cell first never does harm.
                break;
            }
        }
        Some((most, best))
    }

    fn wins(&mut self, layouts: &[u16], cells: &[usize]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        if let Some(&wins) = self.wins.get(layouts) {
            return Some(wins);
        }
        let (wins, _) = self.best(layouts, cells)?;
        self.wins.insert(layouts.to_vec(), wins);
        Some(wins)
    }
}
