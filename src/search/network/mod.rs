//! A small network that judges a position from a set of facts about it.
//!
//! It has one hidden layer. A search meets positions that differ in few facts from the last, so the
//! layer's sums are kept, and only the difference is added.

#[cfg(target_arch = "x86_64")]
mod avx2;

use std::array::from_fn;
use std::ops::{Add, Sub};

use wide::bytemuck::{cast_slice, cast_slice_mut};
use wide::{i16x8, i32x4};

use super::{Score, Value};

/// A hidden unit's input of 1, as it is stored. A unit clips its input to this, and squares it.
pub(crate) const UNIT_SCALE: i32 = 255;
/// An output weight of 1. None may pass 127, so that its product with an input fits 16 bits.
pub(crate) const OUTPUT_SCALE: i32 = 64;
/// The score that multiplies the odds of a win by e.
pub(crate) const ODDS_SCALE: i32 = 200;
/// Well short of the scores of forced results.
const MOST: i32 = 4_000;

/// Which facts hold, one bit each.
pub(crate) type Facts<const WORDS: usize> = [u64; WORDS];

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Units<const UNITS: usize>([i16; UNITS]);

impl<const UNITS: usize> Units<UNITS> {
    /// In groups of four vectors, since the compiler unrolls no longer loop for a browser.
    #[inline(always)]
    fn groups(&self) -> &[[i16x8; 4]] {
        const { assert!(UNITS.is_multiple_of(32)) };
        cast_slice(&self.0)
    }

    #[inline(always)]
    fn combine(&mut self, other: &Self, how: impl Fn(i16x8, i16x8) -> i16x8) {
        let groups = cast_slice_mut::<_, [i16x8; 4]>(&mut self.0);
        for (group, other) in groups.iter_mut().zip(other.groups()) {
            *group = from_fn(|at| how(group[at], other[at]));
        }
    }
}

pub(crate) struct Network<const WORDS: usize, const UNITS: usize> {
    /// What each fact adds to the hidden units.
    inputs: Vec<[Units<UNITS>; 64]>,
    biases: Units<UNITS>,
    /// For each stage of the game, the weight of each unit, and a score to add.
    outputs: Vec<(Units<UNITS>, i16)>,
}

/// The hidden units' inputs for the facts that were last judged.
#[derive(Clone, Copy)]
pub(crate) struct Sums<const WORDS: usize, const UNITS: usize> {
    facts: Facts<WORDS>,
    units: Units<UNITS>,
}

impl<const WORDS: usize, const UNITS: usize> Network<WORDS, UNITS> {
    /// Reads little-endian numbers of 16 bits, in the order of the fields.
    pub(crate) fn read(bytes: &[u8]) -> Self {
        let numbers = bytes.as_chunks().0.iter().map(|&it| i16::from_le_bytes(it));
        let numbers: Vec<_> = numbers.collect();
        let (rows, outputs) = numbers.split_at((64 * WORDS + 1) * UNITS);
        let units = |row: &[i16]| Units(from_fn(|unit| row[unit]));
        let rows: Vec<_> = rows.chunks(UNITS).map(units).collect();
        let output = |row: &[i16]| (units(row), row[UNITS]);
        Self {
            inputs: rows.as_chunks().0.to_vec(),
            biases: rows[64 * WORDS],
            outputs: outputs.chunks(UNITS + 1).map(output).collect(),
        }
    }

    /// The sums where no fact holds.
    pub(crate) fn blank(&self) -> Sums<WORDS, UNITS> {
        Sums {
            facts: [0; WORDS],
            units: self.biases,
        }
    }

    /// The score of a position, to which `sums` is brought on.
    #[inline]
    pub(crate) fn judge(
        &self,
        sums: &mut Sums<WORDS, UNITS>,
        facts: Facts<WORDS>,
        stage: usize,
    ) -> i32 {
        let (weights, bias) = &self.outputs[stage];
        let score = self.total(sums, &facts, weights)
            / (UNIT_SCALE * UNIT_SCALE * OUTPUT_SCALE / ODDS_SCALE);
        (score + i32::from(*bias)).clamp(-MOST, MOST)
    }

    /// The weighted sum of the hidden units.
    #[inline]
    fn total(
        &self,
        sums: &mut Sums<WORDS, UNITS>,
        facts: &Facts<WORDS>,
        weights: &Units<UNITS>,
    ) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if Self::suits_avx2() {
            // SAFETY: that was just checked.
            return unsafe { self.total_by_avx2(sums, facts, weights) };
        }
        self.total_portably(sums, facts, weights)
    }

    fn total_portably(
        &self,
        sums: &mut Sums<WORDS, UNITS>,
        facts: &Facts<WORDS>,
        weights: &Units<UNITS>,
    ) -> i32 {
        let units = &mut sums.units;
        for ((&now, kept), rows) in facts.iter().zip(&mut sums.facts).zip(&self.inputs) {
            let before = std::mem::replace(kept, now);
            bits(now & !before).for_each(|fact| units.combine(&rows[fact], i16x8::add));
            bits(before & !now).for_each(|fact| units.combine(&rows[fact], i16x8::sub));
        }
        let mut total = i32x4::ZERO;
        for (units, weights) in units.groups().iter().zip(weights.groups()) {
            for (&unit, &weight) in units.iter().zip(weights) {
                let unit = unit.max(i16x8::ZERO).min(i16x8::splat(UNIT_SCALE as i16));
                total += (unit * weight).dot(unit);
            }
        }
        total.reduce_add()
    }
}

/// The places of a word's set bits, from the lowest.
#[inline(always)]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize % 64);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// The expected result of a score, from 0 to 1. It stays short of what is proved.
pub(crate) fn chance(score: i32) -> f32 {
    let chance = 1.0 / (1.0 + (-score as f32 / ODDS_SCALE as f32).exp());
    chance.clamp(0.001, 0.999)
}

/// What a score that is forced, or that came from a network, is worth.
pub(crate) fn value_of(score: Score) -> Value {
    let chance = chance(score.0);
    score
        .forced()
        .unwrap_or(Value::Estimate { chance, lead: None })
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::rules::GameRng;

    #[test]
    fn kept_sums_on_vectors_give_what_a_fresh_portable_count_does() {
        let mut rng = GameRng::seed_from_u64(1);
        let numbers = (0..129 * 256 + 2 * 257).map(|_| rng.random_range(-40..=40_i16));
        let network = Network::<2, 256>::read(&Vec::from_iter(numbers.flat_map(i16::to_le_bytes)));
        let mut kept = [network.blank(); 2];
        for stage in (0..200).map(|it| it % 2) {
            let (facts, weights) = (&rng.random(), &network.outputs[stage].0);
            let fresh = network.total_portably(&mut network.blank(), facts, weights);
            assert_eq!(network.total(&mut kept[0], facts, weights), fresh);
            assert_eq!(network.total_portably(&mut kept[1], facts, weights), fresh);
        }
    }
}
