//! What was learned: a small network that judges a position, and tables that rank its moves.

use std::sync::LazyLock;

use super::grid::Grid;
use super::pattern::Pattern;
use super::tactics::Pressure;
use crate::games::gomoku::point::{Point, Points};
use crate::rules::Side;

/// The hidden units of the network.
pub(crate) const UNITS: usize = 16;
/// A unit's input of 1, as it is stored.
pub(crate) const UNIT_SCALE: i32 = 512;
/// The bound on [`gap`].
pub(crate) const GAPS: usize = 36;

/// What a pattern adds to each unit: first if its side is to move, and then if it is not.
pub(crate) type Inputs = [[i16; UNITS]; 2];

/// The terms of a move's rank under one kind of [`Pressure`].
pub(crate) struct Ranks {
    /// By what the move makes, and by what it keeps the other side from making.
    patterns: [[i16; Pattern::SLOTS]; 2],
    /// By its distance from the last stone, and from the one before.
    gaps: [[i16; GAPS]; 2],
}

pub(crate) struct Weights {
    inputs: Box<[Inputs; Pattern::SLOTS]>,
    biases: [i16; UNITS],
    outputs: [i16; UNITS],
    ranks: Vec<Ranks>,
}

impl Weights {
    pub(crate) fn trained() -> &'static Self {
        static TRAINED: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_bytes!("../../../../assets/weights/gomoku.bin"))
        });
        &TRAINED
    }

    /// Reads little-endian numbers of 16 bits, in the order of the fields.
    pub(crate) fn read(bytes: &[u8]) -> Self {
        let mut numbers = bytes.as_chunks().0.iter().map(|&it| i16::from_le_bytes(it));
        let mut fill = |slots: &mut [i16]| {
            slots.fill_with(|| numbers.next().expect("the weights are whole"));
        };
        let mut inputs = vec![Inputs::default(); Pattern::SLOTS];
        let (mut biases, mut outputs) = ([0; UNITS], [0; UNITS]);
        fill((inputs[..Pattern::COUNT].as_flattened_mut()).as_flattened_mut());
        fill(&mut biases);
        fill(&mut outputs);
        let ranks = (0..3).map(|_| {
            let (mut patterns, mut gaps) = ([[0; Pattern::SLOTS]; 2], [[0; GAPS]; 2]);
            for table in &mut patterns {
                fill(&mut table[..Pattern::COUNT]);
            }
            fill(gaps.as_flattened_mut());
            Ranks { patterns, gaps }
        });
        Self {
            ranks: ranks.collect(),
            inputs: inputs.try_into().expect("it has that length"),
            biases,
            outputs,
        }
    }

    /// How likely each move of a position is to be the best one, at a glance.
    #[inline]
    pub(crate) fn ranker<'a>(&'a self, grid: &'a Grid, pressure: Pressure) -> Ranker<'a> {
        Ranker {
            ranks: &self.ranks[pressure as usize],
            grid,
            recent: [grid.recent(0), grid.recent(1)],
        }
    }
}

pub(crate) struct Ranker<'a> {
    ranks: &'a Ranks,
    grid: &'a Grid,
    recent: [Option<Point>; 2],
}

impl Ranker<'_> {
    #[inline]
    pub(crate) fn rank(&self, point: Point) -> i32 {
        let nearness = |age: usize| i32::from(self.ranks.gaps[age][gap(point, self.recent[age])]);
        self.attack(point) + self.defence(point) + nearness(0) + nearness(1)
    }

    #[inline]
    pub(crate) fn attack(&self, point: Point) -> i32 {
        self.ranks.patterns[0][self.grid.pattern(self.grid.mover(), point).index()].into()
    }

    #[inline]
    pub(crate) fn defence(&self, point: Point) -> i32 {
        self.ranks.patterns[1][self.grid.pattern(!self.grid.mover(), point).index()].into()
    }
}

/// A number for the rows and columns between two points, of which five or more count as five.
#[inline]
pub(crate) fn gap(point: Point, from: Option<Point>) -> usize {
    from.map_or(0, |from| {
        let rows = point.row().abs_diff(from.row()).min(5);
        let columns = point.column().abs_diff(from.column()).min(5);
        usize::from(6 * rows + columns)
    })
}

/// Judges the positions of one search. It catches up with the grid only when it is asked.
pub(crate) struct Evaluator<'a> {
    weights: &'a Weights,
    /// For some plies on the way to the position, the sum of each side's inputs.
    sums: Vec<(usize, [Inputs; 2])>,
}

impl<'a> Evaluator<'a> {
    /// Well short of the scores of forced results.
    const MOST: i32 = 4_000;

    pub(crate) fn new(weights: &'a Weights, grid: &Grid) -> Self {
        let mut sums = [Inputs::default(); 2];
        for side in Side::BOTH {
            for point in Points::ALL {
                let inputs = &weights.inputs[grid.pattern(side, point).index()];
                exchange(&mut sums[side], &Inputs::default(), inputs);
            }
        }
        let sums = vec![(grid.ply(), sums)];
        Self { weights, sums }
    }

    /// Must follow each undo.
    #[inline]
    pub(super) fn step_back(&mut self, grid: &Grid) {
        self.sums.pop_if(|(ply, _)| *ply > grid.ply());
    }

    /// The worth of the position to the side to move.
    pub(crate) fn evaluate(&mut self, grid: &Grid) -> i32 {
        let weights = self.weights;
        let (ply, mut sums) = *self.sums.last().expect("the root is never undone");
        if ply < grid.ply() {
            for side in Side::BOTH {
                let mut sum = sums[side];
                for ply in ply..grid.ply() {
                    for change in grid.changes(ply, side) {
                        let [before, after] = change.patterns().map(Pattern::index);
                        exchange(&mut sum, &weights.inputs[before], &weights.inputs[after]);
                    }
                }
                sums[side] = sum;
            }
            self.sums.push((grid.ply(), sums));
        }
        let (own, other) = (sums[grid.mover()][0], sums[!grid.mover()][1]);
        let output = (0..UNITS).map(|unit| {
            let input = (own[unit].wrapping_add(other[unit])).wrapping_add(weights.biases[unit]);
            i32::from(input.max(0)) * i32::from(weights.outputs[unit])
        });
        (output.sum::<i32>() / UNIT_SCALE).clamp(-Self::MOST, Self::MOST)
    }
}

#[inline(always)]
fn exchange(sum: &mut Inputs, old: &Inputs, new: &Inputs) {
    let (old, new) = (old.as_flattened(), new.as_flattened());
    for (at, sum) in sum.as_flattened_mut().iter_mut().enumerate() {
        *sum = sum.wrapping_add(new[at].wrapping_sub(old[at]));
    }
}
