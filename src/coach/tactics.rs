//! Wins, blocks and double threats, found by trying the moves. They need no engine.

use crate::games::{Position, Step};
use crate::rules::{Hand, MoveText, Outcome, Spot};

/// A move that ends the game in favour of the side that plays it.
#[derive(Clone)]
pub(super) struct Win {
    pub(super) step: Step,
    /// The cells of the lines that it completes, in a game that is won by a line.
    pub(super) line: Vec<Spot>,
}

/// How a move leaves the other side with no way to stop a line.
pub(super) enum Trap {
    /// Two cells or more, each of which wins and can be played now.
    Fork(Vec<Win>),
    /// One such cell. Taking it opens another.
    Stacked { threat: Win, opened: Win },
}

fn successors(position: &Position) -> impl Iterator<Item = (Step, Position)> {
    let moves = position.legal_moves().into_iter();
    moves.filter_map(|mv| position.play(mv.as_str()).ok())
}

fn as_win((step, next): (Step, Position)) -> Option<Win> {
    (next.status().outcome() == Some(Outcome::Won(step.side))).then(|| Win {
        step,
        line: next.scene(&Hand::default()).winning_lines.concat(),
    })
}

fn wins(position: &Position) -> Vec<Win> {
    successors(position).filter_map(as_win).collect()
}

/// The win that `mv` is, if it is one.
pub(super) fn win_by(position: &Position, mv: &MoveText) -> Option<Win> {
    as_win(position.play(mv.as_str()).ok()?)
}

/// The replies to `mv` that win at once.
pub(super) fn wins_after(position: &Position, mv: &MoveText) -> Vec<Win> {
    let played = position.play(mv.as_str());
    played.map(|(_, next)| wins(&next)).unwrap_or_default()
}

/// The lines that the other side would complete on a cell that the side to move could take first.
pub(super) fn threats_against(position: &Position) -> Vec<Win> {
    let (own, next): (Vec<_>, Vec<_>) = successors(position).unzip();
    let mut threats: Vec<Win> = Vec::new();
    for win in next.iter().flat_map(wins) {
        let is_there = |step: &Step| step.path == win.step.path;
        if !win.line.is_empty()
            && own.iter().any(is_there)
            && !threats.iter().any(|known| is_there(&known.step))
        {
            threats.push(win);
        }
    }
    threats.sort_by(|a, b| a.step.mv.as_str().cmp(b.step.mv.as_str()));
    threats
}

/// The trap that `mv` sets, if every reply to it lets the mover complete a line.
pub(super) fn trap_by(position: &Position, mv: &MoveText) -> Option<Trap> {
    let (_, next) = position.play(mv.as_str()).ok()?;
    if successors(&next).any(|(_, then)| wins(&then).is_empty()) {
        return None;
    }
    match threats_against(&next).as_slice() {
        [] => None,
        [threat] => Some(Trap::Stacked {
            threat: threat.clone(),
            opened: wins_after(&next, &threat.step.mv).into_iter().next()?,
        }),
        threats => Some(Trap::Fork(threats.into())),
    }
}
