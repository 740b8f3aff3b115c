//! Tic-tac-toe.

mod board;
mod engine;
mod notation;
mod scene;
#[cfg(test)]
mod tests;

use board::Cell;
pub(crate) use board::TicTacToe;

use crate::rules::notation::{single_digits, spaced};
use crate::rules::scene::{Ink, Piece, Shape};
use crate::rules::{
    Duel, Game, Illegal, Info, MoveText, Outcome, Party, Scene, Side, Spot, Status,
};

impl Game for TicTacToe {
    type Move = Cell;

    const INFO: Info = Info {
        id: "tictactoe",
        aliases: &["noughts", "noughts-and-crosses", "ttt", "oxo"],
        title: "Tic-tac-toe",
        rules: "Take turns to mark an empty cell; X goes first. Three of your marks in a row, \
                a column or a diagonal win. A full board with no line is a draw.",
        controls: "Click a cell or press its number, 0 to 8. The arrows and Enter work too.",
        typing: "a cell from 0 to 8, or a row and a column from 1 to 3, such as 2 3",
        picture: ("", &["4", "0", "2", "6", "3"]),
    };

    fn start() -> Self {
        Self::default()
    }

    fn status(&self) -> Status {
        let last = !self.turn();
        if self.lines_of(last).next().is_some() {
            Status::Over(Outcome::Won(last))
        } else if self.free_cells().next().is_none() {
            Status::Over(Outcome::Drawn)
        } else {
            Status::ToMove(self.turn())
        }
    }

    fn push_moves(&self, moves: &mut Vec<Cell>) {
        if !self.status().is_over() {
            moves.extend(self.free_cells());
        }
    }

    fn play(&self, cell: Cell) -> Result<Self, Illegal> {
        if self.status().is_over() {
            return Err(Illegal::game_over());
        }
        match self.owner(cell) {
            None => Ok(self.play_unchecked(cell)),
            Some(side) => Err(Illegal::new(format!(
                "cell {cell} is taken by {} (free cells: {})",
                Self::SIDES[side].name,
                spaced(self.free_cells())
            ))),
        }
    }

    fn read_move(&self, text: &str) -> Result<Cell, Illegal> {
        notation::read_cell(text)
    }

    fn write_move(&self, cell: Cell) -> MoveText {
        MoveText::new(cell.to_string())
    }

    fn split_word(word: &str) -> Vec<&str> {
        single_digits(word)
    }

    fn path(&self, cell: Cell) -> Vec<Spot> {
        vec![cell.spot()]
    }

    fn scene(&self) -> Scene {
        scene::of(self)
    }
}

impl Duel for TicTacToe {
    const SIDES: [Party; 2] = [
        Party {
            name: "X",
            piece: Piece::new(Shape::Cross, Ink::Red),
        },
        Party {
            name: "O",
            piece: Piece::new(Shape::Nought, Ink::Blue),
        },
    ];

    fn turn(&self) -> Side {
        Side::BOTH[self.filled().count_ones() as usize % 2]
    }

    fn play_unchecked(&self, cell: Cell) -> Self {
        self.with_mark(self.turn(), cell)
    }

    fn evaluate(&self) -> i32 {
        self.open_lines(self.turn()) - self.open_lines(!self.turn())
    }

    fn key(&self) -> u64 {
        u64::from(self.marks(Side::First)) << 9 | u64::from(self.marks(Side::Second))
    }
}
