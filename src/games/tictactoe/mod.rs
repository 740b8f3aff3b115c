//! Tic-tac-toe.

mod board;
mod engine;
mod notation;
mod scene;
#[cfg(test)]
mod tests;

use board::Cell;
pub(crate) use board::TicTacToe;
pub(super) use notation::DIALECT;

use crate::rules::notation::single_digits;
use crate::rules::scene::{Ink, Piece, Shape};
use crate::rules::{
    Duel, Game, Info, MoveText, Outcome, Refusal, Scene, Side, SideInfo, Spot, Status, refusals,
    text_args,
};

text_args!(Cell);

refusals! {
    enum Illegal in "tictactoe" {
        CellTaken { cell: Cell, side: Side, free: Vec<Cell> },
    }
}

impl Game for TicTacToe {
    type Move = Cell;

    const INFO: Info = Info {
        id: "tictactoe",
        aliases: &["noughts", "noughts-and-crosses", "ttt", "oxo"],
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

    fn play(&self, cell: Cell) -> Result<Self, Refusal> {
        if self.status().is_over() {
            return Err(Refusal::GameOver);
        }
        match self.owner(cell) {
            None => Ok(self.play_unchecked(cell)),
            Some(side) => {
                let free = self.free_cells().collect();
                Err(Illegal::CellTaken { cell, side, free }.into())
            }
        }
    }

    fn read_move(&self, text: &str) -> Result<Cell, Refusal> {
        notation::read_cell(text)
    }

    fn write_move(&self, cell: Cell) -> MoveText {
        MoveText::new(cell.to_string())
    }

    fn split_word(word: &str) -> Vec<&str> {
        single_digits(word)
    }

    fn read_setup(text: &str) -> Option<Result<Self, Refusal>> {
        notation::read_setup(text)
    }

    fn write_setup(&self) -> Option<String> {
        Some(notation::write_setup(self))
    }

    fn path(&self, cell: Cell) -> Vec<Spot> {
        vec![cell.spot()]
    }

    fn scene(&self) -> Scene {
        scene::of(self)
    }
}

impl Duel for TicTacToe {
    const SIDES: [SideInfo; 2] = [
        SideInfo {
            name: "X",
            piece: Piece::new(Shape::Cross, Ink::Red),
        },
        SideInfo {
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
