//! [`Network::total`] in AVX2. It is written out, since the dev profile vectorises no loop.

use std::arch::x86_64::*;
use std::mem::MaybeUninit;

use super::{Facts, Network, Sums, UNIT_SCALE, Units};

/// So many units are kept in registers at once.
const TILE: usize = 128;

/// An array with a value for each register of a tile.
macro_rules! tile {
    ($at:ident => $value:expr) => {
        tile!($at => $value; 0 1 2 3 4 5 6 7)
    };
    ($at:ident => $value:expr; $($index:literal)*) => {
        [$({ let $at: usize = $index; $value }),*]
    };
}

impl<const WORDS: usize, const UNITS: usize> Network<WORDS, UNITS> {
    #[inline]
    pub(super) fn suits_avx2() -> bool {
        UNITS.is_multiple_of(TILE) && is_x86_feature_detected!("avx2")
    }

    /// # Safety
    ///
    /// [`Self::suits_avx2`] must hold.
    #[target_feature(enable = "avx2")]
    pub(super) unsafe fn total_by_avx2(
        &self,
        sums: &mut Sums<WORDS, UNITS>,
        facts: &Facts<WORDS>,
        weights: &Units<UNITS>,
    ) -> i32 {
        // The row of each fact that changed, and whether to add or subtract it.
        let mut changes = [[MaybeUninit::<(&Units<UNITS>, i16)>::uninit(); 64]; WORDS];
        let (changes, inputs) = (changes.as_flattened_mut(), &self.inputs[..WORDS]);
        let (mut count, mut word) = (0, 0);
        while word < WORDS {
            let mut changed = facts[word] ^ sums.facts[word];
            while changed != 0 {
                let fact = changed.trailing_zeros() as usize % 64;
                let sign = 2 * (facts[word] >> fact & 1) as i16 - 1;
                changes[count].write((&inputs[word][fact], sign));
                (count, changed) = (count + 1, changed & (changed - 1));
            }
            word += 1;
        }
        let (floor, ceiling) = (_mm256_setzero_si256(), _mm256_set1_epi16(UNIT_SCALE as i16));
        let (mut total, mut first) = (floor, 0);
        while first < UNITS {
            // SAFETY: each row is aligned for registers, and has a whole tile from `first` on. The
            // first `count` changes were written.
            unsafe {
                let tile_of = |row: *const Units<UNITS>| row.cast::<__m256i>().add(first / 16);
                let kept = tile_of(&raw mut sums.units).cast_mut();
                let (mut units, mut next) = (tile!(at => *kept.add(at)), 0);
                while next < count {
                    let (row, sign) = changes[next].assume_init();
                    let (row, sign) = (tile_of(row), _mm256_set1_epi16(sign));
                    units = tile!(at => {
                        _mm256_add_epi16(units[at], _mm256_sign_epi16(*row.add(at), sign))
                    });
                    next += 1;
                }
                let weights = tile_of(weights);
                tile!(at => {
                    *kept.add(at) = units[at];
                    let unit = _mm256_min_epi16(_mm256_max_epi16(units[at], floor), ceiling);
                    let weighted = _mm256_mullo_epi16(unit, *weights.add(at));
                    total = _mm256_add_epi32(total, _mm256_madd_epi16(weighted, unit));
                });
            }
            first += TILE;
        }
        sums.facts = *facts;
        let half = _mm_add_epi32(
            _mm256_castsi256_si128(total),
            _mm256_extracti128_si256::<1>(total),
        );
        let pair = _mm_hadd_epi32(half, half);
        _mm_cvtsi128_si32(_mm_hadd_epi32(pair, pair))
    }
}
