//! The shapes and scales of the numbers that the evaluation works on.

/// The ways to look at a board: from each corner, along either edge.
pub(crate) const VIEWS: usize = 8;

/// One number for each pattern of each view, in `N` vectors.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub(crate) struct Lanes<const N: usize>(pub(crate) [[u16; 16]; N]);

impl<const N: usize> Lanes<N> {
    #[inline(always)]
    pub(crate) fn plus(mut self, other: &Self) -> Self {
        let lanes = self.0.as_flattened_mut().iter_mut();
        (lanes.zip(other.0.as_flattened())).for_each(|(lane, more)| *lane += more);
        self
    }
}

pub(crate) struct LaneTable<const N: usize> {
    /// The lanes of an empty board.
    pub(crate) start: Lanes<N>,
    /// For each row of the board and each set of its squares, what they add.
    pub(crate) bytes: Box<[Lanes<N>; 8 * 256]>,
}

/// The units of a view.
pub(crate) const UNITS: usize = 32;
/// A unit's input of 1, as it is stored.
pub(crate) const UNIT_SCALE: i32 = 32;
/// The input at which a unit is clipped. Its squares in all views then add up within 16 bits.
pub(crate) const UNIT_LIMIT: i8 = 63;

/// What a pattern's contents add to each unit, as signed bytes.
pub(crate) type Row = [u8; UNITS];

/// The units of the second layer.
pub(crate) const HIDDEN: usize = 16;
/// A weight of 1 in a [`Head`]. Within ±2, the hidden units' sums cannot overflow.
pub(crate) const HEAD_SCALE: i32 = 1024;

/// The layers after the first, as little-endian numbers of 16 bits. For each pair of units come
/// its two weights to each hidden unit. Then come the hidden units' biases, and their outputs.
pub(crate) type Head = [Row; HEAD_ROWS];
pub(crate) const HEAD_ROWS: usize = UNITS + 2;

/// A pooled unit of 1, which is the mean square over the views, is 1 shifted by this.
pub(super) const POOLED_BITS: i32 = (UNIT_SCALE * UNIT_SCALE * VIEWS as i32).ilog2() as i32;
/// The bits that a hidden unit's sum drops, which leave 8 for its fraction.
pub(super) const HIDDEN_SHIFT: i32 = POOLED_BITS + HEAD_SCALE.ilog2() as i32 - 8;

/// The discs that an output of 1 stands for.
pub(crate) const OUTPUT_DISCS: i32 = 16;

/// The sum of the hidden units' outputs, in eighths of a disc.
#[inline(always)]
pub(super) fn eighths(output: i32) -> i32 {
    const EIGHTH: i32 = 256 * HEAD_SCALE / OUTPUT_DISCS / 8;
    output.wrapping_add(EIGHTH / 2) >> EIGHTH.ilog2()
}
