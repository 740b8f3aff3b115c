//! Things that can be seen on the board for or against a move.

use super::bits::{self, DIRECTIONS, EVEN_ROWS, ODD_ROWS};
use super::scene::spots;
use super::{Column, ConnectFour};
use crate::rules::{Arg, Duel, Reason, Side, messages};

/// A mask of cells. A message gives the column of the first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cells(u64);

impl From<Cells> for Arg {
    fn from(cells: Cells) -> Self {
        Column::of(bits::first(cells.0)).into()
    }
}

messages! {
    /// `side` makes the move. A threat is an empty cell that would complete a line.
    pub(super) enum Idea in "connect4-idea" {
        StackedThreats { threats: Cells },
        StopsFork { side: Side, fork: Cells },
        /// On an odd row for the first side, or an even row for the second.
        ParityThreat { side: Side, threat: Cells },
        WaitingThreat { side: Side, threat: Cells },
        DirectThreat { side: Side, threat: Cells },
        Centre { disc: Cells },
        AllowsFork { side: Side, fork: Cells },
        WastesThreat { side: Side, threat: Cells },
        OpensWin { side: Side, disc: Cells, lines: Cells },
    }
}

impl From<Idea> for Reason {
    fn from(idea: Idea) -> Self {
        let cells = match idea {
            Idea::StackedThreats { threats } => threats.0,
            Idea::StopsFork { fork, .. } | Idea::AllowsFork { fork, .. } => fork.0,
            Idea::ParityThreat { threat, .. }
            | Idea::WaitingThreat { threat, .. }
            | Idea::DirectThreat { threat, .. }
            | Idea::WastesThreat { threat, .. } => threat.0,
            Idea::Centre { disc } => disc.0,
            Idea::OpensWin { disc, lines, .. } => disc.0 | lines.0,
        };
        Self::of(idea, spots(cells))
    }
}

fn first(cells: u64) -> Option<Cells> {
    (cells != 0).then(|| Cells(bits::first(cells)))
}

pub(super) fn merit(board: ConnectFour, column: Column) -> Option<Idea> {
    let (side, after) = (board.turn(), board.after(column));
    if after.is_over() || after.winning_moves() != 0 {
        return None;
    }
    let threats = after.waiter_threats();
    let made = threats & !board.mover_threats();
    let waiting = made & !after.playable();
    let passed = ConnectFour {
        mover: board.waiter,
        waiter: board.mover,
    };

    if let Some(Cells(lower)) = first(threats & threats >> 1 & (made | made >> 1)) {
        let threats = Cells(lower | lower << 1);
        Some(Idea::StackedThreats { threats })
    } else if board.waiter_threats() & board.playable() == 0
        && forks(after) == 0
        && let Some(fork) = first(forks(passed))
    {
        Some(Idea::StopsFork { side, fork })
    } else if let Some(threat) = first(waiting & [ODD_ROWS, EVEN_ROWS][side]) {
        Some(Idea::ParityThreat { side, threat })
    } else if let Some(threat) = first(waiting) {
        Some(Idea::WaitingThreat { side, threat })
    } else if made.is_power_of_two() {
        let threat = Cells(made);
        Some(Idea::DirectThreat { side, threat })
    } else {
        let disc = Cells(board.landing(column));
        (column.distance_from_centre() == 0).then_some(Idea::Centre { disc })
    }
}

pub(super) fn flaw(board: ConnectFour, column: Column) -> Option<Idea> {
    let (side, after) = (board.turn(), board.after(column));
    if after.is_over() || after.winning_moves() != 0 {
        return None;
    }
    if let Some(fork) = first(forks(after)) {
        return Some(Idea::AllowsFork { side, fork });
    }
    let threat = first(after.landing(column) & board.mover_threats())?;
    let has_an_answer = bits::safe_moves(after.filled(), after.waiter_threats()) != 0;
    has_an_answer.then_some(Idea::WastesThreat { side, threat })
}

pub(super) fn fatal_flaw(board: ConnectFour, column: Column) -> Option<Idea> {
    let after = board.after(column);
    (!after.is_over() && after.landing(column) & after.mover_threats() != 0).then(|| {
        let winner = after.after(column).waiter;
        let lines = DIRECTIONS.map(|step| bits::lines_from(bits::line_starts(winner, step), step));
        Idea::OpensWin {
            side: board.turn(),
            disc: Cells(board.landing(column)),
            lines: Cells(lines.into_iter().fold(0, |all, line| all | line)),
        }
    })
}

/// The moves that make two threats which cannot both be met, and that allow no win in reply.
fn forks(board: ConnectFour) -> u64 {
    let is_fork = |&column: &Column| {
        let after = board.after(column);
        let threats = after.waiter_threats();
        let is_urgent = threats & after.playable() != 0;
        is_urgent && after.winning_moves() == 0 && bits::safe_moves(after.filled(), threats) == 0
    };
    board
        .free_columns()
        .filter(is_fork)
        .map(|column| board.landing(column))
        .sum()
}
