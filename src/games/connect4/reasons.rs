//! Things that can be seen on the board for or against a move, in a player's words.

use super::bits::{self, EVEN_ROWS, ODD_ROWS};
use super::scene::spots;
use super::{Column, ConnectFour};
use crate::rules::{Duel, Reason, Side};

fn reason(text: impl Into<String>, cells: u64) -> Option<Reason> {
    Some(Reason {
        ideas: vec![text.into().into()],
        spots: spots(cells),
    })
}

pub(super) fn merit(board: ConnectFour, column: Column) -> Option<Reason> {
    let after = board.after(column);
    if after.is_over() || after.winning_moves() != 0 {
        return None;
    }
    let other = ConnectFour::SIDES[after.turn()].name;
    let threats = after.waiter_threats();
    let made = threats & !board.mover_threats();

    let stacked = bits::first(threats & threats >> 1 & (made | made >> 1));
    if stacked != 0 {
        let text = format!(
            "It makes two threats in column {}, one on top of the other: blocking the lower opens the upper.",
            Column::of(stacked)
        );
        return reason(text, stacked | stacked << 1);
    }
    if board.waiter_threats() & board.playable() == 0 && forks(after) == 0 {
        let passed = ConnectFour {
            mover: board.waiter,
            waiter: board.mover,
        };
        let fork = bits::first(forks(passed));
        if fork != 0 {
            let text = format!(
                "It stops {other} from playing column {} to make two threats at once.",
                Column::of(fork)
            );
            return reason(text, fork);
        }
    }
    let (rows, parity) = match board.turn() {
        Side::First => (ODD_ROWS, "odd"),
        Side::Second => (EVEN_ROWS, "even"),
    };
    let waiting = made & !after.playable();
    if waiting & rows != 0 {
        let threat = bits::first(waiting & rows);
        let text = format!(
            "It makes a threat in column {}, on an {parity} row from the bottom. Such cells tend to fall to {} as the board fills.",
            Column::of(threat),
            ConnectFour::SIDES[board.turn()].name,
        );
        return reason(text, threat);
    }
    if waiting != 0 {
        let threat = bits::first(waiting);
        let text = format!(
            "It makes a threat in column {}, so {other} cannot play just below it.",
            Column::of(threat)
        );
        return reason(text, threat);
    }
    if made.is_power_of_two() {
        let text = format!(
            "It threatens four in a row, so {other} must answer in column {}.",
            Column::of(made)
        );
        return reason(text, made);
    }
    if column.distance_from_centre() == 0 {
        let text = "It takes the centre column, which every line across or diagonal must use.";
        return reason(text, board.landing(column));
    }
    None
}

pub(super) fn flaw(board: ConnectFour, column: Column) -> Option<Reason> {
    let after = board.after(column);
    if after.is_over() {
        return None;
    }
    let other = ConnectFour::SIDES[after.turn()].name;
    let above = after.landing(column);
    if above & after.mover_threats() != 0 {
        return reason(
            format!("It lets {other} win by playing on top of it."),
            above,
        );
    }
    if after.winning_moves() != 0 {
        return None;
    }
    let fork = bits::first(forks(after));
    if fork != 0 {
        let text = format!(
            "It lets {other} play column {}, after which four in a row cannot be stopped.",
            Column::of(fork)
        );
        return reason(text, fork);
    }
    let has_an_answer = bits::safe_moves(after.filled(), after.waiter_threats()) != 0;
    if above & board.mover_threats() != 0 && has_an_answer {
        return reason(
            format!("It gives up a threat: {other} can now block the cell above."),
            above,
        );
    }
    None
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
