//! Cells, by number or by row and column, and boards such as `X.O/.X./..O`.

use super::{Cell, TicTacToe};
use crate::games::Dialect;
use crate::games::drawing::{BadBoard, Digits, Drawing};
use crate::games::input::InputFormat;
use crate::rules::notation::words;
use crate::rules::{Duel, Game, Refusal, Side, Spot, message, refusals};

refusals! {
    enum OutOfRange in "tictactoe-no-such" {
        Cell { number: String },
        Row { number: String },
        Column { number: String },
    }
}

pub(crate) const DIALECT: Dialect = Dialect {
    input: InputFormat {
        frame: |passage| DRAWING.frame(passage),
        ..InputFormat::USUAL
    },
    is_move: |word| read_cell(word).is_ok(),
    moves_are_digits: true,
    listing: Some(|| message!("tictactoe-listing")),
    board_length: |text| DRAWING.length(text),
    copies_moves: true,
    ..Dialect::USUAL
};

pub(super) const DRAWING: Drawing = Drawing {
    width: 3,
    height: 3,
    sides: TicTacToe::SIDES,
    side_name: TicTacToe::side_name,
    letters: ["X❌", "O⭕", ".B"],
    digits: Digits::CellNumbers,
    needs_turn: false,
    cell_name: |index| index.to_string(),
};

pub(super) fn read_cell(text: &str) -> Result<Cell, Refusal> {
    let bare = text.trim_start_matches('(').trim_end_matches([')', '.']);
    let numbers: Option<Vec<i64>> = words(bare).map(|word| word.parse().ok()).collect();
    let index = |number: i64| (1..=3).contains(&number).then(|| number as u8 - 1);
    let cell = match numbers.as_deref() {
        Some(&[cell]) => {
            u8::try_from(cell)
                .ok()
                .and_then(Cell::new)
                .ok_or_else(|| OutOfRange::Cell {
                    number: cell.to_string(),
                })
        }
        Some(&[row, column]) => match (index(row), index(column)) {
            (Some(row), Some(column)) => Ok(Cell::at(Spot::new(row, column))),
            (None, _) => Err(OutOfRange::Row {
                number: row.to_string(),
            }),
            (_, None) => Err(OutOfRange::Column {
                number: column.to_string(),
            }),
        },
        _ => return Err(TicTacToe::INFO.not_a_move(text)),
    };
    Ok(cell?)
}

pub(super) fn read_setup(text: &str) -> Option<Result<TicTacToe, Refusal>> {
    Some(DRAWING.read(text)?.and_then(|drawn| {
        let marks = (0..)
            .zip(drawn.cells)
            .filter_map(|(at, side)| side.zip(Cell::new(at)));
        let mark = |board: TicTacToe, (side, cell): (Side, Cell)| board.with_mark(side, cell);
        let board = marks.fold(TicTacToe::start(), mark);
        if board.lines_of(drawn.turn).next().is_some() {
            let winner = TicTacToe::side_name(drawn.turn);
            return Err(BadBoard::PlayedOn { winner }.into());
        }
        Ok(board)
    }))
}

pub(super) fn write_setup(board: &TicTacToe) -> String {
    DRAWING.write(|index| board.owner(Cell::new(index as u8)?))
}
