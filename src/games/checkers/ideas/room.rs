//! Room to move, and the back row: what decides a game before any piece is won.

use std::cmp::Ordering;

use super::exchange::{loses_pieces, threat, turned_to};
use super::*;
use crate::games::checkers::square::CROWNING_ROWS;

/// How far ahead a lack of moves can be put down to a move, in plies.
const HORIZON: usize = 10;
/// With more safe moves than this, a side is not cramped.
const FEW: usize = 5;

/// The moves that lose no piece by force, unless a capture is due.
fn safe_moves(position: &Checkers) -> Option<Vec<Move>> {
    let mut moves = Some(position.legal_moves()).filter(|_| !position.must_capture())?;
    moves.retain(|&it| !loses_pieces(position, it));
    Some(moves)
}

fn about_moves(line: &Line, ply: usize, moves: &[Move], text: Telling) -> Idea {
    let movers = moves.iter().fold(0, |all, mv| all | mv.from.bit());
    let routes = moves
        .iter()
        .flat_map(|&mv| arrows(&line.positions[ply], mv));
    about(MOBILITY, ply, movers, text).drawn(routes)
}

/// The move threatens to win a piece.
pub(super) fn attack(line: &Line) -> Option<Idea> {
    let (side, after) = (line.mover(), &line.positions[1]);
    let capture = threat(after, side).filter(|_| !after.must_capture())?;
    let idea = about(ATTACK, 1, capture.taken, Telling::Attack { side, capture });
    threat(&line.positions[0], side)
        .is_none()
        .then(|| idea.drawn(arrows(after, capture)))
}

/// Whether no count lies beyond `count` on the wrong side, and at least half lie on the `usual` one.
fn stands_out(count: usize, counts: impl Iterator<Item = usize>, usual: Ordering) -> bool {
    let sides = Vec::from_iter(counts.map(|it| it.cmp(&count)));
    let as_usual = sides.iter().filter(|&&it| it == usual).count();
    !sides.contains(&usual.reverse()) && as_usual > 0 && 2 * as_usual >= sides.len()
}

/// The other side has few safe moves. No other move leaves it fewer, and most leave it more.
pub(super) fn cramp(line: &Line) -> Option<Idea> {
    let (start, left) = (&line.positions[0], safe_moves(&line.positions[1])?);
    let others = safe_moves(start)?
        .into_iter()
        .filter_map(|it| safe_moves(&start.after(it)));
    let text = Telling::Cramps {
        side: line.mover(),
        count: left.len(),
    };
    (left.len() <= FEW && stands_out(left.len(), others.map(|it| it.len()), Ordering::Greater))
        .then(|| about_moves(line, 1, &left, text))
}

/// The mover keeps its safe moves. No other move keeps more, and most keep fewer.
pub(super) fn kept(line: &Line) -> Option<Idea> {
    let (side, start) = (line.mover(), &line.positions[0]);
    let left_by = |mv: Move| {
        let next = Some(start.after(mv)).filter(|it| !it.must_capture())?;
        safe_moves(&turned_to(&next, side))
    };
    let (left, others) = (left_by(line.moves[0])?, safe_moves(start)?);
    let count = left.len();
    let counts = others.into_iter().filter_map(left_by).map(|it| it.len());
    (count > 1 && stands_out(count, counts, Ordering::Less))
        .then(|| about_moves(line, 1, &left, Telling::KeepsRoom { side, count }))
}

/// Over the next turns, the mover has clearly fewer safe moves than after the better move.
pub(super) fn cramped(played: &Line, better: &Line) -> Option<Idea> {
    let at = |line: &Line, ply: usize| safe_moves(line.positions.get(ply)?);
    let both = (2..=HORIZON)
        .step_by(2)
        .filter_map(|ply| Some((ply, at(played, ply)?, at(better, ply)?.len())));
    let both = Vec::from_iter(both);
    let shortfall: isize = both
        .iter()
        .map(|(_, left, instead)| *instead as isize - left.len() as isize)
        .sum();
    let short_by = |gap| {
        both.iter()
            .find(|(_, left, instead)| left.len() + gap <= *instead)
    };
    let (ply, left, instead) = short_by(2).or_else(|| short_by(1))?.clone();
    let text = Telling::Cramped {
        side: !played.mover(),
        moves: ply / 2,
        count: left.len(),
        instead,
    };
    (shortfall >= 2).then(|| about_moves(played, ply, &left, text))
}

/// The move takes a man off the back row while the other side has men to crown, and the better move
/// keeps that row as it is.
pub(super) fn thinned_back_row(played: &Line, better: &Line) -> Option<Idea> {
    let (side, start, guard) = (!played.mover(), &played.positions[0], played.moves[0].from);
    let is_guard =
        |square: Square| square.bit() & CROWNING_ROWS[side] != 0 && !start.is_king(square);
    let has_men = Square::all_in(start.pieces[side]).any(|it| !start.is_king(it));
    (has_men && is_guard(guard) && !is_guard(better.moves[0].from))
        .then(|| about(BACK_RANK, 1, guard.bit(), Telling::Thins { side, guard }))
}
