//! Shots that are threatened and never played. A shot gives up a piece to take more.

use super::exchange::{loses_pieces, profit, turned_to};
use super::*;

/// The move sets up a shot.
pub(super) fn threatened(line: &Line) -> Option<Idea> {
    let (side, start, after) = (line.mover(), &line.positions[0], &line.positions[1]);
    let is_new = !after.must_capture() && shot(start, side).is_none();
    let line = shot(after, side).filter(|_| is_new)?;
    let text = Telling::ThreatensShot {
        side,
        line: line.clone(),
    };
    Some(about_shot(ATTACK, 1, after, &line, text))
}

/// The other side had a shot, and after the move it can win no piece.
pub(super) fn stopped(line: &Line) -> Option<Idea> {
    let (side, start, after) = (line.mover(), &line.positions[0], &line.positions[1]);
    let is_safe = !after.must_capture() && shot(after, !side).is_none();
    let line = shot(start, !side).filter(|_| is_safe && !start.must_capture())?;
    let text = Telling::StopsShot {
        side,
        line: line.clone(),
    };
    Some(about_shot(RESCUE, 0, start, &line, text))
}

/// A reply that looks safe allows a shot, as it would not have done before the move.
pub(super) fn trap(line: &Line) -> Option<Idea> {
    let (side, after) = (line.mover(), &line.positions[1]);
    let before = turned_to(&line.positions[0], !side);
    let punishment = |at: &Checkers, reply: Move| {
        let looks_safe = reply.taken == 0 && !loses_pieces(at, reply);
        shot(&at.after(reply), side).filter(|_| looks_safe)
    };
    let was_safe = |&reply: &Move| {
        before.legal_moves().contains(&reply) && punishment(&before, reply).is_none()
    };
    let mut replies = after.legal_moves().into_iter().filter(was_safe);
    let (reply, shot) = replies.find_map(|it| Some((it, punishment(after, it)?)))?;
    let moves = [&[reply], &shot[..]].concat();
    let text = Telling::SetsTrap {
        side,
        reply,
        line: shot,
    };
    Some(about_shot(TWO_FOR_ONE, 1, after, &moves, text))
}

/// A shot that a side would have on its turn: the offer, and then every capture.
fn shot(position: &Checkers, side: Side) -> Option<Vec<Move>> {
    let mut at = Some(turned_to(position, side)).filter(|it| !it.must_capture())?;
    let offer = (at.legal_moves().into_iter()).find(|&it| profit(&at, it) > 0)?;
    let mut moves = vec![offer];
    at = at.after(offer);
    while at.must_capture() {
        let best = (at.legal_moves().into_iter()).max_by_key(|&it| profit(&at, it))?;
        moves.push(best);
        at = at.after(best);
    }
    Some(moves)
}

/// Its cell is that of the piece that would start it.
fn about_shot(topic: Topic, ply: usize, at: &Checkers, shot: &[Move], text: Telling) -> Idea {
    let routes = shot.iter().flat_map(|&mv| arrows(at, mv));
    about(topic, ply, shot[0].from.bit(), text).drawn(routes)
}
