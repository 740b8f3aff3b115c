//! The ways in which a man gets through to be crowned.

use super::*;
use crate::games::checkers::square::CROWNING_ROWS;

/// Each side's bridge: squares 1 and 3, and 30 and 32.
const BRIDGES: [Mask; 2] = [0b0101, 0b1010 << 31];
/// How far ahead a king can be put down to a move, in plies.
const HORIZON: usize = 12;

/// A man's way to the far row.
struct Run {
    /// Its moves, as places in the line.
    plies: Vec<usize>,
    from: Square,
    to: Square,
}

impl Run {
    /// The way of each man that a side crowns, and does not lose at once.
    fn all(line: &Line, side: Side, horizon: usize) -> impl Iterator<Item = Self> {
        let is_crowning = move |&ply: &usize| {
            let mv = line.moves[ply];
            let is_taken = line
                .moves
                .get(ply + 1)
                .is_some_and(|it| it.taken & mv.to.bit() != 0);
            line.positions[ply].crowns(mv) && !is_taken
        };
        line.turns_of(side, horizon)
            .filter(is_crowning)
            .map(move |last| {
                let to = line.moves[last].to;
                let (mut plies, mut from) = (Vec::new(), to);
                for ply in Vec::from_iter(line.turns_of(side, last + 1))
                    .into_iter()
                    .rev()
                {
                    if line.moves[ply].to == from {
                        from = line.moves[ply].from;
                        plies.insert(0, ply);
                    }
                }
                Self { plies, from, to }
            })
    }

    fn end(&self) -> usize {
        self.plies[self.plies.len() - 1] + 1
    }

    /// It is seen when the man sets out.
    fn idea(&self, topic: Topic, line: &Line, cells: Mask, text: Telling) -> Idea {
        let route =
            (self.plies.iter()).flat_map(|&ply| arrows(&line.positions[ply], line.moves[ply]));
        about(topic, self.plies[0], cells | self.to.bit(), text)
            .drawn(route)
            .until(self.end())
    }
}

/// The move crowns a man, or is a step of one that gets through.
pub(super) fn run(line: &Line) -> Option<Idea> {
    let side = line.mover();
    let run = Run::all(line, side, 2 * HORIZON).find(|run| run.plies[0] == 0)?;
    let Run { from, to, .. } = run;
    let text = match run.plies.len() {
        1 => Telling::Crowns { side, to },
        _ => Telling::Runaway { side, from, to },
    };
    Some(run.idea(RUNAWAY, line, 0, text))
}

/// The other side gets a king that it does not get after the better move.
pub(super) fn breakthrough(played: &Line, better: &Line) -> Option<Idea> {
    let (side, guard) = (!played.mover(), played.moves[0].from);
    let kings = |line, side, horizon| Run::all(line, side, horizon).count();
    let anyway: Vec<_> = Run::all(better, side, HORIZON + 2).collect();
    let mut runs = Run::all(played, side, HORIZON);
    let run = runs.find(|run| anyway.iter().all(|it| it.from != run.from))?;
    if kings(played, side, HORIZON) <= anyway.len() {
        return None;
    }
    let (Run { from, to, .. }, start) = (&run, &played.positions[0]);
    let (from, to) = (*from, *to);
    // The guard must have stood where the man is crowned, or next to that square.
    let is_guard = guard.bit() & CROWNING_ROWS[side] != 0 && !start.is_king(guard);
    if !is_guard || guard.index().abs_diff(to.index()) > 1 || better.moves[0].from == guard {
        return Some(run.idea(RUNAWAY, played, 0, Telling::Runaway { side, from, to }));
    }
    let bridge = BRIDGES[!side];
    let is_bridge = start.pieces[!side] & bridge == bridge && guard.bit() & bridge != 0;
    let text = Telling::Unguards {
        side,
        guard,
        is_bridge,
        to,
    };
    Some(run.idea(
        if is_bridge { BRIDGE } else { BACK_RANK },
        played,
        guard.bit(),
        text,
    ))
}
