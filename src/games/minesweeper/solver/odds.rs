//! The exact chance of a mine in every cell, with every layout that fits equally likely.

use super::count::Count;
use super::region::{Group, Region, Tangled};
use super::{Clue, Fact, Knowledge};
use crate::games::minesweeper::grid::Cell;

/// A chance is exactly 0 or 1 only where that is certain.
#[derive(Clone, Debug)]
pub(crate) struct Odds {
    /// How many layouts fit. If none does, the chances mean nothing.
    pub(super) layouts: Count,
    /// The unknown cells that touch a number, region by region.
    pub(crate) frontier: Vec<(Cell, f64)>,
    /// The chance in each other unknown cell, if there is any.
    pub(crate) elsewhere: Option<f64>,
}

impl Odds {
    pub(crate) fn of(known: &Knowledge) -> Result<Self, Tangled> {
        Self::from_clues(known, &known.clues())
    }

    /// The odds that follow from some of the clues and the number of mines.
    pub(crate) fn from_clues(known: &Knowledge, clues: &[Clue]) -> Result<Self, Tangled> {
        let mut odds = Self {
            layouts: Count::ZERO,
            frontier: Vec::new(),
            elsewhere: None,
        };
        let can_be_met = |clue: &Clue| (0..=clue.cells.len() as i8).contains(&clue.mines);
        if !clues.iter().all(can_be_met) {
            return Ok(odds);
        }
        let regions = Region::all(clues)?;
        let least = |region: &Region| region.placements().next().map(|(mines, _)| mines);
        let Some(leasts) = regions.iter().map(least).collect::<Option<Vec<_>>>() else {
            return Ok(odds);
        };

        // `before[i][n]`: the ways for the regions before `i` to hold `n` more than their least.
        let mut before = vec![vec![Count::ONE]];
        for (at, (region, least)) in regions.iter().zip(&leasts).enumerate() {
            let mut both = Vec::new();
            for (mines, ways) in region.placements() {
                both.resize(before[at].len() + mines - least, Count::ZERO);
                for (sum, &earlier) in both[mines - least..].iter_mut().zip(&before[at]) {
                    *sum += earlier * ways;
                }
            }
            before.push(both);
        }

        // `after[n]`: the ways to fill what comes after, given that `n`. Last come the free cells.
        let free = known.unknown() - regions.iter().flat_map(Region::cells).count() as i32;
        let spare = known.mines_left() - leasts.iter().sum::<usize>() as i32;
        let in_regions = &before[regions.len()];
        let mut after = vec![Count::ZERO; in_regions.len()];
        let (mut mined, mut safe) = (Count::ZERO, Count::ZERO);
        for (mines, ways) in (0..=spare).zip(Count::binomials(free)) {
            let extra = (spare - mines) as usize;
            if let Some(&others) = in_regions.get(extra) {
                after[extra] = ways;
                odds.layouts += others * ways;
                mined += others * ways * f64::from(mines);
                safe += others * ways * f64::from(free - mines);
            }
        }
        if odds.layouts.is_zero() {
            return Ok(odds);
        }
        odds.elsewhere = (free > 0).then(|| chance(mined, safe));

        for ((region, least), before) in regions.iter().zip(&leasts).zip(&before).rev() {
            let rest = |mines: usize| {
                let pairs = before.iter().zip(&after[mines - least..]);
                pairs.map(|(&before, &after)| before * after).sum()
            };
            region.weigh(rest, |group, mined, safe| {
                let chance = chance(mined, safe);
                (odds.frontier).extend(group.cells.iter().map(|&cell| (cell, chance)));
            });
            let from_here = |extra: usize| {
                let then = |(mines, ways)| ways * after[extra + mines - least];
                region.placements().map(then).sum()
            };
            after = (0..before.len()).map(from_here).collect();
        }
        Ok(odds)
    }

    /// Whether some clues prove a cell safe, however many mines there are in all.
    pub(crate) fn prove_safe(clues: &[Clue], cell: Cell) -> Result<bool, Tangled> {
        let mut proved = false;
        for region in Region::all(clues)? {
            let note = |group: &Group, mined: Count, _| {
                proved |= mined.is_zero() && group.cells.contains(&cell);
            };
            region.weigh(|_| Count::ONE, note);
        }
        Ok(proved)
    }

    /// The chance of a mine in an unknown cell.
    pub(crate) fn at(&self, cell: Cell) -> f64 {
        let listed = self.frontier.iter().find(|&&(at, _)| at == cell);
        listed.map(|it| it.1).or(self.elsewhere).unwrap_or(1.0)
    }

    /// Every unknown cell with its chance, the frontier first. The odds must be of all the clues.
    pub(crate) fn all(&self, known: &Knowledge) -> impl Iterator<Item = (Cell, f64)> {
        let free = (known.cells(Fact::Unknown)).filter(|&cell| !known.touches_a_number(cell));
        let free = free.filter_map(|cell| Some((cell, self.elsewhere?)));
        self.frontier.iter().copied().chain(free)
    }

    pub(crate) fn safe_cells(&self, known: &Knowledge) -> impl Iterator<Item = Cell> {
        let safe = self.all(known).filter(|&(_, chance)| chance == 0.0);
        safe.map(|(cell, _)| cell)
    }
}

fn chance(mined: Count, safe: Count) -> f64 {
    match (mined.is_zero(), safe.is_zero()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => (mined.share_of(mined + safe)).clamp(f64::EPSILON, 1.0 - f64::EPSILON),
    }
}
