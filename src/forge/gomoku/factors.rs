//! A table by pattern in which patterns that are alike share what is learned.
//!
//! A pattern's row is the sum of rows for each of its shapes, for each pair of them and for the
//! best three, so a rare pattern starts from what is known of its parts.

use crate::forge::adam::Parameters;
use crate::games::gomoku::engine::pattern::Pattern;
use crate::games::gomoku::engine::shape::Shape;

const PARTS: usize = 12;
const SINGLES: usize = 0;
const PAIRS: usize = SINGLES + 16;
const BEST_PAIRS: usize = PAIRS + 136;
const BEST_TRIPLES: usize = BEST_PAIRS + 136;
const ROWS: usize = BEST_TRIPLES + 816;

#[derive(Clone)]
pub(super) struct FactoredTable<const WIDTH: usize> {
    parts: Vec<[usize; PARTS]>,
    factors: Parameters,
    pub(super) rows: Vec<[f32; WIDTH]>,
    pub(super) gradients: Vec<[f32; WIDTH]>,
}

impl<const WIDTH: usize> FactoredTable<WIDTH> {
    /// `start` gives each number of the row of a single shape.
    pub(super) fn new(mut start: impl FnMut(Shape) -> f32) -> Self {
        let mut values = vec![0.0; ROWS * WIDTH];
        for (row, shape) in values.chunks_mut(WIDTH).zip(Shape::ALL) {
            row.fill_with(|| start(shape));
        }
        let mut table = Self {
            parts: parts(),
            factors: Parameters::new(values),
            rows: vec![[0.0; WIDTH]; Pattern::COUNT],
            gradients: vec![[0.0; WIDTH]; Pattern::COUNT],
        };
        table.sum_rows();
        table
    }

    /// Slows the factors that count many times in a position, given each pattern's mean count.
    pub(super) fn pace(&mut self, means: &[[f32; WIDTH]]) {
        let mut uses = [[0.0; WIDTH]; ROWS];
        for (parts, mean) in self.parts.iter().zip(means) {
            parts
                .iter()
                .for_each(|&part| add(&mut uses[part], mean, 1.0));
        }
        let paces = uses.as_flattened().iter().map(|it| 1.0 / (1.0 + it.sqrt()));
        self.factors.paces = paces.collect();
    }

    pub(super) fn step(&mut self, rate: f32, doubt: f32) {
        let shared = self.factors.gradients.as_chunks_mut::<WIDTH>().0;
        for (parts, gradient) in self.parts.iter().zip(&mut self.gradients) {
            if gradient.iter().any(|&it| it != 0.0) {
                for &part in parts {
                    add(&mut shared[part], gradient, 1.0);
                }
                gradient.fill(0.0);
            }
        }
        self.factors.step(rate, doubt);
        self.sum_rows();
    }

    fn sum_rows(&mut self) {
        let factors = self.factors.values.as_chunks::<WIDTH>().0;
        for (parts, row) in self.parts.iter().zip(&mut self.rows) {
            let mut sum = [0.0; WIDTH];
            for &part in parts {
                add(&mut sum, &factors[part], 1.0);
            }
            *row = sum;
        }
    }
}

#[inline]
pub(super) fn add(sum: &mut [f32], row: &[f32], times: f32) {
    for (sum, number) in sum.iter_mut().zip(row) {
        *sum += times * number;
    }
}

/// Numbers as they are stored, with `scale` steps to 1.
pub(super) fn rounded(numbers: &[f32], scale: i32) -> impl Iterator<Item = i16> {
    (numbers.iter()).map(move |number| (number * scale as f32).round() as i16)
}

/// The rows of factors that make up each pattern.
fn parts() -> Vec<[usize; PARTS]> {
    let pair = |a: usize, b: usize| a * (a + 1) / 2 + b;
    let mut all = vec![[0; PARTS]; Pattern::COUNT];
    for word in 0..1 << 16 {
        let numbers @ [a, b, c, d] = [12, 8, 4, 0].map(|shift| word >> shift & 15);
        if a >= b && b >= c && c >= d {
            let parts = &mut all[Pattern::of(numbers.map(|it| Shape::ALL[it])).index()];
            let pairs = [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)];
            parts[..4].copy_from_slice(&numbers.map(|shape| SINGLES + shape));
            parts[4..10].copy_from_slice(&pairs.map(|(a, b)| PAIRS + pair(a, b)));
            parts[10] = BEST_PAIRS + pair(a, b);
            parts[11] = BEST_TRIPLES + a * (a + 1) * (a + 2) / 6 + pair(b, c);
        }
    }
    all
}
