//! Wins and threats in a game of lines, found by trying the moves. They need no engine.

use crate::games::{Position, Step};
use crate::rules::annotation::Annotation;
use crate::rules::{Hand, Outcome, Spot};

/// A move that ends the game in favour of the side that plays it.
pub(super) struct Win {
    pub(super) step: Step,
    /// Each line that it completes, from one end to the other.
    lines: Vec<Vec<Spot>>,
}

impl Win {
    pub(super) fn marks(&self) -> impl Iterator<Item = Annotation> {
        self.lines.iter().filter_map(|line| Annotation::line(line))
    }
}

fn is_win((step, next): &(Step, Position)) -> bool {
    next.status().outcome() == Some(Outcome::Won(step.side))
}

/// The moves with which the side to move wins at once.
pub(super) fn wins(position: &Position) -> Vec<Win> {
    let win = |(step, next): (Step, Position)| Win {
        step,
        lines: next.scene(&Hand::default()).winning_lines,
    };
    position.successors().filter(is_win).map(win).collect()
}

/// The lines that the other side would complete on a cell that the side to move could take first.
pub(super) fn threats_against(position: &Position) -> Vec<Win> {
    let own: Vec<_> = position.successors().collect();
    // A move can be in the way of one threat only, so two moves show them all.
    let waiting = own.iter().filter(|(_, next)| !next.status().is_over());
    let mut threats: Vec<_> = waiting.take(2).flat_map(|(_, next)| wins(next)).collect();
    threats.retain(|win| {
        !win.lines.is_empty() && own.iter().any(|(step, _)| step.path == win.step.path)
    });
    threats.sort_by_key(|win| own.iter().position(|(step, _)| step.path == win.step.path));
    threats.dedup_by(|a, b| a.step.path == b.step.path);
    threats
}

/// The threats against the side to move, if there are several and every move leaves one to be made.
pub(super) fn fork_against(position: &Position) -> Option<Vec<Win>> {
    let threats = threats_against(position);
    let loses = |(_, next): (Step, Position)| {
        let mut played = threats.iter().map(|win| next.play(win.step.mv.as_str()));
        played.any(|played| played.as_ref().is_ok_and(is_win))
    };
    (threats.len() > 1 && position.successors().all(loses)).then_some(threats)
}
