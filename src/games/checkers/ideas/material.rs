//! The ways in which pieces are won.

use super::exchange::{attacks, loses_pieces, profit, rests};
use super::*;
use crate::games::checkers::square::Direction;

/// With more pieces a side than this, who has the opposition seldom matters.
const ENDING: u32 = 4;

/// The first exchange after which a side stays more than `base` pieces ahead.
pub(super) fn gain(line: &Line, side: Side, base: i32) -> Option<Idea> {
    let is_ahead = |ply: &usize| line.positions[*ply].lead(side) > base;
    let lasts = |ply: &usize| {
        rests(line)
            .filter(|it| (*ply..ply + 8).contains(it))
            .all(|it| is_ahead(&it))
    };
    let end = rests(line).find(lasts)?;
    let captures = line.moves[..end]
        .iter()
        .rev()
        .take_while(|mv| mv.taken != 0);
    let start = end - captures.count();
    let taken_by = |side| {
        let turns = line.turns_of(side, end).filter(|&ply| ply >= start);
        turns.map(|ply| line.moves[ply].taken.count_ones()).sum()
    };
    let (won, lost): (u32, u32) = (taken_by(side), taken_by(!side));
    if won <= lost {
        return None;
    }
    let first = line.turns_of(side, usize::MAX).next()?;
    if start <= first {
        return Some(at_once(line, side, first..end, won, lost));
    }
    if line.positions[start].mover != side {
        let (moves, offer) = ((start - 1) / 2, start - 1..end);
        let text = Telling::Shot {
            side,
            moves,
            won,
            lost,
            line: line.moves[offer.clone()].to_vec(),
        };
        return Some(played_out(TWO_FOR_ONE, line, offer, text));
    }
    let falls = || {
        let (moves, capture) = (start / 2 + 1, line.moves[start]);
        let text = Telling::WinsPiece {
            side,
            moves,
            capture,
        };
        played_out(LOOSE_PIECE, line, start..end, text)
    };
    Some(cornered(line, side, start - 1).map_or_else(falls, |idea| idea.until(end)))
}

/// The move that is explained lets a side capture at a profit.
fn at_once(line: &Line, side: Side, plies: std::ops::Range<usize>, won: u32, lost: u32) -> Idea {
    let capture = line.moves[plies.start];
    let (topic, text) = match (won, lost) {
        (1, _) => {
            let threats = attacks(&line.positions[0], side);
            let was_attacked = threats.iter().any(|it| it.taken & capture.taken != 0);
            let at = Square::first_of(capture.taken);
            (
                LOOSE_PIECE,
                Telling::Loose {
                    side,
                    at,
                    was_attacked,
                    capture,
                },
            )
        }
        (_, 0) if won == capture.taken.count_ones() => {
            (DOUBLE_JUMP, Telling::DoubleJump { side, won, capture })
        }
        _ => {
            let line = line.moves[plies.clone()].to_vec();
            let topic = if lost == 0 { LOOSE_PIECE } else { TWO_FOR_ONE };
            (
                topic,
                Telling::Exchange {
                    side,
                    won,
                    lost,
                    line,
                },
            )
        }
    };
    played_out(topic, line, plies, text)
}

/// Why the other side, to move at `ply`, cannot keep its pieces.
fn cornered(line: &Line, side: Side, ply: usize) -> Option<Idea> {
    let (position, mv) = (&line.positions[ply], line.moves[ply - 1]);
    let (when, moves) = (When::after(ply), (ply - 1) / 2);
    let threats = attacks(position, side);
    let beside = |at: Square| Direction::ALL.map(|it| it.step(at.bit()));
    let first_victim = |it: &Move| it.taken & beside(it.from).iter().fold(0, |all, it| all | it);
    let attacked = threats.iter().fold(0, |all, it| all | first_victim(it));
    let victims: Vec<_> = Square::all_in(attacked).collect();
    let is_between = |(a, b): (Mask, Mask)| attacked & a != 0 && attacked & b != 0;
    let around = beside(mv.to);
    let is_stuck = position
        .legal_moves()
        .into_iter()
        .all(|it| loses_pieces(position, it));
    let falls = line.moves[ply + 1].taken & attacked != 0;
    let (topic, text) = match victims[..] {
        [_, _, ..]
            if falls
                && [(around[0], around[2]), (around[1], around[3])]
                    .into_iter()
                    .any(is_between) =>
        {
            (
                BREECHES,
                Telling::Breeches {
                    side,
                    when,
                    moves,
                    mv,
                },
            )
        }
        [_, _, ..] if falls => (
            DOUBLE_ATTACK,
            Telling::DoubleAttack {
                side,
                when,
                moves,
                mv,
                victims,
            },
        ),
        [at] if falls || is_stuck => (
            SQUEEZE,
            Telling::Squeeze {
                side,
                when,
                moves,
                mv,
                at,
            },
        ),
        [] if is_stuck => {
            let has_opposition = has_opposition(position);
            let text = Telling::NoSafeMove {
                side,
                moves,
                has_opposition,
            };
            let topic = if has_opposition {
                OPPOSITION
            } else {
                NO_SAFE_MOVE
            };
            return Some(about(topic, ply, position.steppers(!side), text));
        }
        _ => return None,
    };
    let jumps = threats
        .iter()
        .flat_map(|&it| arrows(position, it).into_iter().take(1));
    Some(about(topic, ply, attacked, text).drawn(jumps))
}

/// Whether the side that has just moved has the opposition, in an ending with equal numbers. It has
/// if the pieces on alternate rows are even in number.
fn has_opposition(position: &Checkers) -> bool {
    let on_even_rows = Square::all_in(position.occupied()).filter(|it| it.spot().row % 2 == 0);
    position.lead(Side::First) == 0
        && position.count() <= 2 * ENDING
        && on_even_rows.count() % 2 == 0
}

/// The line ends with the other side's pieces unable to move.
pub(super) fn block(line: &Line, side: Side) -> Option<Idea> {
    let (plies, stuck) = (line.moves.len(), line.last().pieces[!side]);
    let text = Telling::Blocked {
        side,
        moves: (plies - 1) / 2,
    };
    (line.winner() == Some(side) && stuck != 0)
        .then(|| about(NO_SAFE_MOVE, plies, stuck, text).until(plies))
}

/// Of several captures, the move is one that comes out ahead of another.
pub(super) fn best_capture(line: &Line) -> Option<Idea> {
    let (side, start, mv) = (line.mover(), &line.positions[0], line.moves[0]);
    let (own, end) = (profit(start, mv), first_rest(line));
    let is_best = start
        .legal_moves()
        .into_iter()
        .any(|it| profit(start, it) < own);
    let taken_by = |side| {
        line.turns_of(side, end)
            .map(|it| line.moves[it].taken.count_ones())
            .sum()
    };
    let (won, lost): (u32, u32) = (taken_by(side), taken_by(!side));
    let topic = if mv.taken.count_ones() > 1 {
        DOUBLE_JUMP
    } else {
        LOOSE_PIECE
    };
    (mv.taken != 0 && is_best && won > lost).then(|| {
        played_out(
            topic,
            line,
            0..end,
            Telling::BestCapture { side, won, lost },
        )
    })
}
