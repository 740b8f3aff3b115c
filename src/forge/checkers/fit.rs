//! Logistic regression by stochastic gradient descent.

use rand::seq::SliceRandom;

use super::selfplay::Sample;
use crate::games::checkers::evaluation::{FEATURES, GRAINS_PER_POINT, chance, describe};
use crate::rules::GameRng;

/// For each pass over the samples, the points by which an error of 1 moves a weight.
const RATES: [f32; 5] = [4.0, 3.0, 1.5, 0.5, 0.1];

/// A weight for each feature, in points.
pub(super) struct Model(Vec<f32>);

impl Model {
    pub(super) fn new() -> Self {
        Self(vec![0.0; FEATURES])
    }

    /// The weights as the game reads them.
    pub(super) fn stored(&self) -> Box<[u8; 2 * FEATURES]> {
        let grains = |points: &f32| (points * GRAINS_PER_POINT as f32).round() as i16;
        let bytes: Vec<_> = self
            .0
            .iter()
            .map(grains)
            .flat_map(i16::to_le_bytes)
            .collect();
        bytes.try_into().expect("there are two bytes a feature")
    }

    /// By how much the result of a sample is better than predicted.
    fn surprise(&self, sample: &Sample) -> f32 {
        let mut points = 0.0;
        let material = describe(&sample.position, |feature, sign| {
            points += sign as f32 * self.0[feature];
        });
        sample.result - chance(material as f32 + points)
    }

    /// The root of the mean squared surprise.
    pub(super) fn error(&self, samples: &[Sample]) -> f64 {
        let squares = samples
            .iter()
            .map(|it| f64::from(self.surprise(it)).powi(2));
        (squares.sum::<f64>() / samples.len() as f64).sqrt()
    }

    pub(super) fn fit(&mut self, mut samples: Vec<Sample>, rng: &mut GameRng) {
        for rate in RATES {
            samples.shuffle(rng);
            for sample in &samples {
                let step = rate * self.surprise(sample);
                describe(&sample.position, |feature, sign| {
                    self.0[feature] += sign as f32 * step;
                });
            }
        }
    }
}
