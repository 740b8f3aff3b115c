//! Columns, and boards that are drawn from the top row down.

use super::bits::{self, COLUMNS, ROWS};
use super::{Column, ConnectFour};
use crate::games::Dialect;
use crate::games::drawing::{BadBoard, Digits, Drawing, Drawn};
use crate::games::input::InputFormat;
use crate::rules::{Duel, Game, Refusal, Side, refusals};

refusals! {
    enum Unreadable in "connect4" {
        NoSuchColumn { number: String },
        FloatingDisc { column: Column },
    }
}

pub(crate) const DIALECT: Dialect = Dialect {
    input: InputFormat {
        find_position: super::scored::find_position,
        ..InputFormat::USUAL
    },
    is_move: |_, word| read_column(word).is_ok(),
    moves_are_digits: true,
    drawing: Some(|_| DRAWING),
    copies_moves: true,
    ..Dialect::USUAL
};

pub(super) const DRAWING: Drawing = Drawing {
    width: COLUMNS as usize,
    height: ROWS as usize,
    sides: ConnectFour::SIDES,
    side_name: ConnectFour::side_name,
    letters: ["RX🔴", "YO🟡", "."],
    digits: Digits::Codes,
    needs_turn: false,
    cell_name: |index| {
        let bit = cell(index).trailing_zeros() as u8;
        format!("{}{}", char::from(b'a' + bit / 8), bit % 8 + 1)
    },
};

pub(super) fn read_column(text: &str) -> Result<Column, Refusal> {
    let Ok(number) = text.trim().trim_end_matches('.').parse::<i64>() else {
        return Err(ConnectFour::INFO.not_a_move(text));
    };
    let column = Column::all().find(|column| i64::from(column.index()) + 1 == number);
    let number = number.to_string();
    Ok(column.ok_or(Unreadable::NoSuchColumn { number })?)
}

/// The bit of the cell with this index in a drawing.
fn cell(index: usize) -> u64 {
    let (columns, rows) = (usize::from(COLUMNS), usize::from(ROWS));
    1 << (index % columns * 8 + rows - 1 - index / columns)
}

pub(super) fn read_setup(text: &str) -> Option<Result<ConnectFour, Refusal>> {
    Some(DRAWING.read(text)?.and_then(|Drawn { cells, turn }| {
        let discs = |side| {
            (0..cells.len())
                .filter(|&at| cells[at] == Some(side))
                .map(cell)
                .sum()
        };
        let (mover, waiter): (u64, u64) = (discs(turn), discs(!turn));
        let floating = (mover | waiter) & !((mover | waiter) << bits::UP | bits::BOTTOM);
        if floating != 0 {
            let column = Column::of(floating);
            return Err(Unreadable::FloatingDisc { column }.into());
        }
        if bits::any_line(mover) != 0 {
            let winner = ConnectFour::side_name(turn);
            return Err(BadBoard::PlayedOn { winner }.into());
        }
        Ok(ConnectFour { mover, waiter })
    }))
}

pub(super) fn write_setup(board: &ConnectFour) -> String {
    let discs = |side| {
        if side == board.turn() {
            board.mover
        } else {
            board.waiter
        }
    };
    DRAWING.write(|index| {
        Side::BOTH
            .into_iter()
            .find(|&side| discs(side) & cell(index) != 0)
    })
}
