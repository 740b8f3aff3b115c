//! Fits the network that judges a position.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::factors::{FactoredTable, add, rounded};
use super::selfplay::Game;
use crate::forge::adam::Parameters;
use crate::games::gomoku::engine::grid::Grid;
use crate::games::gomoku::engine::pattern::Pattern;
use crate::games::gomoku::engine::weights::{UNIT_SCALE, UNITS};
use crate::games::gomoku::point::Points;
use crate::rules::{GameRng, Side};
use crate::search::network::ODDS_SCALE;

const PASSES: usize = 3;
const BATCH: usize = 2048;
const RATE: f32 = 0.004;

struct Sample {
    /// For the side to move and then the other: each pattern, and on how many points it has it.
    counts: [Box<[(u16, u8)]>; 2],
    result: f32,
}

fn samples(games: &[Game]) -> Vec<Sample> {
    let mut samples = Vec::new();
    for game in games {
        game.replay(|grid, turn| {
            samples.extend(turn.result.map(|result| Sample {
                counts: [grid.mover(), !grid.mover()].map(|side| count(grid, side)),
                result,
            }));
        });
    }
    samples
}

fn count(grid: &Grid, side: Side) -> Box<[(u16, u8)]> {
    let (mut counts, mut seen) = ([0; Pattern::SLOTS], Vec::with_capacity(128));
    for point in Points::ALL {
        let index = grid.pattern(side, point).index();
        if counts[index] == 0 {
            seen.push(index);
        }
        counts[index] += 1;
    }
    seen.iter().map(|&it| (it as u16, counts[it])).collect()
}

#[derive(Clone)]
pub(super) struct ValueModel {
    inputs: FactoredTable<{ 2 * UNITS }>,
    /// The mean count that goes with each input. Counts are taken from their means, without which
    /// a step in the common patterns would switch units off for good.
    means: Vec<[f32; 2 * UNITS]>,
    /// What the mean counts add to each unit.
    centre: [f32; UNITS],
    biases: Parameters,
    outputs: Parameters,
}

impl ValueModel {
    pub(super) fn new(rng: &mut GameRng) -> Self {
        let signs = (0..UNITS).map(|unit| [0.3, -0.3][unit % 2]);
        let start = |shape| match shape as u8 {
            ..4 => 0.0,
            size => f32::from(size - 3) * rng.random_range(-0.005..0.005),
        };
        Self {
            inputs: FactoredTable::new(start),
            means: vec![[0.0; 2 * UNITS]; Pattern::COUNT],
            centre: [0.0; UNITS],
            biases: Parameters::new(vec![0.5; UNITS]),
            outputs: Parameters::new(signs.collect()),
        }
    }

    pub(super) fn stored(&self) -> Vec<i16> {
        let inputs: Vec<_> = rounded(self.inputs.rows.as_flattened(), UNIT_SCALE).collect();
        let mut biases = self.biases.values.clone();
        for (at, (&input, mean)) in inputs.iter().zip(self.means.as_flattened()).enumerate() {
            biases[at % UNITS] -= mean * f32::from(input) / UNIT_SCALE as f32;
        }
        (inputs.into_iter())
            .chain(rounded(&biases, UNIT_SCALE))
            .chain(rounded(&self.outputs.values, ODDS_SCALE))
            .collect()
    }

    fn take_means(&mut self, samples: &[Sample]) {
        let mut totals = vec![[0_u64; 2]; Pattern::COUNT];
        for (half, counts) in samples.iter().flat_map(|it| it.counts.iter().enumerate()) {
            for &(pattern, count) in counts {
                totals[usize::from(pattern)][half] += u64::from(count);
            }
        }
        for (means, totals) in self.means.iter_mut().zip(totals) {
            *means = std::array::from_fn(|at| totals[at / UNITS] as f32 / samples.len() as f32);
        }
        self.inputs.pace(&self.means);
        self.find_centre();
    }

    fn find_centre(&mut self) {
        self.centre = [0.0; UNITS];
        let rows = self.inputs.rows.as_flattened().as_chunks::<UNITS>().0;
        for (row, means) in rows.iter().zip(self.means.as_flattened().chunks(UNITS)) {
            add(&mut self.centre, row, means[0]);
        }
    }

    fn step(&mut self, rate: f32) {
        let rows = self
            .inputs
            .gradients
            .as_flattened_mut()
            .as_chunks_mut::<UNITS>()
            .0;
        for (row, means) in rows.iter_mut().zip(self.means.as_flattened().chunks(UNITS)) {
            add(row, &self.biases.gradients, -means[0]);
        }
        self.inputs.step(rate, 1.0);
        self.biases.step(2.0 * rate, 0.01);
        self.outputs.step(rate, 0.01);
        self.find_centre();
    }

    /// The hidden units, and by how much the prediction is above the result.
    fn predict(&self, sample: &Sample) -> ([f32; UNITS], f32) {
        let mut units: [f32; UNITS] =
            std::array::from_fn(|unit| self.biases.values[unit] - self.centre[unit]);
        for (half, counts) in sample.counts.iter().enumerate() {
            for &(pattern, count) in counts {
                let row = &self.inputs.rows[usize::from(pattern)][half * UNITS..][..UNITS];
                add(&mut units, row, count.into());
            }
        }
        let units = units.map(|unit| unit.max(0.0));
        let odds: f32 = units
            .iter()
            .zip(&self.outputs.values)
            .map(|(a, b)| a * b)
            .sum();
        (units, 1.0 / (1.0 + (-odds).exp()) - sample.result)
    }

    /// The root of the mean squared error.
    pub(super) fn error(&self, games: &[Game]) -> f64 {
        let samples = samples(games);
        let squares = samples
            .iter()
            .map(|it| f64::from(self.predict(it).1).powi(2));
        (squares.sum::<f64>() / samples.len() as f64).sqrt()
    }

    pub(super) fn fit(&mut self, games: &[Game], rng: &mut GameRng) {
        let mut samples = samples(games);
        self.take_means(&samples);
        let steps = PASSES * samples.len().div_ceil(BATCH);
        let mut left = (1..=steps).rev().map(|it| it as f32 / steps as f32);
        for _ in 0..PASSES {
            samples.shuffle(rng);
            for (batch, left) in samples.chunks(BATCH).zip(&mut left) {
                batch.iter().for_each(|sample| self.blame(sample));
                self.step(left * RATE);
            }
        }
    }

    /// Adds the gradient of a sample's cross-entropy.
    fn blame(&mut self, sample: &Sample) {
        let (units, error) = self.predict(sample);
        add(&mut self.outputs.gradients, &units, error);
        let slopes: [f32; UNITS] = std::array::from_fn(|unit| match units[unit] > 0.0 {
            true => error * self.outputs.values[unit],
            false => 0.0,
        });
        add(&mut self.biases.gradients, &slopes, 1.0);
        for (half, counts) in sample.counts.iter().enumerate() {
            for &(pattern, count) in counts {
                let row = &mut self.inputs.gradients[usize::from(pattern)][half * UNITS..][..UNITS];
                add(row, &slopes, count.into());
            }
        }
    }
}
