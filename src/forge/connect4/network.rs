//! The guide in floating point, and how it learns.

use rand::{Rng, RngExt};

use super::sample::Sample;
use crate::games::connect4::board::Column;
use crate::games::connect4::solver::guide::{self, Guide, MoveRows, ROW_COUNT, WIDTH};
use crate::games::connect4::solver::node::Node;

/// A weight of one, as a byte.
const SCALE: f32 = 64.0;
/// A family has many rows to learn from, and so takes smaller steps.
const FAMILY_RATE: f32 = 0.4;

type Row = [f32; WIDTH];

pub(super) struct Network {
    /// A row of the guide is the sum of its own row and its family's.
    rows: Vec<Row>,
    families: Vec<Row>,
}

/// One move of a sample, on its way through the network.
struct Candidate {
    rows: MoveRows,
    hidden: Row,
    rank: f32,
    merit: f32,
}

impl Network {
    pub(super) fn random(rng: &mut impl Rng) -> Self {
        let mut row = |_| std::array::from_fn(|_| rng.random_range(-0.05..0.05));
        Self {
            rows: vec![[0.0; WIDTH]; ROW_COUNT],
            families: (0..ROW_COUNT).map(&mut row).collect(),
        }
    }

    pub(super) fn to_guide(&self) -> Box<Guide> {
        let rows: Vec<Row> = (0..ROW_COUNT).map(|row| self.row(row)).collect();
        let weights = rows.as_flattened();
        let byte = |index: usize| ((weights[index] * SCALE).round() as i8).cast_unsigned();
        Box::new(Guide(std::array::from_fn(byte)))
    }

    /// One step of gradient descent on the cross-entropy of the ranks' softmax with the merits.
    /// Returns that loss.
    pub(super) fn learn(&mut self, sample: &Sample, rate: f32) -> f32 {
        let Some(node) = Node::new(sample.board) else {
            return 0.0;
        };
        let mut shared = [0.0; WIDTH];
        guide::position_rows(&node, sample.need, |row| {
            add(&mut shared, &self.row(row), 1.0)
        });
        let candidates: Vec<_> = Column::all()
            .filter(|column| column.cells() & node.moves != 0)
            .map(|column| {
                let rows = MoveRows::of_cell(&node, column.cells() & node.moves);
                self.candidate(rows, shared, sample.merit[usize::from(column.index())])
            })
            .collect();
        let top = candidates
            .iter()
            .map(|candidate| candidate.rank)
            .fold(f32::MIN, f32::max);
        let total: f32 = candidates
            .iter()
            .map(|candidate| (candidate.rank - top).exp())
            .sum();

        let mut loss = 0.0;
        let mut shared_step = [0.0; WIDTH];
        for Candidate {
            rows,
            hidden,
            rank,
            merit,
        } in &candidates
        {
            loss += merit * (total.ln() + top - rank);
            let pull = rate * (merit - (rank - top).exp() / total);
            let mut step = self.row(rows.output);
            for (step, &unit) in step.iter_mut().zip(hidden) {
                *step = if unit > 0.0 { *step * pull } else { 0.0 };
            }
            add(&mut shared_step, &step, 1.0);
            self.nudge(rows.output, hidden, pull);
            rows.hidden
                .iter()
                .for_each(|&row| self.nudge(row, &step, 1.0));
        }
        guide::position_rows(&node, sample.need, |row| self.nudge(row, &shared_step, 1.0));
        loss
    }

    fn candidate(&self, rows: MoveRows, mut hidden: Row, merit: f32) -> Candidate {
        rows.hidden
            .iter()
            .for_each(|&row| add(&mut hidden, &self.row(row), 1.0));
        hidden.iter_mut().for_each(|unit| *unit = unit.max(0.0));
        // Eight running totals, so that the compiler may use vectors without reordering a sum.
        let mut totals = [0.0; 8];
        let output = self.row(rows.output);
        let weights = output.as_chunks::<8>().0;
        for (units, weights) in hidden.as_chunks::<8>().0.iter().zip(weights) {
            (0..8).for_each(|lane| totals[lane] += units[lane] * weights[lane]);
        }
        Candidate {
            rows,
            hidden,
            rank: totals.iter().sum(),
            merit,
        }
    }

    fn nudge(&mut self, row: usize, step: &Row, factor: f32) {
        add(&mut self.rows[row], step, factor);
        add(
            &mut self.families[guide::family(row)],
            step,
            factor * FAMILY_RATE,
        );
    }

    fn row(&self, row: usize) -> Row {
        let mut sum = self.rows[row];
        add(&mut sum, &self.families[guide::family(row)], 1.0);
        sum
    }
}

fn add(sum: &mut Row, row: &Row, factor: f32) {
    sum.iter_mut()
        .zip(row)
        .for_each(|(sum, weight)| *sum += weight * factor);
}
