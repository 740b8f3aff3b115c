//! The learned estimate of a position's final disc difference.
//!
//! Each view adds up the rows that its patterns select. The sums are clipped, squared and pooled
//! over the views, and go through a small layer that belongs to the stage of the game.

use super::patterns::{self, READER, ROWS_OF_A_VIEW, Reader};
use crate::games::othello::board::Board;
use crate::games::othello::kernel::{HEAD_ROWS, Head, Kernel, Row, VIEWS};

/// Estimates are counted in eighths of a disc.
pub(crate) const DISC: i32 = 8;

/// Beyond every score.
pub(crate) const INFINITY: i32 = 65 * DISC;

pub(crate) const STAGES: usize = 12;

/// The weights file: the patterns' rows, and then the [`Head`] of each stage. It has a row for
/// every `u16`, so that a look-up needs no check.
#[repr(align(64))]
pub(crate) struct Weights(pub(crate) [u8; size_of::<Row>() << 16]);

const _: () = assert!(patterns::END + STAGES * HEAD_ROWS <= 1 << 16);

static TRAINED: Weights = Weights(*include_bytes!("../../../../assets/weights/othello.bin"));

/// Positions with an odd and an even number of empty squares are of different stages.
#[inline(always)]
pub(crate) fn stage(empties: u32) -> usize {
    ((empties.saturating_sub(3) / 8).min(5) * 2 + empties % 2) as usize
}

#[derive(Clone, Copy)]
pub(crate) struct Evaluator<'a> {
    rows: &'a [Row; 1 << 16],
    heads: &'a [Head],
    reader: &'static Reader,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(weights: &'a Weights) -> Self {
        let rows: &[Row] = weights.0.as_chunks().0;
        Self {
            rows: rows.try_into().expect("the weights have that many"),
            heads: rows[patterns::END..].as_chunks().0,
            reader: &READER,
        }
    }

    pub(crate) fn trained() -> Self {
        Self::new(&TRAINED)
    }

    /// The estimate for the side to move, whose legal squares are `moves`.
    #[inline(always)]
    pub(crate) fn estimate(self, kernel: impl Kernel, board: Board, moves: u64) -> i32 {
        let (rows, sight) = (self.rows, self.reader.read(kernel, board, moves));
        // Taken from memory, a lane costs one instruction. Taken from a register, it costs three.
        let sight = std::hint::black_box(&sight);
        let [a, b, c] = sight.counts;
        let shared = kernel.add(rows[a as usize], &rows[b as usize]);
        let mut views = [kernel.add(shared, &rows[c as usize]); VIEWS];
        // Written out, so that the sums stay in registers at every level of optimisation.
        macro_rules! add {
            ($($pattern:literal)*) => {
                const _: () = assert!([$($pattern),*].len() == ROWS_OF_A_VIEW);
                $(add!($pattern => 0 1 2 3 4 5 6 7);)*
            };
            ($pattern:literal => $($view:literal)*) => {
                $(views[$view] = kernel.add(views[$view], &rows[sight.row($pattern, $view)]);)*
            };
        }
        add!(0 1 2 3 4 5 6 7 8 9 10 11 12);
        let estimate = kernel.conclude(views, &self.heads[stage(board.empties())]);
        estimate.clamp(-63 * DISC, 63 * DISC)
    }
}
