//! The evaluation in floating point, and its fit by stochastic gradient descent.
//!
//! A row of the first layer moves after every sample, by less the more it has moved before, so rare
//! patterns learn quickly and common ones settle. The small layers after it move by batches.

use rand::RngExt;

use super::selfplay::Sample;
use crate::forge::adam::Parameters;
use crate::games::othello::engine::eval::{STAGES, Weights, stage};
use crate::games::othello::engine::patterns::{self, READER, ROWS_OF_A_VIEW, Sight};
use crate::games::othello::kernel::{
    HEAD_SCALE, HIDDEN, Kernel, OUTPUT_DISCS, UNIT_LIMIT, UNIT_SCALE, UNITS, VIEWS,
};
use crate::rules::GameRng;
use crate::search::prefer_huge_pages;

const BATCH: usize = 512;
const ROW_RATE: f32 = 0.1;
const HEAD_RATE: f32 = 0.001;
/// The wear of a row that was never seen, which bounds its first steps.
const LEAST_WEAR: f32 = 1.5;
/// The wear with which a trained row starts again.
const TRAINED_WEAR: f32 = 45.0;
/// Past this many discs, a larger error pulls no harder.
const GROSS_ERROR: f32 = 8.0;

const LIMIT: f32 = UNIT_LIMIT as f32 / UNIT_SCALE as f32;

/// A head has each unit's weights, then the biases, and then the outputs.
const HEAD_LINES: usize = UNITS + 2;

type Units = [f32; UNITS];
type Hidden = [f32; HIDDEN];

/// A row fills two lines of the cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row(Units);

pub(super) struct Model {
    rows: Vec<Row>,
    /// For each row, the sum of the squares of its recent gradients.
    wear: Vec<f32>,
    heads: Parameters,
}

impl Model {
    pub(super) fn new(rng: &mut GameRng) -> Self {
        let mut rows = Vec::with_capacity(patterns::END);
        prefer_huge_pages(rows.spare_capacity_mut());
        // A row starts as a sum over its squares, so that like contents start alike.
        for (base, squares) in patterns::shapes() {
            let mut pattern = vec![[0.0; UNITS]];
            for _ in 0..squares {
                let shorter = pattern.len();
                for _ in 1..base {
                    let digit: Units = std::array::from_fn(|_| rng.random_range(-0.05..0.05));
                    pattern.extend_from_within(..shorter);
                    let longer = pattern.iter_mut().rev().take(shorter);
                    longer.for_each(|row| add(row, 1.0, &digit));
                }
            }
            rows.extend(pattern.into_iter().map(Row));
        }
        rows.resize(patterns::MOBILITY, Row([0.5; UNITS]));
        rows.resize(patterns::END, Row([0.0; UNITS]));
        let mut head = Vec::from_iter((0..UNITS * HIDDEN).map(|_| rng.random_range(-0.12..0.12)));
        head.extend((0..HIDDEN).map(|unit| [0.1, 0.8][usize::from(unit < 4)]));
        head.extend((0..HIDDEN).map(|unit| [0.4, -0.4][unit % 2]));
        Self {
            rows,
            wear: vec![LEAST_WEAR; patterns::END],
            heads: Parameters::new(head.repeat(STAGES)),
        }
    }

    /// The model that [`Self::store`] turns into these weights.
    pub(super) fn load(weights: &Weights) -> Self {
        let (rows, heads) = weights.0.split_at(patterns::END * UNITS);
        let unit = |byte: u8| f32::from(byte as i8) / UNIT_SCALE as f32;
        let rows = rows.as_chunks().0.iter().map(|row| Row(row.map(unit)));
        let number = |&bytes: &[u8; 2]| f32::from(i16::from_le_bytes(bytes)) / HEAD_SCALE as f32;
        let numbers = Vec::from_iter(heads.as_chunks().0.iter().map(number));
        let mut values = Vec::new();
        for head in numbers.chunks(HEAD_LINES * HIDDEN).take(STAGES) {
            let (pairs, rest) = head.split_at(UNITS * HIDDEN);
            for pair in pairs.chunks(2 * HIDDEN) {
                values.extend(pair.iter().step_by(2));
                values.extend(pair[1..].iter().step_by(2));
            }
            values.extend(rest);
        }
        Self {
            rows: rows.collect(),
            wear: vec![TRAINED_WEAR; patterns::END],
            heads: Parameters::new(values),
        }
    }

    /// The weights as the game reads them.
    pub(super) fn store(&self, weights: &mut Weights) {
        let rows = self.rows.iter().flat_map(|row| row.0);
        let rows = rows.map(|weight| (weight * UNIT_SCALE as f32).round() as i8 as u8);
        let mut numbers = Vec::new();
        for head in self.heads.values.as_chunks::<HIDDEN>().0.chunks(HEAD_LINES) {
            for [a, b] in head[..UNITS].as_chunks().0 {
                numbers.extend(a.iter().zip(b).flat_map(|(&a, &b)| [a, b]));
            }
            numbers.extend(head[UNITS..].as_flattened());
        }
        let stored = |number: f32| ((number * HEAD_SCALE as f32).round() as i16).to_le_bytes();
        let bytes = rows.chain(numbers.into_iter().flat_map(stored));
        (weights.0.iter_mut().zip(bytes)).for_each(|(place, byte)| *place = byte);
    }

    /// Lets the rows move more freely again, as the labels get better.
    pub(super) fn refresh(&mut self) {
        (self.wear.iter_mut()).for_each(|wear| *wear = (*wear * 0.9).max(LEAST_WEAR));
    }

    /// Goes over the samples once, at a share of the full rate. Gives the mean error in discs.
    pub(super) fn fit(&mut self, kernel: impl Kernel, samples: &[Sample], pace: f32) -> f64 {
        let mut errors = 0.0;
        for batch in samples.chunks(BATCH) {
            kernel.enter(
                #[inline(always)]
                || {
                    let mut sight = self.look_ahead(kernel, &batch[0]);
                    for (index, sample) in batch.iter().enumerate() {
                        let next = self.look_ahead(kernel, &batch[(index + 1) % batch.len()]);
                        errors += f64::from(self.learn(sample, &sight, pace * ROW_RATE).abs());
                        sight = next;
                    }
                    self.heads.step(pace * HEAD_RATE, 0.01);
                    (self.heads.values.iter_mut()).for_each(|it| *it = it.clamp(-2.0, 2.0));
                },
            );
        }
        errors / samples.len() as f64
    }

    /// The rows of a sample, which it starts to load.
    #[inline(always)]
    fn look_ahead(&self, kernel: impl Kernel, &Sample { board, .. }: &Sample) -> Sight {
        let sight = READER.read(kernel, board, kernel.moves(board));
        for pattern in 0..ROWS_OF_A_VIEW {
            for view in 0..VIEWS {
                let row = &self.rows[sight.row(pattern, view)].0;
                kernel.prefetch(&row[0]);
                kernel.prefetch(&row[UNITS / 2]);
            }
        }
        sight
    }

    /// Moves the rows of a sample against the gradient of its error, and gives that error.
    #[inline(always)]
    fn learn(&mut self, sample: &Sample, sight: &Sight, rate: f32) -> f32 {
        let mut shared = [0.0; UNITS];
        for row in sight.counts {
            add(&mut shared, 1.0, &self.rows[usize::from(row)].0);
        }
        let (mut views, mut pooled) = ([shared; VIEWS], [0.0; UNITS]);
        for (view, units) in views.iter_mut().enumerate() {
            let mut sum = *units;
            for pattern in 0..ROWS_OF_A_VIEW {
                add(&mut sum, 1.0, &self.rows[sight.row(pattern, view)].0);
            }
            for unit in 0..UNITS {
                let clipped = sum[unit].clamp(0.0, LIMIT);
                pooled[unit] += clipped * clipped / VIEWS as f32;
                units[unit] = if sum[unit] < LIMIT { clipped } else { 0.0 };
            }
        }
        let (error, blame) = self.blame(sample, &pooled);
        let mut total = [0.0; UNITS];
        let mut sizes = [0.0; VIEWS];
        for (units, size) in views.iter_mut().zip(&mut sizes) {
            for unit in 0..UNITS {
                units[unit] *= blame[unit] * (2.0 / VIEWS as f32);
            }
            *size = dot(units, units) / UNITS as f32;
            add(&mut total, 1.0, units);
        }
        for pattern in 0..ROWS_OF_A_VIEW {
            let mut steps = [0.0; VIEWS];
            for view in 0..VIEWS {
                let wear = &mut self.wear[sight.row(pattern, view)];
                *wear += sizes[view];
                steps[view] = *wear;
            }
            for step in &mut steps {
                *step = -rate / step.sqrt();
            }
            for view in 0..VIEWS {
                let row = &mut self.rows[sight.row(pattern, view)].0;
                add(row, steps[view], &views[view]);
            }
        }
        let size = dot(&total, &total) / UNITS as f32;
        for row in sight.counts.map(usize::from) {
            self.wear[row] += size;
            add(&mut self.rows[row].0, -rate / self.wear[row].sqrt(), &total);
        }
        error
    }

    /// Adds to the gradients of a sample's head. Gives its error, and each pooled unit's gradient.
    #[inline(always)]
    fn blame(&mut self, sample: &Sample, pooled: &Units) -> (f32, Units) {
        let first = stage(sample.board.empties()) * HEAD_LINES;
        let head = &self.heads.values.as_chunks::<HIDDEN>().0[first..][..HEAD_LINES];
        let mut hidden = head[UNITS];
        for (&unit, weights) in pooled.iter().zip(head) {
            add(&mut hidden, unit, weights);
        }
        for unit in &mut hidden {
            *unit = unit.max(0.0);
        }
        let error = dot(&hidden, &head[UNITS + 1]) * OUTPUT_DISCS as f32 - sample.label;
        let pull = (error / GROSS_ERROR).clamp(-1.0, 1.0);

        let mut slopes: Hidden = head[UNITS + 1];
        for (slope, &unit) in slopes.iter_mut().zip(&hidden) {
            *slope *= if unit > 0.0 { pull } else { 0.0 };
        }
        let gradients = &mut self.heads.gradients.as_chunks_mut().0[first..][..HEAD_LINES];
        let mut blame = [0.0; UNITS];
        for unit in 0..UNITS {
            add(&mut gradients[unit], pooled[unit], &slopes);
            blame[unit] = dot(&head[unit], &slopes);
        }
        add(&mut gradients[UNITS], 1.0, &slopes);
        add(&mut gradients[UNITS + 1], pull, &hidden);
        (error, blame)
    }
}

#[inline(always)]
fn add<const N: usize>(sum: &mut [f32; N], factor: f32, more: &[f32; N]) {
    // Copies cannot overlap, which lets the compiler use vectors.
    let (mut total, more) = (*sum, *more);
    for at in 0..N {
        total[at] += factor * more[at];
    }
    *sum = total;
}

/// Adds in a fixed order that suits vectors, so that every processor gets the same sum.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn weights_that_are_loaded_are_stored_as_they_were() {
        let mut first = Box::new(Weights([0; _]));
        let mut second = Box::new(Weights([0; _]));
        Model::new(&mut GameRng::seed_from_u64(1)).store(&mut first);
        Model::load(&first).store(&mut second);
        assert!(first.0 == second.0);
    }
}
