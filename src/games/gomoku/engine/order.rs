//! The order in which moves are tried.

use super::Searcher;
use super::tactics::Pressure;
use crate::games::gomoku::point::{Point, Points};
use crate::rules::Side;

/// How often each point has been the best move in this search, for each side and pressure.
pub(super) struct History([[[i16; Point::SLOTS]; 3]; 2]);

impl Default for History {
    fn default() -> Self {
        Self([[[0; Point::SLOTS]; 3]; 2])
    }
}

impl History {
    const MOST: i32 = 4096;

    #[inline]
    pub(super) fn note(&mut self, side: Side, pressure: Pressure, point: Point, bonus: i32) {
        let slot = &mut self.0[side][pressure as usize][point.index()];
        *slot += (bonus - i32::from(*slot) * bonus.abs() / Self::MOST) as i16;
    }
}

/// Moves that come out with their ranks, the highest first. Few are asked for, so none is sorted.
pub(super) struct Moves {
    /// A rank, above eight bits for the place in `points`.
    keys: [i32; Point::SLOTS],
    points: [Point; Point::SLOTS],
    len: usize,
}

impl Iterator for Moves {
    type Item = (Point, i32);

    #[inline]
    fn next(&mut self) -> Option<(Point, i32)> {
        let best = self.keys[..self.len].iter().copied().max()?;
        let place = usize::from(best as u8);
        let point = self.points[place];
        self.len -= 1;
        self.keys[place] = self.keys[self.len] & !0xFF | place as i32;
        self.points[place] = self.points[self.len];
        Some((point, best >> 8))
    }
}

impl Searcher<'_> {
    #[inline]
    pub(super) fn ordered(&self, points: Points, pressure: Pressure) -> Moves {
        let mut moves = Moves {
            keys: [0; Point::SLOTS],
            points: [Point::CENTRE; Point::SLOTS],
            len: 0,
        };
        let ranker = self.weights.ranker(&self.grid, pressure);
        let history = &self.history.0[self.grid.mover()][pressure as usize];
        for point in points {
            let rank = ranker.rank(point) + i32::from(history[point.index()] >> 3);
            moves.keys[moves.len] = rank << 8 | moves.len as i32;
            moves.points[moves.len] = point;
            moves.len += 1;
        }
        moves
    }
}
