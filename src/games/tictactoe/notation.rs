//! Cells, by number or by row and column, and boards such as `X.O/.X./..O`.

use super::{Cell, Shape, TicTacToe};
use crate::games::Dialect;
use crate::games::drawing::{BadBoard, Digits, Drawing};
use crate::rules::notation::{quoted, words};
use crate::rules::{Duel, Message, Refusal, Side, Spot, Variant, message, refusals};

refusals! {
    enum OutOfRange in "tictactoe-no-such" {
        Cell { number: String, last_cell: u8 },
        Row { number: String, height: u8 },
        Column { number: String, width: u8 },
    }
}

pub(crate) const DIALECT: Dialect = Dialect {
    is_move: |variant, word| read_cell(Shape::of(variant), word).is_ok(),
    moves_are_digits: true,
    listing: Some(|variant| {
        message!(
            "tictactoe-listing",
            last_cell = Shape::of(variant).count() - 1
        )
    }),
    drawing: Some(|variant| drawing(Shape::of(variant))),
    copies_moves: true,
    ..Dialect::USUAL
};

fn drawing(shape: Shape) -> Drawing {
    Drawing {
        width: shape.width.into(),
        height: shape.height.into(),
        sides: TicTacToe::SIDES,
        side_name: TicTacToe::side_name,
        letters: ["X❌", "O⭕", ".B"],
        digits: match shape.is_usual() {
            true => Digits::CellNumbers,
            false => Digits::RowNames,
        },
        needs_turn: false,
        cell_name: |index| index.to_string(),
    }
}

pub(super) fn read_cell(shape: Shape, text: &str) -> Result<Cell, Refusal> {
    let Shape { width, height, .. } = shape;
    let last_cell = shape.count() - 1;
    let bare = text.trim_start_matches('(').trim_end_matches([')', '.']);
    let numbers: Option<Vec<i64>> = words(bare).map(|word| word.parse().ok()).collect();
    let index = |number: i64, count: u8| {
        let is_inside = (1..=count.into()).contains(&number);
        is_inside.then(|| number as u8 - 1)
    };
    let cell = match numbers.as_deref() {
        Some(&[cell]) if (0..=last_cell.into()).contains(&cell) => Ok(Cell(cell as u8)),
        Some(&[cell]) => Err(OutOfRange::Cell {
            number: cell.to_string(),
            last_cell,
        }),
        Some(&[row, column]) => match (index(row, height), index(column, width)) {
            (Some(row), Some(column)) => Ok(shape.cell(Spot::new(row, column))),
            (None, _) => Err(OutOfRange::Row {
                number: row.to_string(),
                height,
            }),
            (_, None) => Err(OutOfRange::Column {
                number: column.to_string(),
                width,
            }),
        },
        _ => {
            let (text, typing) = (quoted(text), typing(shape));
            return Err(Refusal::NotAMove { text, typing });
        }
    };
    Ok(cell?)
}

fn typing(shape: Shape) -> Message {
    let (Shape { width, height, .. }, last_cell) = (shape, shape.count() - 1);
    message!("tictactoe-typing", width, height, last_cell)
}

pub(super) fn read_setup(variant: Variant, text: &str) -> Option<Result<TicTacToe, Refusal>> {
    let empty = TicTacToe::empty(variant);
    Some(drawing(empty.shape).read(text)?.and_then(|drawn| {
        let marks = (0..)
            .zip(drawn.cells)
            .filter_map(|(at, side)| Some((side?, Cell(at))));
        let mark = |board: TicTacToe, (side, cell): (Side, Cell)| board.with_mark(side, cell);
        let board = marks.fold(empty, mark);
        if board.lines_of(drawn.turn).next().is_some() {
            let winner = TicTacToe::side_name(drawn.turn);
            return Err(BadBoard::PlayedOn { winner }.into());
        }
        Ok(board)
    }))
}

pub(super) fn write_setup(board: &TicTacToe) -> String {
    drawing(board.shape).write(|index| board.owner(Cell(index as u8)))
}
