//! The learned estimate of a position's final disc difference.

use super::patterns::{self, PLACED, ROWS, STAGE_SIZE, STAGES, STARTS};
use crate::games::othello::board::Board;
use crate::games::othello::kernel::{Kernel, RowLanes};

/// Estimates are counted in eighths of a disc.
pub(crate) const DISC: i32 = 8;

/// Beyond every score.
pub(crate) const INFINITY: i32 = 65 * DISC;

/// The weights file: stage after stage, one signed byte for each weight, in eighths of a disc.
pub(crate) type Weights = [u8; STAGES * STAGE_SIZE];

static TRAINED: &Weights = include_bytes!("../../../../assets/weights/othello.bin");

#[derive(Clone, Copy)]
pub(crate) struct Evaluator<'a> {
    stages: &'a [[u8; STAGE_SIZE]],
    rows: &'static RowLanes,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(weights: &'a Weights) -> Self {
        Self {
            stages: weights.as_chunks().0,
            rows: &ROWS,
        }
    }

    pub(crate) fn trained() -> Self {
        Self::new(TRAINED)
    }

    /// The estimate for the side to move, whose legal squares are `moves`.
    #[inline(always)]
    pub(crate) fn estimate(self, kernel: impl Kernel, board: Board, moves: u64) -> i32 {
        let weights = &self.stages[patterns::stage(board.empties())];
        let lanes = kernel.lanes(self.rows, board);
        let [a, b, c, d] = patterns::counts(kernel, board, moves);
        let weight = |place: usize| i32::from(weights[place] as i8);
        let mut sum = weight(a) + weight(b) + weight(c) + weight(d);
        // Written out, so that each start is a constant at every level of optimisation.
        macro_rules! add {
            ($($lane:literal)*) => {
                const _: () = assert!([$($lane),*].len() == PLACED);
                $(sum = sum.wrapping_add(weights[STARTS[$lane] + lanes.0[$lane] as usize] as i8 as i32);)*
            };
        }
        add!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31
            32 33 34 35 36 37 38 39 40 41 42 43 44 45);
        sum.clamp(-63 * DISC, 63 * DISC)
    }
}
