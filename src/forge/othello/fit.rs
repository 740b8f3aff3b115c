//! Least squares by stochastic gradient descent, one stage at a time.

use rand::Rng;
use rand::seq::SliceRandom;

use super::selfplay::Sample;
use crate::games::othello::engine::eval::{DISC, Weights};
use crate::games::othello::engine::patterns::{
    self, PATTERNS, PLACED, ROWS, STAGE_SIZE, STAGES, STARTS,
};
use crate::games::othello::kernel::Kernel;

/// The passes over each stage: how many stages to either side lend their samples, and the rate.
const PASSES: [(usize, f32); 4] = [(2, 0.015), (1, 0.01), (0, 0.006), (0, 0.003)];

/// A weight's steps shrink with the square root of its visits, counted in units of this many.
/// Rare configurations so learn quickly, and common ones settle.
const PATIENCE: f32 = 50.0;

/// Fits weights to `samples`.
///
/// Stages go from the end of the game to its start, and each begins with the weights of the one
/// before, so a configuration that is rare in one stage keeps what its neighbours taught.
pub(super) fn fit(kernel: impl Kernel, samples: &[Sample], rng: &mut impl Rng) -> Box<Weights> {
    let twins = twins();
    let mut weights = vec![0.0_f32; STAGE_SIZE];
    let mut file = Vec::with_capacity(STAGES * STAGE_SIZE);
    for stage in 0..STAGES {
        for (reach, rate) in PASSES {
            let near =
                |sample: &&Sample| patterns::stage(sample.board.empties()).abs_diff(stage) <= reach;
            let mut batch: Vec<Sample> = samples.iter().filter(near).copied().collect();
            batch.shuffle(rng);
            kernel.enter(
                #[inline(always)]
                || descend(kernel, &mut weights, &twins, &batch, rate),
            );
        }
        file.extend(
            twins
                .iter()
                .map(|&place| (weights[place as usize] * DISC as f32).round() as i8 as u8),
        );
    }
    file.try_into().expect("every stage was written")
}

/// One pass over `batch`, with steps that shrink from `rate` to a quarter of it.
#[inline(always)]
fn descend(kernel: impl Kernel, weights: &mut [f32], twins: &[u32], batch: &[Sample], rate: f32) {
    const LIMIT: f32 = i8::MAX as f32 / DISC as f32;
    let rows = &**ROWS;
    let mut seen = vec![1.0_f32; STAGE_SIZE];
    for (index, &Sample { board, label }) in batch.iter().enumerate() {
        let lanes = kernel.lanes(rows, board);
        let mut places = [0; PLACED + 4];
        for lane in 0..PLACED {
            places[lane] = twins[STARTS[lane] + usize::from(lanes.0[lane])] as usize;
        }
        places[PLACED..].copy_from_slice(&patterns::counts(kernel, board, kernel.moves(board)));
        let error = label - places.iter().map(|&place| weights[place]).sum::<f32>();
        let step = error * rate * (1.0 - 0.75 * index as f32 / batch.len() as f32);
        for place in places {
            weights[place] = (weights[place] + step / seen[place].sqrt()).clamp(-LIMIT, LIMIT);
            seen[place] += 1.0 / PATIENCE;
        }
    }
}

/// For each weight, the first of those that must equal it because a pattern is its own mirror image.
fn twins() -> Vec<u32> {
    let mut twins: Vec<u32> = (0..STAGE_SIZE as u32).collect();
    let mut start = 0;
    for (squares, _) in PATTERNS {
        let size = 3_u32.pow(squares.len() as u32);
        for image in patterns::images(squares) {
            let places: Option<Vec<_>> = image
                .iter()
                .map(|square| squares.iter().position(|other| other == square))
                .collect();
            let Some(places) = places else { continue };
            for contents in 0..size {
                let digits = (0..).map(|place| contents / 3_u32.pow(place) % 3);
                let mirrored: u32 = places
                    .iter()
                    .zip(digits)
                    .map(|(&place, digit)| digit * 3_u32.pow(place as u32))
                    .sum();
                let twin = &mut twins[(start + contents) as usize];
                *twin = (*twin).min(start + mirrored);
            }
        }
        start += size;
    }
    twins
}
