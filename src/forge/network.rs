//! Fits a [`Network`](crate::search::network::Network) to the results of positions.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::adam::Parameters;
use crate::rules::GameRng;
use crate::search::network::{Facts, ODDS_SCALE, OUTPUT_SCALE, UNIT_SCALE, bits};
use crate::search::on_vectors;

const BATCH: usize = 2048;
/// The most that an output weight can be, once it is stored.
const HEAVIEST: f32 = 127.0 / OUTPUT_SCALE as f32;

/// A position's facts and stage, and the expected result for the side to move, from 0 to 1.
pub(super) type Example<const WORDS: usize> = (Facts<WORDS>, usize, f32);

pub(super) struct Model<const WORDS: usize, const UNITS: usize> {
    /// A row for each fact, and then the biases.
    inputs: Parameters,
    /// For each stage, a weight for each unit and then a bias.
    outputs: Parameters,
}

impl<const WORDS: usize, const UNITS: usize> Model<WORDS, UNITS> {
    pub(super) fn new(stages: usize, rng: &mut GameRng) -> Self {
        let mut inputs =
            Vec::from_iter((0..64 * WORDS * UNITS).map(|_| rng.random_range(-0.05..0.05)));
        inputs.extend([0.3; UNITS]);
        let outputs = (0..stages * (UNITS + 1)).map(|at| [0.05, -0.05][at % (UNITS + 1) % 2]);
        Self {
            inputs: Parameters::new(inputs),
            outputs: Parameters::new(outputs.collect()),
        }
    }

    /// The weights as the game reads them.
    pub(super) fn stored(&self) -> Vec<u8> {
        let inputs = self.inputs.values.iter().map(|it| it * UNIT_SCALE as f32);
        let outputs = self.outputs.values.iter().enumerate().map(|(at, it)| {
            it * [OUTPUT_SCALE, ODDS_SCALE][usize::from(at % (UNITS + 1) == UNITS)] as f32
        });
        let numbers = inputs.chain(outputs).map(|it| it.round() as i16);
        numbers.flat_map(i16::to_le_bytes).collect()
    }

    /// Goes over the samples so many times, at a rate that falls from `rate` to nothing. Gives the
    /// root of the mean squared error in the last pass.
    pub(super) fn fit<S>(
        &mut self,
        samples: &mut [S],
        (passes, rate): (usize, f32),
        example: impl Fn(&S, &mut GameRng) -> Example<WORDS>,
        rng: &mut GameRng,
    ) -> f64 {
        let steps = passes * samples.len().div_ceil(BATCH);
        let mut left = (1..=steps).rev().map(|it| it as f32 / steps as f32);
        let mut squares = 0.0;
        for _ in 0..passes {
            samples.shuffle(rng);
            squares = 0.0;
            for (batch, left) in samples.chunks(BATCH).zip(&mut left) {
                on_vectors(
                    #[inline(always)]
                    || {
                        for sample in batch {
                            squares += f64::from(self.blame(example(sample, rng))).powi(2);
                        }
                        self.inputs.step(left * rate, 0.01);
                        self.outputs.step(left * rate, 0.01);
                    },
                );
                (self.outputs.values.iter_mut()).for_each(|it| *it = it.clamp(-HEAVIEST, HEAVIEST));
            }
        }
        (squares / samples.len() as f64).sqrt()
    }

    /// Adds the gradient of an example's cross-entropy, and gives the error of its prediction.
    #[inline(always)]
    fn blame(&mut self, (facts, stage, result): Example<WORDS>) -> f32 {
        let (mut places, mut count) = ([64 * WORDS; 512], 1);
        for (word, &facts) in facts.iter().enumerate() {
            for fact in bits(facts) {
                (places[count], count) = (64 * word + fact, count + 1);
            }
        }
        let (rows, mut units) = (self.inputs.values.as_chunks::<UNITS>().0, [0.0_f32; UNITS]);
        for &place in &places[..count] {
            units
                .iter_mut()
                .zip(&rows[place])
                .for_each(|(unit, input)| *unit += input);
        }
        let of_stage = stage * (UNITS + 1)..(stage + 1) * (UNITS + 1);
        let weights = &self.outputs.values[of_stage.clone()];
        let (mut outputs, mut lanes) = ([0.0; UNITS], [0.0; 8]);
        for (unit, output) in units.iter_mut().zip(&mut outputs) {
            *unit = unit.clamp(0.0, 1.0);
            *output = *unit * *unit;
        }
        for (outputs, weights) in outputs
            .as_chunks::<8>()
            .0
            .iter()
            .zip(weights.as_chunks::<8>().0)
        {
            (0..8).for_each(|lane| lanes[lane] += outputs[lane] * weights[lane]);
        }
        let odds = lanes.iter().sum::<f32>() + weights[UNITS];
        let error = 1.0 / (1.0 + (-odds).exp()) - result;

        let mut slopes = [0.0; UNITS];
        for ((slope, &unit), weight) in slopes.iter_mut().zip(&units).zip(weights) {
            *slope = if unit < 1.0 {
                2.0 * unit * weight * error
            } else {
                0.0
            };
        }
        let gradients = &mut self.outputs.gradients[of_stage];
        (gradients.iter_mut().zip(outputs)).for_each(|(sum, output)| *sum += error * output);
        gradients[UNITS] += error;
        let rows = self.inputs.gradients.as_chunks_mut::<UNITS>().0;
        for &place in &places[..count] {
            rows[place]
                .iter_mut()
                .zip(&slopes)
                .for_each(|(sum, slope)| *sum += slope);
        }
        error
    }
}

/// Mixes the result of each search in a game with those that followed from its move.
///
/// A turn is a search's result for the side to move, and whether its move was played. `last` is the
/// result for the side to move at the end. `hindsight` is the weight of what happened next.
pub(super) fn look_back(turns: &mut [(f32, bool)], last: f32, hindsight: f32) {
    let mut next = last;
    for (result, was_followed) in turns.iter_mut().rev() {
        if *was_followed {
            *result += hindsight * (1.0 - next - *result);
        }
        next = *result;
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::search::network::{Network, chance};

    #[test]
    fn the_stored_network_learns_what_no_sum_of_facts_could() {
        let rng = &mut GameRng::seed_from_u64(1);
        let result = |word: u64| [0.1, 0.9][usize::from((word & 3).count_ones() == 1)];
        let mut model = Model::<1, 32>::new(1, rng);
        let mut samples = Vec::from_iter((0..40_000).map(|it| it % 4));
        model.fit(
            &mut samples,
            (10, 0.03),
            |&it, _| ([it], 0, result(it)),
            rng,
        );
        let network = Network::<1, 32>::read(&model.stored());
        for word in 0..4 {
            let judged = chance(network.judge(&mut network.blank(), [word], 0));
            assert!((judged - result(word)).abs() < 0.05, "{word}: {judged}");
        }
    }
}
