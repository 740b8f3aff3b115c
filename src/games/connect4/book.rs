//! The opening book: proved bounds on the positions that are hardest to solve.
//!
//! The file is a sorted list of little-endian 64-bit words. Each holds a position's symmetric
//! code, seven bits a column, above its packed bounds.

use super::bits::COLUMNS;
use super::board::Board;
use super::score::Bounds;

#[derive(Clone, Copy)]
pub(crate) struct Book<'a>(&'a [[u8; 8]]);

impl<'a> Book<'a> {
    pub(crate) const EMPTY: Self = Self(&[]);
    /// No entry has more discs than this.
    pub(crate) const LAST_PLY: i32 = 13;

    pub(crate) fn built_in() -> Self {
        Self::new(include_bytes!("../../../assets/books/connect4.book"))
    }

    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    pub(crate) fn bounds(self, board: Board) -> Bounds {
        let key = key(board);
        let key_of = |entry: &[u8; 8]| u64::from_le_bytes(*entry) >> Bounds::BITS;
        match self.0.binary_search_by_key(&key, key_of) {
            Ok(index) => Bounds::unpack(u64::from_le_bytes(self.0[index])),
            Err(_) => Bounds::UNKNOWN,
        }
    }

    #[cfg(any(test, feature = "forge"))]
    pub(crate) fn entries(self) -> impl Iterator<Item = (Board, Bounds)> {
        let words = self.0.iter().map(|&entry| u64::from_le_bytes(entry));
        words.map(|word| (board(word >> Bounds::BITS), Bounds::unpack(word)))
    }

    /// The file that holds `entries`, no two of which may be the same position.
    #[cfg(any(test, feature = "forge"))]
    pub(crate) fn encode(entries: impl Iterator<Item = (Board, Bounds)>) -> Vec<u8> {
        let word = |(board, bounds): (Board, Bounds)| key(board) << Bounds::BITS | bounds.pack();
        let mut words: Vec<u64> = entries.map(word).collect();
        words.sort_unstable();
        words.into_iter().flat_map(u64::to_le_bytes).collect()
    }
}

fn key(board: Board) -> u64 {
    let code = board.symmetric_code();
    (0..COLUMNS).fold(0, |key, column| {
        key | (code >> (8 * column) & 0x7f) << (7 * column)
    })
}

#[cfg(any(test, feature = "forge"))]
fn board(key: u64) -> Board {
    let mut board = Board::default();
    for column in 0..COLUMNS {
        let code = key >> (7 * column) & 0x7f;
        let filled = (1 << code.checked_ilog2().unwrap_or(0)) - 1;
        board.mover |= (code & filled) << (8 * column);
        board.waiter |= (!code & filled) << (8 * column);
    }
    board
}
