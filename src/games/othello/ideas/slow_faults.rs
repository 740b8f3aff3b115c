//! Faults that build up over a whole line. Each is named where it first shows.

use super::faults::{HORIZON, Pair};
use super::features::*;
use super::*;

impl Pair<'_> {
    /// The one that shows soonest.
    pub(super) fn slow_fault(&self) -> Option<Idea> {
        let ideas = [
            self.later_mobility(),
            self.later_stable_discs(),
            self.later_frontier(),
            self.last_move(),
        ];
        ideas.into_iter().flatten().min_by_key(|idea| idea.ply)
    }

    /// The choice of moves shifts to the other side over the whole line.
    fn later_mobility(&self) -> Option<Idea> {
        let both = |ply| moves_at(self.played, ply).zip(moves_at(self.better, ply));
        let shift = |ply: usize| {
            let gap = both(ply).map_or(0, |(played, better)| count(played) - count(better));
            [-gap, gap][ply % 2]
        };
        let ply = (1..HORIZON).find(|&ply| shift(ply) >= 3)?;
        let (side, moves, (now, other)) = (self.side, ply.div_ceil(2), both(ply)?);
        let (count, instead) = (now.count_ones(), other.count_ones());
        let text = match ply % 2 {
            0 => Telling::FewerMovesLater {
                side,
                moves,
                count,
                instead,
            },
            _ => Telling::MoreRepliesLater {
                side,
                moves,
                count,
                instead,
            },
        };
        ((1..HORIZON).map(shift).sum::<i32>() >= 3).then(|| about(MOBILITY, ply, now, text))
    }

    /// The other side gets ahead in discs that are safe, and stays so.
    fn later_stable_discs(&self) -> Option<Idea> {
        let side = self.side;
        let (ply, discs, instead) = self.surplus(|at, it| stable(at, !it))?;
        let text = Telling::StableLater {
            side,
            moves: ply.div_ceil(2),
            count: discs.count_ones(),
            instead,
        };
        Some(about(STABLE_DISCS, ply, discs, text).until(ply))
    }

    /// The mover is left with the outside discs.
    fn later_frontier(&self) -> Option<Idea> {
        let side = self.side;
        let (ply, discs, instead) = self.surplus(frontier)?;
        let text = Telling::FrontierLater {
            side,
            moves: ply.div_ceil(2),
            count: discs.count_ones(),
            instead,
        };
        Some(about(FRONTIER, ply, discs, text).until(ply))
    }

    /// The mover's first turn at which some discs that are bad for it outnumber those of the better
    /// line by three: the ply, the discs, and how many that line has. Net of the other side's, the
    /// gap must last.
    fn surplus(&self, burden: impl Fn(&Othello, Side) -> u64) -> Option<(usize, u64, u32)> {
        let both = self.played.positions.iter().zip(&self.better.positions);
        let open = both.take_while(|(a, b)| !a.board.is_over() && !b.board.is_over());
        let pairs = Vec::from_iter(open.take(HORIZON + 1));
        let gap = |ply: usize, side| {
            count(burden(pairs[ply].0, side)) - count(burden(pairs[ply].1, side))
        };
        let net = |ply| gap(ply, self.side) - gap(ply, !self.side);
        let lasts =
            |ply| (ply..pairs.len()).map(net).sum::<i32>() >= 2 * (pairs.len() - ply) as i32;
        let ply = (2..pairs.len())
            .step_by(2)
            .find(|&ply| gap(ply, self.side) >= 3 && lasts(ply))?;
        let [discs, instead] = [pairs[ply].0, pairs[ply].1].map(|it| burden(it, self.side));
        Some((ply, discs, instead.count_ones()))
    }

    /// The other side gets the last move of the game, which the better move keeps.
    fn last_move(&self) -> Option<Idea> {
        let ends = |line: &Line| {
            (line.last().board.is_over()).then(|| line.positions[line.moves.len() - 1].turn)
        };
        let (side, ply) = (self.side, self.played.moves.len() - 1);
        let text = Telling::LosesLastMove {
            side,
            last: self.played.moves[ply],
        };
        (ends(self.played)? != side && ends(self.better)? == side)
            .then(|| about(PARITY, ply, square(self.played, ply), text).until(ply + 1))
    }
}
