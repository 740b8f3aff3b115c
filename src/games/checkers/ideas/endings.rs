//! Where the kings go, once one side is ahead.

use super::*;

/// Squares 1 and 5, and 28 and 32.
const DOUBLE_CORNERS: [Mask; 2] = [1 | 1 << 4, 1 << 30 | 1 << 34];

/// The first move of a line, if it is a step of a king.
fn kings_step(line: &Line) -> Option<Move> {
    Some(line.moves[0]).filter(|mv| mv.taken == 0 && line.positions[0].is_king(mv.from))
}

/// How many steps a king needs on an empty board.
fn distance(from: Square, to: Square) -> u8 {
    let (from, to) = (from.spot(), to.spot());
    (from.row.abs_diff(to.row)).max(from.column.abs_diff(to.column))
}

fn nearest(from: Square, squares: Mask) -> Option<(u8, Square)> {
    let all = Square::all_in(squares).map(|it| (distance(from, it), it));
    all.min_by_key(|it| it.0)
}

/// The side that is ahead brings a king nearer to the other side's pieces.
pub(super) fn closing_in(line: &Line) -> Option<Idea> {
    let (side, start, mv) = (line.mover(), &line.positions[0], kings_step(line)?);
    let (before, _) = nearest(mv.from, start.pieces[!side])?;
    let (after, at) = nearest(mv.to, start.pieces[!side])?;
    (start.lead(side) > 0 && after < before)
        .then(|| about(MOBILITY, 1, at.bit(), Telling::ClosesIn { side, at }))
}

/// The side that is behind takes a king towards a double corner that is free, or keeps it there.
pub(super) fn double_corner(line: &Line) -> Option<Idea> {
    let (side, start, mv) = (line.mover(), &line.positions[0], kings_step(line)?);
    let others = start.occupied() & !mv.from.bit();
    let free = DOUBLE_CORNERS.into_iter().filter(|it| it & others == 0);
    let (before, _) = nearest(mv.from, free.clone().sum())?;
    let (after, at) = nearest(mv.to, free.sum())?;
    let corner = DOUBLE_CORNERS.into_iter().find(|it| it & at.bit() != 0)?;
    let text = Telling::DoubleCorner {
        side,
        is_there: after == 0,
        corner: Square::all_in(corner).collect(),
    };
    (start.lead(side) < 0 && after < before.max(1)).then(|| about(MOBILITY, 1, corner, text))
}
