//! Counts the ways to place mines along a run of numbers that share unknown cells.
//!
//! The cells are taken a group at a time. Placements that leave the unfinished numbers with the
//! same needs are merged, so the work grows with the length of a run, not with its placements.

use std::ops::Range;

use super::Clue;
use super::count::Count;
use crate::games::minesweeper::grid::{Cell, Few};

/// The numbers interlock too much to be counted within the limit of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tangled;

/// The most steps in all the regions of one position. Real games need a few thousand at most.
const MOST_STEPS: usize = 400_000;

/// A partial placement: four bits of mines so far for each unfinished number, and above them
/// the mines in all.
type State = u128;
const SLOTS: u32 = 29;
const TOTAL_SHIFT: u32 = 4 * SLOTS;

/// Unknown cells that touch the same numbers, and so are alike.
pub(super) struct Group {
    pub(super) cells: Few,
    /// Indices of clues, and then `NO_CLUE`.
    clues: [u16; 8],
}

const NO_CLUE: u16 = u16::MAX;

impl Group {
    fn clues(&self) -> impl Iterator<Item = usize> + use<> {
        let clues = self.clues.into_iter();
        clues.take_while(|&clue| clue != NO_CLUE).map(usize::from)
    }
}

/// Puts some mines into a group, and leads from one node to another.
struct Step {
    from: u32,
    to: u32,
    mines: u8,
}

/// A graph whose paths are the placements along one run of numbers.
pub(super) struct Region {
    /// Each group, and the steps that fill it.
    layers: Vec<(Group, Range<usize>)>,
    steps: Vec<Step>,
    /// The placements that reach each node.
    reaching: Vec<Count>,
    /// The mines of each node of the last layer, in rising order.
    totals: Vec<usize>,
}

impl Region {
    /// Splits the clues, each of which must have a cell, into regions that share no cell.
    pub(super) fn all(clues: &[Clue]) -> Result<Vec<Self>, Tangled> {
        let mut budget = MOST_STEPS;
        let build = |groups| Self::build(groups, clues, &mut budget);
        runs(groups(clues), clues).into_iter().map(build).collect()
    }

    fn build(groups: Vec<Group>, clues: &[Clue], budget: &mut usize) -> Result<Self, Tangled> {
        let mut room: Vec<_> = clues.iter().map(|clue| clue.cells.len() as i8).collect();
        let mut slots = vec![None; clues.len()];
        let mut taken = 0_u32;
        let (mut layers, mut steps, mut reaching) = (Vec::new(), Vec::new(), vec![Count::ONE]);
        let (mut states, mut onward) = (vec![0 as State], Vec::new());
        let mut limits = Vec::new();
        for group in groups {
            let size = group.cells.len() as i8;
            let (mut one_mine, mut finished, mut freed): (State, State, u32) =
                (1 << TOTAL_SHIFT, 0, 0);
            limits.clear();
            for clue in group.clues() {
                let slot = *slots[clue].get_or_insert(taken.trailing_ones());
                if slot >= SLOTS {
                    return Err(Tangled);
                }
                taken |= 1 << slot;
                room[clue] -= size;
                one_mine += 1 << (4 * slot);
                limits.push((4 * slot, clues[clue].mines, room[clue]));
                if room[clue] == 0 {
                    finished += (clues[clue].mines as State) << (4 * slot);
                    freed |= 1 << slot;
                }
            }
            taken &= !freed;

            for (from, &state) in (reaching.len() - states.len()..).zip(&states) {
                let (mut least, mut most) = (0, size);
                for &(shift, mines, room) in &limits {
                    let lacking = mines - (state >> shift & 15) as i8;
                    (least, most) = (least.max(lacking - room), most.min(lacking));
                }
                for mines in least..=most {
                    let next = state + one_mine * mines as State - finished;
                    onward.push((next, from as u32, mines as u8));
                }
            }
            *budget = budget.checked_sub(onward.len()).ok_or(Tangled)?;
            onward.sort_unstable();
            states.clear();
            let start = steps.len();
            for (state, from, mines) in onward.drain(..) {
                if states.last() != Some(&state) {
                    states.push(state);
                    reaching.push(Count::ZERO);
                }
                let to = reaching.len() - 1;
                let arriving = reaching[from as usize] * choices(&group, mines);
                reaching[to] += arriving;
                let to = to as u32;
                steps.push(Step { from, to, mines });
            }
            layers.push((group, start..steps.len()));
        }
        let totals = states.iter().map(|state| (state >> TOTAL_SHIFT) as usize);
        Ok(Self {
            layers,
            steps,
            reaching,
            totals: totals.collect(),
        })
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let groups = self.layers.iter().map(|(group, _)| group);
        groups.flat_map(|group| group.cells.iter().copied())
    }

    /// Each number of mines that the region can hold, from the least, and the ways to place them.
    pub(super) fn placements(&self) -> impl Iterator<Item = (usize, Count)> {
        let last = &self.reaching[self.reaching.len() - self.totals.len()..];
        self.totals.iter().copied().zip(last.iter().copied())
    }

    /// Tells `visit`, for each group, how the layouts weigh for and against a mine in one of its
    /// cells. `rest` gives the ways to fill the rest of the field if this region takes so many.
    pub(super) fn weigh(
        &self,
        rest: impl Fn(usize) -> Count,
        mut visit: impl FnMut(&Group, Count, Count),
    ) {
        let mut leaving = vec![Count::ZERO; self.reaching.len() - self.totals.len()];
        leaving.extend(self.totals.iter().map(|&mines| rest(mines)));
        for (group, steps) in self.layers.iter().rev() {
            let (mut mined, mut safe) = (Count::ZERO, Count::ZERO);
            for step in &self.steps[steps.clone()] {
                let onward = leaving[step.to as usize] * choices(group, step.mines);
                leaving[step.from as usize] += onward;
                let through = self.reaching[step.from as usize] * onward;
                mined += through * f64::from(step.mines);
                safe += through * f64::from(group.cells.len() as u8 - step.mines);
            }
            visit(group, mined, safe);
        }
    }
}

/// The ways to put some mines into a group.
#[inline]
fn choices(group: &Group, mines: u8) -> f64 {
    const PASCAL: [[u8; 9]; 9] = {
        let (mut rows, mut at) = ([[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9], 0);
        while at < 64 {
            let (n, k) = (at / 8 + 1, at % 8 + 1);
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            at += 1;
        }
        rows
    };
    f64::from(PASCAL[group.cells.len()][usize::from(mines)])
}

fn groups(clues: &[Clue]) -> Vec<Group> {
    let mut touches = Vec::new();
    for (index, clue) in (0..).zip(clues) {
        touches.extend(clue.cells.iter().map(|&cell| (cell, index)));
    }
    touches.sort_unstable();
    let with_clues = |touches: &[(Cell, u16)]| {
        let clues = std::array::from_fn(|at| touches.get(at).map_or(NO_CLUE, |touch| touch.1));
        (clues, touches[0].0)
    };
    let mut cells: Vec<_> = touches
        .chunk_by(|a, b| a.0 == b.0)
        .map(with_clues)
        .collect();
    cells.sort_unstable();
    let group = |alike: &[([u16; 8], Cell)]| Group {
        cells: alike.iter().map(|&(_, cell)| cell).collect(),
        clues: alike[0].0,
    };
    cells.chunk_by(|a, b| a.0 == b.0).map(group).collect()
}

/// Sorts the groups into connected runs, each in an order that keeps few numbers unfinished.
fn runs(mut groups: Vec<Group>, clues: &[Clue]) -> Vec<Vec<Group>> {
    let mut room: Vec<_> = clues.iter().map(|clue| clue.cells.len()).collect();
    let (mut runs, mut begun) = (Vec::new(), Vec::new());
    while let Some(mut next) = groups.pop() {
        let mut run = Vec::new();
        loop {
            for clue in next.clues() {
                if room[clue] == clues[clue].cells.len() {
                    begun.push(clue);
                }
                room[clue] -= next.cells.len();
            }
            run.push(next);
            begun.retain(|&clue| room[clue] > 0);
            let Some(&nearest_done) = begun.iter().min_by_key(|&&clue| room[clue]) else {
                break;
            };
            let touches = |group: &Group| group.clues.contains(&(nearest_done as u16));
            let at = groups.iter().rposition(touches);
            next = groups.remove(at.expect("a number with room has a group left"));
        }
        runs.push(run);
    }
    runs
}
