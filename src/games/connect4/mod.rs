//! Connect Four.

pub(crate) mod bits;
pub(crate) mod board;
pub(crate) mod book;
mod engine;
mod evaluation;
pub(crate) mod expert;
mod ideas;
mod notation;
mod scene;
pub(crate) mod score;
mod scored;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use board::Board as ConnectFour;
use board::Column;
pub(super) use notation::DIALECT;

use crate::rules::notation::single_digits;
use crate::rules::scene::{Emblem, Ink, Piece, Shape};
use crate::rules::{
    Duel, Game, Info, MoveText, Outcome, Refusal, Scene, Side, SideInfo, Spot, Status, Variant,
    refusals, text_args,
};

text_args!(Column);

refusals! {
    enum Illegal in "connect4" {
        ColumnFull { column: Column, free: Vec<Column> },
    }
}

impl Game for ConnectFour {
    type Move = Column;

    const INFO: Info = Info {
        id: "connect4",
        aliases: &["connect-four", "c4", "four-in-a-row", "four-in-a-line"],
        picture: ("", &["4", "4", "3", "5", "5", "3", "4", "2", "5", "4", "6"]),
    };

    fn start() -> Self {
        Self::default()
    }

    fn status(&self) -> Status {
        if self.is_lost() {
            Status::Over(Outcome::Won(!self.turn()))
        } else if self.playable() == 0 {
            Status::Over(Outcome::Drawn)
        } else {
            Status::ToMove(self.turn())
        }
    }

    fn push_moves(&self, moves: &mut Vec<Column>) {
        if !self.is_lost() {
            moves.extend(self.free_columns());
        }
    }

    fn play(&self, column: Column) -> Result<Self, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        if self.landing(column) == 0 {
            let free = Column::all().filter(|&other| self.landing(other) != 0);
            let free = free.collect();
            return Err(Illegal::ColumnFull { column, free }.into());
        }
        Ok(self.after(column))
    }

    fn read_move(&self, text: &str) -> Result<Column, Refusal> {
        notation::read_column(text)
    }

    fn write_move(&self, column: Column) -> MoveText {
        MoveText::new(column.to_string())
    }

    fn split_word(_: Variant, word: &str) -> Vec<&str> {
        single_digits(word)
    }

    fn read_setup(text: &str) -> Option<Result<Self, Refusal>> {
        notation::read_setup(text)
    }

    fn write_setup(&self) -> Option<String> {
        Some(notation::write_setup(self))
    }

    fn path(&self, column: Column) -> Vec<Spot> {
        scene::spots(self.landing(column))
    }

    fn scene(&self) -> Scene {
        scene::of(*self)
    }
}

impl Duel for ConnectFour {
    const SIDES: [SideInfo; 2] = [
        SideInfo {
            name: "Red",
            piece: Piece::new(Shape::Disc(Emblem::Ring), Ink::Red),
        },
        SideInfo {
            name: "Yellow",
            piece: Piece::new(Shape::Disc(Emblem::Diamond), Ink::Yellow),
        },
    ];

    fn turn(&self) -> Side {
        Side::BOTH[self.ply() as usize % 2]
    }

    fn play_unchecked(&self, column: Column) -> Self {
        self.after(column)
    }

    fn evaluate(&self) -> i32 {
        evaluation::of(*self)
    }

    fn key(&self) -> u64 {
        self.code()
    }
}
